"""Which engine is best, what judges make of it, and what it saved the translator."""
