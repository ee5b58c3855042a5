"""Arabizi and dialect sources: their Arabic-script and Standard lines, and typing in Arabizi."""

from workbench.clients import Owner
from workbench.dialect.arabizi.typed import Word
from workbench.dialect.versions import Versions
from workbench.errors import UserError
from workbench.gui.features.dialect.pane import DialectPane, dialect_marks
from workbench.gui.features.dialect.typing_aid import TypingAid
from workbench.gui.panes import Place
from workbench.gui.widgets.dialogs import ask_text
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.segment import Key
from workbench.service.request import Request, Resource
from workbench.service.requests import dialect, drafts
from workbench.text.languages import ARABIC
from workbench.text.words import words

_NAME = "dialect"
_ONE_LINE, _TWO_LINES = 62, 90
_DEPENDS_ON = Resource.DIALECT | Resource.LEXICON | Resource.MEMORY | Resource.MODELS | Resource.SETUP


class DialectLines:
    def __init__(self, window: Window) -> None:
        self._window, self._shell, self._session = window, window.shell, window.session
        self._navigator, self._texts = window.navigator, window.texts
        self._asked: object = None
        self._key: Key | None = None
        self._owner = Owner()
        """The segment and the job whose versions were last shown, which a late correction is about."""
        self._height = 0
        self.pane = DialectPane(self._shell.look, self._texts.editor.setFocus)
        self.typing_aid = TypingAid(window)
        window.panes.add(_NAME, tr("Arabizi and dialect"), self.pane, Place.ABOVE_WORDS, shown=False)
        add, switch_typing = window.commands.add, self.typing_aid.switch
        add("arabizi_typing", tr("Type in Arabizi"), switch_typing, "Ctrl+Shift+Y", needs_job=False, checked=False)
        add("arabic_script", tr("Correct the Arabic script"), self._go_to_script, "F9")
        add("standard_version", tr("Edit the Standard version"), self._go_to_standard, "Shift+F9")
        add("add_dialect_word", tr("Add a dialect word…"), self._ask_word)
        add("forget_arabizi", tr("Forget my Arabizi corrections"), self._forget, needs_job=False)
        self.pane.spelling_chosen.connect(self._respell)
        self.pane.other_spelling_wanted.connect(self._ask_spelling)
        self.pane.standard_written.connect(self._confirm)
        self._navigator.moved.connect(self._clear)
        self._session.job_changed.connect(self._change_job)
        self._shell.service.on_change(_DEPENDS_ON, self._ask_again)
        self._navigator.settled.connect(self._look_up)

    def _change_job(self) -> None:
        self._clear()
        self._key, self._height = None, 0
        self._window.panes.hide_strip(_NAME)

    def _clear(self) -> None:
        self._asked = None
        self._session.background.cancel(_NAME)
        self.pane.show_versions(None)
        self._texts.script_view = self._texts.standard_source = None

    def _ask_again(self) -> None:
        self._asked = None

    def _look_up(self) -> None:
        segment, owner = self._navigator.segment, self._session.owner
        if self._session.job.languages.source != ARABIC or self._asked == (segment.key, segment.source):
            return
        self._asked = segment.key, segment.source

        def show(versions: Versions) -> None:
            self._show(versions)
            self._key, self._owner = segment.key, owner

        self._session.background.ask(_NAME, dialect.versions(segment.source, owner.client), show)

    def _show(self, versions: Versions) -> None:
        if not versions.is_dialect and not versions.words:
            self._texts.script_view = self._texts.standard_source = None
            self.pane.show_versions(None, tr("This segment has no Arabizi or dialect."))
            return
        if versions == self.pane.versions:
            return
        self.pane.show_versions(versions)
        # It only ever grows within a job, so that the grid does not jump from segment to segment.
        if (height := _TWO_LINES if versions.words else _ONE_LINE) > self._height:
            self._height = height
            self._window.panes.hide_strip(_NAME)
            self._window.panes.raise_strip(_NAME, height)
        self._texts.standard_source = versions.standard
        if versions.words:
            self._texts.script_view = self.pane.script
        else:
            self._texts.source_view.set_highlights(_NAME, dialect_marks(versions))
        # The other panes have been following the source as it is written.
        self._navigator.settled.emit()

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
        self._learn(dialect.correct_spelling(word, spelling, self._owner))

    def _ask_spelling(self, word: Word) -> None:
        def answered(spelling: str) -> None:
            self._respell(word, spelling.strip() or word.typed)

        ask_text(self._window, self._shell, word.typed, tr("In Arabic script"), answered, word.spellings[0])

    def _confirm(self, versions: Versions, standard: str) -> None:
        self._learn(dialect.confirm_standard(versions, standard, self._owner))

    def _ask_word(self) -> None:
        window, shell, owner = self._window, self._shell, self._session.owner
        view = self._texts.script_view or self._texts.source_view
        at_caret = (word.text for word in words(view.tagged.text) if word.start <= view.offset <= word.end)

        def ask_standard(word: str) -> None:
            def add(standard: str) -> None:
                self._learn(dialect.add_word(word, standard, owner))

            ask_text(window, shell, word, tr("In Standard Arabic"), add)

        offered = view.selected_text or next(at_caret, "")
        ask_text(window, shell, tr("Add a dialect word"), tr("Dialect word"), ask_standard, offered)

    def _forget(self) -> None:
        self._learn(dialect.forget_spellings())

    def _learn(self, correction: Request[None]) -> None:
        """Keep a correction, and then draft its segment again unless the translator has worked on the target."""
        session, key = self._session, self._key
        job = session.job if session.has_job else None

        def redraft(_: None) -> None:
            segment = session.job.find(key) if key and session.has_job and session.job is job else None
            if segment and segment.is_untouched:
                request = drafts.draft(session.setup, segment.emptied(), session.job.context(segment))
                session.background.ask((_NAME, key), request, lambda draft: session.take_drafts([segment], [draft]))

        self._shell.errands.ask(_NAME, correction, redraft)
