"""The dictionary pane."""
