"""A reading's clitics, stem and inflections, and the written letters that each one takes."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache

from workbench.language.letters import letters_of
from workbench.morphology.entries import LexiconEntry, key_of
from workbench.shipped import resource_rows
from workbench.text.buckwalter import to_arabic, to_buckwalter


class Role(Enum):
    CONJUNCTION = "conjunction"
    PARTICLE = "particle"
    ARTICLE = "article"
    STEM = "stem"
    INFLECTION = "inflection"
    PRONOUN = "pronoun"


CLITICS = frozenset({Role.CONJUNCTION, Role.PARTICLE, Role.PRONOUN})
"""What treebanks count as words of their own."""


@dataclass(frozen=True, slots=True)
class Morpheme:
    """`form` is vowelled and stands alone, so a ta marbuta is one before a pronoun too. `tag` is Buckwalter's.

    `start` and `end` are offsets in the written word. They are equal for what is unwritten, such as a case vowel.
    """

    form: str
    start: int
    end: int
    role: Role
    tag: str
    meaning: str


_INFLECTION = re.compile(r"IV[123]|CASE_|NSUFF_|[PIC]VSUFF_(?!DO)")
_ATTACHED_PRONOUN = re.compile(r"(POSS_)*PRON_[123]|[PIC]VSUFF_DO")
_CONJUNCTIONS = frozenset(to_arabic("wf"))
_PROCLITICS = frozenset(to_arabic("b l k w f s A Al").split())
_NEGATIONS = frozenset(to_arabic("mA lA").split())

_Piece = tuple[str, str]
_Part = tuple[tuple[str, int, Role, str], ...]


def pieces_of(bw: str) -> list[_Piece]:
    """(form, tag) for each morpheme of a Buckwalter analysis."""
    pieces = (piece.rpartition("/") for piece in bw.split("+") if piece)
    return [("" if form == "(null)" else form, tag) for form, _, tag in pieces]


def split_morphemes(
    word: str, prefix: LexiconEntry, stem: LexiconEntry, suffix: LexiconEntry, gloss: str
) -> tuple[Morpheme, ...]:
    if not stem.key:
        return (Morpheme(word, 0, len(word), Role.STEM, stem.bw.rpartition("/")[2], gloss),)
    offsets = [0, *[offset for offset, character in enumerate(word) for _ in letters_of(character)][1:]]
    del offsets[len(prefix.key) + len(stem.key) + len(suffix.key) :]  # a stretched word has letters to spare
    morphemes = []
    start = taken = 0
    for form, length, role, tag in _prefix(prefix) + _stem(stem.key, stem.bw) + _suffix(suffix):
        taken += length
        end = offsets[taken] if taken < len(offsets) else len(word)
        morphemes.append(Morpheme(form, start, end, role, tag, gloss if role is Role.STEM else _meaning(form, tag)))
        start = end
    return tuple(morphemes)


@cache
def _prefix(entry: LexiconEntry) -> _Part:
    pieces = pieces_of(entry.bw) or [(entry.diac, "PART")] * bool(entry.key)
    return _part(entry.key, pieces, len(pieces) - 1, len(pieces))


@cache
def _suffix(entry: LexiconEntry) -> _Part:
    return _part(entry.key, pieces_of(entry.bw) or [(entry.diac, "PART")] * bool(entry.key), 0, -1)


@lru_cache(2048)
def _stem(key: str, bw: str) -> _Part:
    pieces = pieces_of(bw) or [(key, "")]
    place = stem_place(pieces)
    return _part(key, pieces, place, place)


def stem_place(pieces: list[_Piece]) -> int:
    """Which piece is the stem. The tables list some words whole, such as `bi+mA` and `mA+zAl+at`."""
    free = [
        place
        for place, (_, tag) in enumerate(pieces)
        if not _INFLECTION.match(tag) and not (place and _ATTACHED_PRONOUN.match(tag))
    ]
    clitics = _PROCLITICS | _NEGATIONS
    return next((place for place in free if key_of(letters_of(pieces[place][0])) not in clitics), (free or [0])[-1])


def _part(key: str, pieces: list[_Piece], rest: int, stem: int) -> _Part:
    """Share a key's letters among its pieces from both ends; the piece at `rest` takes what is left."""
    lengths = [0] * len(pieces)
    for place in range(rest):
        lengths[place] = _shared_letters(key, pieces[place][0], 1)
        key = key[lengths[place] :]
    for place in range(len(pieces) - 1, rest, -1):
        lengths[place] = _shared_letters(key, pieces[place][0], -1)
        key = key[: len(key) - lengths[place]]
    return tuple(
        (form, len(key) if place == rest else lengths[place], _role(form, tag, place - stem), tag)
        for place, (form, tag) in enumerate(pieces)
    )


def _shared_letters(key: str, form: str, step: int) -> int:
    written, count = key[::step], 0
    for letter in key_of(letters_of(form))[::step]:
        count += written[count : count + 1] == letter
    return count


def _role(form: str, tag: str, past_stem: int) -> Role:
    if past_stem == 0:
        return Role.STEM
    if _INFLECTION.match(tag):
        return Role.INFLECTION
    if past_stem > 0:
        return Role.PRONOUN if "PRON" in tag or _ATTACHED_PRONOUN.match(tag) else Role.PARTICLE
    if tag == "DET":
        return Role.ARTICLE
    return Role.CONJUNCTION if letters_of(form) in _CONJUNCTIONS and tag != "PREP" else Role.PARTICLE


@lru_cache(5000)
def _meaning(form: str, tag: str) -> str:
    described = f"{to_buckwalter(letters_of(form))}/{tag}"
    return ", ".join(meaning for pattern, meaning in _meanings() if pattern.search(described))


@cache
def _meanings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), meaning) for pattern, meaning in resource_rows("morphology/morpheme-meanings.tsv")]
