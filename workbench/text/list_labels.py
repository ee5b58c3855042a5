"""The number or letter that is typed before a heading, a clause or an item of a list."""

import regex

_CLOSED = r"\d{1,2}(?:[.-]\d{1,2})*[.)]|\((?:\d{1,2}|\p{L}\u0640?|[ivx]{2,4})\)|\p{L}\u0640?\)"
# "1.5 million" and "2.5 GB" open with a quantity.
_LABEL = regex.compile(rf"(?:{_CLOSED}|\d{{1,2}}(?:\.\d{{1,2}})+(?=\s+(?:\p{{Lu}}[\p{{Ll}} ]|[\"“«])))\s+(?=\S)")
_TRANSLATED = regex.compile(rf"(?:{_CLOSED}|\d{{1,2}}(?:[./-]\d{{1,2}})*(?: ?[-–])?)\s+(?=\S)")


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
