"""Antonyms that change what a sentence requires, such as "at least" and "at most", in English and in Arabic."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from workbench.language.clitics import ARTICLE, CONJUNCTIONS, PREPOSITIONS
from workbench.language.small_words import small_words
from workbench.language.stems import searchable
from workbench.shipped import resource_rows
from workbench.text.words import tokens

_REACH = 4
"""A negative so many words before a comparison turns it round. Of a farther one nothing is sure."""
_STOPS = frozenset(".,;:،؛()")
_CLITICS = rf"[{CONJUNCTIONS}]?[{PREPOSITIONS}]?(?:{ARTICLE})?"


@dataclass(frozen=True)
class Pole:
    """Words that put a sentence at one end of a scale, with any negative that turns them round."""

    scale: str
    side: str
    start: int
    end: int
    is_sure: bool


def opposed(one: str, other: str) -> list[tuple[Pole, Pole]]:
    """Where each text is plainly at one end of a scale, and has nothing that could be at the other text's end."""
    return list(
        {
            ours.scale: (ours, theirs)
            for ours in _poles(one)
            if ours.is_sure
            for theirs in _poles(other)
            if theirs.is_sure and ours.scale == theirs.scale and not (_has(other, ours) or _has(one, theirs))
        }.values()
    )


def unsaid(source: str, target: str) -> list[Pole]:
    """The words such as "underpaid", whose direction a translation must state and this one does not."""
    return [pole for pole in _poles(source) if pole.scale == "due" and pole.is_sure and not _has(target, pole)]


def is_restated(text: str, offset: int, other: str) -> bool:
    """Whether the word there is part of a phrase such as "not more than", and the other text has an "at most"."""
    return any(
        pole.start <= offset < pole.end and _has(other, pole, surely=True) for pole in _poles(text) if pole.is_sure
    )


def loses_a_pole(source: str, old: str, new: str) -> bool:
    """Whether a rewording no longer says a "may" or an "at least" that the source and the old wording have."""
    return any(pole.is_sure and _has(source, pole) and not _has(new, pole) for pole in _poles(old))


def limits(text: str) -> list[Pole]:
    """The words that set an upper or a lower limit, or may."""
    return [pole for pole in _poles(text) if pole.scale.startswith("limit")]


def _has(text: str, pole: Pole, *, surely: bool = False) -> bool:
    return any((each.scale, each.side) == (pole.scale, pole.side) and each.is_sure >= surely for each in _poles(text))


@lru_cache(256)
def _poles(text: str) -> tuple[Pole, ...]:
    return tuple(_read(text))


def _read(text: str) -> Iterator[Pole]:
    found = tokens(text)
    # With its capital, "May" is a month.
    forms = ["-" if token.text == "May" else searchable(token.text).replace(" ", "") or "-" for token in found]
    line = " ".join(forms)
    for scale, (pattern, sides) in _scales().items():
        for match in pattern.finditer(line):
            first, last = (line.count(" ", 0, edge) for edge in match.span())
            side, is_sure = sides[(match.lastindex or 1) - 1]
            opposite = next(other for other, _ in sides if other != side)
            opening = max((at + 1 for at in range(first) if forms[at] in _STOPS), default=0)
            # "Shall" is denied by the word after it.
            scope = range(opening, min(len(forms), last + 1 + (not scale.endswith("/n"))))
            denials = [at for at in scope if _is("turning", forms[at]) or forms[at].endswith("n't")]
            is_hedged = any(_is("hedging", forms[at]) for at in range(opening, first))
            if not denials:
                yield Pole(scale, side, found[first].start, found[last].end, is_sure and not is_hedged)
                if is_hedged:
                    yield Pole(scale, opposite, found[first].start, found[last].end, False)
            elif scale.endswith("/n") and len(denials) == 1 and first - denials[0] <= _REACH and not is_hedged:
                yield Pole(scale, opposite, found[denials[0]].start, found[last].end, is_sure)
                if not is_sure or first - denials[0] > 1:
                    yield Pole(scale, side, found[first].start, found[last].end, False)
            else:
                yield from (Pole(scale, each, found[first].start, found[last].end, False) for each in (side, opposite))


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
