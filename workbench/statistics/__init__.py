"""Models that are counted from text."""
