"""The ranked readings of one word, each with a pin."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from workbench.gui.features.morphology.lettering import Lettering, Phrase
from workbench.gui.features.morphology.phrases import class_line, coloured, gloss, latin
from workbench.gui.features.morphology.reading_rows import ReadingRow, ReadingRows
from workbench.gui.keys import pressed
from workbench.gui.widgets.cards import Index, caption
from workbench.gui.widgets.painting import from_leading_edge, paint_note, paint_pin
from workbench.gui.wording import interface_language, is_mirrored, tr
from workbench.morphology.feature_names import value_name, value_names
from workbench.morphology.reading import AnalysedWord, Reading

_ROW_HEIGHT, _PIN_WIDTH, _SCORE_WIDTH, _FOLD_WIDTH, _GAP = 31, 26, 36, 26, 6
_WORD_SCALE = 1.08


class _RowPainter(QStyledItemDelegate):
    def __init__(self, lettering: Lettering, model: ReadingRows, parent: QListView) -> None:
        super().__init__(parent)
        self._lettering, self._look, self._model = lettering, lettering.look, model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, round(_ROW_HEIGHT * self._look.zoom))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        word, row, whole = self._model.word, self._model.rows[index.row()], QRectF(option.rect)
        look, lettering, mirrored = self._look, self._lettering, is_mirrored()
        room = partial(from_leading_edge, whole)
        assert word
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(whole, look.colour("current"))
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.fillRect(room(0, 2), look.colour("accent"))
        is_pinned = word.is_pinned and index.row() == 0
        pin_colour = look.colour("accent") if is_pinned else look.colour("muted", 140)
        paint_pin(painter, room(0, _PIN_WIDTH).center(), pin_colour, filled=is_pinned)
        score_width = _SCORE_WIDTH * look.zoom
        lettering.paint(painter, room(_PIN_WIDTH, score_width), [latin(row.percentage, "muted", 0.8)], mirrored)
        for share, colour in ((1, "line"), (row.score, "accent")):
            bar = room(_PIN_WIDTH, (score_width - _GAP) * share).translated(0, round(whole.height() * 0.78))
            bar.setHeight(2)
            painter.fillRect(bar, look.colour(colour))
        start = _PIN_WIDTH + score_width
        form_width = lettering.width([coloured(word.best, _WORD_SCALE)]) + _GAP
        lettering.paint(painter, room(start, form_width), [coloured(row.reading, _WORD_SCALE)], True)
        start += form_width + 2 * _GAP
        fold = whole.width() - _FOLD_WIDTH
        lettering.paint(painter, room(start, fold - start), self._meaning(row, fold - start), mirrored)
        if row.variants:
            sign = latin("−" if row.is_open else f"+{row.variants}", "muted", 0.8)
            lettering.paint_centred(painter, room(fold, _FOLD_WIDTH), [sign], False)

    def _meaning(self, row: ReadingRow, width: float) -> Phrase:
        reading, language = row.reading, interface_language()
        if row.is_variant:
            names = value_names({name: getattr(reading, name) for name in ("cas", "stt", "mod", "prc2")}, language)
            return [self._lettering.elided(caption(" · ".join(names)), width)]
        kind = [class_line(reading)]
        if reading.vox == "p":
            kind = [caption(value_name("vox", "p", language))]
        return [*kind, self._lettering.elided(latin(gloss(reading)), width - self._lettering.width(kind) - _GAP)]


class ReadingList(QListView):
    pin_toggled = Signal(object)
    chosen_by_key = Signal()

    def __init__(self, lettering: Lettering) -> None:
        super().__init__()
        self.note = ""
        self._look = lettering.look
        self._model = ReadingRows()
        self.setModel(self._model)
        self.setItemDelegate(_RowPainter(lettering, self._model, self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(tr("Readings"))
        self.setMinimumSize(120, 40)
        self._look.changed.connect(self.doItemsLayout)

    @property
    def rows(self) -> list[ReadingRow]:
        return self._model.rows

    @property
    def selected(self) -> Reading | None:
        return self.rows[self.currentIndex().row()].reading if self.currentIndex().isValid() else None

    def show_word(self, word: AnalysedWord | None) -> None:
        self._model.show_word(word)
        self.setCurrentIndex(self._model.index(0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self.indexAt(event.position().toPoint()).isValid():
            if self._along(event) < _PIN_WIDTH:
                self.pin_toggled.emit(self.selected)
            elif self._along(event) > self.viewport().width() - _FOLD_WIDTH:
                self._toggle_variants()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        is_on_row = self.indexAt(event.position().toPoint()).isValid()
        if is_on_row and _PIN_WIDTH <= self._along(event) <= self.viewport().width() - _FOLD_WIDTH:
            self.pin_toggled.emit(self.selected)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        number = int(event.text()) - 1 if event.text().isdecimal() else -1
        row = self.currentIndex().row() if pressed(event, "Return; Enter; Space") else number
        if 0 <= row < len(self.rows):
            self.pin_toggled.emit(self.rows[row].reading)
            self.chosen_by_key.emit()
        elif pressed(event, "Left; Right") and self.selected:
            self._toggle_variants()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            paint_note(self.viewport(), self.note, self._look)

    def _along(self, event: QMouseEvent) -> float:
        return self.viewport().width() - event.position().x() if is_mirrored() else event.position().x()

    def _toggle_variants(self) -> None:
        head = next(row for row in reversed(self.rows[: self.currentIndex().row() + 1]) if not row.is_variant)
        self._model.show_word(self._model.word, None if head.is_open else head.reading)
        self.setCurrentIndex(self._model.index([row.reading for row in self.rows].index(head.reading)))
