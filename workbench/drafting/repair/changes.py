"""What differs between a stored source and a new one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from workbench.drafting.repair.bitext import Sentence

BRACKET_PAIRS = ("()", "[]")
_LONGEST_BRIDGE, _FARTHEST_MOVE = 1, 3


@dataclass(frozen=True)
class Change:
    """Tokens of the stored source, and those that the new source has in their place. One of the two may be empty."""

    old: range
    new: range


def changes(old: Sentence, new: Sentence, units: Sequence[range] = ()) -> list[Change]:
    """In reading order. `units` are runs of the new source, such as terms, that change whole or not at all."""
    found: list[Change] = []
    for change in _differences(old, new, units):
        last = found[-1] if found else None
        if last and _is_one_phrase(last, change, old, new):
            found[-1] = Change(range(last.old.start, change.old.stop), range(last.new.start, change.new.stop))
        else:
            found.append(change)
    return found


def _differences(old: Sentence, new: Sentence, units: Sequence[range]) -> Iterator[Change]:
    blocks = Levenshtein.opcodes(old.forms, new.forms).as_matching_blocks()
    shifts = {block.b + at: block.a - block.b for block in blocks for at in range(block.size)}
    broken = {at for unit in units if len({shifts.get(at) for at in unit}) > 1 for at in unit}
    shared = [(at + shift, at) for at, shift in shifts.items() if at not in broken]
    for before, after in pairwise([(-1, -1), *shared, (len(old.words), len(new.words))]):
        change = Change(range(before[0] + 1, after[0]), range(before[1] + 1, after[1]))
        if change.old or change.new:
            yield change


def _is_one_phrase(first: Change, second: Change, old: Sentence, new: Sentence) -> bool:
    """Whether they are two brackets, only a small word parts them, or a word has merely moved over its neighbours."""
    if all(len(each.old) == len(each.new) for each in (first, second)):
        return False
    if not (first.old or second.old) and new.piece(first.new) + new.piece(second.new) in BRACKET_PAIRS:
        return True
    between = old.words[first.old.stop : second.old.start]
    has_moved = any(
        old.words[at].is_content and old.words[at].is_among(new.words[other.new.start : other.new.stop])
        for one, other in ((first, second), (second, first))
        for at in one.old
    )
    is_bridged = len(between) <= _LONGEST_BRIDGE and all(word.is_small for word in between)
    return is_bridged or (has_moved and len(between) <= _FARTHEST_MOVE)
