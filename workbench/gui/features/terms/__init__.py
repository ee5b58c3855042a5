"""The Terms pane and the termbase browser."""
