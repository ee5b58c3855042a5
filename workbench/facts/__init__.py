"""Facts: what a translation must not change, read from a text, written in either language, and compared."""
