"""Brands, codes and unlisted names in English, such as RideLoop and SAVE20, which Arabic copies and engines garble."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import filterfalse, pairwise
from typing import NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

from workbench.facts.names.reading import names_in
from workbench.facts.names.writing import spellings
from workbench.facts.reading import facts_in
from workbench.language import usage
from workbench.language.clitics import without_proclitics
from workbench.language.english_words import is_listed
from workbench.language.sounds import sound_key
from workbench.shipped import resource_rows
from workbench.text.english_style import in_american
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import literals
from workbench.text.script import bare, fold
from workbench.text.spans import Place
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
_CAPITALISED = regex.compile(r"(?<![\w'’-])[A-Z][a-z]{4,24}+(?<!tion|ing|ity|ism|ists?|ans?|ese|ics?|al|ogy)(?![\w-])")
_BEFORE_A_NAME = regex.compile(r"(?r)(?:\b(?!the |an? |our |your |this )[a-z]+|\w,) ")
_BEFORE_A_CAPITAL = regex.compile(" [A-Z]")
_FEWEST_SOUNDS, _RARE = 3, 200
_FEWEST_WORDS_OF_PROSE = 10


class Brand(NamedTuple):
    name: str
    start: int
    end: int
    """The end of the name, or of an edition after it, as in RideLoop Plus."""
    is_code: bool
    may_be_spelled: bool
    """It may as well be a place or a person, so any transliteration will do."""


class _Target:
    """What a translation is searched for, each worked out once for all the names of its source."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def sounds(self) -> set[str]:
        return _keys(word_texts(self.text))

    @cached_property
    def joined_sounds(self) -> set[str]:
        """The sounds of its words and of each two together, since Arabic may write one name as two words."""
        words = word_texts(bare(self.text))
        return _keys([*words, *map("".join, pairwise(words))])

    @cached_property
    def rare_sounds(self) -> set[str]:
        return _keys(word for word in word_texts(bare(self.text)) if usage.count(word) < _RARE)

    def keeps(self, brand: Brand) -> bool:
        if brand.is_code:
            return brand.name in self.text
        if brand.may_be_spelled and sound_key(brand.name) in self.sounds:
            return True
        usual, _ = _listed().get(brand.name, ((), ()))
        return any(fold(each) in self.folded for each in (brand.name, *usual))


def lost_brands(source: str, target: str, languages: LanguagePair) -> list[Brand]:
    """The source's brands and codes that the target has neither as they are nor in their usual Arabic spelling."""
    brands = _brands_in(source) if languages == LanguagePair(ENGLISH, ARABIC) else ()
    return list(filterfalse(_Target(target).keeps, brands))


def respelled_names(source: str, target: str, languages: LanguagePair) -> Iterator[Brand]:
    """Names that no list has, and that the target has turned into others. An empty target lacks them all."""
    searched = _Target(target)
    for name in _unlisted_names(source) if languages == LanguagePair(ENGLISH, ARABIC) else ():
        if name.name not in target and (not target or _is_respelled(name.name, source, searched)):
            yield name


def translated_names(source: str, target: str, languages: LanguagePair) -> Iterator[Brand]:
    """Words that no dictionary has, with a capital that their place does not explain, and no sound in the target.

    A translator may know what one means. An engine only guesses, so these are for drafts.
    """
    searched = _Target(target)
    for name in _unlisted_names(source) if languages == LanguagePair(ENGLISH, ARABIC) else ():
        is_bare = _BEFORE_A_NAME.match(source, 0, name.start) and not _BEFORE_A_CAPITAL.match(source, name.end)
        if is_bare and not _is_english(name.name) and not searched.keeps(name):
            yield name


def written_brand(brand: Brand, source: str) -> str:
    """A strange name is in Arabic letters in prose, where most are places and people. In a label most are products."""
    text = source[brand.start : brand.end]
    if brand.may_be_spelled and text == brand.name and len(word_texts(source)) >= _FEWEST_WORDS_OF_PROSE:
        return next((each for each in spellings(text) if _Target(each).keeps(brand)), text)
    return text


