"""The lines under an Arabizi or dialect source, and typing in Arabizi."""
