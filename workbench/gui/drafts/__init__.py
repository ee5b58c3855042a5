"""The client's style, and the dictionary."""
