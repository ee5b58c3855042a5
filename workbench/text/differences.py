"""What changed between two texts, marked inside the word where only part of a word changed."""

from dataclasses import dataclass

from rapidfuzz.distance import Indel, LCSseq

from workbench.text.script import fold, without_marks
from workbench.text.words import Token, tokens

# Below this likeness two words are different words, and marking their common letters would only be noise.
_SAME_WORD = 0.6

Span = tuple[int, int]


@dataclass(frozen=True)
class Differences:
    removed: tuple[Span, ...]
    """In the old text."""
    added: tuple[Span, ...]
    """In the new text."""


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


def _compare(olds: list[Token], news: list[Token], removed: list[Span], added: list[Span]) -> None:
    """Pair off words that are forms of one another, in order, and mark the rest whole."""
    for old in olds:
        at = next((at for at, new in enumerate(news) if _alike(old.text, new.text)), None)
        if at is None:
            removed.append((old.start, old.end))
            continue
        added += [(skipped.start, skipped.end) for skipped in news[:at]]
        new, news = news[at], news[at + 1 :]
        for edit in Indel.opcodes(old.text, new.text):
            if edit.tag == "delete":
                removed.append((old.start + edit.src_start, old.start + edit.src_end))
            elif edit.tag == "insert":
                added.append((new.start + edit.dest_start, new.start + edit.dest_end))
    added += [(new.start, new.end) for new in news]


def _alike(old: str, new: str) -> bool:
    return not old[0].isdigit() and Indel.normalized_similarity(fold(old), fold(new)) >= _SAME_WORD


def _joined(spans: list[Span], text: str) -> tuple[Span, ...]:
    joined: list[Span] = []
    for start, end in spans:
        adjoins = joined and not text[joined[-1][1] : start].strip()
        joined.append((joined.pop()[0] if adjoins else start, end))
    return tuple(joined)
