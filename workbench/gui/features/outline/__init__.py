"""Going about a document by its structure."""
