"""Rules of Arabic and English that need no lexicon: clitics, stems, names and sound keys."""
