"""Rebuilds `models/syntax/`."""
