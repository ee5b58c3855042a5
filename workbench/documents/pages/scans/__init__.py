"""OCR: the words, and the rules between them, on the picture of a page."""
