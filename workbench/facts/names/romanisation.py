"""Whether Latin letters are one of the many reasonable ways to write an Arabic name."""

import re
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from workbench.facts.names import people
from workbench.facts.names.cues import paired
from workbench.language.clitics import ARTICLE
from workbench.language.letters import ALEF, HAMZA, TA_MARBUTA, WAW, YA
from workbench.language.names import bearers, seen_translations
from workbench.language.sounds import plain, sound_key
from workbench.shipped import resource_rows
from workbench.text.script import fold

_VOWELS = "aeiouy"
_HA = "\N{ARABIC LETTER HEH}"
_WEAK = ALEF + WAW + YA + HAMZA + _HA
_MANY_BEARERS = 3
_SILENT = re.compile(
    r"(?<=[iu])gh|^[kpw](?=[nrs])|(?<=m)b$|(?<=m)p(?=[st])|(?<=^t)h(?=om)|(?<=[aeiou])(?:ult|[dstxz])$"
)
_DOUBLED = re.compile(r"(sh|kh|dh|th|gh|[^aeiou])\1")
_LATIN_ARTICLE = re.compile(r"[aeu]l|[aeu](?=[tdrszcn])|l(?=[^aeiou])")


@lru_cache(512)
def spells(arabic: str, latin: str) -> bool:
    """One name, such as Abd al-Rahman, in both scripts. Hussein does not spell Hassan, though its letters could."""
    words, latin = [plain(word) for word in arabic.split()], plain(latin)
    whole = "".join(words)
    if not whole or not latin.isascii() or not latin:
        return bool(whole) and sound_key(whole) == sound_key(latin) != ""
    ours, theirs = people.in_arabic(" ".join(words)), people.all_in_latin(latin)
    if (ours and latin in map(plain, ours.latin)) or any(
        fold(whole) == fold(plain(one)) for each in theirs for one in each.arabic
    ):
        return True
    is_ours_arab, is_theirs_arab = bool(ours and ours.is_arab), bool(theirs and theirs[0].is_arab)
    if ours and is_ours_arab and any(each.is_arab for each in theirs):
        is_same = any(_skeleton(whole, "") == _skeleton(each.arabic[0], "") for each in theirs)
        return is_same or _is_variant(ours, latin)
    if is_theirs_arab:
        # An unlisted spelling of a listed name differs in its weak letters, or has the accusative's ending.
        is_same = any(_skeleton(whole, _WEAK) == _skeleton(each.arabic[0], _WEAK) for each in theirs)
        return is_same and any(is_romanisation([*words[:-1], words[-1].removesuffix(end)], latin) for end in ("", ALEF))
    if is_romanisation(words, latin):
        return True
    if (ours and is_ours_arab and not ours.doubt) or is_pedigree(arabic):
        return False
    known = (*seen_translations(latin), *(word for word, _ in bearers(latin)))
    is_telling = not is_ours_arab or len(sound_key(whole)) > 2
    return whole in map(plain, known) or (is_telling and _sound_alike(whole, latin))


def is_pedigree(arabic: str) -> bool:
    """A particle and a listed Arab name, which is not spelled by ear: Ben Yahia is not Benali."""
    particle, _, name = arabic.partition(" ")
    found = people.in_arabic(name) if particle in paired("particle") else None
    return found is not None and found.is_arab


def are_well_known(arabic: str, latin: str) -> bool:
    """Two names that many bear are not each other's spelling by ear: Miller and Moore, Harris and Harrison."""
    return all(
        people.in_arabic(word) or people.in_latin(word) or sum(times for _, times in bearers(word)) >= _MANY_BEARERS
        for word in (arabic, latin)
    )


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


def letter_by_letter(word: str) -> str:
    """A plain spelling, for a name that nothing else can spell. The first short vowel is taken for an "a"."""
    sounds = [_letters().get(letter, ("",))[0] for letter in word]
    for at, letter in enumerate(word):
        if at and letter in WAW + YA and word[at + 1 : at + 2] not in (ALEF, WAW):
            sounds[at] = "ou" if letter == WAW else "i"
    if len(sounds) > 1 and all(each[:1] not in _VOWELS.replace("y", "") for each in sounds[:2]):
        sounds[0] += "a"
    return "".join(sounds).title()


def _through(word: str, latin: str, reached: set[int]) -> set[int]:
    for at, letter in enumerate(word):
        if not reached:
            break
        ways = _letters().get(letter, ())
        is_last = at == len(word) - 1
        if is_last and letter == _HA:
            ways = _letters()[TA_MARBUTA] + ways
        following = {start + len(way) for start in reached for way in ways if latin.startswith(way, start)}
        # Latin doubles were made single, and one vowel may serve two letters.
        if at and (letter == word[at - 1] or not set(ways).isdisjoint(_VOWELS)):
            following |= {start for start in reached if start and latin[start - 1] in ways}
        reached = following
        for _ in range(2):
            reached |= {start + 1 for start in reached if start and start < len(latin) and latin[start] in _VOWELS}
    return reached


def _skeleton(arabic: str, dropped: str) -> str:
    return "".join(letter for letter in fold(plain(arabic)).removeprefix(ARTICLE) if letter not in dropped)


def _is_variant(ours: people.Listed, latin: str) -> bool:
    """Samir is Samir's usual spelling, and a fair one of Samer. The article may be left off."""
    ways = (plain(way) for each in ours.latin for way in (each, each.removeprefix("Al-")))
    return latin.replace("e", "i") in (way.replace("e", "i") for way in ways)


def _sound_alike(arabic: str, latin: str) -> bool:
    """A foreign name is written by ear, without its silent letters."""
    ours, is_exact = sound_key(arabic), are_well_known(arabic, latin)
    if is_exact and arabic[0] == _HA and latin[0] in "aeiou":
        return False  # Hannah is not Anna.
    return bool(ours) and any(
        ours[0] == theirs[:1]
        and Levenshtein.distance(ours, theirs) <= (0 if is_exact else (max(len(ours), len(theirs)) + 1) // 4)
        for theirs in (sound_key(latin), sound_key(_SILENT.sub("", latin)))
    )


@cache
def _letters() -> dict[str, tuple[str, ...]]:
    return {
        letter: tuple(way.strip("-") for way in ways.split()) for letter, ways in resource_rows("names/letters.tsv")
    }
