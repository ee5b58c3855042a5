"""Showing and editing tagged text, right in both directions. Every pane draws users' text through this."""
