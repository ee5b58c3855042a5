"""What changed between two texts, marked inside the word where only part of a word changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from rapidfuzz import process
from rapidfuzz.distance import Indel, LCSseq

from workbench.text.script import fold, without_marks
from workbench.text.spans import Span
from workbench.text.words import Token, tokens

# Below this likeness two words are different words, and marking their common letters would only be noise.
_SAME_WORD = 0.6


@dataclass(frozen=True)
class Differences:
    removed: tuple[Span, ...]
    """The spans of the old text that the new one lacks."""
    added: tuple[Span, ...]
    """The spans of the new text that the old one lacks."""


def differences(old: str, new: str) -> Differences:
    old_tokens, new_tokens = tokens(old), tokens(new)
    kept = LCSseq.opcodes(*([without_marks(token.text) for token in side] for side in (old_tokens, new_tokens)))
    removed: list[Span] = []
    added: list[Span] = []
    old_at = new_at = 0
    for block in kept.as_matching_blocks():
        _compare(old_tokens[old_at : block.a], new_tokens[new_at : block.b], removed, added)
        old_at, new_at = block.a + block.size, block.b + block.size
    return Differences(_joined(removed, old), _joined(added, new))


def unchanged_places(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    """For each item of the old sequence that the new one keeps in order, its index there."""
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return {block.a + step: block.b + step for block in blocks for step in range(block.size)}


def _compare(olds: list[Token], news: list[Token], removed: list[Span], added: list[Span]) -> None:
    """Pair off words that are forms of one another, in order, and mark the rest whole."""
    folded = [fold(new.text) for new in news]
    for old in olds:
        at = _first_alike(old.text, folded)
        if at is None:
            removed.append((old.start, old.end))
            continue
        added += [(skipped.start, skipped.end) for skipped in news[:at]]
        new, news, folded = news[at], news[at + 1 :], folded[at + 1 :]
        for edit in Indel.opcodes(old.text, new.text):
            if edit.tag == "delete":
                removed.append((old.start + edit.src_start, old.start + edit.src_end))
            elif edit.tag == "insert":
                added.append((new.start + edit.dest_start, new.start + edit.dest_end))
    added += [(new.start, new.end) for new in news]


def _first_alike(word: str, folded: list[str]) -> int | None:
    if word[0].isdigit():
        return None
    likenesses = process.extract_iter(fold(word), folded, scorer=Indel.normalized_similarity)
    return next((at for _, likeness, at in likenesses if likeness >= _SAME_WORD), None)


def _joined(spans: list[Span], text: str) -> tuple[Span, ...]:
    joined: list[Span] = []
    for start, end in spans:
        adjoins = joined and not text[joined[-1][1] : start].strip()
        joined.append((joined.pop()[0] if adjoins else start, end))
    return tuple(joined)
