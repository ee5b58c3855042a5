"""Labels and formulas, which are looked up and not guessed."""
