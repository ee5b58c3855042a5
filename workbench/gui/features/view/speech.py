"""Telling a screen reader what others see at a glance: the segment that they have come to, and messages."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from workbench.gui.grid.status import status_text
from workbench.gui.window import Window


def install(window: Window) -> None:
    navigator, shell = window.navigator, window.shell

    def announce(message: str) -> None:
        if message and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, message))

    def announce_segment() -> None:
        if QAccessible.isActive():
            segment = navigator.segment
            head = f"{navigator.index + 1}. {status_text(segment)}. {window.places.description(segment)}"
            announce("\n".join([head.rstrip(". "), segment.source.text, segment.target.text]))

    navigator.moved.connect(announce_segment)
    shell.said.connect(announce)
    window.banner.shown.connect(announce)
