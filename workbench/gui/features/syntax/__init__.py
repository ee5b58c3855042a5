"""The Syntax pane: the tree of the current segment, and correcting it."""
