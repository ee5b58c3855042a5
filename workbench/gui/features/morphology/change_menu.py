"""The forms that a word could take, each under one key and shown as it would be written."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from workbench.gui.features.morphology.lettering import Lettering, Phrase, spoken
from workbench.gui.features.morphology.phrases import arabic
from workbench.gui.keys import pressed
from workbench.gui.widgets.cards import caption
from workbench.gui.widgets.painting import from_leading_edge, paint_note, paint_pill
from workbench.gui.window import Window
from workbench.gui.wording import interface_language, is_mirrored, tr
from workbench.morphology.feature_names import value_name
from workbench.morphology.inflection.choices import Offer

_CARRY = "inflection/carry"
_ROW_HEIGHT, _KEY_WIDTH, _MARGIN, _GAP, _FOOT = 28, 30, 6, 14, 26


class ChangeMenu(QWidget):
    chosen = Signal(object)
    """The edits to make, the word's own first."""
    closed = Signal()

    def __init__(self, window: Window, lettering: Lettering) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.offers: Sequence[Offer] | None = None
        self._lettering, self._look = lettering, lettering.look
        self._editor, self._preferences = window.texts.editor, window.shell.preferences
        self._carries = bool(self._preferences.value(_CARRY, True, bool))
        self._rooms: list[QRectF] = []
        self._current = 0
        self._early: list[QKeyEvent] = []
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Forms of the word"))
        self.resize(260, 44)

    def open_at_caret(self) -> None:
        self._place()
        self.show()

    def show_offers(self, offers: Sequence[Offer]) -> None:
        self.offers = offers
        self._lay_out()
        for event in self._early:
            self.keyPressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pressed(event, "Esc"):
            self.close()
        elif self.offers is None:
            self._early.append(event.clone())
        elif not self.offers:
            self.close()
        elif pressed(event, "Space"):
            self._carries = not self._carries
            self._preferences.setValue(_CARRY, self._carries)
            self._lay_out()
        elif pressed(event, "Up; Down"):
            self._select((self._current + (1 if pressed(event, "Down") else -1)) % len(self.offers))
        elif pressed(event, "Return; Enter"):
            self._choose(self.offers[self._current])
        elif offer := next((each for each in self.offers if pressed(event, each.change.key)), None):
            self._choose(offer)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        under = (at for at, room in enumerate(self._rooms) if room.contains(event.position()))
        self._select(next(under, self._current))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.offers and self._rooms[self._current].contains(event.position()):
            self._choose(self.offers[self._current])

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._look
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), look.colour("surface"))
            painter.setPen(look.colour("muted", 120))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
        if self.offers:
            self._paint_offers(self.offers)
        else:
            paint_note(self, "…" if self.offers is None else tr("This word has no other form."), look)

    def _paint_offers(self, offers: Sequence[Offer]) -> None:
        look, lettering, mirrored = self._look, self._lettering, is_mirrored()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self._rooms[self._current], look.colour("current"))
            for offer, room in zip(offers, self._rooms, strict=True):
                if not offer.is_alternative:
                    paint_pill(painter, from_leading_edge(room, 0, _KEY_WIDTH), offer.change.key, "accent", look)
                text = from_leading_edge(room, _KEY_WIDTH, room.width() - _KEY_WIDTH - _MARGIN)
                lettering.paint(painter, text, self._name(offer), mirrored)
                result = self._result(offer)
                if mirrored:
                    text.setWidth(lettering.width(result))
                lettering.paint(painter, text, result, True)
            foot = QRectF(self.rect()).adjusted(_GAP, self.height() - _FOOT * look.zoom - 2, -_GAP, -2)
            lettering.paint(painter, foot, self._hint(), mirrored)

    def _name(self, offer: Offer) -> Phrase:
        name = value_name(*offer.change.feature, interface_language())
        if offer.change.removes_from(offer.edit.word.best):
            name = tr("without “{clitic}”", clitic=name)
        return [caption(tr("or") if offer.is_alternative else name)]

    def _result(self, offer: Offer) -> Phrase:
        edits = sorted([offer.edit, *offer.agreeing * self._carries], key=lambda edit: edit.word.start)
        return [arabic(edit.text, "text" if edit is offer.edit else "muted") for edit in edits]

    def _hint(self) -> Phrase:
        if not any(offer.agreeing for offer in self.offers or ()):
            return [caption(tr("Press a key, or Esc to close."))]
        if self._carries:
            return [caption(tr("Words that agree change too. Space leaves them."))]
        return [caption(tr("Words that agree are left. Space changes them too."))]

    def _lay_out(self) -> None:
        """Inflections, proclitics and pronouns each have a column."""
        width, height, self._rooms = self._lettering.width, _ROW_HEIGHT * self._look.zoom, []
        left: float = _MARGIN
        for _, group in groupby(self.offers or (), lambda offer: offer.change.column):
            column = list(group)
            widest = max(width(self._name(each)) + width(self._result(each)) for each in column)
            room = _KEY_WIDTH + _GAP + _MARGIN + widest
            self._rooms += [QRectF(left, _MARGIN + row * height, room, height) for row in range(len(column))]
            left += room + _GAP
        if self._rooms:
            bottom = max(room.bottom() for room in self._rooms) + _FOOT * self._look.zoom + _MARGIN
            self.resize(round(max(left - _GAP + _MARGIN, width(self._hint()) + 2 * _GAP)), round(bottom))
            for each in self._rooms if is_mirrored() else ():
                each.moveLeft(self.width() - each.right())
            self._select(self._current)
        self._place()
        self.update()

    def _place(self) -> None:
        editor = self._editor
        caret, screen = editor.mapToGlobal(editor.caret_line().p2().toPoint()), editor.screen().availableGeometry()
        x = max(screen.left(), min(caret.x() - self.width() // 2, screen.right() - self.width()))
        top = editor.mapToGlobal(QPoint()).y()
        below = top + editor.typeset.height + _MARGIN
        self.move(x, below if below + self.height() < screen.bottom() else max(screen.top(), top - self.height()))

    def _select(self, index: int) -> None:
        if self.offers:
            self._current = index
            self.setAccessibleDescription(spoken([*self._name(self.offers[index]), *self._result(self.offers[index])]))
            self.update()

    def _choose(self, offer: Offer) -> None:
        if self.isVisible():
            self.close()
            self.chosen.emit([offer.edit, *offer.agreeing * self._carries])
