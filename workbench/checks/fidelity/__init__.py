"""Whether the target says what the source says."""
