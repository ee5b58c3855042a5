"""The current segment's Arabic side, analysed in the background as it is typed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.morphology.pins import repinned
from workbench.morphology.reading import AnalysedWord, Reading, index_at
from workbench.morphology.schemes.scheme import Scheme
from workbench.service.request import Resource
from workbench.service.requests import analyses
from workbench.service.requests.analyses import Analysis, ArabicSide


class Following(QObject):
    analysed = Signal()
    word_changed = Signal()
    waiting = Signal(str)
    """There are no words to show, and this says why."""

    def __init__(self, window: Window, is_wanted: Callable[[], bool], schemes: Callable[[], Sequence[Scheme]]) -> None:
        super().__init__(window)
        self.analysis = Analysis((), {})
        self.text = ""
        """The Arabic that the analysis is of."""
        self.index: int | None = None
        self._shell, self._session = window.shell, window.session
        self._navigator, self._texts = window.navigator, window.texts
        self._is_wanted, self._schemes = is_wanted, schemes
        self._asked: object = None
        self._answered: ArabicSide | None = None
        self._preparing = tr("Preparing the lexicon")
        self._may_prepare = True
        self._navigator.settled.connect(self.refresh)
        self._navigator.moved.connect(self._forget)
        self._session.job_changed.connect(self._forget)
        self._texts.caret_moved.connect(self._follow_caret)
        self._shell.service.on_change(Resource.LEXICON | Resource.DIALECT | Resource.SYNTAX, self._start_again)
        self._shell.progressed.connect(self._show_progress)

    @property
    def words(self) -> Sequence[AnalysedWord]:
        return self.analysis.words

    @property
    def word(self) -> AnalysedWord | None:
        return self.words[self.index] if self.index is not None else None

    @property
    def side(self) -> ArabicSide | None:
        if not self._session.has_job:
            return None
        job, script = self._session.job, self._texts.script_view
        side = ArabicSide.of(self._navigator.segment, job.languages, job.client)
        return replace(side, text=script.tagged.text, was_arabizi=True) if side and side.is_source and script else side

    @property
    def is_current(self) -> bool:
        """Whether the words' offsets are those of the text on screen."""
        view = self._texts.arabic_view
        return bool(view and self._answered and self._answered.text == view.tagged.text)

    def refresh(self) -> None:
        if (side := self.side) is None:
            self._wait(tr("Neither side of this job is Arabic."))
        elif self._is_wanted() and (asked := (side, self._schemes())) != self._asked:
            self._asked = asked
            request = analyses.analyse(*asked, self._caret)
            self._session.background.ask("analysis", request, lambda analysis: self._take(side, analysis))

    def go_to(self, index: int) -> None:
        """Put the caret on a word. In the source the keyboard stays where it is."""
        if self.is_current and (view := self._texts.arabic_view) and 0 <= index < len(self.words):
            view.select(self.words[index].end, self.words[index].end)
            if view is self._texts.editor:
                view.setFocus()

    def step(self, step: int) -> None:
        if self.index is not None:
            ahead = range(self.index + step, len(self.words) if step > 0 else -1, step)
            self.go_to(next((index for index in ahead if self.words[index].best.is_arabic), self.index))

    def toggle_pin(self, reading: Reading) -> None:
        """Pin a reading of the current word and remember it as the user's pick, or take both back."""
        segment, word, answered = self._navigator.segment, self.word, self._answered
        if word is None or answered is None or not self.is_current:
            return
        unpins = word.is_pinned and reading.id == word.best.id
        pins = repinned(answered.text, segment.annotations, {word.start: None if unpins else reading.id})
        self._session.editing.change([segment.annotated(*pins)])
        after = self.words[self.index - 1].text if self.index else ""
        owner = self._session.owner
        pick = (
            analyses.forget_picks(word.text, owner.client) if unpins else analyses.remember_pick(reading, after, owner)
        )
        self._shell.errands.ask(self, pick, lambda _: None)

    def with_reading(self, selected: Reading | None, then: Callable[[Reading | None], object]) -> None:
        """Call with the reading that is `selected` in sight, or else with the best one at the caret."""
        if selected and self.is_current:
            then(selected)
        elif side := self.side:
            self._shell.errands.ask("reading", analyses.reading_at(side, self._caret), then)
        else:
            then(None)

    @property
    def _caret(self) -> int:
        view = self._texts.arabic_view
        return view.offset if view else 0

    def _take(self, side: ArabicSide, analysis: Analysis | None) -> None:
        if analysis is None:
            self._prepare()
        elif not analysis.words:
            self._wait(tr("The Arabic will be analysed here as it is typed."))
        else:
            self._answered, self.analysis, self.index = side, analysis, index_at(analysis.words, self._caret)
            self.text = side.text
            self.analysed.emit()
            self._tell_of_word()

    def _prepare(self) -> None:
        """Prepare the lexicon as an errand, so that typing does not cancel it. A failure awaits another lexicon."""
        if self._may_prepare:
            self._may_prepare = False
            self._shell.work(self._preparing, analyses.prepare_lexicon(), lambda _: self._start_again())

    def _show_progress(self, title: str, done: int, total: int) -> None:
        if title == self._preparing and done >= 0:
            compiling = tr("Preparing the lexicon, this once: {percent}%", percent=100 * done // max(1, total))
            self._wait(compiling if total else tr("Preparing the lexicon…"))

    def _start_again(self) -> None:
        self._may_prepare, self._asked = True, None
        self.refresh()

    def _forget(self) -> None:
        self._asked = self._answered = None
        self._session.background.cancel("analysis")
        if not self._session.has_job:
            self._wait("")

    def _wait(self, note: str) -> None:
        self.analysis = replace(self.analysis, words=(), segmented={})
        self.index = self._answered = None
        self.waiting.emit(note)

    def _follow_caret(self) -> None:
        if self.is_current and (index := index_at(self.words, self._caret)) != self.index:
            self.index = index
            self._tell_of_word()

    def _tell_of_word(self) -> None:
        self.word_changed.emit()
        if self.is_current and self.index is not None and self.index not in self.analysis.detailed:
            self._asked = None
            self.refresh()
