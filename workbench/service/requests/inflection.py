"""Other forms of the Arabic word at a caret, and its vowels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.morphology.inflection.choices import Edit, Offer, Paradigm
from workbench.morphology.reading import AnalysedWord, Reading, index_at
from workbench.progress import Progress
from workbench.service.request import request
from workbench.service.requests.analyses import ArabicSide
from workbench.text.spans import overlap
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request()
def offers(workspace: Workspace, _: Progress, side: ArabicSide, caret: int) -> list[Offer]:
    from workbench.morphology.inflection.changes import offers

    return offers(workspace.morphology_of(side.client), *_words_and_index(workspace, side, caret))


@request()
def paradigm(workspace: Workspace, _: Progress, side: ArabicSide, caret: int) -> tuple[AnalysedWord, Paradigm]:
    from workbench.morphology.inflection.paradigm import paradigm

    words, index = _words_and_index(workspace, side, caret)
    table = paradigm(workspace.morphology_of(side.client), words[index].best)
    if not table.rows:
        raise UserError("The lexicon has no other forms of {word}.", word=words[index].text)
    return words[index], table


@request()
def edit_into(workspace: Workspace, _: Progress, word: AnalysedWord, form: Reading, client: str | None) -> Edit:
    """The edit that puts a word into a form of its paradigm, and keeps its clitics."""
    from workbench.morphology.inflection.paradigm import with_clitics_of

    return Edit(word, with_clitics_of(workspace.morphology_of(client), form, word.best))


@request()
def vowel(
    workspace: Workspace, _: Progress, side: ArabicSide, text: TaggedText, start: int, end: int, *, only_ambiguous: bool
) -> TaggedText:
    """The side's text with vowels on the words that a selection touches, or on the word at an empty one."""
    from workbench.morphology.inflection.vowelling import vowelled

    words, index = _words_and_index(workspace, side, start)
    chosen = [word for word in words if overlap(word, (start, end))] if start < end else [words[index]]
    return vowelled(text, chosen, only_ambiguous=only_ambiguous)


def _words_and_index(workspace: Workspace, side: ArabicSide, caret: int) -> tuple[list[AnalysedWord], int]:
    words = side.words(workspace)
    if (index := index_at(words, caret)) is None:
        raise UserError("There is no Arabic word in this segment.")
    return words, index
