"""Paragraphs of phrases, wrapped to a pane's width."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from workbench.gui.features.morphology.lettering import Lettering, Phrase, spoken
from workbench.gui.wording import is_mirrored
from workbench.text.languages import ARABIC

_MARGIN = 10
_LINE, _LINE_WITH_ARABIC = 19, 29
_WORD_GAP, _PHRASE_GAP = 4, 13


class Flow(QAbstractScrollArea):
    def __init__(self, lettering: Lettering) -> None:
        super().__init__()
        self._lettering = lettering
        self._paragraphs: Sequence[Sequence[Phrase]] = ()
        self._placed: list[tuple[QRectF, Phrase]] = []
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().setSingleStep(_LINE)
        lettering.look.changed.connect(self._lay_out)

    @property
    def text(self) -> str:
        return "\n".join(" ".join(map(spoken, paragraph)) for paragraph in self._paragraphs)

    def show_paragraphs(self, paragraphs: Sequence[Sequence[Phrase]]) -> None:
        self._paragraphs = paragraphs
        self.setAccessibleDescription(self.text)
        self._lay_out()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 30)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.translate(0, -self.verticalScrollBar().value())
            for room, phrase in self._placed:
                self._lettering.paint(painter, room, phrase, is_mirrored())

    def _lay_out(self) -> None:
        # The scroll bar's room is always left free, so that its coming and going cannot change the wrapping.
        whole, top, self._placed = self.width() - 2 * _MARGIN, 2.0, []
        for paragraph in self._paragraphs:
            is_tall = any(line.language == ARABIC and line.scale >= 1 for phrase in paragraph for line in phrase)
            height, along = (_LINE_WITH_ARABIC if is_tall else _LINE) * self._lettering.look.zoom, 0.0
            for phrase in paragraph:
                width = self._lettering.width(phrase)
                if along and along + width > whole:
                    top, along = top + height, 0
                left = self.viewport().width() - _MARGIN - along - width if is_mirrored() else _MARGIN + along
                self._placed.append((QRectF(left, top, width, height), phrase))
                along += width + (_PHRASE_GAP if len(phrase) > 1 else _WORD_GAP)
            top += height
        self.verticalScrollBar().setPageStep(self.viewport().height())
        self.verticalScrollBar().setRange(0, max(0, round(top) - self.viewport().height()))
        self.viewport().update()
