"""Whether English and Arabic cells translate each other, by their words, their names and their numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from workbench.documents.columns.contents import Column, Script, script_of, spread
from workbench.language.clitics import after_article
from workbench.language.sounds import sound_key
from workbench.language.stems import forms, stem_and_skeleton
from workbench.language.word_pairs import arabic_stems
from workbench.morphology.english import function_words
from workbench.text.languages import ARABIC, ENGLISH

_ROWS = 40
_ENOUGH = 400
"""The characters of a cell that are compared."""
_BY_SOUND = 0.25
"""A name or a loanword sounds like its translation, but so does a transliteration."""
_CONTENT_SHARE = 0.75
"""The share of Arabic words that are content words. The rest are particles."""
_LEAST_CONSONANTS = 3
TRANSLATED = 0.2
"""Translations agree by about 0.55, and texts that are only on one subject by under 0.1."""


@dataclass(frozen=True)
class Agreement:
    total: float = 0
    rows: int = 0
    """Those with a word that is known. Rare terms, other languages and empty cells say nothing either way."""

    @property
    def share(self) -> float:
        """The share of words that have their translation on the other side. With few rows it stays undecided."""
        return (self.total + TRANSLATED) / (self.rows + 1)

    @property
    def is_shown(self) -> bool:
        return self.rows > 1 and self.share > TRANSLATED


def agreement(pairs: Sequence[tuple[str, str]]) -> Agreement:
    shares = [share for pair in spread(pairs, _ROWS) if (share := row_agreement(*pair)) is not None]
    return Agreement(sum(shares), len(shares))


def column_agreement(one: Column, other: Column) -> Agreement:
    if (
        Script.ARABIC not in (one.script, other.script)
        or not (one.script and other.script)
        or not _are_known((one, other))
    ):
        return Agreement()
    return agreement([pair for pair in zip(one.cells, other.cells, strict=True) if all(pair)])


def row_agreement(one: str, other: str) -> float | None:
    """A term has little of its definition's or its example's words, so the longer side counts."""
    cells = {script_of(cell): cell[:_ENOUGH] for cell in (one, other)}
    if cells.keys() != {Script.ARABIC, Script.LATIN}:
        return None
    english, (count, keys) = _english(cells[Script.LATIN]), _arabic(cells[Script.ARABIC])
    found = sum(
        1 if form in keys or not keys.isdisjoint(stems) else _BY_SOUND * (sound in keys)
        for form, stems, sound in english
    )
    if not found and not any(stems for _, stems, _ in english):
        return None
    return found / max(len(english), _CONTENT_SHARE * count)


def _are_known(sides: Iterable[Column]) -> bool:
    return all(side.language in (None, ARABIC, ENGLISH) for side in sides)


@lru_cache(1024)
def _english(cell: str) -> list[tuple[str, frozenset[str], str]]:
    """Each content word, with the Arabic stems that translate it and its sound."""
    words = (form for form in dict.fromkeys(forms(cell)) if form not in function_words())
    return [(form, frozenset(arabic_stems(stem_and_skeleton(form)[0])), _sound(form)) for form in words]


@lru_cache(1024)
def _arabic(cell: str) -> tuple[int, frozenset[str]]:
    """The number of words, and their forms, stems and sounds."""
    words = set(forms(cell))
    sounds = {_sound(after_article(word) or word) for word in words} - {""}
    return len(words), frozenset(words | sounds | {stem_and_skeleton(word)[0] for word in words})


def _sound(word: str) -> str:
    consonants = sound_key(word)
    return f"~{consonants}" if len(consonants) >= _LEAST_CONSONANTS else ""
