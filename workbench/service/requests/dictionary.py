"""Looking a word up: suggested translations, and then the lexicon's headwords."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from workbench.jobs.job import Setup
from workbench.language.letters import letters_of
from workbench.progress import Progress
from workbench.service.request import request
from workbench.service.requests.drafts import filling_of
from workbench.text.languages import ARABIC, guess_language

if TYPE_CHECKING:
    from workbench.models.engine import Engine
    from workbench.morphology.analysis import Morphology
    from workbench.morphology.reading import Reading
    from workbench.service.workspace import Workspace

SYNONYM = "synonym"


@dataclass(frozen=True)
class Suggested:
    written: str
    """What choosing it writes in the target."""
    technique: str
    """The value of a `OovTechnique`, or `SYNONYM`."""
    through: str
    """The word whose translation it is, or a synonym's senses."""


@dataclass(frozen=True)
class Headword:
    written: str
    forms: tuple[str, ...]
    """The lemma and its broken plurals, vowelled."""
    pos: str
    root: str
    senses: tuple[str, ...]
    synonyms: tuple[str, ...]


Found = tuple[list[Suggested], list[Headword]]


@request()
def look_up(workspace: Workspace, _: Progress, setup: Setup, query: str) -> Found:
    """Only a word in the source's language has suggestions."""
    is_source = guess_language(query) == setup.languages.source and _handles_unknown_words(setup)
    return _suggested(workspace, setup, query, str) if is_source else [], _headwords(workspace, setup, query, str)


@request()
def look_up_in_target(
    workspace: Workspace, progress: Progress, setup: Setup, source: str, target: str, start: int, end: int
) -> Found:
    """Suggestions for the source's word that a part of the target translates, and the part's own headwords."""
    from workbench.aligner.word_alignment import WordAligner
    from workbench.aligner.word_evidence import is_function_word
    from workbench.drafting.term_writing import in_place_of

    word, morphology, languages = target[start:end].strip(), workspace.morphology_of(setup.client), setup.languages
    if guess_language(word) == languages.source or not _handles_unknown_words(setup):
        return look_up(setup, word).answer(workspace, progress)
    linked = WordAligner(languages, _engine(workspace, setup), morphology).align(source, target).in_source(start, end)
    originals = [source[slice(*span)] for span in linked]
    original = max(originals, key=lambda own: (not is_function_word(own, languages.source), len(own)), default="")
    analysed = morphology.analyse(target, english=source) if languages.target == ARABIC else []

    def in_its_form(lemma: str, meaning: str = original) -> str:
        return in_place_of(morphology, target, analysed, (start, end), lemma, meaning, languages) if lemma else ""

    suggested = _suggested(workspace, setup, original, in_its_form)
    for reading in (each.best for each in analysed if each.text == word and start <= each.start < end):
        offered = {word, *(each.written for each in suggested)}
        suggested += [
            each for each in _synonyms(morphology, reading, original, in_its_form) if each.written not in offered
        ]
    return suggested, _headwords(workspace, setup, word, in_its_form)


def _synonyms(
    morphology: Morphology, reading: Reading, english: str, inflected: Callable[[str, str], str]
) -> list[Suggested]:
    """`inflected` is given each lemma, whose vowels tell it from other words of its letters, and its meaning."""
    from workbench.assist.synonyms import synonyms
    from workbench.morphology.lexicon import Lemma

    word = Lemma(reading.lemma_id, reading.lex, reading.pos, reading.root, reading.senses)
    found: dict[str, Suggested] = {}
    for lemma in synonyms(morphology, word, english):
        written = letters_of(inflected(lemma.lex, "".join(lemma.senses[:1])))
        # One that could not take the word's form is left out.
        if written != letters_of(lemma.lex) or reading.spelling == letters_of(reading.lex):
            found.setdefault(written, Suggested(written, SYNONYM, "; ".join(lemma.senses)))
    return list(found.values())


def _handles_unknown_words(setup: Setup) -> bool:
    return setup.languages.is_arabic_and_english


def _engine(workspace: Workspace, setup: Setup) -> Engine | None:
    """None with machine translation off."""
    is_on = filling_of(workspace, setup).allows_machine
    return workspace.engines.engine(setup.languages, setup.engine, setup.client) if is_on else None


def _suggested(workspace: Workspace, setup: Setup, word: str, inflected: Callable[[str], str]) -> list[Suggested]:
    """Only a gloss is inflected: a name would be misread as some other word with clitics."""
    from workbench.assist.out_of_vocabulary import OovTechnique
    from workbench.jobs.suggesting import suggestions

    parts = _engine(workspace, setup), workspace.morphology_of(setup.client), workspace.termbases, workspace.memories
    return [
        Suggested(
            inflected(each.text) if each.technique is OovTechnique.GLOSS else each.text,
            each.technique.value,
            each.through or word,
        )
        for each in suggestions(word, setup.languages, *parts, setup.client)
    ]


def _headwords(workspace: Workspace, setup: Setup, query: str, inflected: Callable[[str], str]) -> list[Headword]:
    from workbench.assist import dictionary

    headwords = []
    for entry in dictionary.look_up(workspace.morphology_of(setup.client), query):
        lemma = entry.lemma
        written = letters_of(lemma.lex) if setup.languages.target == ARABIC else next(iter(lemma.senses), "")
        forms = lemma.lex, *entry.plurals
        headwords.append(Headword(inflected(written), forms, lemma.pos, lemma.root, lemma.senses, entry.synonyms))
    return headwords
