"""Antonyms that change what a sentence requires, such as "at least" and "at most", in English and in Arabic."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate

from workbench.language.clitics import ARTICLE, CONJUNCTIONS, PREPOSITIONS
from workbench.language.small_words import small_words
from workbench.language.stems import searchable
from workbench.shipped import resource_rows
from workbench.text.words import tokens

_REACH = 4
"""A negative so many words before a comparison turns it round. Of a farther one nothing is sure."""
_TURNABLE = "/n"
"""The table's mark of a scale on which a negative turns one end into the other."""
_STOPS = frozenset(".,;:()\N{ARABIC COMMA}\N{ARABIC SEMICOLON}")
_CLITICS = rf"[{CONJUNCTIONS}]?[{PREPOSITIONS}]?(?:{ARTICLE})?"


@dataclass(frozen=True)
class Pole:
    """Words that put a sentence at one end of a scale, with any negative that turns them round."""

    scale: str
    side: str
    start: int
    end: int
    is_sure: bool

    @property
    def sense(self) -> tuple[str, str]:
        return self.scale, self.side


def opposed(one: str, other: str) -> list[tuple[Pole, Pole]]:
    """Where each text is plainly at one end of a scale, and has nothing that could be at the other text's end."""
    ours, theirs = ({pole.scale: pole for pole in _unanswered(*texts)} for texts in ((one, other), (other, one)))
    return [(pole, theirs[scale]) for scale, pole in ours.items() if scale in theirs]


def unsaid(source: str, target: str) -> list[Pole]:
    """The words such as "underpaid", whose direction a translation must state and this one does not."""
    return [pole for pole in _unanswered(source, target) if pole.scale == "due"]


def is_restated(text: str, offset: int, other: str) -> bool:
    """Whether the word there is part of a phrase such as "not more than", and the other text has an "at most"."""
    said = {pole.sense for pole in _poles(other) if pole.is_sure}
    return any(pole.is_sure and pole.start <= offset < pole.end and pole.sense in said for pole in _poles(text))


def loses_a_pole(source: str, old: str, new: str) -> bool:
    """Whether a rewording no longer says a "may" or an "at least" that the source and the old wording have."""
    wanted = {pole.sense for pole in _poles(source)}
    return any(pole.sense in wanted for pole in _unanswered(old, new))


def limits(text: str) -> list[Pole]:
    """The words that set an upper or a lower limit, or may."""
    return [pole for pole in _poles(text) if pole.scale.startswith("limit")]


def _unanswered(text: str, other: str) -> list[Pole]:
    """The text's sure poles that nothing in the other text could mean."""
    said = {pole.sense for pole in _poles(other)}
    return [pole for pole in _poles(text) if pole.is_sure and pole.sense not in said]


@lru_cache(256)
def _poles(text: str) -> tuple[Pole, ...]:
    return tuple(_read(text))


def _read(text: str) -> Iterator[Pole]:
    found = tokens(text)
    # With its capital, "May" is a month.
    forms = ["-" if token.text == "May" else searchable(token.text).replace(" ", "") or "-" for token in found]
    line, offsets = " ".join(forms), [0, *accumulate(len(form) + 1 for form in forms)]
    clause_starts = [0, *(at + 1 for at, form in enumerate(forms) if form in _STOPS)]
    negatives = [at for at, form in enumerate(forms) if _is("turning", form) or form.endswith("n't")]
    hedges = [at for at, form in enumerate(forms) if _is("hedging", form)]
    for scale, (pattern, sides) in _scales().items():
        is_turnable = scale.endswith(_TURNABLE)
        for match in pattern.finditer(line):
            first, last = (bisect_right(offsets, edge) - 1 for edge in match.span())
            start, end = found[first].start, found[last].end
            side, is_sure = sides[(match.lastindex or 1) - 1]
            opposite = next(other for other, _ in sides if other != side)
            opening = clause_starts[bisect_right(clause_starts, first) - 1]
            # "Shall" is denied by the word after it.
            denials = _between(negatives, opening, last + 1 + (not is_turnable))
            is_hedged = bool(_between(hedges, opening, first))
            if not denials:
                yield Pole(scale, side, start, end, is_sure and not is_hedged)
                if is_hedged:
                    yield Pole(scale, opposite, start, end, False)
            elif is_turnable and len(denials) == 1 and first - denials[0] <= _REACH and not is_hedged:
                yield Pole(scale, opposite, found[denials[0]].start, end, is_sure)
                if not is_sure or first - denials[0] > 1:
                    yield Pole(scale, side, start, end, False)
            else:
                yield from (Pole(scale, each, start, end, False) for each in (side, opposite))


def _between(indexes: list[int], start: int, stop: int) -> list[int]:
    return indexes[bisect_left(indexes, start) : bisect_left(indexes, stop)]


def _is(kind: str, form: str) -> bool:
    return form in _folded(kind) or (form[0] in CONJUNCTIONS and form[1:] in _folded(kind))


@cache
def _folded(kind: str) -> frozenset[str]:
    return frozenset(map(searchable, small_words(f"{kind} a comparison")))


@cache
def _scales() -> dict[str, tuple[re.Pattern[str], list[tuple[str, bool]]]]:
    """Each scale's pattern, and for each of its groups the end and whether it is sure. The sure words come first."""
    groups: dict[str, dict[tuple[str, bool], list[str]]] = defaultdict(lambda: defaultdict(list))
    for is_sure in (True, False):
        for scale, side, listed in resource_rows("checks/opposites.tsv"):
            own = (word.strip("()") for word in listed.split() if word.startswith("(") != is_sure)
            groups[scale][side, is_sure] += [_pattern(word) for word in own]
    return {
        scale: (re.compile(rf"(?<!\S){_CLITICS}(?:({')|('.join(map('|'.join, own.values()))}))(?!\S)"), list(own))
        for scale, own in groups.items()
    }


def _pattern(phrase: str) -> str:
    return " ".join(searchable(word.rstrip("*")) + r"\w*" * word.endswith("*") for word in phrase.split("_"))
