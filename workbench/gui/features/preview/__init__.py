"""The translation in its document's layout."""
