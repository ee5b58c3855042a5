"""Arabizi made by rule from Arabic words, as Guellil, Azouaou and Abbas (2017) make theirs, with each region's habits.

This needs only the standard library, so that it runs beside torch.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import NamedTuple

from workbench.shipped import resource_rows

MAGHREB, EGYPT, EAST = range(3)
REGIONS = (MAGHREB, MAGHREB, EGYPT, EAST)

Chunk = tuple[str, str]
"""Arabic letters, and what was typed for them and for the short vowel after them."""

_LETTER = re.compile("([\u0621-\u064a])([\u064b-\u0652\u0670]*)")
_FATHA, _DAMMA, _KASRA, _SHADDA = "\u064e\u064f\u0650\u0651"
_SHORT = {
    _FATHA: ["a"] * 8 + ["e"] * 2,
    _DAMMA: ["o"] * 4 + ["ou"] * 3 + ["u"] * 2 + ["e"],
    _KASRA: ["i"] * 6 + ["e"] * 4,
    "": ["a"] * 17 + ["e"] * 13 + ["i"] * 4 + ["o"] * 3 + ["ou"] * 2 + ["u"],
}
_VOWELS, _LONG, _WEAK, _SUN, _PROCLITICS = "aeiou", "اآىة", "وي", "تثدذرزسشصضطظن", "وفبكع"


class ListedWord(NamedTuple):
    word: str
    frequency: float
    vowelled: str
    """The word as the lexicon vowels it, or bare."""


def entries(path: Path) -> list[ListedWord]:
    """What `training.arabizi_words` wrote."""
    rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
    return [ListedWord(word, float(frequency), vowelled or word) for word, frequency, vowelled in rows]


def sampled(words: Sequence[ListedWord], count: int, random: Random) -> Iterator[tuple[str, list[Chunk]]]:
    """Words and their Arabizi. Rare words come more often than in text, or little would be learned about them."""
    weights = list(accumulate(entry.frequency**0.6 for entry in words))
    for entry in random.choices(words, cum_weights=weights, k=count):
        spelled = entry.vowelled if random.random() < 0.6 else entry.word
        yield entry.word, romanised(spelled, random.choice(REGIONS), random)


def romanised(word: str, region: int, random: Random) -> list[Chunk]:
    """One way in which someone of the region might type a word. Short vowels that it lacks are made up."""
    letters, marks = zip(*_LETTER.findall(word), strict=True)
    bare = "".join(letters)
    chunks: list[Chunk] = []
    at = 0
    while at < len(bare):
        arabic, place = _next_letters(bare, marks, at, random)
        spellings, weights = _spellings()[arabic, place][region]
        latin = random.choices(spellings, cum_weights=weights)[0]
        at += len(arabic)
        is_long = arabic in _LONG or (arabic in _WEAK and place in ("any", "end"))
        if len(arabic) == 1 and not is_long and latin[-1] not in _VOWELS:
            is_doubled = random.random() < (0.55 if _SHADDA in marks[at - 1] else 0.05 if at > 1 else 0.004)
            latin = latin * 2 if is_doubled and len(latin) == 1 else latin
            if chunks and chunks[-1][0] == "ال" and arabic in _SUN and random.random() < 0.4:
                chunks.pop()
                arabic, latin = "ال" + arabic, random.choice(["e", "a", "e{}", "a{}", "{}"]).format(latin[0]) + latin
            elif not chunks and region == MAGHREB and random.random() < 0.02:
                latin = "e" + latin
            in_cluster = bool(chunks) and chunks[-1][1][-1] not in _VOWELS
            latin += _short_vowel(bare, marks, at, in_cluster, region, random)
        chunks.append((arabic, latin))
    return chunks


def _next_letters(bare: str, marks: Sequence[str], at: int, random: Random) -> tuple[str, str]:
    for size in (4, 3, 2, 1):
        arabic = bare[at : at + size]
        if len(arabic) < size or (arabic == "ال" and (at > 2 or bare[:at].strip(_PROCLITICS) or len(bare) == at + 3)):
            continue
        if size > 1 and random.random() < 0.05 and arabic not in ("ال", "الله"):
            continue
        places = ["start"] * (at == 0) + ["glide"] * _is_glide(bare, marks, at) + ["end"] * (at + size == len(bare))
        for place in (*places, "any"):
            if (arabic, place) in _spellings():
                return arabic, place
    raise ValueError(f"no spelling for {bare[at]}")


def _is_glide(bare: str, marks: Sequence[str], at: int) -> bool:
    before, after = bare[at - 1 : at], bare[at + 1 : at + 2]
    beside_vowel = before == "ا" or (after != "" and after in _LONG + _WEAK) or (before == "ي" and not after)
    return bare[at : at + 1] in _WEAK and (beside_vowel or any(mark in marks[at] for mark in _SHORT if mark))


def _short_vowel(bare: str, marks: Sequence[str], at: int, in_cluster: bool, region: int, random: Random) -> str:
    """What is typed between the consonant before `at` and the letter there."""
    chance = random.random()
    if at == len(bare):
        if at == 1:
            return random.choice(_SHORT[""]) * (chance < 0.4)
        # French spelling ends a sounded consonant with a silent e.
        return "e" if region == MAGHREB and chance < 0.1 else random.choice(_SHORT[""]) * (chance > 0.95)
    mark = next((mark for mark in _SHORT if mark in marks[at - 1]), "")
    if bare[at] in _LONG:
        return ""
    if bare[at] in _WEAK and not _is_glide(bare, marks, at):
        return random.choice("aae") * (chance < (0.5 if mark == _FATHA else 0.04))
    if any(marks):
        likelihood = (0.72 if region == MAGHREB else 0.85) if mark else 0.12
    else:
        likelihood = 0.8 if in_cluster else 0.55 if at in (1, len(bare) - 1) else 0.35
    return random.choice(_SHORT[mark]) * (chance < likelihood)


@cache
def _spellings() -> dict[tuple[str, str], list[tuple[list[str], list[float]]]]:
    table = {}
    for arabic, place, *columns in resource_rows("dialect/spellings.tsv"):
        regions = [[item.rsplit(":", 1) for item in column.split()] for column in (columns + columns[-1:] * 2)[:3]]
        table[arabic, place] = [
            ([latin for latin, _ in region], list(accumulate(float(weight) for _, weight in region)))
            for region in regions
        ]
    return table
