"""Adapting the neural drafts to a client, from the memory and from each correction."""
