"""The words of numbers in Arabic and English, and what each is worth."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from workbench.facts.scanning import Reading, form_of, readings, role_words
from workbench.facts.units import dual
from workbench.language.letters import ALEF, ALEF_MAKSURA, TA_MARBUTA, YA
from workbench.shipped import resource_rows

HUNDRED, THOUSAND = 100, 1000


class Names(NamedTuple):
    """A row of the table. For a scale, `feminine` is the plural."""

    cardinal: str
    ordinal: str
    masculine: str = ""
    feminine: str = ""
    arabic_ordinal: str = ""


@dataclass(frozen=True, slots=True)
class NumberWord:
    value: int = 0
    """0 also for a word that names only a fraction."""
    is_ordinal: bool = False
    times: int = 1
    """2 for the dual of a scale or a fraction, and 0 for a plural."""
    denominator: int = 0
    is_bound: bool = False
    """Whether it is a number only in a compound: alone it is "one of"."""

    @property
    def is_scale(self) -> bool:
        return self.value >= THOUSAND

    @property
    def fraction(self) -> Fraction:
        return Fraction(self.times or 1, self.denominator)


@lru_cache(1 << 13)
def number_word(form: str) -> tuple[NumberWord, Reading] | None:
    """What a token's form means as a number, with the clitics that it would then have."""
    if form in _not_numbers():
        return None
    return next(((_words()[each.rest], each) for each in readings(form) if each.rest in _words()), None)


def cardinal_value(form: str) -> int | None:
    """For the rules of grammar: a cardinal's value, whatever its clitics."""
    found = number_word(form)
    is_cardinal = found and not found[0].is_ordinal and (found[0].value or not found[0].denominator)
    return found[0].value * (found[0].times or 1) if found and is_cardinal else None


@cache
def names() -> dict[int, Names]:
    return {int(value): Names(*words[:5]) for value, *words in resource_rows("facts/numerals.tsv")}


@cache
def fraction_names() -> dict[int, list[str]]:
    return {int(denominator): words for denominator, *words in resource_rows("facts/fractions.tsv")}


@cache
def _not_numbers() -> frozenset[str]:
    return frozenset(map(form_of, role_words("not a number")))


@cache
def _words() -> dict[str, NumberWord]:
    words: dict[str, NumberWord] = {}

    def add(word: NumberWord, *spellings: str) -> None:
        for spelling in filter(None, spellings):
            words.setdefault(form_of(spelling), word)

    def add_dual(word: NumberWord, noun: str) -> None:
        duals = dual(noun), dual(noun, is_nominative=True)
        add(word, *duals, duals[0][:-1])

    one_of, one_of_feminine, first_in_compound = role_words("one of a compound")
    add(NumberWord(1, is_bound=True), one_of, one_of_feminine)
    add(NumberWord(1, True, is_bound=True), first_in_compound, first_in_compound + TA_MARBUTA)
    add(NumberWord(1, True), *role_words("first feminine"))
    add(NumberWord(12), "dozen")
    for row in resource_rows("facts/numerals.tsv"):
        value, own, others = int(row[0]), Names(*row[1:6]), row[6:]
        denominator = value if value in fraction_names() and value > 2 else 0
        if value >= THOUSAND:
            add(NumberWord(value, times=0), own.feminine, own.cardinal + "s")
            add_dual(NumberWord(value, times=2), own.masculine)
        # The feminine of five, seven, nine and ten is spelled as the fraction is.
        is_fraction = denominator and own.feminine == fraction_names()[value][2]
        add(NumberWord(value, denominator=denominator * bool(is_fraction)), own.feminine)
        accusatives = (word + ALEF for word in (own.masculine, own.feminine) if word and word[-1] != TA_MARBUTA)
        add(NumberWord(value), own.cardinal, own.masculine, *others, *accusatives)
        add(NumberWord(value, True, denominator=denominator), own.ordinal)
        if ordinal := own.arabic_ordinal:
            add(
                NumberWord(value, True),
                ordinal,
                ordinal + TA_MARBUTA,
                ordinal + ALEF,
                ordinal + ALEF_MAKSURA * (value == 1),
            )
    for denominator, (singular, plural, arabic, arabic_plural, *others) in fraction_names().items():
        add(NumberWord(denominator=denominator), singular, arabic, arabic + ALEF, *others)
        add(NumberWord(times=0, denominator=denominator), plural, arabic_plural)
    # The duals of the other fractions are spelled as commoner words are.
    for denominator in (3, 5, 6, 7):
        both, (_, _, arabic, *_) = NumberWord(times=2, denominator=denominator), fraction_names()[denominator]
        add_dual(both, arabic)
        add(both, *(arabic + case + owner for case in (ALEF, YA) for owner in role_words("of it")))
    for denominator, (_, _, _, plural, *_) in fraction_names().items():
        add(NumberWord(times=0, denominator=denominator), *(plural + owner for owner in role_words("of it")))
    return words
