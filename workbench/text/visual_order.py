"""Arabic for a screen that draws each character alone, from left to right, as Windows' consoles do."""

import unicodedata
from functools import cache

import regex
from bidi import get_display

from workbench.text.script import without_marks

_JOINS_NEXT = r"[\p{Joining_Type=D}\p{Joining_Type=C}]\p{Mn}*"
_JOINS_PREVIOUS = r"\p{Mn}*[\p{Joining_Type=D}\p{Joining_Type=R}\p{Joining_Type=C}]"
_LAM_ALEF = "\N{ARABIC LETTER LAM}[\u0622\u0623\u0625\u0627]"
_LETTER = regex.compile(
    rf"(?P<before>(?<={_JOINS_NEXT}))?"
    rf"(?:{_LAM_ALEF}|\p{{Joining_Type=R}}|\p{{Joining_Type=D}}(?P<after>(?={_JOINS_PREVIOUS}))?)"
)
_FORMS = {(False, False): "<isolated>", (False, True): "<initial>", (True, True): "<medial>", (True, False): "<final>"}
_MARKS_FIRST = regex.compile(r"([\p{Mn}&&\p{scx=Arabic}]++)([\p{L}&&\p{scx=Arabic}])", regex.V1)


def in_visual_order(line: str) -> str:
    """Each letter in its joined shape, and all in the order in which they stand on the page."""
    # A diacritic is drawn on the character before it.
    return without_marks(_MARKS_FIRST.sub(r"\2\1", get_display(_LETTER.sub(_shaped, line))))


def _shaped(letter: regex.Match[str]) -> str:
    form = _FORMS[letter["before"] is not None, letter["after"] is not None]
    return _presentation_forms().get(" ".join([form, *(f"{ord(each):04X}" for each in letter[0])]), letter[0])


@cache
def _presentation_forms() -> dict[str, str]:
    """The Arabic presentation forms by their decompositions, such as `<initial> 0628`."""
    return {
        unicodedata.decomposition(form): form for form in map(chr, [*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD)])
    }
