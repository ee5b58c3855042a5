"""Brands and codes in English, such as RideLoop and SAVE20, which Arabic copies and an engine garbles."""

from functools import cache, lru_cache
from typing import NamedTuple

import regex

from workbench.facts.names.reading import names_in
from workbench.facts.reading import facts_in
from workbench.language.english_words import is_listed
from workbench.language.sounds import sounds_like
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import fold
from workbench.text.words import word_texts

# A capital inside a word, but not that of a surname such as McKay or AlHarbi, or of a feature such as AutoSave.
_COINED = r"(?!(?:Ma?c|D[aeiu]|L[ae]|[AE]l|Van|Fitz|Abd[aeu]l|Abu|Auto)[A-Z])(?:[A-Z][a-z]+|i)(?:[A-Z][a-z]{2,})+"
_WITH_INITIALS = r"[A-Z][a-z]{3,}[A-Z]{1,3}"
_CODE = r"(?!COVID)[A-Z]{4,}[0-9]{2,}[A-Z0-9]*"
# After a preposition, a capital that no dictionary explains is a name's, unless the word has an English ending.
_STRANGE = r"(?<=\b(?:to|at|in|on|with|by|from|via) )(?!Admin)[A-Z][a-z]{3,24}+(?<!tion|ing|ware|ment|ity)(?! [A-Z])"
_EDITION = r"(?: (?:Plus|Pro|Premium|Max|Lite|Mini|Prime|Go)\b)*"
_MID_SENTENCE = regex.compile(r"(?r)(?:[\w,]|\bvs\.) ")
_MEANS = regex.compile(r"(?r) (?:with|via|by|using) ")
_MORE_OF_A_NOUN = regex.compile(r" (?!(?:and|or|on|at|in|to|for)\b)\p{L}")
_ALONE = "(alone)"


class Brand(NamedTuple):
    name: str
    start: int
    end: int
    """After its edition, as in RideLoop Plus."""
    is_code: bool
    may_be_spelled: bool
    """It may as well be a place or a person, so any transliteration will do."""


def lost_brands(source: str, target: str, languages: LanguagePair) -> list[Brand]:
    """Those that the target has neither as they are nor in their usual Arabic spelling."""
    brands = _brands_in(source) if languages == LanguagePair(ENGLISH, ARABIC) else ()
    return [brand for brand in brands if not _is_kept(brand, target)]


def _is_kept(brand: Brand, target: str) -> bool:
    if brand.is_code:
        return brand.name in target
    if brand.may_be_spelled and any(sounds_like(brand.name, word) for word in word_texts(target)):
        return True
    spellings, _ = _listed().get(brand.name, ((), ()))
    return any(fold(each) in fold(target) for each in (brand.name, *spellings))


@lru_cache(512)
def _brands_in(text: str) -> tuple[Brand, ...]:
    found = [
        Brand(each["name"], *each.span(), bool(each["code"]), bool(each["strange"]))
        for each in _pattern().finditer(text)
        if not each["strange"] or not _is_english(each["name"])
    ]
    if not found:
        return ()
    others = [(each.start, each.end) for each in literals(text)]
    others += [(fact.start, fact.end) for fact in facts_in(text, ENGLISH)]
    # Apple is a known name too, but only a part of Apple Pay.
    ends = {brand.start: brand.end for brand in found}
    others += [(n.start, n.end) for n in names_in(text, ENGLISH) if n.parts or n.end >= ends.get(n.start, 0)]
    return tuple(
        brand
        for brand in found
        if not any(start <= brand.start < end for start, end in others) and not _is_a_word_here(brand, text)
    )


def _is_english(word: str) -> bool:
    """A word of the dictionary, or two of them, as Webhook is."""
    halves = ((word[:at].lower(), word[at:]) for at in range(3, len(word) - 2))
    return is_listed(word) or any(is_listed(first) and is_listed(second) for first, second in halves)


def _is_a_word_here(brand: Brand, text: str) -> bool:
    """Visa is a card only with a capital that its place does not explain, and after "with" or near "credit"."""
    _, cues = _listed().get(brand.name, ((), ()))
    words = {word.lower() for word in word_texts(text)}
    is_a_means = _MEANS.match(text, 0, brand.start) and not _MORE_OF_A_NOUN.match(text, brand.end)
    if is_a_means or (text == brand.name and _ALONE in cues):
        return False
    return bool(cues) and not (_MID_SENTENCE.match(text, 0, brand.start) and words.intersection(cues))


@cache
def _listed() -> dict[str, tuple[list[str], list[str]]]:
    rows = resource_rows("names/brands.tsv")
    return {name: (arabic.split("|"), "".join(cues).lower().split()) for name, arabic, *cues in rows}


@cache
def _pattern() -> regex.Pattern[str]:
    name = "|".join([*_listed(), _COINED, _WITH_INITIALS, f"(?P<code>{_CODE})", f"(?P<strange>{_STRANGE})"])
    return regex.compile(rf"(?<![\w.&-])(?=[A-Zie])(?P<name>{name})\b(?![-.]\w){_EDITION}")
