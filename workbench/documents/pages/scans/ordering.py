"""From signs as they stand on the page, left to right, to the order in which they are read."""

import regex

from workbench.documents.pages.scans.network import LETTERS
from workbench.text.script import FATHATAN

_MIRRORED = str.maketrans("()[]«»<>", ")(][»«><")
_PIECES = regex.compile(rf"(?P<number>(?<!\d)%?\d+(?:[.,،:/-]\d+)*%?)|[{LETTERS}{FATHATAN}]+|.")
_RANGE = regex.compile(r"([1-9١-٩]\d{0,3})-([1-9١-٩]\d{0,3})")


def logical(signs: str) -> str:
    """The logical order of a word or more in a line that runs from right to left."""
    pieces = (_number(piece[0]) if piece["number"] else piece[0][::-1] for piece in _PIECES.finditer(signs))
    return "".join(reversed(list(pieces))).translate(_MIRRORED)


def _number(signs: str) -> str:
    if signs.startswith("%"):
        return signs[1:] + "%"
    # A range is read from the right like the words round it, and a telephone number or a reference from the left.
    if (ends := _RANGE.fullmatch(signs)) and int(ends[1]) > int(ends[2]) and len(ends[1]) - len(ends[2]) < 2:
        return f"{ends[2]}-{ends[1]}"
    return signs.replace("،", ",")
