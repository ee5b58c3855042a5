"""Arabizi and dialect sources: their Arabic-script and Standard lines, and typing in Arabizi."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.gui.features.dialect.pane import DialectPane, dialect_marks
from workbench.gui.features.dialect.typing_aid import TypingAid
from workbench.gui.panes import Place
from workbench.gui.widgets.dialogs import ask_text
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.segment import Segment
from workbench.memory.memories import client_key
from workbench.progress import Progress
from workbench.text.languages import ARABIC
from workbench.text.words import words

if TYPE_CHECKING:
    from workbench.dialect.arabizi.transliterator import Word
    from workbench.dialect.pivot import Versions

_NAME = "dialect"
_ONE_LINE, _TWO_LINES = 62, 90


class DialectLines:
    def __init__(self, window: Window) -> None:
        self._window, self._desk = window, (desk := window.desk)
        self._asked: object = None
        self._segment: Segment | None = None
        self._client: str | None = None
        self._height = 0
        self.pane = DialectPane(desk.look, desk.editor.setFocus)
        self.typing_aid = TypingAid(desk, window)
        window.panes.add(_NAME, tr("Arabizi and dialect"), self.pane, Place.ABOVE_WORDS, shown=False)
        add = window.commands.add
        add(
            "arabizi_typing",
            tr("Type in Arabizi"),
            self.typing_aid.switch,
            "Ctrl+Shift+Y",
            needs_job=False,
            checked=False,
        )
        add("arabic_script", tr("Correct the Arabic script"), self._go_to_script, "F9")
        add("standard_version", tr("Edit the Standard version"), self._go_to_standard, "Shift+F9")
        add("add_dialect_word", tr("Add a dialect word…"), self._ask_word)
        add("forget_arabizi", tr("Forget my Arabizi corrections"), self._forget, needs_job=False)
        self.pane.spelling_chosen.connect(self._respell)
        self.pane.other_spelling_wanted.connect(self._ask_spelling)
        self.pane.standard_written.connect(self._confirm)
        desk.moved.connect(self._clear)
        desk.job_changed.connect(self._change_job)
        desk.resources_changed.connect(self._ask_again)
        desk.settled.connect(self._look_up)

    def _change_job(self) -> None:
        self._clear()
        self._height = 0
        self._window.panes.hide_strip(_NAME)

    def _clear(self) -> None:
        self._asked = None
        self._desk.background.cancel(_NAME)
        self.pane.show_versions(None)
        self._desk.script_view = self._desk.standard_source = None

    def _ask_again(self) -> None:
        self._asked = None

    def _look_up(self) -> None:
        desk, segment, client = self._desk, self._desk.segment, self._desk.job.memory_name
        if desk.job.languages.source != ARABIC or self._asked == (segment.key, segment.source):
            return
        self._asked = segment.key, segment.source

        def work(progress: Progress) -> Versions:
            return desk.workspace.pivot.versions(segment.source, client)

        def show(versions: Versions) -> None:
            self._show(versions)
            self._segment, self._client = segment, client

        desk.background.run(_NAME, work, show)

    def _show(self, versions: Versions) -> None:
        desk = self._desk
        if not versions.is_dialect and not versions.words:
            desk.script_view = desk.standard_source = None
            self.pane.show_versions(None, tr("This segment has no Arabizi or dialect."))
            return
        if versions != self.pane.versions:
            self.pane.show_versions(versions)
        # It only ever grows within a job, so that the grid does not jump from segment to segment.
        if (height := _TWO_LINES if versions.words else _ONE_LINE) > self._height:
            self._height = height
            self._window.panes.hide_strip(_NAME)
            self._window.panes.raise_strip(_NAME, height)
        desk.standard_source = versions.standard
        if versions.words:
            desk.script_view = self.pane.script
        else:
            desk.source_view.set_highlights(_NAME, dialect_marks(versions))
        desk.settled.emit()

    def _go_to_script(self) -> None:
        if not (self.pane.versions and self.pane.versions.words):
            raise UserError("This segment's source is not in Arabizi.")
        self._window.panes.raise_pane(_NAME)
        self.pane.script.setFocus()

    def _go_to_standard(self) -> None:
        if not self.pane.versions:
            raise UserError("This segment has no Arabizi or dialect.")
        self._window.panes.raise_pane(_NAME)
        self.pane.standard.setFocus()

    def _respell(self, word: Word, spelling: str) -> None:
        pivot, client = self._desk.workspace.pivot, client_key(self._client)
        self._learn(lambda: pivot.transliterator().correct(word, spelling, client))

    def _ask_spelling(self, word: Word) -> None:
        def answered(spelling: str) -> None:
            self._respell(word, spelling.strip() or word.typed)

        ask_text(self._window, self._desk, word.typed, tr("In Arabic script"), answered, word.spellings[0])

    def _confirm(self, versions: Versions, standard: str) -> None:
        pivot, client = self._desk.workspace.pivot, self._client
        # At once, so that it is kept even if the window is closing.
        self._desk.attempt(lambda: pivot.confirm(versions, standard, client))
        self._learn(lambda: None)

    def _ask_word(self) -> None:
        desk, window, client = self._desk, self._window, client_key(self._desk.job.memory_name)
        view = desk.script_view or desk.source_view
        at_caret = (word.text for word in words(view.tagged.text) if word.start <= view.offset <= word.end)

        def ask_standard(word: str) -> None:
            def add(standard: str) -> None:
                self._learn(lambda: desk.workspace.pivot.own_words.add(word, standard, client))

            ask_text(window, desk, word, tr("In Standard Arabic"), add)

        ask_text(
            window,
            desk,
            tr("Add a dialect word"),
            tr("Dialect word"),
            ask_standard,
            view.selected_text or next(at_caret, ""),
        )

    def _forget(self) -> None:
        self._learn(lambda: self._desk.workspace.pivot.corrections().forget())

    def _learn(self, store: Callable[[], object]) -> None:
        """Keep a correction, and then draft its segment again unless the translator has worked on the target."""
        desk, segment = self._desk, self._segment
        job = desk.job if desk.has_job else None

        def stored(_: object) -> None:
            desk.resources_changed.emit()
            current = job.find(segment.key) if job and segment and desk.has_job and desk.job is job else None
            if current and current.is_untouched:
                self._redraft(current)

        desk.errands.run(object(), lambda _: store(), stored)

    def _redraft(self, segment: Segment) -> None:
        desk, drafter, context = self._desk, self._desk.drafter(), self._desk.job.context(segment)

        def take(drafts: list[Segment]) -> None:
            if (current := desk.job.find(segment.key)) and current.is_untouched and current.source == segment.source:
                desk.job.save([current.with_draft_of(drafts[0])])
                desk.resources_changed.emit()

        desk.background.run((_NAME, segment.key), lambda _: drafter.drafts([(segment.emptied(), context)]), take)
