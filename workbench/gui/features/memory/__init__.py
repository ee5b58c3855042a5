"""Concordance, and browsing and keeping memories."""
