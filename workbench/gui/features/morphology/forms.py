"""Changing the Arabic in the target: another form of a word, a form from its paradigm, or vowels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from workbench.errors import UserError
from workbench.gui.features.morphology.change_menu import ChangeMenu
from workbench.gui.features.morphology.following import Following
from workbench.gui.features.morphology.lettering import Lettering
from workbench.gui.features.morphology.paradigm_dialog import ParadigmDialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.morphology.inflection.choices import Edit, Paradigm, edited
from workbench.morphology.pins import repinned
from workbench.morphology.reading import AnalysedWord, Reading
from workbench.service.request import Request
from workbench.service.requests import inflection
from workbench.service.requests.analyses import ArabicSide
from workbench.text.tagged import TaggedText

_Result = TypeVar("_Result")


class Forms:
    def __init__(self, window: Window, following: Following, lettering: Lettering) -> None:
        self._window, self._shell, self._session = window, window.shell, window.session
        self._navigator, self._texts = window.navigator, window.texts
        self._following, self._lettering = following, lettering

    def offer_changes(self) -> None:
        """The menu opens at once, so that a second key pressed quickly is not typed into the text."""
        self._require_editable()
        menu = ChangeMenu(self._window, self._lettering)

        def give_up(error: Exception) -> None:
            menu.close()
            self._shell.report(error)

        menu.chosen.connect(lambda edits: self._shell.attempt(lambda: self._apply(edits)))
        menu.closed.connect(lambda: self._session.background.cancel(self))
        self._ask(inflection.offers(*self._side_and_caret()), menu.show_offers, give_up)
        menu.open_at_caret()

    def show_paradigm(self) -> None:
        def show(found: tuple[AnalysedWord, Paradigm]) -> None:
            is_editable = self._texts.arabic_view is self._texts.editor and not self._navigator.segment.locked
            use = (lambda form: self._use(found[0], form)) if is_editable else None
            ParadigmDialog(self._window, self._lettering, found[0].best, found[1], use).open()

        self._ask(inflection.paradigm(*self._side_and_caret()), show)

    def vowel(self, *, only_ambiguous: bool) -> None:
        """Vowel the words that the selection touches, or else the word at the caret."""
        self._require_editable()
        side, _ = self._side_and_caret()
        (start, end), target = self._texts.editor.selection, self._texts.editor.tagged

        def write(new: TaggedText) -> None:
            if new == target:
                self._shell.say(tr("No vowels were needed, or the lexicon does not have these words."))
            else:
                self._session.editing.change([self._navigator.segment.rewritten(new)])

        self._ask(inflection.vowel(side, target, start, end, only_ambiguous=only_ambiguous), write)

    def _use(self, word: AnalysedWord, form: Reading) -> None:
        self._ask(inflection.edit_into(word, form, self._session.owner.client), lambda edit: self._apply([edit]))

    def _apply(self, edits: Sequence[Edit]) -> None:
        """One step to undo. The first edit's word is pinned, so that a second change starts from the right reading."""
        segment, first = self._navigator.segment, edits[0]
        if any(segment.target.text[edit.word.start : edit.word.end] != edit.word.text for edit in edits):
            return
        target = edited(segment.target, edits)
        start = first.word.start + sum(len(e.text) - len(e.word.text) for e in edits if e.word.start < first.word.start)
        pins = repinned(target.text, segment.annotations, {start: replace(first.form, word=first.text).id})
        self._session.editing.change([segment.rewritten(target).annotated(*pins)])
        self._texts.editor.select(start + len(first.text), start + len(first.text))

    def _require_editable(self) -> None:
        if self._texts.arabic_view is not self._texts.editor:
            raise UserError("Only an Arabic target can be changed in this way.")
        if self._navigator.segment.locked:
            raise UserError("This segment is locked.")

    def _side_and_caret(self) -> tuple[ArabicSide, int]:
        side, view = self._following.side, self._texts.arabic_view
        if side is None or view is None:
            raise UserError("There is no Arabic word in this segment.")
        return side, view.offset

    def _ask(
        self,
        request: Request[_Result],
        done: Callable[[_Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """The result is dropped if the segment or its Arabic has changed meanwhile."""

        def shown() -> object:
            view = self._texts.arabic_view
            return self._navigator.segment.key, view and view.tagged

        asked = shown()
        self._session.background.ask(self, request, lambda result: shown() == asked and done(result), failed=failed)
