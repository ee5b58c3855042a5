"""The dependency parse of Arabic sentences, and what it settles about their words."""
