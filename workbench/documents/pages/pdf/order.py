"""From the order in which a line is seen to the order in which it is read: the bidirectional algorithm, undone."""

from collections.abc import Sequence
from functools import lru_cache

import regex

# Each letter of a line is given a class, and the patterns below read those from left to right.
_CLASSES = regex.compile(
    r"(?P<R>[\p{Bidi_Class=R}\p{Bidi_Class=AL}--\p{P}])|(?P<L>\p{Bidi_Class=L})|(?P<N>[\p{Nd}\p{No}])"
    r"|(?P<s>[.,:/\u066b\u066c\u060c])|(?P<u>[%\u066a\u2030\u00b0\p{Sc}#])|(?P<p>\+)|(?P<h>[-\u2010-\u2013])"
    r"|(?P<o>[(\[{])|(?P<c>[)\]}])|(?P<_>\s)",
    regex.V1,
)
_NUMBER = r"N+(?:sN+)*"
_LATIN = rf"(?:u?{_NUMBER}u?[_h]?)?L(?:[^R]*L)?(?:[_hs]?{_NUMBER})?[pu]*"
_PHONE = rf"(?<![Nu])p{_NUMBER}(?:[_h]{_NUMBER})*"
_LEFT_TO_RIGHT = regex.compile(rf"(?P<latin>{_LATIN})|{_PHONE}|(?P<chain>{_NUMBER}(?:h{_NUMBER})+u?)|{_NUMBER}u?")
_ASIDE_END = regex.compile(r"[^Roc]*c")
_RIGHT_TO_LEFT = regex.compile(rf"(?:{_NUMBER}_)?R(?:[^L]*R)?")
_DIGITS = regex.compile(r"\d+")
_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")


@lru_cache(2048)
def class_of(text: str) -> str:
    found = _CLASSES.search(text)
    return (found and found.lastgroup) or "x"


def mirrored(text: str) -> str:
    return text.translate(_MIRRORED)


def reading_order(seen: Sequence[str], right_to_left: bool) -> list[tuple[int, bool]]:
    """The index of each letter or space, and whether it reads leftwards, as a mirrored bracket does."""
    classes = "".join(map(class_of, seen))
    if right_to_left:
        return _leftwards(seen, classes, 0, len(seen))
    order: list[tuple[int, bool]] = []
    for arabic in _RIGHT_TO_LEFT.finditer(classes):
        # A number before Arabic words is theirs only if no Latin word leads up to it.
        start = classes.index("R", arabic.start()) if "L" in classes[: arabic.start()] else arabic.start()
        order += [(at, False) for at in range(len(order), start)]
        order += _leftwards(seen, classes, start, arabic.end())
    return order + [(at, False) for at in range(len(order), len(seen))]


def _leftwards(seen: Sequence[str], classes: str, start: int, stop: int) -> list[tuple[int, bool]]:
    pieces: list[list[tuple[int, bool]]] = []
    while run := _LEFT_TO_RIGHT.search(classes, start, stop):
        first, last = run.span()
        if run["chain"] and not _reads_rightwards("".join(seen[first:last])):
            last = classes.index("h", first)
        elif run["latin"] and run[0].count("o") > run[0].count("c") and (end := _ASIDE_END.match(classes, last, stop)):
            last = end.end()
        pieces += [[(at, True)] for at in range(start, first)]
        pieces.append([(at, False) for at in range(first, last)])
        start = last
    pieces += [[(at, True)] for at in range(start, stop)]
    return [each for piece in reversed(pieces) for each in piece]


def _reads_rightwards(chain: str) -> bool:
    """Among Arabic words, numbers with hyphens between them run leftwards, unless the writer prevented it.

    A range rises, a date is one either way, and a telephone number or a code begins with a zero or is uneven.
    """
    groups = regex.split(r"[-\u2010-\u2013]", chain)
    numbers = [int("".join(_DIGITS.findall(group))[:18] or 0) for group in groups]
    if len(groups) == 3 and max(map(len, groups)) == 4 and len(groups[1]) <= 2:
        return len(groups[0]) == 4
    begins = [len(group) > 1 and group[0].isdecimal() and int(group[0]) == 0 and group.isdecimal() for group in groups]
    if begins[0] != begins[-1]:
        return begins[0]
    return numbers != sorted(numbers, reverse=True)
