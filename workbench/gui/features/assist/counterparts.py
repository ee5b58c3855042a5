"""Lighting the counterpart of the word at the caret, and marking source words that seem untranslated."""

from PySide6.QtCore import QObject, QTimer

from workbench.aligner.word_links import Alignment
from workbench.checks.unfinished import has_ended
from workbench.gui.features.assist.asking import ask, switch
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.service.requests import assistance
from workbench.text.words import words

_LANE = "counterparts"
# The thorough alignment takes a core for a moment, and a sentence in mid-edit always lacks something.
_REST_MS = 400


class Counterparts(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._session, self._texts = window, window.session, window.texts
        navigator, session, texts = window.navigator, window.session, window.texts
        self._alignment: Alignment | None = None
        self._aligned: tuple[str, str] | None = None
        self._lighting = switch(
            window, "counterparts", tr("Light the counterpart of the word at the caret"), self._again
        )
        self._marking = switch(window, "untranslated", tr("Mark source words that seem untranslated"), self._again)
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(lambda: self._align(thorough=True))
        navigator.rested.connect(self._look_up)
        texts.caret_moved.connect(self._light)
        texts.editor.edited.connect(self._forget)
        for signal in (navigator.moved, session.job_changed, window.shell.service.changed):
            signal.connect(lambda: self._forget())

    def _pair(self) -> tuple[str, str]:
        """A model cannot align Arabizi."""
        return "" if self._texts.script_view else self._texts.source_view.tagged.text, self._texts.editor.tagged.text

    def _forget(self) -> None:
        self._resting.stop()
        self._session.background.cancel(_LANE)
        self._alignment = self._aligned = None
        self._show()

    def _again(self) -> None:
        self._forget()
        self._look_up()

    def _look_up(self) -> None:
        if self._aligned == self._pair():
            self._show()
            return
        self._forget()
        if all(self._pair()) and self._lighting.isChecked():
            self._align(thorough=False)
        elif all(self._pair()) and self._marking.isChecked():
            self._resting.start()

    def _align(self, *, thorough: bool) -> None:
        pair = self._pair()

        def take(alignment: Alignment) -> None:
            self._alignment, self._aligned = alignment, pair
            self._show()
            if not thorough and self._marking.isChecked():
                self._resting.start()

        ask(self._window, _LANE, assistance.word_alignment(self._session.setup, *pair, thorough=thorough), take)

    def _show(self) -> None:
        texts, why = self._texts, tr("This word seems to have no translation in the target.")
        is_wanted = self._marking.isChecked() and self._alignment and not texts.editor.offer
        source, target = self._pair()
        is_wanted = is_wanted and self._window.navigator.segment.is_open
        is_unfinished = has_ended(source) and not has_ended(target)
        missing = self._alignment.untranslated if self._alignment and is_wanted and not is_unfinished else ()
        marks = [Highlight(word.start, word.end, "warning", Stroke.DOTTED, why) for word in missing]
        texts.source_view.set_highlights("untranslated", marks)
        self._light()

    def _light(self) -> None:
        texts, alignment, spans = self._texts, self._alignment, []
        here = texts.active_view
        there = texts.editor if here is texts.source_view else texts.source_view
        if alignment and self._lighting.isChecked() and self._aligned == self._pair():
            start, end = here.selection
            if start == end:
                at_caret = (word for word in words(here.tagged.text) if word.start <= start <= word.end)
                start, end = next(((word.start, word.end) for word in at_caret), (0, 0))
            spans = alignment.in_target(start, end) if here is texts.source_view else alignment.in_source(start, end)
        here.set_highlights(_LANE, [])
        there.set_highlights(_LANE, [Highlight(*span, "selection") for span in spans])
