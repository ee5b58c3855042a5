"""Punctuation, digits and direction."""
