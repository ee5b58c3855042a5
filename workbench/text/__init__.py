"""Tagged text, the Arabic script, words, sentences and direction."""
