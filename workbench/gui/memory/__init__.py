"""The concordance pane and the memories dialog."""
