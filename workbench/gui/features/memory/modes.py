"""Choosing how a search of the memory treats a word."""

from PySide6.QtWidgets import QComboBox

from workbench.gui.widgets.controls import choice
from workbench.gui.wording import tr


def mode_choice(chosen: str) -> QComboBox:
    """Each item's data is the value of a concordance `Mode`."""
    box = choice(tr("Search by"))
    box.addItem(tr("Exact text"), "exact")
    box.addItem(tr("Any spelling"), "normalised")
    box.addItem(tr("Any form"), "lemma")
    box.addItem(tr("Same root"), "root")
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box
