"""Aligning a document with its old translation, and reviewing the pairs."""
