"""Moved to `workbench.checks.context`."""

from workbench.checks.context import CheckContext as Shelf

__all__ = ["Shelf"]
