"""Naming a client, and choosing one in a dialog."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from workbench.clients import DEFAULT_NAME
from workbench.gui.wording import tr


def client_title(name: str | None) -> str:
    return tr("No client") if name is None or name == DEFAULT_NAME else name


def offer_clients(box: QComboBox, names: Iterable[str], chosen: str | None) -> None:
    """Each item's data is the name of a memory."""
    box.clear()
    for name in names:
        box.addItem(client_title(name), name)
    box.setCurrentIndex(max(0, box.findData(chosen or "", flags=Qt.MatchFlag.MatchFixedString)))
