"""Adapted drafts in the window, and the list of what was learned."""
