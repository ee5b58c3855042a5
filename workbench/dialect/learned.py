"""What the phrase engine has learned from confirmed Standard versions, put in place of the rules' guesses."""

from collections.abc import Sequence

from workbench.dialect.changes import Change
from workbench.language.usage import count
from workbench.learning.phrases.learned import Learned
from workbench.text.script import bare
from workbench.text.spans import overlap, overlaps_any
from workbench.text.words import words

_LEAST_PROBABILITY, _LEAST_UNITS = 0.5, 2


def with_learned(text: str, changes: Sequence[Change], learned: Learned) -> list[Change]:
    """Only words that the rules change, or that Standard Arabic does not have, take a learned version."""
    unknown = [Change(word.start, word.end, word.text) for word in words(text) if not count(bare(word.text))]
    open_words = sorted(
        [*changes, *(each for each in unknown if not overlaps_any(each, changes))], key=lambda c: c.start
    )
    taken: list[Change] = []
    for match in sorted(learned.phrases(text), key=lambda match: match.start - match.end):
        best = max(match.options, key=lambda option: option.probability)
        change = Change(match.start, match.end, learned.text_of(best.target))
        guesses = [word for word in open_words if overlap(word, change)]
        is_covered = " ".join(text[each.start : each.end] for each in guesses) == text[match.start : match.end]
        # A few sentences cannot tell which of their words belong together, so a longer version needs more of them.
        added = len(change.new.split()) - sum(len(each.new.split()) for each in guesses)
        is_sure = best.probability >= _LEAST_PROBABILITY and best.count >= _LEAST_UNITS + 2 * abs(added)
        if match.is_whole and is_covered and is_sure and not overlaps_any(change, taken):
            taken.append(change)
    kept = [*taken, *(change for change in changes if not overlaps_any(change, taken))]
    return sorted((each for each in kept if each.new != text[each.start : each.end]), key=lambda each: each.start)
