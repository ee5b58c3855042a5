"""Choosing a client in a dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from workbench.gui.desk import Desk
from workbench.gui.wording import tr


def offer_clients(box: QComboBox, desk: Desk, chosen: str | None) -> None:
    """Each item's data is the name of a memory."""
    memories = desk.workspace.memories
    box.clear()
    for name in memories.names():
        box.addItem(tr("No client") if name == memories.default_name else name, name)
    box.setCurrentIndex(max(0, box.findData(chosen or "", flags=Qt.MatchFlag.MatchFixedString)))
