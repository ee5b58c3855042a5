"""A text as the readers of facts see it, and the look-up of listed words and phrases in it."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

import regex

from workbench.language.clitics import ARTICLE, CONJUNCTIONS, PREPOSITIONS
from workbench.language.letters import LAM, letters_of
from workbench.shipped import rows_of_kind
from workbench.text.script import ARABIC_LETTER, deletion_table, fold

_Value = TypeVar("_Value")

_APOSTROPHES = "'\u2019\u2018\u02bf\u02be`"
_TOKEN = regex.compile(
    rf"{ARABIC_LETTER}(?:\p{{Cf}}*[{ARABIC_LETTER}\p{{M}}\u0640])*|\d+(?:[.,\u066b\u066c]\d+)*"
    rf"|[\p{{L}}--\p{{Arabic}}--\u0640](?:[{_APOSTROPHES}]?[[\p{{L}}--\p{{Arabic}}]\p{{M}}])*|[^\s\p{{Cf}}\p{{M}}\u0640]",
    regex.V1,
)
_UNACCENTED = deletion_table(_APOSTROPHES + "".join(map(chr, range(0x300, 0x370))))
_PARTICLES = sorted((c + p for c in ("", *CONJUNCTIONS) for p in ("", *PREPOSITIONS)), key=len)
_CONTEXT = 24


class Reading(NamedTuple):
    """One way to take the proclitics off an Arabic word."""

    particles: str
    has_article: bool
    rest: str


class Scan:
    """The tokens of a text. Digits always part from letters. Past either end, each token is empty."""

    def __init__(self, text: str, language: str) -> None:
        self.text, self.language = text, language
        self._spans = [token.span() for token in _TOKEN.finditer(text)]
        self._forms = [form_of(text[start:end]) for start, end in self._spans]

    def __len__(self) -> int:
        return len(self._spans)

    def form(self, at: int) -> str:
        return self._forms[at] if 0 <= at < len(self._forms) else ""

    def written(self, at: int) -> str:
        return self.text[slice(*self._spans[at])] if 0 <= at < len(self._spans) else ""

    def start(self, at: int, particles: str = "") -> int:
        """Where a token begins, after these letters and their diacritics."""
        start = self._spans[at][0]
        for _ in particles:
            start += 1
            while not fold(self.text[start]):
                start += 1
        return start

    def end(self, stop: int) -> int:
        """Where the token before `stop` ends."""
        return self._spans[stop - 1][1]

    def is_glued(self, at: int) -> bool:
        """Whether no space parts a token from the one before."""
        if not 0 < at < len(self._spans):
            return False
        return not any(map(str.isspace, self.text[self._spans[at - 1][1] : self._spans[at][0]]))

    def is_a(self, at: int, role: str) -> bool:
        return self.form(at) in _single_words(role)

    def after(self, at: int, role: str) -> int:
        """The token after a word or phrase of this role at `at`, or `at` itself."""
        found = _phrases(role).at(self, at)
        return found.stop if found else at


class Found(NamedTuple, Generic[_Value]):
    values: list[_Value]
    stop: int
    reading: Reading


class Phrases(Generic[_Value]):
    """Phrases by their tokens' forms. `later` may fold those after the first further."""

    def __init__(self, later: Callable[[str], str] = str) -> None:
        self._later = later
        self._by_first: defaultdict[str, dict[tuple[str, ...], list[_Value]]] = defaultdict(dict)

    def add(self, phrase: str, value: _Value) -> None:
        first, *rest = map(form_of, _TOKEN.findall(phrase))
        values = self._by_first[first].setdefault(tuple(map(self._later, rest)), [])
        if value not in values:
            values.append(value)

    def may_open_with(self, form: str) -> bool:
        return any(reading.rest in self._by_first for reading in readings(form))

    def all_at(self, scan: Scan, at: int, *, clitics: bool = False) -> Iterator[Found[_Value]]:
        """The longest first, and of those the one with the fewest clitics."""
        form = scan.form(at)
        found = [
            Found(values, at + 1 + len(rest), reading)
            for reading in (readings(form) if clitics else (Reading("", False, form),))
            for rest, values in self._by_first.get(reading.rest, {}).items()
            if all(self._later(scan.form(step)) == wanted for step, wanted in enumerate(rest, at + 1))
        ]
        return iter(sorted(found, key=lambda each: -each.stop))

    def at(self, scan: Scan, at: int, *, clitics: bool = False) -> Found[_Value] | None:
        return next(self.all_at(scan, at, clitics=clitics), None)


def follows(text: str, start: int, role: str) -> bool:
    """Whether the word before an offset, and before any bracket there, has this role."""
    before = _TOKEN.findall(text[max(0, start - _CONTEXT) : start].rstrip(" ("))
    return bool(before) and form_of(before[-1]) in _single_words(role)


@lru_cache(1 << 13)
def form_of(token: str) -> str:
    """Folded, and without accents and apostrophes, in which romanisations differ."""
    if token[0].isalpha() and token[0] < "\u0370":
        return unicodedata.normalize("NFD", token).translate(_UNACCENTED).lower() or token
    return fold(letters_of(token) if token[0].isalpha() else token) or token


@lru_cache(1 << 13)
def readings(form: str) -> tuple[Reading, ...]:
    """The whole word first. The article may be part of a listed word, or come off."""
    found = []
    for particles in _PARTICLES:
        rest = form[len(particles) :]
        if form.startswith(particles) and (len(rest) > 1 or not particles):
            found.append(Reading(particles, False, rest))
            # The article loses its alif after li-.
            if particles.endswith(LAM) and rest.startswith(LAM):
                rest = ARTICLE + rest[1:]
                found.append(Reading(particles, False, rest))
            if rest.startswith(ARTICLE) and len(rest) > 3:
                found.append(Reading(particles, True, rest[2:]))
    return tuple(found)


def role_words(role: str) -> list[str]:
    """As they are written."""
    return rows_of_kind("facts/words.tsv", role)[0]


def opens_a(role: str, form: str) -> bool:
    return _phrases(role).may_open_with(form)


@cache
def _single_words(role: str) -> frozenset[str]:
    return frozenset(map(form_of, role_words(role)))


@cache
def _phrases(role: str) -> Phrases[str]:
    phrases: Phrases[str] = Phrases()
    for phrase in role_words(role):
        phrases.add(phrase, role)
    return phrases
