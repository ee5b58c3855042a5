"""The editor. It changes the tagged text itself and lays it out again, so what is stored is exactly what was typed."""

import sys
import unicodedata
from dataclasses import replace
from typing import Any

import regex
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from workbench.gui.keys import pressed
from workbench.gui.look import Look
from workbench.gui.text import caret as moves
from workbench.gui.text.caret import Caret
from workbench.gui.text.clipboard import from_mime
from workbench.gui.text.display import ChipKind, shared_ends
from workbench.gui.text.typeset import Highlight, Stroke, Typeset
from workbench.gui.text.view import TextView
from workbench.gui.wording import tr
from workbench.text.direction import left_to_right_marks
from workbench.text.script import letters_for_presentation_forms
from workbench.text.tagged import Code, TaggedText

_Key = QKeySequence.StandardKey
# X11's Arabic layout sends its lam-alef keys as ligatures, where every other system sends the two letters.
_LAM_ALEF = regex.compile("[\ufef5-\ufefc]")
_EMOJI = regex.compile(r"\p{Extended_Pictographic}|\p{RI}")
_NEXT_WORD = regex.compile(r"\s*\S+\s?|\s+")


class Editor(TextView):
    edited = Signal(TaggedText)
    """The user changed the text. `show_text` does not count."""

    def __init__(self, look: Look, parent: QWidget | None = None, *, scale: float = 1.0) -> None:
        super().__init__(look, parent, scale=scale)
        self.read_only = False
        self.offer = ""
        """Grey text at the caret, which is no part of the text until it is taken."""
        self._composing = ""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)

    @property
    def is_composing(self) -> bool:
        """Whether an input method holds letters that are not yet in the text."""
        return bool(self._composing)

    def show_text(self, tagged: TaggedText, language: str, source: TaggedText | None = None) -> None:
        self.offer = self._composing = ""
        super().show_text(tagged, language, source)

    def follow(self, tagged: TaggedText) -> None:
        """Show a change that was not made here, such as an undo, with the caret at the end of what changed."""
        if tagged != self.tagged:
            old, new = self.tagged.atoms(), tagged.atoms()
            same_end = shared_ends(old, new)[1]
            self.show_text(tagged, self.language, self.source)
            self.move_caret(Caret(len(new) - same_end))

    def insert(self, new: str | Code | TaggedText) -> None:
        """Replace the selection, as if by typing. Only codes that the source has come through."""
        new = TaggedText.of([new])
        known = {code.key: code for _, code in self.source.codes} if self.source and new.codes else {}
        parts = (known.get(part.key) if isinstance(part, Code) else part for part in new.parts())
        self._splice(*self.selected_atoms, TaggedText.of(filter(None, parts)))

    def replace(self, start: int, end: int, new: str) -> None:
        """Replace a span of the plain text, keeping the codes, and leave the caret after it."""
        tagged = self.tagged.replace(start, end, new)
        self._change(tagged, tagged.atom_index(start + len(new)))

    def cut(self) -> None:
        self.copy()
        self.insert("")

    def paste(self) -> None:
        if pasted := from_mime(QGuiApplication.clipboard().mimeData()):
            self.insert(pasted)

    def make_left_to_right(self) -> None:
        """Put direction marks round the selection, or else round what stands between spaces at the caret."""
        start, end = self.selection
        for found in regex.finditer(r"\S+", self.tagged.text) if start == end else ():
            if found.start() <= self.offset <= found.end():
                start, end = found.span()
        chosen = self.tagged.text[start:end]
        start, end = start + len(chosen) - len(chosen.lstrip()), start + len(chosen.rstrip())
        if start < end:
            before, after = left_to_right_marks(self.tagged.text[start:end])
            first, last = self.tagged.atom_index(start, after_codes=True), self.tagged.atom_index(end)
            self._splice(first, last, TaggedText.of([before, self.tagged.between(first, last), after]))

    def set_offer(self, offer: str) -> None:
        if offer != self.offer:
            self.offer = offer
            self._relayout()

    def take_offer(self, *, whole: bool) -> None:
        """Type the offer, or its next word."""
        next_word = _NEXT_WORD.match(self.offer)
        if next_word:
            self.insert(self.offer if whole else next_word[0])

    def move_caret(self, caret: Caret, *, extend: bool = False) -> None:
        if extend or caret.index != self.caret.index:
            self.set_offer("")
        super().move_caret(caret, extend=extend)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if typed := _typed_text(event):
            self.insert(_LAM_ALEF.sub(lambda ligature: letters_for_presentation_forms(ligature[0]), typed))
        elif pressed(event, "Backspace; Shift+Backspace"):
            self._delete_to(self._start_of_last_atom())
        elif pressed(event, _Key.Cut):
            self.cut()
        elif pressed(event, _Key.Paste):
            self.paste()
        elif pressed(event, "Del"):
            self._delete_to(moves.logical_step(self._own_typeset(), self.caret, forward=True).index)
        elif event.matches(_Key.DeleteStartOfWord) or event.matches(_Key.DeleteEndOfWord):
            forward = event.matches(_Key.DeleteEndOfWord)
            self._delete_to(moves.word_step(self._own_typeset(), self.caret, forward=forward).index)
        elif pressed(event, "Shift+Return; Shift+Enter"):
            self.insert("\n")
        else:
            if event.key() not in (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta):
                self.set_offer("")
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and self.offer
            and pressed(event, "Tab")
        ):
            self.take_offer(whole=False)
            return True
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and _typed_text(event):
            event.accept()
            return True
        return super().event(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.replacementLength():
            start = max(0, self.offset + event.replacementStart())
            self.select(start, min(len(self.tagged.text), start + event.replacementLength()))
        self._composing = "" if self.read_only else event.preeditString()
        if event.commitString() or event.replacementLength():
            self.insert(event.commitString())
        else:
            self._relayout()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        if query == Qt.InputMethodQuery.ImCursorRectangle:
            line = self.caret_line()
            return QRectF(line.p1(), line.p2()).adjusted(0, 0, 1, 0).toRect()
        return super().inputMethodQuery(query)

    def click(self, point: QPointF, *, extend: bool = False) -> None:
        self.set_offer("")
        super().click(point, extend=extend)

    @property
    def highlights(self) -> list[Highlight]:
        pending = len(self._composing or self.offer)
        if not pending:
            return super().highlights
        offset = self.offset
        marks = [
            mark if mark.end <= offset else replace(mark, start=mark.start + pending, end=mark.end + pending)
            for mark in super().highlights
            if not mark.start < offset < mark.end
        ]
        style = ("text", Stroke.UNDERLINE) if self._composing else ("muted", Stroke.INK)
        return [*marks, Highlight(offset, offset + pending, *style)]

    def _shown(self) -> TaggedText:
        pending = self._composing or self.offer
        return self.tagged.spliced(self.caret.index, self.caret.index, pending) if pending else self.tagged

    def _own_typeset(self) -> Typeset:
        self.set_offer("")
        return self.typeset

    def _fill_menu(self, menu: QMenu) -> None:
        if not self.read_only:
            menu.addAction(tr("Cut"), self.cut).setEnabled(self.anchor != self.caret.index)
            menu.addAction(tr("Paste"), self.paste)
        super()._fill_menu(menu)

    def _start_of_last_atom(self) -> int:
        """Backspace takes a diacritic by itself, but a chip or an emoji whole."""
        display = self._own_typeset().display
        cell = next(display.cells_before(self.caret.index), None)
        if cell is None:
            return 0
        is_emoji = _EMOJI.match(str(display.atoms[cell.start]))
        is_unit = is_emoji or (cell.chip and cell.chip.kind is not ChipKind.INVISIBLE)
        return cell.start if is_unit else self.caret.index - 1

    def _delete_to(self, index: int) -> None:
        start, end = self.selected_atoms if self.anchor != self.caret.index else sorted((index, self.caret.index))
        self._splice(start, end, TaggedText())

    def _splice(self, start: int, end: int, new: TaggedText) -> None:
        self._change(self.tagged.spliced(start, end, new), start + new.atom_count)

    def _change(self, tagged: TaggedText, caret_index: int) -> None:
        if self.read_only:
            return
        changed = tagged != self.tagged
        added = tagged.text[self.offset : tagged.text_offset(caret_index)]
        # What is left of an offer stays while the translator types along with it.
        self.offer = self.offer[len(added) :] if added and self.offer.startswith(added) else ""
        self.tagged, self.caret, self.anchor = tagged, Caret(caret_index), caret_index
        self._relayout()
        if changed:
            self._highlights.clear()
            self.edited.emit(tagged)
        self.move_caret(self.caret)


def _typed_text(event: QKeyEvent) -> str:
    text = event.text()
    if not text or any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        return ""
    control = bool(event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier))
    alt = bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)
    # Windows types direction marks with Ctrl+Shift and AltGr letters with Ctrl+Alt; macOS types with Option.
    if unicodedata.category(text[0]) == "Cf" or not (control or alt):
        return text
    if sys.platform == "win32":
        # Where the layout has nothing on Ctrl+Alt and a key, Qt gives the key's own letter, digit or space.
        return text if control and alt and not (text.isascii() and (text.isalnum() or text == " ")) else ""
    return text if sys.platform == "darwin" and not control else ""
