"""Export, preview and the review document."""
