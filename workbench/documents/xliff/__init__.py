"""XLIFF 1.2 and 2.x, the dialects of Trados, memoQ and Phrase, and their packages."""
