"""Which scheme suits a memory: Habash and Sadat's experiment (2006) on the user's own data."""
