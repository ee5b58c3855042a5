"""Finding tokens that right-to-left text would scramble, and the direction marks that cure them."""

from collections.abc import Mapping

import regex
from bidi import get_display

from workbench.text.literals import LiteralKind, literals
from workbench.text.script import LRI, LRM, NBSP, PDI, without_marks
from workbench.text.spans import overlaps_any
from workbench.text.tagged import TaggedText

_STRONG = r"[\p{Bidi_Class=L}\p{Bidi_Class=R}\p{Bidi_Class=AL}]"
_LEAD = regex.compile(rf"(?rs){_STRONG}?(?:(?!{_STRONG}).){{0,40}}")
_TAIL = regex.compile(rf"(?s)(?:(?!{_STRONG}).){{0,40}}{_STRONG}?")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_NO_BREAKS = {ord(" "): NBSP}
NARROW_JOINTS = {ord(NBSP): "\N{NARROW NO-BREAK SPACE}"}
"""LibreOffice breaks Latin text in an Arabic line at the ordinary no-break space."""
_ABBREVIATED = regex.compile(
    r"(?<![A-Za-z.])(?:(?:[A-Z]\.){2,}|(?=[A-Z])(?i:ltd|inc|co|corp|bros|plc|jr|sr|pty|pvt|est|s\.p\.a)\.)"
    r"(?!\.|[^\p{L}\t\n]*\p{Bidi_Class=L})"
)
_TEMPERATURE = regex.compile(
    r"(?<![0-9A-Za-z.,])[-+\u2212]?[0-9]++(?:[.,][0-9]++)?(?:[-\u2013][0-9]++(?:[.,][0-9]++)?)?[ \u00a0]?°[CF]\b"
)
_NUMBER_BEFORE_LETTERS = regex.compile(r"(?<![^\s(\[«\"“:\p{Arabic}])[0-9]++(?:[-/._][0-9]++)*+[-/_](?=[A-Za-z])")


def scrambled_spans(text: str) -> list[tuple[int, int]]:
    """The literals and temperatures that a right-to-left paragraph would show in an order other than their own."""
    found, spans = literals(text), []
    # Markup is replaced before anyone reads it.
    tokens = [
        (each.start, each.end) for each in found if each.kind not in (LiteralKind.PLACEHOLDER, LiteralKind.MARKUP)
    ]
    tokens += [
        each.span()
        for each in (_TEMPERATURE.finditer(text) if "°" in text else ())
        if not overlaps_any(each.span(), found)
    ]
    for start, end in sorted(tokens):
        # An address with Arabic in it has no one order.
        if _RIGHT_TO_LEFT.search(token := text[start:end]):
            continue
        lead, tail = _LEAD.match(text, 0, start), _TAIL.match(text, end)
        assert lead and tail
        if token not in without_marks(get_display(lead[0] + token + tail[0], base_dir="R")):
            spans.append((start, end))
    return spans


def left_to_right_marks(token: str) -> tuple[str, str]:
    """What to put before and after a stretch of text so that it reads left to right wherever it stands.

    LRM is used where it is enough, because every program and font honours it.
    """
    if _RIGHT_TO_LEFT.search(token):
        return LRI, PDI
    return ("" if _LEFT_TO_RIGHT.match(token[:1]) else LRM), ("" if _LEFT_TO_RIGHT.match(token[-1:]) else LRM)


def unscrambled(tagged: TaggedText) -> TaggedText:
    """Right-to-left text with direction marks round each token that would scramble without them."""
    for start, end in reversed(scrambled_spans(tagged.text)):
        before, after = left_to_right_marks(tagged.text[start:end])
        # Each mark replaces its neighbour in the token, so that it stays inside the codes round the token.
        tagged = tagged.replace(end - 1, end, tagged.text[end - 1] + after)
        tagged = tagged.replace(start, start + 1, before + tagged.text[start])
    return tagged


def with_own_stops(tagged: TaggedText) -> TaggedText:
    """Right-to-left text in which the full stop of `Ltd.` or `U.A.E.` stays with its name."""
    for found in reversed(list(_ABBREVIATED.finditer(tagged.text))):
        tagged = tagged.replace(found.end() - 1, found.end(), "." + LRM)
    return tagged


def with_whole_references(tagged: TaggedText) -> TaggedText:
    """Right-to-left text in which the number that begins `2024/HR/15` or `10-K` stays before its letters."""
    for found in reversed(list(_NUMBER_BEFORE_LETTERS.finditer(tagged.text))):
        tagged = tagged.replace(found.start(), found.start() + 1, LRM + found[0][0])
    return tagged


def unbroken(text: str, joints: Mapping[int, str] = _NO_BREAKS) -> str:
    """With no place in a phone number where a line could end. Its halves would read in the wrong order."""
    for phone in (each for each in literals(text) if each.kind is LiteralKind.PHONE):
        text = text[: phone.start] + text[phone.start : phone.end].translate(joints) + text[phone.end :]
    return text
