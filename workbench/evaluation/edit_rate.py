"""Moved to `workbench.evaluation.metrics`."""

from workbench.evaluation.metrics import count_edits

__all__ = ["count_edits"]