@lru_cache(256)
def _unlisted_names(text: str) -> tuple[Brand, ...]:
    """The words whose capital may be a name's, and that are no part of a known name, a brand, a fact or a literal."""
    found = [
        Brand(word[0], *word.span(), is_code=False, may_be_spelled=True)
        for word in _CAPITALISED.finditer(text)
        if _MID_SENTENCE.match(text, 0, word.start()) or not _is_english(word[0])
    ]
    if not found:
        return ()
    taken = _offsets([*literals(text), *facts_in(text, ENGLISH), *names_in(text, ENGLISH), *_brands_in(text)])
    return tuple(name for name in found if name.start not in taken)


def _is_respelled(name: str, source: str, target: _Target) -> bool:
    """Whether the target has no word of its consonants, but a rare one of nearly the same."""
    key = sound_key(name)
    if len(key) < _FEWEST_SOUNDS or target.joined_sounds & {key, key.removesuffix("s")}:
        return False
    is_a_word = _is_english(name)
    slips = {each for each in target.rare_sounds if _is_a_slip(key, each, is_a_word)}
    # A slip may be the right spelling of another word of the source.
    return bool(slips and slips.difference(map(sound_key, word_texts(source))))


def _keys(words: Iterable[str]) -> set[str]:
    return {sound_key(each) for word in words for each in without_proclitics(word)}


def _is_a_slip(key: str, other: str, is_a_word: bool) -> bool:
    """A word may have been translated, so there the likeness must be the whole of it."""
    if is_a_word:
        return other.startswith(key) and len(other) > len(key) + 1
    return other[:2] == key[:2] and Levenshtein.distance(key, other) <= 1 + (len(key) > _FEWEST_SOUNDS)


def _offsets(places: Iterable[Place]) -> set[int]:
    return {at for place in places for at in range(place.start, place.end)}


@lru_cache(512)
def _brands_in(text: str) -> tuple[Brand, ...]:
    found = [
        Brand(each["name"], *each.span(), bool(each["code"]), bool(each["strange"]))
        for each in _pattern().finditer(text)
        if not each["strange"] or not _is_english(each["name"])
    ]
    if not found:
        return ()
    # Apple is a known name too, but only a part of Apple Pay.
    ends = {brand.start: brand.end for brand in found}
    names = (name for name in names_in(text, ENGLISH) if name.parts or name.end >= ends.get(name.start, 0))
    taken = _offsets([*literals(text), *facts_in(text, ENGLISH), *names])
    words = {word.lower() for word in word_texts(text)}
    return tuple(brand for brand in found if brand.start not in taken and not _is_a_word_here(brand, text, words))


def _is_english(word: str) -> bool:
    """Whether it is a word of the dictionary, or two of them, as Webhook is."""
    halves = ((word[:at].lower(), word[at:]) for at in range(3, len(word) - 2))
    return (
        is_listed(word)
        or is_listed(in_american(word.lower()))
        or any(is_listed(first) and is_listed(second) for first, second in halves)
    )


def _is_a_word_here(brand: Brand, text: str, words: set[str]) -> bool:
    """Visa is a card only with a capital that its place does not explain, and after "with" or near "credit"."""
    _, cues = _listed().get(brand.name, ((), ()))
    is_a_means = _MEANS.match(text, 0, brand.start) and not _MORE_OF_A_NOUN.match(text, brand.end)
    if is_a_means or (text == brand.name and _ALONE in cues):
        return False
    return bool(cues) and not (_MID_SENTENCE.match(text, 0, brand.start) and words.intersection(cues))


@cache
def _listed() -> dict[str, tuple[list[str], list[str]]]:
    """Each known brand's Arabic spellings, and the words that tell it from an ordinary word."""
    rows = resource_rows("names/brands.tsv")
    return {name: (arabic.split("|"), "".join(cues).lower().split()) for name, arabic, *cues in rows}


@cache
def _pattern() -> regex.Pattern[str]:
    name = "|".join([*_listed(), _COINED, _WITH_INITIALS, f"(?P<code>{_CODE})", f"(?P<strange>{_STRANGE})"])
    return regex.compile(rf"(?<![\w.&-])(?=[A-Zie])(?P<name>{name})\b(?![-.]\w){_EDITION}")
