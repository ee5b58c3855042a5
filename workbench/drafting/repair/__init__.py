"""Repairing a fuzzy match by the least edit: only the words that translate what has changed are replaced."""
