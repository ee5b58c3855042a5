"""Terms and multi-word expressions that a memory translates again and again in one way."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate, pairwise
from math import log, sqrt

import numpy as np

from workbench.aligner.word_evidence import is_function_word
from workbench.language.stems import forms, stem_and_skeleton
from workbench.learning.phrases.learned import Learned
from workbench.learning.phrases.tokenising import Tokeniser, arabic_words, flat, is_clitic
from workbench.memory.memory import Memory
from workbench.morphology.inflection.sources import ABSENT
from workbench.progress import Progress, unreported
from workbench.statistics.corpus import Corpus, Tokens
from workbench.statistics.phrase_table import Option
from workbench.text.languages import ARABIC
from workbench.text.script import bare
from workbench.text.words import tokens

_LONGEST = 6
_LEAST_COUNT = 3
_PHRASES_TRIED = 12_000
_LEAST_AGREEMENT = 0.3
# A phrase that mostly stands inside one longer phrase is only a piece of it.
_MOST_NESTED = 0.75
_LEAST_COHESION = 0.25
_TRIED_FOR_EACH = 10
_SHARE_OF_EXPRESSIONS = 0.2
_ARTICLE = re.compile("^(?:the|an?) +", re.IGNORECASE)
_JOINING = ("of", "the", "and", "for", "de")
_NOMINAL = ("noun", "adj", "abbrev", "foreign", "latin")

Key = tuple[str, ...]


class Kind(StrEnum):
    TERM = "term"
    EXPRESSION = "expression"


@dataclass(frozen=True, slots=True)
class Candidate:
    source: str
    target: str
    kind: Kind
    count: int
    units: tuple[int, ...]


def key_of(text: str) -> Key:
    """The same for a phrase with and without its article and endings."""
    return tuple(stem_and_skeleton(form)[0] for form in forms(text))


def candidates(
    learned: Learned, memory: Memory, known: Container[Key], limit: int, progress: Progress = unreported
) -> list[Candidate]:
    """Terms and then expressions, the best first, without those whose source's `key_of` is known."""
    frequent = Counter[Tokens]()
    for part in learned.table.parts:
        frequent.update(dict(_recurring(part.corpus.source.corpus, learned.method.languages.source)))
    ranked = []
    for done, (phrase, count) in enumerate(frequent.most_common(_PHRASES_TRIED)):
        progress(done // 2, _PHRASES_TRIED)
        for option in learned.table.options(phrase)[:2]:
            agreement = sqrt(np.exp(option.features[0] + option.features[1]))
            if agreement >= _LEAST_AGREEMENT and min(count, option.count) >= _LEAST_COUNT:
                size = min(sum(not is_clitic(token) for token in side) for side in (phrase, option.target))
                ranked.append((agreement * log(option.count) * min(size + 0.5, 3), phrase, option))
    found: dict[Kind, dict[Key, Candidate]] = {kind: {} for kind in Kind}
    expressed: set[tuple[str, str]] = set()
    for _, phrase, option in sorted(ranked, key=lambda each: -each[0])[: _TRIED_FOR_EACH * limit]:
        if (total := sum(map(len, found.values()))) >= limit:
            break
        progress(limit + total, 2 * limit)
        candidate = _attested(learned, memory, phrase, option)
        if not candidate or (key := key_of(candidate.source)) in known:
            continue
        if candidate.kind is Kind.EXPRESSION:
            # A sentence that recurs would give one for each stretch of itself.
            is_repeated = not expressed.isdisjoint(pairwise(key))
            expressed.update(pairwise(key))
            if is_repeated or len(found[Kind.EXPRESSION]) >= limit * _SHARE_OF_EXPRESSIONS:
                continue
        found[candidate.kind].setdefault(key, candidate)
    return [candidate for of_a_kind in found.values() for candidate in of_a_kind.values()]


def _recurring(corpus: Corpus, language: str) -> Iterator[tuple[Tokens, int]]:
    """Runs of words that recur, hold together, and are no mere piece of a longer run."""
    ids = corpus.ids.astype(np.int64)
    is_word = np.array([any(map(str.isalpha, token)) for token in corpus.tokens])[ids]
    places, ranks = np.flatnonzero(is_word), np.zeros(len(ids), np.int64)
    levels = []
    for size in range(1, _LONGEST + 2):
        keys = ranks[places] * len(corpus.tokens) + ids[places + size - 1]
        _, firsts, ranks[places], times = np.unique(keys, return_index=True, return_inverse=True, return_counts=True)
        here = np.zeros(len(ids), np.int32)
        here[places] = times[ranks[places]]
        levels.append((places[firsts[times >= _LEAST_COUNT]], here))
        places = places[(here[places] >= _LEAST_COUNT) & is_word[places + size]]
    for size, ((starts, counts), (longer_starts, longer)) in enumerate(pairwise(levels), 1):
        inside = set()
        for start in longer_starts.tolist():
            for at, added in ((start, start + size), (start + 1, start)):
                if longer[start] > _MOST_NESTED * counts[at] and _is_telling(corpus.tokens[ids[added]], language):
                    inside.add(ids[at : at + size].tobytes())
        for start in starts.tolist():
            run = ids[start : start + size]
            phrase = tuple(corpus.tokens[number] for number in run.tolist())
            telling = [
                corpus.frequencies[n] for n, token in zip(run, phrase, strict=True) if _is_telling(token, language)
            ]
            # A run with one telling word, such as "in spite of", counts only if that word seldom stands without it.
            least = _LEAST_COHESION * min(telling, default=0) * (2.5 if len(telling) == 1 else 0.4)
            if telling and counts[start] >= least and run.tobytes() not in inside:
                yield phrase, int(counts[start])


def _is_telling(token: str, language: str) -> bool:
    return not is_clitic(token) and len(token) > 2 and not is_function_word(token, language)


def _attested(learned: Learned, memory: Memory, phrase: Tokens, option: Option) -> Candidate | None:
    """The pair as whole words of one of its units."""
    method = learned.method
    for unit in (each.facing(method.languages) for each in memory.get(option.units).values()):
        source, target = (
            _written(method.source, unit.source.text, phrase),
            _written(method.target, unit.target.text, option.target),
        )
        if source and target:
            # The Arabic article can stand inside a term, so that only "the X" translates the whole of it.
            source, target = (_ARTICLE.sub("", text) for text in (source, target))
            kind = _kind(learned, source, target)
            return Candidate(source, target, kind, option.count, option.units) if kind else None
    return None


def _written(tokeniser: Tokeniser, text: str, phrase: Tokens) -> str:
    [words], spans = tokeniser.split([text]), tokens(text)
    sentence, edges = flat(words), {edge: at for at, edge in enumerate([0, *accumulate(map(len, words))])}
    for start, first in edges.items():
        if sentence[start : start + len(phrase)] == phrase and (end := edges.get(start + len(phrase))):
            written = bare(text[spans[first].start : spans[end - 1].end])
            # A capital that only opens the sentence is not the term's.
            is_opening = not first and written[1:].islower() and tokeniser.join(phrase).islower()
            return written.lower() if is_opening else written
    return ""


def _kind(learned: Learned, source: str, target: str) -> Kind | None:
    """A term is a noun phrase on its Arabic side, with no small word at either end of the other."""
    languages = learned.method.languages
    sides = [(languages.source, source), (languages.target, target)]
    if key_of(source) == key_of(target) or not all(text[0].isalpha() and forms(text[-2:]) for _, text in sides):
        return None
    if all(
        _is_nominal(learned, text) if language == ARABIC else _is_trim(forms(text), language)
        for language, text in sides
    ):
        return Kind.TERM
    other = next(forms(text) for language, text in sides if language != ARABIC)
    return Kind.EXPRESSION if len(other) > 1 and not {"a", "an", "the", "and"} & {other[0], other[-1]} else None


def _is_trim(words: Sequence[str], language: str) -> bool:
    inner = [word for word in words[1:-1] if word not in _JOINING]
    return not any(is_function_word(word, language) for word in (words[0], *inner, words[-1]))


def _is_nominal(learned: Learned, arabic: str) -> bool:
    readings = next(learned.method.morphology.best_readings([arabic_words(arabic)]))
    first, last = readings[0], readings[-1]
    has_no_clitics = all(clitic in ABSENT for clitic in (first.prc2, first.prc1, last.enc0))
    return has_no_clitics and first.pos in ("noun", "noun_prop") and last.pos.startswith(_NOMINAL)
