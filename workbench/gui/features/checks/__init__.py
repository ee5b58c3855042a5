"""QA checks: underlines, their pane and their settings."""
