"""Whether Latin letters are one of the many reasonable ways to write an Arabic name."""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from workbench.facts.names import people
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, TA_MARBUTA
from workbench.language.names import bearers, seen_translations
from workbench.language.sounds import plain, sound_key
from workbench.shipped import resource_rows

_VOWELS = "aeiouy"
_DOUBLED = re.compile(r"(sh|kh|dh|th|gh|[^aeiou])\1")
_LATIN_ARTICLE = re.compile(r"[aeu]l|[aeu](?=[tdrszcn])|l(?=[^aeiou])")


@lru_cache(1 << 14)
def spells(arabic: str, latin: str) -> bool:
    """One name, such as Abd al-Rahman, in both scripts. Hussein does not spell Hassan, though its letters could."""
    words, latin = [plain(word) for word in arabic.split()], plain(latin)
    whole = "".join(words)
    if not whole or not latin.isascii() or not latin:
        return bool(whole) and sound_key(whole) == sound_key(latin) != ""
    ours, theirs = people.in_arabic(" ".join(words)), people.all_in_latin(latin)
    if (ours and latin in map(plain, ours.latin)) or any(whole in map(plain, each.arabic) for each in theirs):
        return True
    if (
        ours
        and ours.is_arab
        and any(each.is_arab and not _is_same(whole, plain(each.arabic[0])) for each in theirs)
        and not _is_variant(ours, latin)
    ):
        return False
    # A man's name may have the accusative's ending.
    is_accusative = (
        not ours
        and whole.endswith(ALEF)
        and any(whole[:-1] == each.arabic[0] for each in theirs if each.gender == people.MAN)
    )
    if is_accusative or is_romanisation(words, latin):
        return True
    if ours and ours.is_arab and (not ours.doubt or any(each.is_arab for each in theirs)):
        return False
    is_known = whole in (plain(each) for each in (*seen_translations(latin), *(word for word, _ in bearers(latin))))
    return is_known or (not (theirs and theirs[0].is_arab) and _sound_alike(whole, latin))


def is_romanisation(words: list[str], latin: str) -> bool:
    """Whether each letter of the Arabic words has its Latin ones, in order, with only vowels between."""
    latin = _DOUBLED.sub(r"\1", latin)
    reached = {0}
    for number, word in enumerate(words):
        with_article = word.startswith(ARTICLE) and len(word) > 3
        past = {found.end() for at in reached if (found := _LATIN_ARTICLE.match(latin, at))}
        if number:
            past |= {at + 1 for at in reached if latin[at : at + 1] == "l"}
        reached = _through(word, latin, reached) | _through(
            word[2:] if with_article else word, latin, past | reached if with_article else past if not number else set()
        )
    return len(latin) in reached or (latin.endswith("h") and len(latin) - 1 in reached and latin[-2:-1] in _VOWELS)


def _through(word: str, latin: str, reached: set[int]) -> set[int]:
    for at, letter in enumerate(word):
        if not reached:
            break
        ways = _letters().get(letter, ())
        is_last = at == len(word) - 1
        if is_last and letter == "\N{ARABIC LETTER HEH}":
            ways = _letters()[TA_MARBUTA] + ways
        following = {start + len(way) for start in reached for way in ways if latin.startswith(way, start)}
        # Latin doubles were made single, and one vowel may serve two letters.
        if at and (letter == word[at - 1] or not set(ways).isdisjoint(_VOWELS)):
            following |= {start for start in reached if start and latin[start - 1] in ways}
        reached = following
        for _ in range(2):
            reached |= {start + 1 for start in reached if start and start < len(latin) and latin[start] in _VOWELS}
    return reached


def _is_same(one: str, other: str) -> bool:
    return people.in_arabic(one.removeprefix(ARTICLE)) == people.in_arabic(
        other.removeprefix(ARTICLE)
    ) is not None or one.removeprefix(ARTICLE) == other.removeprefix(ARTICLE)


def _is_variant(ours: people.Listed, latin: str) -> bool:
    """Samir is Samir's usual spelling, and a fair one of Samer."""
    return any(Levenshtein.distance(plain(each).replace("e", "i"), latin.replace("e", "i")) == 0 for each in ours.latin)


def _sound_alike(arabic: str, latin: str) -> bool:
    """A foreign name is written by ear, without its silent letters."""
    ours, theirs = sound_key(arabic), sound_key(latin)
    slack = (max(len(ours), len(theirs)) + 1) // 4
    return ours[:1] == theirs[:1] != "" and Levenshtein.distance(ours, theirs, score_cutoff=slack) <= slack


@cache
def _letters() -> dict[str, tuple[str, ...]]:
    return {
        letter: tuple(way.strip("-") for way in ways.split()) for letter, ways in resource_rows("names/letters.tsv")
    }
