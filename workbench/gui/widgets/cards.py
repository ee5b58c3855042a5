"""Lists and table cells of users' text, each paragraph in its own direction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from workbench.gui.keys import pressed
from workbench.gui.look import Look
from workbench.gui.text.typeset import Highlight, Typeset
from workbench.gui.widgets.painting import from_leading_edge, paint_note, paint_pill
from workbench.gui.wording import interface_language
from workbench.text.differences import differences
from workbench.text.faces import UNDRESSED, Dress
from workbench.text.languages import guess_language
from workbench.text.tagged import TaggedText

Index = QModelIndex | QPersistentModelIndex
SMALL = 0.86
_MARGIN = 9
_TITLE_HEIGHT = 21
_TYPESETS_KEPT = 100


@dataclass(frozen=True)
class Line:
    text: TaggedText | str
    language: str | None = None
    """The language is told from the text if it is not given."""
    highlights: Sequence[Highlight] = ()
    colour: str = "text"
    scale: float = 0.93
    dress: Dress = UNDRESSED

    def typeset(self, look: Look, width: float | None) -> Typeset:
        tagged = TaggedText.of([self.text])
        language = self.language or guess_language(tagged.text)
        return Typeset(tagged, language, look, width, scale=self.scale, dress=self.dress)


@dataclass(frozen=True)
class Card:
    """Lines of text under an optional head: a coloured `badge`, a `title`, and a `hint` on the far side."""

    lines: Sequence[Line] = ()
    title: str = ""
    badge: str = ""
    badge_colour: str = "accent"
    hint: str = ""
    value: Any = None
    tooltip: str = ""
    title_colour: str = "muted"

    @property
    def head_height(self) -> int:
        return _TITLE_HEIGHT if self.title or self.badge or self.hint else 0

    @property
    def spoken(self) -> str:
        """The card's text for screen readers."""
        texts = (TaggedText.of([line.text]).text for line in self.lines)
        return " ".join(filter(None, [self.badge, self.title, *texts, self.hint]))


def caption(text: str, colour: str = "muted", scale: float = SMALL) -> Line:
    """A line in the interface's own words."""
    return Line(text, interface_language(), colour=colour, scale=scale)


def change_lines(old: TaggedText, new: TaggedText, language: str) -> list[Line]:
    """The old text over the new one, each with what the other lacks marked, inside the word where that tells more."""
    changes = differences(old.text, new.text)
    return [
        Line(old, language, [Highlight(*span, "removed") for span in changes.removed], "muted"),
        Line(new, language, [Highlight(*span, "added") for span in changes.added]),
    ]


class CardDelegate(QStyledItemDelegate):
    """A painter of cards for any item view: `card_at` gives the card of a cell, or None to have Qt draw it."""

    def __init__(self, look: Look, card_at: Callable[[Index], Card | None], parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self._card_at = card_at
        # A card is measured, then painted, and painted again whenever the mouse or the selection passes.
        self._typeset = lru_cache(_TYPESETS_KEPT)(lambda line, width: line.typeset(look, width))
        look.changed.connect(self._forget)

    def height(self, card: Card, width: int) -> int:
        typesets = self.typesets(card, width)
        return card.head_height + self._drop(card, typesets) + sum(typeset.height for typeset in typesets) + 8

    def typesets(self, card: Card, width: int) -> list[Typeset]:
        width = max(40, width - 2 * _MARGIN)
        return [
            self._typeset(Line(line.text, line.language, scale=line.scale, dress=line.dress), width)
            for line in card.lines
        ]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        card = self._card_at(index)
        if card is None:
            return super().sizeHint(option, index)
        view = self.parent()
        width = view.viewport().width() if isinstance(view, QListWidget) else option.rect.width()
        return QSize(width, self.height(card, width))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, rect, look = self._card_at(index), option.rect, self._look
        if card is None:
            super().paint(painter, option, index)
            return
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, look.colour("current"))
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, look.colour("line", 150))
        self._paint_head(
            painter, QRectF(rect.left() + _MARGIN, rect.top() + 4, rect.width() - 2 * _MARGIN, _TITLE_HEIGHT), card
        )
        top = rect.top() + 4 + card.head_height
        typesets = self.typesets(card, rect.width())
        top += self._drop(card, typesets)
        for line, typeset in zip(card.lines, typesets, strict=True):
            typeset.paint(painter, QPointF(rect.left() + _MARGIN, top), line.highlights, line.colour)
            top += typeset.height
        painter.restore()

    def _forget(self) -> None:
        self._typeset.cache_clear()

    def _drop(self, card: Card, typesets: list[Typeset]) -> int:
        """How far a table's Latin line is lowered, to share the baseline of the taller Arabic one beside it."""
        if card.head_height or not typesets or isinstance(self.parent(), QListWidget):
            return 0
        return (self._look.line_height(True, card.lines[0].scale) - typesets[0].line_height) // 2

    def _paint_head(self, painter: QPainter, room: QRectF, card: Card) -> None:
        metrics, font = painter.fontMetrics(), painter.font()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self._look.colour("muted"))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignTrailing, card.hint)
        if card.badge:
            width = metrics.horizontalAdvance(card.badge) * 11 / max(11, font.pixelSize()) + 12
            paint_pill(painter, from_leading_edge(room, 0, width), card.badge, card.badge_colour, self._look)
            room = from_leading_edge(room, width + 6, room.width() - width - 6)
        painter.setFont(font)
        painter.setPen(self._look.colour(card.title_colour if card.lines else "text"))
        width = room.width() - metrics.horizontalAdvance(card.hint) - 8
        title = metrics.elidedText(card.title, Qt.TextElideMode.ElideRight, int(width))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeading, title)


class CardList(QListWidget):
    """A list of up to a few hundred cards. While it has none, it shows `empty_text`, which should say what to do."""

    chosen = Signal(object)
    """The value of a card that was double-clicked or entered."""

    def __init__(self, look: Look, empty_text: str = "", parent: QWidget | None = None, *, name: str = "") -> None:
        """`name` is for screen readers."""
        super().__init__(parent)
        self.setAccessibleName(name)
        self.cards: Sequence[Card] = ()
        self.empty_text = empty_text
        self.delegate = CardDelegate(look, lambda index: self.cards[index.row()], self)
        self._look = look
        self.setItemDelegate(self.delegate)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setLayoutMode(QListWidget.LayoutMode.Batched)
        self.setBatchSize(30)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(16)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(40)
        self.doubleClicked.connect(self.choose_current)
        look.changed.connect(self.doItemsLayout)

    @property
    def current_value(self) -> Any:
        return self.cards[self.currentRow()].value if self.currentRow() >= 0 else None

    def show_cards(self, cards: Sequence[Card], empty_text: str | None = None) -> None:
        if empty_text is not None and empty_text != self.empty_text:
            self.empty_text = empty_text
            if not self.cards:
                self.viewport().update()
        if list(cards) != list(self.cards):
            self.clear()
            self.cards = cards
            self.addItems([card.spoken for card in cards])
            for row, card in enumerate(cards):
                if card.tooltip:
                    self.item(row).setToolTip(card.tooltip)
            self.viewport().update()

    def choose_current(self) -> None:
        if self.currentRow() >= 0:
            self.chosen.emit(self.current_value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pressed(event, "Return; Enter") and self.currentRow() >= 0:
            self.choose_current()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Qt measures again only for a new height, and a scroll bar that comes takes from the width.
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.cards:
            paint_note(self.viewport(), self.empty_text, self._look)
