"""The words that change between one version of a segment and the next."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from workbench.text.tagged import TaggedText

_WORD_OR_SIGN = re.compile(r"\s+|[^\s.,!?\u060c\u061f]+|.")


@dataclass(frozen=True, slots=True)
class Change:
    start: int
    end: int
    new: str
    is_dialect: bool = True
    """Otherwise only the spelling changes."""


def applied(text: TaggedText, changes: Sequence[Change]) -> TaggedText:
    """The changes are in order and apart. A word that is dropped takes a space with it."""
    for change in reversed(changes):
        start, end = change.start, change.end
        if not change.new and (start == 0 or text.text[start - 1] == " "):
            if text.text[end : end + 1] == " ":
                end += 1
            elif start and not text.text[end : end + 1].isalnum():
                start -= 1
        text = text.replace(start, end, change.new)
    return text


def changes_between(old: str, new: str) -> list[Change]:
    olds, news = list(_WORD_OR_SIGN.finditer(old)), _WORD_OR_SIGN.findall(new)
    offsets = [*(found.start() for found in olds), len(old)]
    steps = SequenceMatcher(None, [found[0] for found in olds], news, autojunk=False).get_opcodes()
    return [Change(offsets[a], offsets[b], "".join(news[c:d])) for step, a, b, c, d in steps if step != "equal"]
