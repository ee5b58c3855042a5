"""The panes and dialogs of what is learned from a memory."""
