"""Markup inside strings. It stays in a segment's text as it is written, and is found again wherever it matters."""
