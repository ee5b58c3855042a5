"""Naming a client, and choosing one in a dialog."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from workbench.gui.desk import Desk
from workbench.gui.wording import tr


def client_title(desk: Desk, name: str | None) -> str:
    return tr("No client") if name is None or name == desk.workspace.memories.default_name else name


def offer_clients(box: QComboBox, desk: Desk, chosen: str | None) -> None:
    """Each item's data is the name of a memory."""
    box.clear()
    for name in desk.workspace.memories.names():
        box.addItem(client_title(desk, name), name)
    box.setCurrentIndex(max(0, box.findData(chosen or "", flags=Qt.MatchFlag.MatchFixedString)))
