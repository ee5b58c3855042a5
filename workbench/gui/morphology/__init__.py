"""The panes and dialogs that show Arabic words: their readings, schemes and forms."""
