"""The grid of segments."""
