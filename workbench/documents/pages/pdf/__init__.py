"""A PDF's pages: their text layer, mended, and OCR for what it lacks."""
