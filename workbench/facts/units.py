"""Units of measure and currencies, and every way in which their names are written."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import product
from typing import NamedTuple

from workbench.facts.scanning import Phrases, form_of
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, NUN, TA, TA_MARBUTA, YA
from workbench.shipped import resource_rows, rows_of_kind
from workbench.text.buckwalter import to_arabic

MONEY, COIN, PERCENT, TIME = "money", "coin", "percent", "time"

_DOUBTFUL, _ONLY_COUNTED, _ADJECTIVE = "?", "#", "+"
_AGREEMENT = re.compile(f"(?:{ARTICLE})?(.{{3,}}?)(?:{'|'.join(to_arabic('tAn tyn An yn A h').split())})?")
_SHORTEST_FREE_NAME = 3


@dataclass(frozen=True)
class Unit:
    key: str
    dimension: str
    broader: tuple[str, ...] = field(default=(), compare=False)
    """The keys of what a translator may call it for short: a Saudi riyal is a riyal."""
    english: tuple[str, ...] = field(default=(), compare=False)
    """Singular and plural."""
    symbol: str = field(default="", compare=False)
    arabic: tuple[str, ...] = field(default=(), compare=False)
    """Singular and, if it has one, plural, each with any noun that it governs."""
    adjective: str = field(default="", compare=False)
    coin: tuple[str, int] | None = field(default=None, compare=False)

    def agrees_with(self, other: "Unit") -> bool:
        return self == other or self.key in other.broader or other.key in self.broader

    @property
    def is_feminine(self) -> bool:
        noun = self.arabic[0].split()[0]
        return noun.endswith(TA_MARBUTA) or [noun] in unit_words("feminine")


class Spelling(NamedTuple):
    """What a name says of its unit."""

    key: str
    """With a / in it, two units."""
    exactly: str = ""
    """The letters of a symbol, whose case matters."""
    is_symbol: bool = False
    is_doubtful: bool = False
    needs_number: bool = False
    is_dual: bool = False
    is_period: bool = False


def unit(key: str) -> Unit:
    return _table()[0][key]


def spellings() -> Phrases[Spelling]:
    return _table()[1]


def dual(noun: str, *, is_nominative: bool = False) -> str:
    return (noun[:-1] + TA if noun.endswith(TA_MARBUTA) else noun) + (ALEF if is_nominative else YA) + NUN


def unit_words(kind: str) -> list[list[str]]:
    return rows_of_kind("facts/unit-words.tsv", kind)


@cache
def _table() -> tuple[dict[str, Unit], Phrases[Spelling]]:
    units: dict[str, Unit] = {}
    phrases: Phrases[Spelling] = Phrases(_without_agreement)
    names: dict[str, tuple[list[str], list[str]]] = {}
    for row in resource_rows("facts/units.tsv"):
        keys, dimension, english, symbols, arabic, others, abbreviations = [*row, *[""] * 7][:7]
        key, *broader = keys.split(":")
        nouns, _, adjective = re.sub(r"( \+\w+)(,.*)", r"\2\1", arabic).partition(f" {_ADJECTIVE}")
        names[key] = _listed(english), _listed(nouns)
        written = [tuple(map(_unmarked, own[:2])) for own in names[key]]
        symbol = _unmarked(symbols.split(",")[0])
        units[key] = Unit(key, dimension, tuple(broader), written[0], symbol, written[1], adjective)
        arabic_names = [_described(noun, adjective) for noun in _listed(nouns)] + _listed(others)
        _add(phrases, key, _listed(english), _listed(symbols), arabic_names, _listed(abbreviations))
    for row in resource_rows("facts/currencies.tsv"):
        code, families, nationalities, adjective, symbols, abbreviations, coin, coins = [*row, *[""] * 8][:8]
        key, broader, english_family = _unmarked(code), _listed(families), units[families.split(",")[0]]
        units[key] = replace(
            units[broader[-1]],
            key=key,
            broader=tuple(broader),
            english=tuple(f"{nationalities.split(',')[0]} {name}" for name in english_family.english),
            symbol=key,
            adjective=adjective,
            coin=(coin, int(coins)) if coin else None,
        )
        english_names = [name for family in broader for name in names[family][0]]
        qualified = map(" ".join, product(_listed(nationalities), english_names))
        described = [_described(noun, adjective) for family in broader for noun in names[family][1]]
        _add(phrases, key, qualified, [code, *_listed(symbols)], described, _listed(abbreviations))
    units["euro"] = replace(units["euro"], coin=("cent", 100))
    for key, *words in unit_words("every"):
        for word in words:
            phrases.add(word, Spelling(key, is_period=True))
    return units, phrases


def _add(
    phrases: Phrases[Spelling],
    key: str,
    english: Iterable[str],
    symbols: list[str],
    arabic: list[str],
    abbreviations: list[str],
) -> None:
    def add(name: str, spelling: Spelling) -> None:
        is_doubtful, plain = _DOUBTFUL in name, _unmarked(name)
        is_short = len(plain.replace(".", "")) < _SHORTEST_FREE_NAME and plain.isalpha()
        needs_number = _ONLY_COUNTED in name or is_short
        phrases.add(plain, spelling._replace(is_doubtful=is_doubtful, needs_number=needs_number))

    for name in _variants(english):
        add(name, Spelling(key))
    for symbol in symbols:
        is_word = " " in symbol or len(symbol) > 5
        add(symbol, Spelling(key, "" if is_word else _unmarked(symbol), not is_word))
    for abbreviation in _variants(abbreviations):
        # The seat of a hamza is all that tells the Emirates' dirham from Jordan's dinar.
        exactly = _unmarked(abbreviation) * bool(re.search("[\u0623\u0625]", abbreviation))
        add(abbreviation, Spelling(key, exactly, is_symbol=True))
    for name in _variants(arabic):
        marks, (noun, space, rest) = re.sub(r"[^?#]", "", name), _unmarked(name).partition(" ")
        # A prefix that is written apart takes no ending: the last word does, and later words are matched without.
        for ending in ("", ALEF, ALEF + TA):
            add(noun + ending + space + rest + marks, Spelling(key))
        for both in (dual(noun), dual(noun, is_nominative=True)):
            add(both + space + rest + marks, Spelling(key, is_dual=True))
            # Before a noun that it governs, a dual has no nun.
            if rest in unit_words("governed")[0]:
                add(both[:-1] + space + rest + marks, Spelling(key, is_dual=True))


def _variants(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        found = {name: None}
        for letters, *others in unit_words("spelling"):
            if letters in name:
                found |= {each.replace(letters, other): None for each in found for other in others}
        yield from found


def _without_agreement(form: str) -> str:
    found = _AGREEMENT.fullmatch(form)
    return found[1] if found else form


def _described(noun: str, adjective: str) -> str:
    return (
        f"{_unmarked(noun)} {form_of(adjective)}"
        if adjective and " " not in adjective
        else f"{noun} {adjective}".strip()
    )


def _listed(cell: str) -> list[str]:
    return cell.split(",") if cell else []


def _unmarked(name: str) -> str:
    return name.replace(_DOUBTFUL, "").replace(_ONLY_COUNTED, "")
