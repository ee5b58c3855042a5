"""A document and its translation, into sentence pairs."""
