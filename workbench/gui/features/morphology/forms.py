"""Changing the Arabic in the target: another form of a word, a form from its paradigm, or vowels."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from workbench.errors import UserError
from workbench.gui.features.morphology.change_menu import ChangeMenu
from workbench.gui.features.morphology.following import Following, index_at
from workbench.gui.features.morphology.lettering import Lettering
from workbench.gui.features.morphology.paradigm_dialog import ParadigmDialog
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.morphology.inflection.agreement import Edit, edited
from workbench.morphology.inflection.changes import offers
from workbench.morphology.inflection.paradigm import Paradigm, paradigm, with_clitics_of
from workbench.morphology.inflection.vowelling import vowelled
from workbench.morphology.pins import repinned
from workbench.morphology.reading import Reading
from workbench.progress import Progress
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.morphology.analysis import AnalysedWord, Morphology

_Result = TypeVar("_Result")


class Forms:
    def __init__(self, window: Window, following: Following, lettering: Lettering) -> None:
        self._window, self._desk = window, window.desk
        self._following, self._lettering = following, lettering

    def offer_changes(self) -> None:
        """The menu opens at once, so that a second key pressed quickly is not typed into the text."""
        self._require_editable()
        menu = ChangeMenu(self._desk, self._lettering)

        def give_up(error: Exception) -> None:
            menu.close()
            self._desk.report(error)

        menu.chosen.connect(lambda edits: self._desk.attempt(lambda: self._apply(edits)))
        self._with_word(offers, menu.show_offers, give_up)
        menu.open_at_caret()

    def show_paradigm(self) -> None:
        def tabulate(morphology: Morphology, words: list[AnalysedWord], index: int) -> tuple[AnalysedWord, Paradigm]:
            table = paradigm(morphology, words[index].best)
            if not table.rows:
                raise UserError("The lexicon has no other forms of {word}.", word=words[index].text)
            return words[index], table

        def show(found: tuple[AnalysedWord, Paradigm]) -> None:
            is_editable = self._desk.arabic_view is self._desk.editor and not self._desk.segment.locked
            use = (lambda form: self._use(found[0], form)) if is_editable else None
            ParadigmDialog(self._window, self._lettering, found[0].best, found[1], use).open()

        self._with_word(tabulate, show)

    def vowel(self, *, only_ambiguous: bool) -> None:
        """The words that the selection touches, or else the word at the caret."""
        self._require_editable()
        (start, end), target = self._desk.editor.selection, self._desk.editor.tagged

        def work(morphology: Morphology, words: list[AnalysedWord], index: int) -> TaggedText:
            chosen = (
                [word for word in words if word.start < end and start < word.end] if start < end else [words[index]]
            )
            return vowelled(target, chosen, only_ambiguous=only_ambiguous)

        def write(new: TaggedText) -> None:
            if new == target:
                self._desk.say(tr("No vowels were needed, or the lexicon does not have these words."))
            else:
                self._desk.editing.change([self._desk.segment.rewritten(new)])

        self._with_word(work, write)

    def _use(self, word: AnalysedWord, form: Reading) -> None:
        self._with_word(
            lambda morphology, words, index: [Edit(word, with_clitics_of(morphology, form, word.best))], self._apply
        )

    def _apply(self, edits: Sequence[Edit]) -> None:
        """One step to undo. The first edit's word is pinned, so that a second change starts from the right reading."""
        segment, first = self._desk.segment, edits[0]
        if any(segment.target.text[edit.word.start : edit.word.end] != edit.word.text for edit in edits):
            return
        target = edited(segment.target, edits)
        start = first.word.start + sum(len(e.text) - len(e.word.text) for e in edits if e.word.start < first.word.start)
        pins = repinned(target.text, segment.annotations, {start: replace(first.form, word=first.text).id})
        self._desk.editing.change([segment.rewritten(target).annotated(*pins)])
        self._desk.editor.select(start + len(first.text), start + len(first.text))

    def _require_editable(self) -> None:
        if self._desk.arabic_view is not self._desk.editor:
            raise UserError("Only an Arabic target can be changed in this way.")
        if self._desk.segment.locked:
            raise UserError("This segment is locked.")

    def _with_word(
        self,
        work: Callable[[Morphology, list[AnalysedWord], int], _Result],
        done: Callable[[_Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Work on the word at the caret in the background. The result is dropped if the text has changed meanwhile."""
        desk, question, view = self._desk, self._following.question, self._desk.arabic_view
        if question is None or view is None:
            raise UserError("There is no Arabic word in this segment.")
        key, offset, text = desk.segment.key, view.offset, view.tagged

        def task(progress: Progress) -> _Result:
            morphology = desk.workspace.morphology
            words = question.words(desk.workspace)
            if (index := index_at(words, offset)) is None:
                raise UserError("There is no Arabic word in this segment.")
            return work(morphology, words, index)

        def deliver(result: _Result) -> None:
            if (desk.segment.key, view.tagged) == (key, text):
                desk.attempt(lambda: done(result))

        desk.background.run("forms", task, deliver, failed=failed)
