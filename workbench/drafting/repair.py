"""Repairing a fuzzy match: the stored translation stays, but for the words that translate what has changed.

Those words are the ones that the engine finds much less likely for the new source than for the stored one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import LCSseq

from workbench.drafting.faults import faults
from workbench.drafting.plain import with_plain_numbers
from workbench.language.joints import with_joints_mended
from workbench.language.stems import forms, is_negation
from workbench.memory.match import Match
from workbench.models.guided import Decoding, GuidedEngine, Score
from workbench.progress import Progress
from workbench.text.languages import LanguagePair
from workbench.text.script import western_digits
from workbench.text.words import Token, token_texts, tokens

_LEAST_SCORE = 75
_LONGEST = 600
# A fall in a word's log probability beyond which it no longer fits, and the price of dropping a stored word.
_MISFIT = 2.0
_DROPPING = 0.5
_MOST_EDITS = 4
_MOST_WORDS = 6
_SPLICES_TRIED = (3, 8)
_GREEDY = Decoding(beam=2)


@dataclass(frozen=True)
class _Work:
    source: str
    text: str
    before: tuple[float | None, ...]
    """For each token that is still the memory's, its log probability for the stored source. Last, the end's."""
    now: Score
    added: int
    removed: int
    """How many of the source's tokens are new, and how many of the stored source's are gone."""

    @property
    def falls(self) -> list[float]:
        now = (*self.now.tokens, self.now.end)
        return [0.0 if old is None else old - new for old, new in zip(self.before, now, strict=True)]

    @property
    def misfit(self) -> int | None:
        """The first token that no longer fits."""
        return next((at for at, fall in enumerate(self.falls) if fall > _MISFIT), None)

    @property
    def merit(self) -> float:
        """A stored word answers only for its fall: the engine's own taste in words is no reason to change it."""
        now = (*self.now.tokens, self.now.end)
        return sum(
            new if old is None else min(0, new - old) + _DROPPING for old, new in zip(self.before, now, strict=True)
        )


def is_worth_repairing(match: Match, source: str) -> bool:
    return match.score >= _LEAST_SCORE and match.source.text != source and len(source) <= _LONGEST


def repaired(
    engine: GuidedEngine, cases: Sequence[tuple[str, str, str]], languages: LanguagePair, progress: Progress
) -> list[str | None]:
    """For each (source, stored source, stored target), the repaired target. None if the repair cannot be trusted."""
    cases = [(with_plain_numbers(new), with_plain_numbers(old), western_digits(target)) for new, old, target in cases]
    scores = engine.score([(side, target) for *sides, target in cases for side in sides], languages, progress)
    works = [
        _Work(source, target, (*old.tokens, old.end), new, *_unshared(source, stored))
        for (source, stored, target), new, old in zip(cases, scores[::2], scores[1::2], strict=True)
    ]
    pending = list(range(len(works)))
    for _ in range(_MOST_EDITS):
        pending = [at for at in pending if works[at].misfit is not None]
        better = _edited(engine, [works[at] for at in pending], languages, progress)
        improved = {at: work for at, work in zip(pending, better, strict=True) if work.merit > works[at].merit}
        works, pending = [improved.get(at, work) for at, work in enumerate(works)], list(improved)
    return [
        with_joints_mended(work.source, work.text) if _is_sound(work, stored, target, languages) else None
        for work, (_, stored, target) in zip(works, cases, strict=True)
    ]


