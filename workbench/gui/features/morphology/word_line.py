"""One line for the word at the caret, in place of the three word panes."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from workbench.gui.features.morphology.following import Following
from workbench.gui.features.morphology.lettering import Lettering, Phrase, spoken
from workbench.gui.features.morphology.phrases import arabic, class_line, coloured, gloss, latin
from workbench.gui.widgets.cards import caption
from workbench.gui.wording import interface_language, is_mirrored, tr
from workbench.morphology.feature_names import inflection_names
from workbench.morphology.reading import AnalysedWord

_MARGIN, _GAP = 12, 18
_WORD_SCALE = 1.1
_LONGEST_GLOSS = 240
_LEAST_ROOM = 50


class WordLine(QWidget):
    clicked = Signal()

    def __init__(self, lettering: Lettering, following: Following) -> None:
        super().__init__()
        self._lettering, self._following = lettering, following
        self._phrases: list[Phrase] = []
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Click to see the word's other readings."))
        self._fit()
        lettering.look.changed.connect(self._fit)
        following.word_changed.connect(self.refresh)
        following.waiting.connect(lambda note: self._show([[caption(note)]]))

    @property
    def text(self) -> str:
        return "  ".join(map(spoken, self._phrases))

    def refresh(self) -> None:
        word = self._following.word
        if self.isVisible():
            self._show(self._described(word) if word else [[caption(tr("There is no Arabic word in this segment."))]])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        lettering, room = self._lettering, QRectF(self.rect()).adjusted(_MARGIN, 0, -_MARGIN, 0)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), lettering.look.colour("surface"))
            for phrase in self._phrases:
                spare = room.width() - lettering.width(phrase[:-1]) - _GAP
                if spare < _LEAST_ROOM:
                    break
                fitted = [*phrase[:-1], lettering.elided(phrase[-1], spare)]
                lettering.paint(painter, room, fitted, is_mirrored())
                taken = lettering.width(fitted) + _GAP
                room.adjust(0 if is_mirrored() else taken, 0, -taken if is_mirrored() else 0, 0)

    def _fit(self) -> None:
        self.setFixedHeight(self._lettering.look.line_height(True, _WORD_SCALE, roomy=True))

    def _show(self, phrases: list[Phrase]) -> None:
        if phrases != self._phrases:
            self._phrases = phrases
            self.setAccessibleDescription(self.text)
            self.update()

    def _described(self, word: AnalysedWord) -> list[Phrase]:
        reading, language = word.best, interface_language()
        if not reading.is_arabic:
            return [[latin(reading.word, "muted")]]
        facts = [(tr("Lemma"), reading.lex), (tr("Root"), reading.root.replace(".", " "))]
        features = " · ".join(inflection_names(reading, language))
        return [
            [coloured(reading, _WORD_SCALE)],
            [class_line(reading), self._lettering.elided(latin(gloss(reading), scale=0.93), _LONGEST_GLOSS)],
            *([caption(name), arabic(value)] for name, value in facts if value),
            [caption(features)],
        ]
