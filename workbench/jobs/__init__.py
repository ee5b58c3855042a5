"""A document being translated, and what a translator does to it."""
