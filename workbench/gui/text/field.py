"""A one-line field for searches, terms and comments, which reads in the direction of what is typed in it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMargins, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from workbench.gui.keys import pressed
from workbench.gui.look import Look
from workbench.gui.text.caret import caret_line
from workbench.gui.text.editor import Editor
from workbench.gui.text.typeset import Typeset
from workbench.text.languages import ARABIC, ENGLISH, guess_language
from workbench.text.tagged import Code, TaggedText

_SCALE = 0.93


class Field(Editor):
    """A line editor. QLineEdit goes by the first letter, and would scramble Arabic that opens with a Latin name."""

    entered = Signal()

    def __init__(self, look: Look, prompt: str, language: str | None = None, parent: QWidget | None = None) -> None:
        """`prompt` shows while it is empty, and names it. Without a `language`, it is told from the text."""
        super().__init__(look, parent, scale=_SCALE)
        self._prompt = prompt
        self._fixed_language = language
        self.steer: Callable[[QKeyEvent], object] | None = None
        """A handler for the keys that move in and choose from a list, so that the keyboard can stay here."""
        self._undone: list[TaggedText] = []
        self.setAccessibleName(prompt)
        self.setContentsMargins(QMargins(8, 0, 8, 0))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @property
    def text(self) -> str:
        return self.tagged.text

    def set_text(self, text: str) -> None:
        """Replace the text as if it had been typed."""
        self.replace(0, len(self.text), text.replace("\n", " "))

    def insert(self, new: str | Code | TaggedText) -> None:
        super().insert(TaggedText.of([new]).text.replace("\n", " "))

    def sizeHint(self) -> QSize:
        return QSize(200, self.look.line_height(True, _SCALE, roomy=True) + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(70, self.sizeHint().height())

    def heightForWidth(self, width: int) -> int:
        return self.sizeHint().height()

    def origin(self) -> QPointF:
        """The text's corner: against its own side, and scrolled as far as keeps the caret in sight."""
        room, typeset = self.contentsRect(), self.typeset
        x = room.right() - typeset.width if typeset.right_to_left else room.left()
        caret_x = x + caret_line(typeset, self.caret)[0].x1()
        return QPointF(x + min(max(caret_x, room.left()), room.right()) - caret_x, (self.height() - typeset.height) / 2)

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and pressed(event, QKeySequence.StandardKey.Undo):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pressed(event, QKeySequence.StandardKey.Undo):
            if self._undone:
                super()._change(self._undone[-1], len(self._undone.pop().text))
        elif self.steer and pressed(event, "Up; Down; PgUp; PgDown; Return; Enter"):
            self.steer(event)
            event.accept()
        elif pressed(event, "Return; Enter"):
            self.entered.emit()
            # As in any field, Enter goes on to press a dialog's default button.
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _change(self, tagged: TaggedText, caret_index: int) -> None:
        self._undone.append(self.tagged)
        super()._change(tagged, caret_index)

    def _lay_out(self, width: int) -> Typeset:
        return self._line(self._shown().text)

    def _line(self, text: str) -> Typeset:
        interface = ARABIC if self.layoutDirection() == Qt.LayoutDirection.RightToLeft else ENGLISH
        has_letters = any(map(str.isalpha, text))
        language = self._fixed_language or (guess_language(text) if has_letters else interface)
        return Typeset(TaggedText(text), language, self.look, None, scale=_SCALE)

    def _paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self.look.colour("accent" if self.hasFocus() else "line"))
        painter.setBrush(self.look.colour("surface"))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setClipRect(self.rect().adjusted(4, 0, -4, 0), Qt.ClipOperation.IntersectClip)
        if not self._shown():
            painter.setPen(self.look.colour("muted"))
            painter.drawText(
                self.contentsRect(), Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeading, self._prompt
            )
        super()._paint(painter)
