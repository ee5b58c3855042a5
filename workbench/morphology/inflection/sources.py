"""Where a word's other forms come from: its lemma, that lemma's partner or other senses, or the spelling rules."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache

from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import CLITICS
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.joining import with_proclitics, with_pronoun
from workbench.morphology.schemes.parts import parts_of
from workbench.morphology.schemes.table import times_seen
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic

ARTICLE = "Al_det"
ABSENT = ("0", "na", "u")
"""The values of a clitic that is not there, or of a feature that says nothing."""
PRONOUNS = dict(
    zip(
        ("1s", "1p", "2ms", "2fs", "2d", "2mp", "2fp", "3ms", "3fs", "3d", "3mp", "3fp"),
        to_arabic("y nA k k kmA km kn h hA hmA hm hn").split(),
        strict=True,
    )
)
_DUAL_ENDINGS = to_arabic("An yn A y").split()
_TAKES_AN_ENDING = re.compile(f"[^{to_arabic('pAYy><')}]$")
_ATTESTED = 5
"""How often a corpus must have had a sound plural that the lexicon lacks."""


def sources(morphology: Morphology, reading: Reading, wanted: Mapping[str, str]) -> Iterator[list[Reading]]:
    """Lists of forms that have the wanted clitics, the most trustworthy first."""
    clitics = {name: wanted[name] for name in CLITICS}
    if not reading.is_guess:
        for lemma in filter(None, (_partner(reading, wanted), reading.lemma_id)):
            yield [form for form in morphology.forms(lemma, **clitics) if _is_alike(form, reading)]
        if reading.pos not in ("verb", "noun_prop"):
            # The lexicons often list a plural or a feminine under only one of a word's senses.
            yield [form for form in morphology.forms(reading.lex, **clitics) if form.pos == reading.pos]
    base = parts_of(reading).bases[-1]
    if reading.pos == "noun" and (reading.num, wanted["num"]) == ("s", "p"):
        plural = base.removesuffix(to_arabic("p")) + to_arabic("At")
        if times_seen(plural) >= _ATTESTED:
            yield [form for form in _by_rules(morphology, plural, clitics) if form.pos == "noun"]
    if reading.pos == "noun" and (reading.num, wanted["num"]) == ("s", "d") and _TAKES_AN_ENDING.search(base):
        # The lexicons give many a verbal noun no dual, though programs count their alerts and updates.
        duals = (form for ending in _DUAL_ENDINGS for form in _by_rules(morphology, base + ending, clitics))
        yield [
            replace(form, stem=reading.stem, source=reading.source)
            for form in duals
            if (form.pos, form.gen, form.stem.letters) == ("noun", reading.gen, base)
        ]
    if reading.is_guess or any(value != getattr(reading, name) for name, value in clitics.items()):
        yield [
            form
            for form in _by_rules(morphology, base, clitics)
            if (form.is_guess if reading.is_guess else form.lex == reading.lex and not form.is_guess)
        ]


def _is_alike(form: Reading, reading: Reading) -> bool:
    return form.lemma_id == reading.lemma_id or form.pos not in ("verb", "noun_prop")


def _partner(reading: Reading, wanted: Mapping[str, str]) -> str:
    for feature, when, partner in _pairs().get(reading.lex, ()):
        is_changed = wanted[feature] != getattr(reading, feature) and wanted["num"] != "d"
        if is_changed and reading.pos != "verb" and (when == "always" or wanted["prc0"] == ARTICLE):
            return partner
    return ""


def _by_rules(morphology: Morphology, base: str, clitics: Mapping[str, str]) -> list[Reading]:
    """The readings and guesses of a word that is spelled by rule from a base and its clitics."""
    proclitics = [
        letters_of(to_arabic(clitics[name].partition("_")[0])) for name in CLITICS[:-1] if clitics[name] not in ABSENT
    ]
    pronoun = PRONOUNS.get(clitics["enc0"].partition("_")[0], "")
    word = with_proclitics(proclitics, with_pronoun(base, pronoun)[0])
    lexicon = morphology.lexicon()
    assert lexicon
    forms = [form for form in lexicon.readings(word) if form.is_exact] + lexicon.guessed_readings(word)
    return [form for form in forms if all(_letters(getattr(form, name)) == _letters(clitics[name]) for name in CLITICS)]


def _letters(clitic: str) -> str:
    """A clitic without its function, which the lexicons name differently from word to word."""
    return "" if clitic in ABSENT else clitic.partition("_")[0]


@cache
def _pairs() -> dict[str, list[tuple[str, str, str]]]:
    pairs: dict[str, list[tuple[str, str, str]]] = {}
    for feature, when, *lemmas in resource_rows("morphology/lemma-pairs.tsv"):
        for one, other in (lemmas, lemmas[::-1]):
            pairs.setdefault(to_arabic(one), []).append((feature, when, to_arabic(other)))
    return pairs
