"""The number or letter that is typed before a heading, a clause or an item of a list."""

from string import ascii_lowercase

import regex

from workbench.text.counting import Counting
from workbench.text.list_letters import letter_of, written_letter

_CLOSED = r"\d{1,2}(?:[.-]\d{1,2})*[.)]|\((?:\d{1,2}|\p{L}\u0640?|[ivx]{2,4})\)|\p{L}\u0640?\)"
# "1.5 million" and "2.5 GB" open with a quantity.
_LABEL = regex.compile(rf"(?:{_CLOSED}|\d{{1,2}}(?:\.\d{{1,2}})+(?=\s+(?:\p{{Lu}}[\p{{Ll}} ]|[\"“«])))\s+(?=\S)")
_TRANSLATED = regex.compile(rf"(?:{_CLOSED}|\d{{1,2}}(?:[./-]\d{{1,2}})*(?: ?[-–])?)\s+(?=\S)")
_MARK = regex.compile(r"\(?(\p{L}\u0640?|[ivx]{2,5}|[IVX]{2,5}|\d{1,2})(?:[.)]| ?[-–])\s+(?=\S)")


def label_of(text: str) -> str:
    """The label that opens the text, with the space after it. Empty if there is none."""
    return found[0] if (found := _LABEL.match(text)) else ""


def relabelling(source: str, stored_source: str, stored_target: str) -> tuple[int, int, str] | None:
    """Where only one source has a label: how much goes from the start of each stored side, and what comes instead."""
    new, old = label_of(source), label_of(stored_source)
    if bool(new) == bool(old) or any(map(str.isalpha, new)):
        return None
    own = _TRANSLATED.match(stored_target) if old else _LABEL.match(stored_target)
    return len(old), own.end() if own else 0, new


def relettering(source: str, stored_source: str, stored_target: str) -> tuple[str, str] | None:
    """Where the sources' labels have different letters: both stored sides with the new one, each counted in its way."""
    new, old, own = (_MARK.match(text) for text in (source, stored_source, stored_target))
    if not (new and old and own) or new[1] == old[1] or new[1].isdecimal():
        return None
    # "(i)" is the first or the ninth, as the stored pair shows.
    now, said = _counts(new[1]), _counts(own[1])
    marks = (
        written_letter(theirs, now[ours])
        for ours, count in _counts(old[1]).items()
        for theirs in said
        if ours in now and said[theirs] == count
    )
    if not (mark := next(marks, None)):
        return None
    return new[0] + stored_source[old.end() :], stored_target[: own.start(1)] + mark + stored_target[own.end(1) :]


def _counts(mark: str) -> dict[Counting, int]:
    """Which item it marks, in each way of counting that has it."""
    letter, counts = letter_of(mark), range(1, len(ascii_lowercase) + 1)
    return {counting: count for counting in Counting for count in counts if counting.written(count) == letter}
