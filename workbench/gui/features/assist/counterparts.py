"""Lighting the counterpart of the word at the caret, and marking source words that seem untranslated."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from workbench.checks.unfinished import has_ended
from workbench.gui.features.assist.asking import ask, switch
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.text.words import words

if TYPE_CHECKING:
    from workbench.aligner.word_alignment import Alignment

_LANE = "counterparts"
# The thorough alignment takes a core for a moment, and a sentence in mid-edit always lacks something.
_REST_MS = 700


class Counterparts(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._desk = desk = window.desk
        self._alignment: Alignment | None = None
        self._aligned: tuple[str, str] | None = None
        self._lighting = switch(
            window, "counterparts", tr("Light the counterpart of the word at the caret"), self._again
        )
        self._marking = switch(window, "untranslated", tr("Mark source words that seem untranslated"), self._again)
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(lambda: self._align(thorough=True))
        desk.settled.connect(self._look_up)
        desk.caret_moved.connect(self._light)
        desk.editor.edited.connect(self._forget)
        for signal in (desk.moved, desk.job_changed, desk.resources_changed):
            signal.connect(self._forget)

    def _texts(self) -> tuple[str, str]:
        """A model cannot align Arabizi."""
        return "" if self._desk.script_view else self._desk.source_view.tagged.text, self._desk.editor.tagged.text

    def _forget(self) -> None:
        self._resting.stop()
        self._desk.background.cancel(_LANE)
        self._alignment = self._aligned = None
        self._show()

    def _again(self) -> None:
        self._forget()
        self._look_up()

    def _look_up(self) -> None:
        if self._aligned == self._texts():
            self._show()
            return
        self._forget()
        if all(self._texts()) and self._lighting.isChecked():
            self._align(thorough=False)
        elif all(self._texts()) and self._marking.isChecked():
            self._resting.start()

    def _align(self, *, thorough: bool) -> None:
        texts = self._texts()

        def take(alignment: "Alignment") -> None:
            self._alignment, self._aligned = alignment, texts
            self._show()
            if not thorough and self._marking.isChecked():
                self._resting.start()

        ask(
            self._desk, _LANE, lambda it, progress: it.aligner.align(*texts, thorough=thorough, progress=progress), take
        )

    def _show(self) -> None:
        desk, why = self._desk, tr("This word seems to have no translation in the target.")
        is_wanted = self._marking.isChecked() and desk.has_job and desk.segment.is_open and not desk.editor.offer
        source, target = self._texts()
        is_unfinished = has_ended(source) and not has_ended(target)
        missing = self._alignment.untranslated if self._alignment and is_wanted and not is_unfinished else ()
        marks = [Highlight(word.start, word.end, "warning", Stroke.DOTTED, why) for word in missing]
        desk.source_view.set_highlights("untranslated", marks)
        self._light()

    def _light(self) -> None:
        desk, alignment, spans = self._desk, self._alignment, []
        here = desk.active_view
        there = desk.editor if here is desk.source_view else desk.source_view
        if alignment and self._lighting.isChecked() and self._aligned == self._texts():
            start, end = here.selection
            if start == end:
                at_caret = (word for word in words(here.tagged.text) if word.start <= start <= word.end)
                start, end = next(((word.start, word.end) for word in at_caret), (0, 0))
            spans = alignment.in_target(start, end) if here is desk.source_view else alignment.in_source(start, end)
        here.set_highlights(_LANE, [])
        there.set_highlights(_LANE, [Highlight(*span, "selection") for span in spans])
