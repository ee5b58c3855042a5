"""The current segment's Arabic side, analysed in the background as it is typed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from workbench.gui.desk import Desk
from workbench.gui.wording import tr
from workbench.jobs.segment import Segment
from workbench.memory.memories import client_key
from workbench.progress import Progress
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import has_arabic
from workbench.text.words import Token, tokens

if TYPE_CHECKING:
    from workbench.morphology.analysis import AnalysedWord
    from workbench.morphology.reading import Reading
    from workbench.service.workspace import Workspace

_LANE = "analysis"


@dataclass(frozen=True)
class Question:
    """All that an analysis depends on, taken on the window's thread."""

    arabic: str
    english: str
    annotations: Mapping[str, Any]
    is_source: bool
    """Only a source may be meant as dialect."""
    was_arabizi: bool = False

    @classmethod
    def about(cls, segment: Segment, languages: LanguagePair) -> Question | None:
        """None if neither side is Arabic. If both are, it is about the target."""
        sides = {languages.source: segment.source.text, languages.target: segment.target.text}
        if ARABIC not in sides:
            return None
        return cls(sides[ARABIC], sides.get(ENGLISH, ""), segment.annotations, languages.target != ARABIC)

    def words(self, workspace: Workspace) -> list[AnalysedWord]:
        from workbench.morphology.pins import pins_in

        pins = pins_in(self.arabic, self.annotations)
        dialect = workspace.pivot.readings(self.arabic, was_arabizi=self.was_arabizi) if self.is_source else {}
        found = _tokens(self.arabic)
        return workspace.morphology.analyse_tokens(found, english=self.english, pins=pins, leading=dialect)


def _tokens(text: str) -> list[Token]:
    """A placeholder or an address is one token."""
    whole = [Token(text[each.start : each.end], each.start, each.end) for each in literals(text)]
    whole = [token for token in whole if not has_arabic(token.text)]
    rest = [
        token for token in tokens(text) if not any(each.start < token.end and token.start < each.end for each in whole)
    ]
    return sorted(whole + rest, key=lambda token: token.start)


def index_at(words: Sequence[AnalysedWord], offset: int) -> int | None:
    """The Arabic word at a caret, or else the last one before it, or else the first."""
    arabic = [index for index, word in enumerate(words) if word.best.is_arabic]
    return next((index for index in reversed(arabic) if words[index].start <= offset), arabic[0] if arabic else None)


class Following(QObject):
    analysed = Signal()
    word_changed = Signal()
    waiting = Signal(str)
    """There are no words to show, and this says why."""

    def __init__(self, desk: Desk, is_wanted: Callable[[], bool]) -> None:
        super().__init__(desk)
        self.words: Sequence[AnalysedWord] = ()
        self.index: int | None = None
        self.lexicon_is_built_in = False
        self._desk = desk
        self._is_wanted = is_wanted
        self._answered: Question | None = None
        self._preparing = tr("Preparing the lexicon")
        self._may_prepare = True
        desk.settled.connect(self.refresh)
        desk.moved.connect(self._forget)
        desk.job_changed.connect(self._forget)
        desk.resources_changed.connect(self._start_again)
        desk.caret_moved.connect(self._follow_caret)
        desk.progressed.connect(self._show_progress)

    @property
    def word(self) -> AnalysedWord | None:
        return self.words[self.index] if self.index is not None else None

    @property
    def question(self) -> Question | None:
        desk = self._desk
        if not desk.has_job:
            return None
        question = Question.about(desk.segment, desk.job.languages)
        if question and question.is_source and desk.script_view:
            return replace(question, arabic=desk.script_view.tagged.text, was_arabizi=True)
        return question

    @property
    def is_current(self) -> bool:
        """Whether the words' offsets are those of the text on screen."""
        view = self._desk.arabic_view
        return bool(view and self._answered and self._answered.arabic == view.tagged.text)

    def refresh(self) -> None:
        question, workspace = self.question, self._desk.workspace
        if question is None:
            self._wait(tr("Neither side of this job is Arabic."))
        elif question == self._answered:
            self._desk.background.cancel(_LANE)
        elif self._is_wanted():

            def analyse(progress: Progress) -> tuple[list[AnalysedWord], bool] | None:
                morphology = workspace.morphology
                if not morphology.is_ready:
                    return None
                installed = morphology.lexicons.installed()
                return question.words(workspace), any(each.is_built_in and each.is_default for each in installed)

            self._desk.background.run(_LANE, analyse, lambda answer: self._take(question, answer))

    def go_to(self, index: int) -> None:
        """Put the caret on a word. In the source the keyboard stays where it is."""
        if self.is_current and (view := self._desk.arabic_view) and 0 <= index < len(self.words):
            view.select(self.words[index].end, self.words[index].end)
            if view is self._desk.editor:
                view.setFocus()

    def step(self, step: int) -> None:
        if self.index is not None:
            ahead = range(self.index + step, len(self.words) if step > 0 else -1, step)
            self.go_to(next((index for index in ahead if self.words[index].best.is_arabic), self.index))

    def toggle_pin(self, reading: Reading) -> None:
        """Pin a reading of the current word and remember it as the user's pick, or take both back."""
        from workbench.morphology.pins import repinned

        desk, word, answered = self._desk, self.word, self._answered
        if word is None or answered is None or not self.is_current:
            return
        unpins = word.is_pinned and reading.id == word.best.id
        pins = repinned(answered.arabic, desk.segment.annotations, {word.start: None if unpins else reading.id})
        desk.editing.change([desk.segment.annotated(*pins)])
        morphology, after = desk.workspace.morphology, self.words[self.index - 1].text if self.index else ""
        client = client_key(desk.job.memory_name)
        desk.errands.run(
            ("pick", word.text),
            lambda _: morphology.forget(word.text) if unpins else morphology.remember(reading, after, client),
            lambda _: self._start_again(),
        )

    def _take(self, question: Question, answer: tuple[list[AnalysedWord], bool] | None) -> None:
        if answer is None:
            self._prepare()
        elif not answer[0]:
            self._wait(tr("The Arabic will be analysed here as it is typed."))
        else:
            self._answered, (self.words, self.lexicon_is_built_in) = question, answer
            view = self._desk.arabic_view
            self.index = index_at(self.words, view.offset if view else 0)
            self.analysed.emit()
            self.word_changed.emit()

    def _prepare(self) -> None:
        """As an errand, so that typing does not cancel it. If it fails, it waits for another lexicon."""
        if self._may_prepare:
            self._may_prepare = False
            self._desk.work(self._preparing, self._desk.workspace.morphology.prepare, lambda _: self._start_again())

    def _show_progress(self, title: str, done: int, total: int) -> None:
        if title == self._preparing and done >= 0:
            compiling = tr("Preparing the lexicon, this once: {percent}%", percent=100 * done // max(1, total))
            self._wait(compiling if total else tr("Preparing the lexicon…"))

    def _start_again(self) -> None:
        self._may_prepare, self._answered = True, None
        self.refresh()

    def _forget(self) -> None:
        self._answered = None
        self._desk.background.cancel(_LANE)
        if not self._desk.has_job:
            self._wait("")

    def _wait(self, note: str) -> None:
        self.words, self.index, self._answered = (), None, None
        self.waiting.emit(note)

    def _follow_caret(self) -> None:
        view = self._desk.arabic_view
        if view and self.is_current and (index := index_at(self.words, view.offset)) != self.index:
            self.index = index
            self.word_changed.emit()
