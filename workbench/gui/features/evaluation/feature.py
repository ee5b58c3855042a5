"""Evaluation: comparing engines, ratings, marked errors and effort."""

from collections.abc import Callable, Iterable
from pathlib import Path

from workbench.errors import UserError
from workbench.evaluation.marks import Mark, with_mark
from workbench.gui.features.evaluation.marking import MarkDialog, mark_cards, show_marks
from workbench.gui.features.evaluation.recording import Recording
from workbench.gui.widgets.dialogs import Picker
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.jobs.effort import marks_of, with_marks
from workbench.jobs.segment import Segment
from workbench.text.script import fold


class Evaluation:
    def __init__(self, window: Window) -> None:
        self._window, self._session, self._navigator = window, window.session, window.navigator
        self.recording = Recording(window)
        add, recording = window.commands.add, self.recording
        add("compare_engines", tr("Compare engines on my translations"), self._compare_engines)
        add("score_files", tr("Score translation files…"), self._score_files, needs_job=False)
        add("unknown_words", tr("Words new to the memory"), self._show_unknown_words)
        add("effort", tr("Effort report"), self._show_effort, needs_job=False)
        add("record_effort", tr("Record effort"), recording.switch, needs_job=False, checked=recording.is_on)
        add("mark_error", tr("Mark an error…"), self._ask_mark, "Ctrl+Shift+X")
        add("unmark_error", tr("Remove an error mark…"), self._ask_unmark)
        add("rate_pack", tr("Rate a pack…"), self._rate_pack, needs_job=False)
        add("campaigns", tr("Rating campaigns…"), self._show_campaigns, needs_job=False)
        window.grid.painter.flags.append(_mark_flag)
        window.navigator.settled.connect(lambda: show_marks(window.texts.editor, marks_of(self._navigator.segment)))

    def rate(self, pack: Path) -> None:
        from workbench.gui.features.evaluation.rating import RatingScreen

        self._open(lambda: RatingScreen(self._window, self._window.shell.look, pack).open())

    def _compare_engines(self) -> None:
        from workbench.gui.features.evaluation.reports import compare

        self._open(lambda: compare(self._window, self._session.job.name, self._session.path))

    def _score_files(self) -> None:
        from workbench.gui.features.evaluation.reports import score_files

        self._open(lambda: score_files(self._window))

    def _show_unknown_words(self) -> None:
        from workbench.gui.features.evaluation.reports import show_unknown_words

        self._open(lambda: show_unknown_words(self._window))

    def _show_effort(self) -> None:
        from workbench.gui.features.evaluation.reports import EffortDialog

        self._open(lambda: self.recording.when_saved(lambda: EffortDialog(self._window).open()))

    def _rate_pack(self) -> None:
        from workbench.gui.features.evaluation.campaigns import ask_pack

        ask_pack(self._window, self._window.shell, self.rate)

    def _show_campaigns(self) -> None:
        from workbench.gui.features.evaluation.campaigns import CampaignsDialog

        self._open(lambda: CampaignsDialog(self._window, self._session).open())

    def _open(self, show: Callable[[], object]) -> None:
        """Time spent on evaluation is no part of the segment that happens to be current."""
        self.recording.pause()
        self._session.when_saved(show)

    def _ask_mark(self) -> None:
        def add(mark: Mark) -> None:
            self._window.shell.attempt(lambda: self._keep(with_mark(marks_of(self._navigator.segment), mark)))

        MarkDialog(self._window, self._window.texts.editor, add).open()

    def _ask_unmark(self) -> None:
        marks = marks_of(self._navigator.segment)
        if not marks:
            raise UserError("No error is marked in this segment.")
        cards = mark_cards(marks, self._session.job.languages.target)
        Picker(
            self._window,
            self._window.shell,
            tr("Remove an error mark"),
            lambda typed: [card for card in cards if fold(typed) in fold(f"{card.title} {card.value.words}")],
            lambda gone: self._keep([mark for mark in marks if mark != gone]),
        ).open()

    def _keep(self, marks: Iterable[Mark]) -> None:
        self._session.editing.change([with_marks(self._navigator.segment, marks)])


def _mark_flag(segment: Segment) -> tuple[str, str] | None:
    marks = marks_of(segment)
    return ("chip", "\n".join(explanation(mark.name) for mark in marks)) if marks else None
