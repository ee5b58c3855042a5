"""Moved to `workbench.text.buckwalter`."""

from workbench.text.buckwalter import to_arabic, to_buckwalter

__all__ = ["to_arabic", "to_buckwalter"]
