"""Completing from translations that are already made, wherever the typing has joined one of them again."""

from collections.abc import Sequence

import regex

from workbench.models.guided import begun_word
from workbench.text.script import bare

_MOST_CONTEXT = 3
_PUNCTUATION = regex.compile(r"\p{P}")


def next_in(translations: Sequence[str], typed: str, count: int) -> str:
    """About so many words to follow `typed`, or nothing if no translation has a place that is like enough."""
    begun = begun_word(typed)
    before = [_key(word) for word in typed[: len(typed) - len(begun)].split()]
    best, offer = (0, 0.0), ""
    for words in (translation.split() for translation in translations):
        earlier = list(map(_key, words))
        for at, word in enumerate(words):
            if not word.startswith(begun):
                continue
            shared = _shared_ending(before, earlier[:at])
            # Without the words before it, a word that has been typed already is unlikely to be meant again.
            is_due = before.count(earlier[at]) < earlier.count(earlier[at])
            likeness = shared, -abs(at - len(before)) / len(words)
            if (shared > 1 or (is_due and (shared or len(begun) > 1))) and (not offer or likeness > best):
                best, offer = likeness, " ".join(words[at : at + count + (word == begun)])[len(begun) :]
    return offer


def _key(word: str) -> str:
    return _PUNCTUATION.sub("", bare(word)) or word


def _shared_ending(one: list[str], other: list[str]) -> int:
    """In words. The start of the sentence counts as one."""
    pairs = zip(reversed(["", *one]), reversed(["", *other]), range(_MOST_CONTEXT), strict=False)
    return next((at for ours, theirs, at in pairs if ours != theirs), _MOST_CONTEXT)
