"""OpenDocument's lengths, such as `2.5cm`."""

import re

from workbench.documents.xml import Element

_UNITS = {"cm": 1000, "mm": 100, "in": 2540, "pt": 2540 / 72, "pc": 2540 / 6}
"""In hundredths of a millimetre, which all lengths are read into."""
NUMBER = r"-?\d{1,9}(?:\.\d*)?(?:[Ee]-\d+)?"
_LENGTH = re.compile(rf"({NUMBER})({'|'.join(_UNITS)})")
POINT = _UNITS["pt"]


def length_of(element: Element, attribute: str) -> int:
    return length(element.get(attribute, ""))


def length(stated: str) -> int:
    found = _LENGTH.fullmatch(stated)
    return round(float(found[1]) * _UNITS[found[2]]) if found else 0


def in_centimetres(distance: float) -> str:
    return f"{distance / _UNITS['cm']:.3f}cm"
