"""Choosing among the readings that the print allows."""

import math
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import regex

from workbench.documents.pages.scans.decoding import Readings
from workbench.documents.pages.scans.network import LATIN, LETTERS
from workbench.documents.pages.scans.ordering import logical
from workbench.facts.names import people
from workbench.facts.names.cues import cues
from workbench.language import usage
from workbench.language.clitics import without_proclitics
from workbench.language.letters import ALEF, YA
from workbench.shipped import MODELS
from workbench.statistics.ngrams import NgramModel
from workbench.text.script import EASTERN_DIGITS, FATHATAN

LANGUAGE_WEIGHT = 0.45
_CORPUS_WORDS = 8e6
_UNSEEN = 0.03
"""The share of a text's words that the corpus lacks."""
_WITH_OTHER_CLITICS = 0.01
_SLOPPY = 0.1
_MARK, _ODD = math.log(0.03), math.log(0.01)
_TOKENS = regex.compile(rf"(?P<word>[{LETTERS}]+)|(?P<rest>{LATIN}+|\d+(?:[.,:/-]\d+)*|\S)")
_ODDITIES = regex.compile(
    rf"[0-9][{EASTERN_DIGITS}]|[{EASTERN_DIGITS}][0-9]|[{LETTERS}]{{2}}[{LATIN}\d]|[{LATIN}\d](?!م\b|ه\b)[{LETTERS}]"
    rf"|[{LETTERS}][^\w\s][{LETTERS}]|[{EASTERN_DIGITS}]{LATIN}|{LATIN}[{EASTERN_DIGITS}]"
)
_WORD = regex.compile(f"[{LETTERS}]+")
_LIST_ITEM = regex.compile(f"{EASTERN_DIGITS[0]}([{EASTERN_DIGITS[1:]}])")
_LIKENESSES = (
    (regex.compile(rf"[.،](?={ALEF})"), "\N{ARABIC LETTER HAMZA}", 0.08),
    (regex.compile(f"^{YA}$"), YA + "\N{ARABIC LETTER FEH}", 0.3),
)
"""What the network sees, what may be printed, and the odds: a small hamza after an alef, and a fa set on its ya."""
_ODDS = 5
_BEFORE_NAMES = ("title", "title f", "name label", "child of", "son")
_NOT_LETTERS = regex.compile(rf"[^{LETTERS}\d{LATIN}]+")


class Choice(NamedTuple):
    signs: str
    """From left to right."""
    confidence: float
    """That its letters and digits are right."""


def chosen(readings: Readings, before: str = "") -> Choice:
    """`before` is the word before it. A name or a number is taken as it looks, however much commoner another is."""
    seen = max(readings, key=readings.__getitem__)
    rivals = {signs: chance for signs, chance in readings.items() if chance > readings[seen] / 1000}
    rivals = _with_likenesses(rivals)
    scores = {
        signs: chance * math.exp(LANGUAGE_WEIGHT * _usualness(logical(signs))) for signs, chance in rivals.items()
    }
    best = max(scores, key=scores.__getitem__)
    is_name = _is_name(logical(seen), before)
    if is_name or (_digits(best) != _digits(seen) and _is_number(logical(seen))):
        best = seen
    # A list's "1." looks like "01", since the stop is on its left and the zero is a dot.
    if not before and (item := _LIST_ITEM.fullmatch(seen)) and f".{item[1]}" in rivals:
        best = f".{item[1]}"
    spelled = str if is_name else _respelled
    agreeing = sum(score for signs, score in scores.items() if _core(spelled(signs)) == _core(spelled(best)))
    # An alef that stands a little apart looks like the digit one.
    if before == EASTERN_DIGITS[1] and usage.count(ALEF + logical(best)) > usage.count(logical(best)):
        agreeing /= 2
    return Choice(spelled(best), agreeing / sum(scores.values()) * min(1, sum(readings.values())) ** 0.3)


def _with_likenesses(readings: Readings) -> Readings:
    found = dict(readings)
    for (seen, meant, odds), (signs, chance) in product(_LIKENESSES, readings.items()):
        if (other := seen.sub(meant, signs)) != signs and is_known(_NOT_LETTERS.sub("", other)[::-1]):
            found[other] = max(found.get(other, 0), chance * odds)
    return found


@lru_cache(20_000)
def _respelled(signs: str) -> str:
    """With the dots that the press left off a last ya, and the space that it left out after a vocative."""
    return _WORD.sub(lambda word: _standard(word[0][::-1])[::-1], signs)


def _standard(word: str) -> str:
    count = usage.count(word)
    for strict in _dotted(word):
        if usage.count(strict) > _ODDS * (count + 1):
            return strict
    call, rest = word[:2], word[2:]
    if not count and call in cues("calling") and (people.in_arabic(rest) or _spelled_count(rest) > 20):
        return f"{call} {_standard(rest)}"
    return word


@lru_cache(20_000)
def is_known(word: str) -> bool:
    return _count(word) > 0


def _core(signs: str) -> str:
    """Without the marks at its ends, and in a number with those inside it."""
    return " ".join(token[0] for token in _TOKENS.finditer(signs.replace(FATHATAN, "")) if token[0][0].isalnum())


def _digits(signs: str) -> str:
    return regex.sub(r"\D", "", signs)


def _is_number(text: str) -> bool:
    return bool(regex.search(r"\d\d", text)) and not _ODDITIES.search(text)


def _is_name(text: str, before: str) -> bool:
    word, before = (_NOT_LETTERS.sub("", each) for each in (text, before))
    return " " not in text and (_is_listed_name(word) or before in cues(*_BEFORE_NAMES) or _is_listed_name(before))


def _is_listed_name(word: str) -> bool:
    """And seldom an ordinary word."""
    listed = people.in_arabic(word) if word else None
    return listed is not None and not listed.doubt and word in listed.arabic


def _usualness(text: str) -> float:
    """A log probability, in which all numbers are alike."""
    text = text.replace(FATHATAN, "")
    score = 2 * _ODD * len(_ODDITIES.findall(text, overlapped=True))
    for token in _TOKENS.finditer(text):
        score += _word_score(token[0]) if token["word"] else _MARK * (2 if token[0][0].isalnum() else 1)
    return score if text else _MARK


@lru_cache(20_000)
def _word_score(word: str) -> float:
    return math.log(_count(word) / _CORPUS_WORDS + _UNSEEN * math.exp(_letters().score(word)))


def _count(word: str) -> float:
    whole, *rests = map(_spelled_count, without_proclitics(word))
    return whole + min(1.5, _WITH_OTHER_CLITICS * max(rests, default=0))


def _spelled_count(word: str) -> float:
    return usage.count(word) + _SLOPPY * sum(map(usage.count, _dotted(word)))


def _dotted(word: str) -> list[str]:
    """Egypt's presses leave the dots off a last ya."""
    return [word[:-1] + YA] if word.endswith("\N{ARABIC LETTER ALEF MAKSURA}") else []


@cache
def _letters() -> NgramModel:
    return NgramModel.load(MODELS / "desegmenter" / "letters.npz")