def _edited(engine: GuidedEngine, works: list[_Work], languages: LanguagePair, progress: Progress) -> list[_Work]:
    """Each with its first misfit replaced: the engine goes on from there, and the stored words take over again."""
    starts = [(at, start) for at, work in enumerate(works) for start in _starts(work)]
    prefixes = [works[at].text[: _end(tokens(works[at].text), start - 1)] for at, start in starts]
    sources = [works[at].source for at, _ in starts]
    continued = engine.hypotheses(sources, languages, _GREEDY, prefixes=prefixes, progress=progress)
    splices = [
        (at, rank, text, before)
        for (at, start), (best, *_) in zip(starts, continued, strict=True)
        for rank, (text, before) in enumerate(_splices(works[at], start, best.text))
    ]
    best_of, tried = list(works), set[tuple[int, str]]()
    # Scoring is what a repair costs, and one of the likeliest splices mostly settles the misfit.
    for most in _SPLICES_TRIED:
        due = {
            (at, text): before
            for at, rank, text, before in reversed(splices)
            if rank < most and (at, text) not in tried and not _is_settled(works[at], best_of[at])
        }
        scores = engine.score([(works[at].source, text) for at, text in due], languages, progress)
        for ((at, text), before), score in zip(due.items(), scores, strict=True):
            new = replace(works[at], text=text, before=before, now=score)
            best_of[at] = max(best_of[at], new, key=lambda each: each.merit)
        tried |= due.keys()
    return best_of


def _is_settled(old: _Work, new: _Work) -> bool:
    """Whether an edit has left no misfit in its place, or in the two tokens after it."""
    ours = (at for at, score in enumerate(new.before) if score is None and at >= (old.misfit or 0) - 1)
    return new is not old and (new.misfit is None or new.misfit > max(ours, default=old.misfit or 0) + 2)


def _starts(work: _Work) -> list[int]:
    """The misfit, and the word before it if that has fallen too, as an article or a preposition may."""
    misfit = work.misfit or 0
    return [misfit, *[misfit - 1] * (misfit > 0 and work.falls[misfit - 1] > _MISFIT / 4)]


def _splices(work: _Work, start: int, continued: str) -> Iterator[tuple[str, tuple[float | None, ...]]]:
    """A few of the engine's words in place of a few stored ones. Splices that end on a shared word come first."""
    old, new = tokens(work.text), tokens(continued)
    if [token.text for token in new[:start]] != [token.text for token in old[:start]]:
        return
    ends = [
        (taken, dropped)
        for taken in range(start, min(len(new), start + min(_MOST_WORDS, work.added + 2)) + 1)
        for dropped in range(start, min(len(old), start + min(_MOST_WORDS, work.removed + 2)) + 1)
        if (taken, dropped) != (start, start)
    ]

    def unlikeliness(end: tuple[int, int]) -> tuple[bool, float]:
        taken, dropped = end
        rejoins = [token.text for token in new[taken : taken + 1]] == [
            token.text for token in old[dropped : dropped + 1]
        ]
        return not rejoins, abs(taken - start - work.added) + abs(dropped - start - work.removed)

    for taken, dropped in sorted(ends, key=unlikeliness)[: _SPLICES_TRIED[-1]]:
        head, tail = continued[: _end(new, taken - 1)], work.text[_end(old, dropped - 1) :]
        is_glued = head[-1:].isalnum() and tail[:1].isalnum()
        text = (head + " " * is_glued + tail).lstrip()
        before = (*work.before[:start], *[None] * (taken - start), *work.before[dropped:])
        if len(token_texts(text)) + 1 == len(before):
            yield text, before


def _end(found: list[Token], index: int) -> int:
    return found[index].end if index >= 0 else 0


def _unshared(source: str, stored: str) -> tuple[int, int]:
    ours, theirs = token_texts(source), token_texts(stored)
    shared = LCSseq.similarity(ours, theirs)
    return len(ours) - shared, len(theirs) - shared


def _is_sound(work: _Work, stored: str, target: str, languages: LanguagePair) -> bool:
    if work.text == target or work.misfit is not None:
        return False
    negations = [sum(map(is_negation, forms(text))) for text in (work.source, stored, work.text, target)]
    if negations[0] - negations[1] != negations[2] - negations[3]:
        return False
    now, before = faults(work.source, work.text, languages), faults(stored, target, languages)
    return not now.lacking and all(new <= old for new, old in zip(now, before, strict=True))
