"""Rows and columns of widgets, each written as one expression."""

from dataclasses import dataclass

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget


@dataclass(frozen=True)
class Stretched:
    """A part that takes the spare room."""

    part: QWidget | QLayout


STRETCH = None
"""Empty space that takes the spare room."""
Part = QWidget | QLayout | Stretched | int | None
"""A number is a gap of so many pixels."""
Margins = tuple[int, int, int, int]
NO_MARGINS = 0, 0, 0, 0


def hbox(*parts: Part, on: QWidget | None = None, margins: Margins | None = None, spacing: int = -1) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, on, margins, spacing)


def vbox(*parts: Part, on: QWidget | None = None, margins: Margins | None = None, spacing: int = -1) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, on, margins, spacing)


def add_parts(box: QBoxLayout, *parts: Part) -> None:
    for each in parts:
        part, stretch = (each.part, 1) if isinstance(each, Stretched) else (each, 0)
        if isinstance(part, QWidget):
            box.addWidget(part, stretch)
        elif isinstance(part, QLayout):
            box.addLayout(part, stretch)
        elif isinstance(part, int):
            box.addSpacing(part)
        else:
            box.addStretch()


def _filled(
    box: QBoxLayout, parts: tuple[Part, ...], on: QWidget | None, margins: Margins | None, spacing: int
) -> QBoxLayout:
    """Without `margins`, and with a `spacing` of -1, they are the style's own."""
    if on:
        on.setLayout(box)
    if margins:
        box.setContentsMargins(*margins)
    box.setSpacing(spacing)
    add_parts(box, *parts)
    return box
