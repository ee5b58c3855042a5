"""Brands and codes in English, such as RideLoop and SAVE20, which Arabic copies and an engine garbles."""

from functools import cache, lru_cache
from typing import NamedTuple

import regex

from workbench.facts.names.reading import names_in
from workbench.facts.reading import facts_in
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import fold
from workbench.text.words import word_texts

# A capital inside a word, but not that of a surname such as McKay or AlHarbi, or of a feature such as AutoSave.
_COINED = r"(?!(?:Ma?c|D[aeiu]|L[ae]|[AE]l|Van|Fitz|Abd[aeu]l|Abu|Auto)[A-Z])(?:[A-Z][a-z]+|i)(?:[A-Z][a-z]{2,})+"
_WITH_INITIALS = r"[A-Z][a-z]{3,}[A-Z]{1,3}"
_CODE = r"(?!COVID)[A-Z]{4,}[0-9]{2,}[A-Z0-9]*"
_EDITION = r"(?: (?:Plus|Pro|Premium|Max|Lite|Mini|Prime|Go)\b)*"
_MID_SENTENCE = regex.compile(r"(?r)[\w,] ")


class Brand(NamedTuple):
    name: str
    start: int
    end: int
    """After its edition, as in RideLoop Plus."""
    is_code: bool


def lost_brands(source: str, target: str, languages: LanguagePair) -> list[Brand]:
    """Those that the target has neither as they are nor in their usual Arabic spelling."""
    brands = _brands_in(source) if languages == LanguagePair(ENGLISH, ARABIC) else ()
    return [brand for brand in brands if not _is_kept(brand, target)]


def _is_kept(brand: Brand, target: str) -> bool:
    if brand.is_code:
        return brand.name in target
    spellings, _ = _listed().get(brand.name, ((), ()))
    return any(fold(each) in fold(target) for each in (brand.name, *spellings))


@lru_cache(512)
def _brands_in(text: str) -> tuple[Brand, ...]:
    found = [Brand(each["name"], *each.span(), bool(each["code"])) for each in _pattern().finditer(text)]
    if not found:
        return ()
    others = [(each.start, each.end) for each in (*literals(text), *facts_in(text, ENGLISH))]
    # "Apple" in Apple Pay is a name too, but only a part of this one.
    others += [(name.start, name.end) for name in names_in(text, ENGLISH) if name.parts]
    return tuple(
        brand
        for brand in found
        if not any(start <= brand.start < end for start, end in others) and not _is_a_word_here(brand, text)
    )


def _is_a_word_here(brand: Brand, text: str) -> bool:
    """Visa is a card only with a capital that its place does not explain, and among words about paying."""
    _, cues = _listed().get(brand.name, ((), ()))
    words = {word.lower() for word in word_texts(text)}
    return bool(cues) and not (_MID_SENTENCE.match(text, 0, brand.start) and words.intersection(cues))


@cache
def _listed() -> dict[str, tuple[list[str], list[str]]]:
    rows = resource_rows("names/brands.tsv")
    return {name: (arabic.split("|"), "".join(cues).lower().split()) for name, arabic, *cues in rows}


@cache
def _pattern() -> regex.Pattern[str]:
    name = "|".join([*_listed(), _COINED, _WITH_INITIALS, f"(?P<code>{_CODE})"])
    return regex.compile(rf"(?<![\w.&-])(?=[A-Zie])(?P<name>{name})\b(?![-.]\w){_EDITION}")
