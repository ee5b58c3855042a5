"""Arabic readings reduced to what tells one word from another, and the keys that terms are filed under."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from workbench.language.clitics import after_article
from workbench.language.letters import ALEF, ALEF_MAKSURA, letters_of
from workbench.morphology.morphemes import Role
from workbench.morphology.reading import Reading
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic
from workbench.text.script import deletion_table, fold

_ENDING_LETTERS = to_arabic("wyhtn")
_NO_ALIF_OR_HAMZA = deletion_table(to_arabic("A'"))
_ONE_HAMZA = str.maketrans(to_arabic("&}"), to_arabic("''"))
_SUPPLETIVE = {form: forms[0] for forms in resource_rows("terms/suppletive.tsv") for form in forms}


@lru_cache(1 << 12)
def key(word: str) -> str:
    """What a term's word is filed under. It needs no lexicon, and ignores the article, endings and seats of hamza.

    Termbases store it, so a change of rule needs a migration.
    """
    letters = fold(word)
    # What looks like an article goes too, so that a word that opens with one has the same key under a real one.
    while rest := after_article(letters):
        letters = rest
    letters = letters.translate(_NO_ALIF_OR_HAMZA)
    return letters[:2] + letters[2:].rstrip(_ENDING_LETTERS) or ALEF


class Form(NamedTuple):
    """A reading, reduced to what tells one word from another."""

    lead: str
    """The word's conjunction and preposition."""
    own: str
    """The word's letters without any clitic."""
    lex: str
    lemma_id: str
    is_verb: bool
    is_guess: bool
    shape: tuple[str, str, str]
    """The letters of its stem, and the gender and number of its ending."""

    @property
    def keys(self) -> Iterator[str]:
        return map(key, (self.own, self.lead + self.own, self.shape[0], self.lex))


def form_of(reading: Reading) -> Form:
    features, stem = reading.features, reading.stem.letters.translate(_ONE_HAMZA)
    lead, start, tail = _clitics(_Affixed(reading))
    spelling = reading.spelling
    own = spelling[start : len(spelling) - tail]
    is_verb, is_guess = features.pos == "verb", reading.is_guess
    # Before a pronoun, a final alif maqsura is written as alif.
    if tail and stem.endswith(ALEF) and not is_guess:
        stem = stem[:-1] + ALEF_MAKSURA
    shape = (own, "", "") if is_verb else (stem, features.form_gen, features.form_num)
    head = _head(reading.lex)
    return Form(lead, own, head or reading.lex, head or reading.lemma_id, is_verb, is_guess, shape)


class _Affixed:
    """A reading that equals any other with its affixes, so that each set of them is cut into morphemes once."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        prefix, stem, suffix = reading.prefix, reading.stem, reading.suffix
        # Some function words hold a clitic inside their stem.
        self._affixes = prefix.letters, prefix.bw, "+" in stem.bw and stem.bw, suffix.letters, suffix.bw

    def __hash__(self) -> int:
        return hash(self._affixes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Affixed) and self._affixes == other._affixes


@lru_cache(1 << 12)
def _clitics(affixed: _Affixed) -> tuple[str, int, int]:
    """The conjunction and preposition, and how many letters all the clitics take at the start and at the end."""
    spelled = replace(affixed.reading, word=affixed.reading.spelling)
    morphemes = spelled.morphemes
    own = [morpheme for morpheme in morphemes if morpheme.role in (Role.STEM, Role.INFLECTION)]
    leading = (morpheme for morpheme in morphemes if morpheme.role in (Role.CONJUNCTION, Role.PARTICLE))
    lead = "".join(spelled.word[morpheme.start : morpheme.end] for morpheme in leading)
    return lead, min(own[0].start, len(spelled.prefix.letters)), len(spelled.word) - own[-1].end


@lru_cache(1 << 12)
def _head(lex: str) -> str | None:
    return _SUPPLETIVE.get(letters_of(lex))


def by_form(readings: Iterable[Reading]) -> dict[Form, Reading]:
    """The readings by their forms, without those that differ only in case or state."""
    distinct = {
        (each.prefix.bw, each.stem, each.suffix.letters, each.form_gen, each.form_num): each for each in readings
    }
    return {form_of(reading): reading for reading in distinct.values()}
