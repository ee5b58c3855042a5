"""Pre-translation, the pane of matches and drafts, and the client's style."""
