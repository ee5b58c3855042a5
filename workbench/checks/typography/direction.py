"""Digits of two styles, direction controls without partners, and tokens that will show scrambled."""

import re
from collections import Counter
from collections.abc import Iterator

from workbench.checks.finding import Finding, Span
from workbench.checks.pair import Pair
from workbench.text.direction import left_to_right_marks, scrambled_spans
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.literals import Literal, LiteralKind
from workbench.text.script import FSI, LRE, LRI, LRO, PDF, PDI, RLE, RLI, RLO

_NUMBER = re.compile(r"\d+(?:[.,\u066b\u066c]\d+)*")
# Digits beside a Latin word are part of a name, such as Windows 11 or H5N1.
_NAME_BEFORE = re.compile(r"[A-Za-z][ -]?$")
_NAME_AFTER = re.compile(r"[ -]?[A-Za-z]")
_WESTERN_SEPARATORS = str.maketrans("\N{ARABIC DECIMAL SEPARATOR}\N{ARABIC THOUSANDS SEPARATOR}", ".,")
_CLOSERS = dict.fromkeys(LRE + RLE + LRO + RLO, PDF) | dict.fromkeys(LRI + RLI + FSI, PDI)
_BACKWARDS = re.compile(r"0\d\d(?: \d{3})* \d{1,3}")
_CONTROL = re.compile(f"[{''.join(_CLOSERS)}{PDF}{PDI}]")


def mixed_digits(pair: Pair) -> Iterator[Finding]:
    target = pair.target
    phones = [literal for literal in target.literals if literal.kind is LiteralKind.PHONE]
    numbers = [
        number
        for number in _NUMBER.finditer(target.prose)
        if target.language != ARABIC or not (number[0].isascii() and _is_copied(number, phones))
    ]
    styles = Counter(_zero(digit) for number in numbers for digit in number[0] if digit.isdecimal())
    zero = "0" if target.language == ENGLISH else max(styles, key=styles.__getitem__, default="0")
    for number in numbers if styles.keys() - {zero} else ():
        fix = "".join(chr(ord(zero) + int(sign)) if sign.isdecimal() else sign for sign in number[0])
        if fix != number[0]:
            fix = fix.translate(_WESTERN_SEPARATORS) if zero == "0" else fix
            yield Finding("These digits are in another style than the rest of the text.", Span(*number.span()), fix=fix)


def _is_copied(number: re.Match[str], phones: list[Literal]) -> bool:
    text, (start, end) = number.string, number.span()
    is_name = _NAME_BEFORE.search(text[max(0, start - 2) : start]) or _NAME_AFTER.match(text, end)
    return bool(is_name) or any(phone.start <= start < phone.end for phone in phones)


def _zero(digit: str) -> str:
    return chr(ord(digit) - int(digit))


def unbalanced_controls(pair: Pair) -> Iterator[Finding]:
    text = pair.target.text
    opened: list[int] = []
    strays = []
    for control in _CONTROL.finditer(text):
        if control[0] in _CLOSERS:
            opened.append(control.start())
        elif opened and _CLOSERS[text[opened[-1]]] == control[0]:
            opened.pop()
        else:
            strays.append(control.start())
    for at in opened:
        yield Finding("This direction control is never closed.", Span(at, at + 1))
    for at in strays:
        yield Finding("This direction control closes nothing.", Span(at, at + 1), fix="")


def scrambled(pair: Pair) -> Iterator[Finding]:
    text = pair.target.text
    for start, end in scrambled_spans(text) if pair.target.literals or "°" in text else ():
        # Groups of thousands are often typed backwards so that they show in order, which marks would undo.
        if _BACKWARDS.fullmatch(token := text[start:end]):
            continue
        before, after = left_to_right_marks(token)
        yield Finding(
            "This will show in the wrong order without direction marks.", Span(start, end), fix=before + token + after
        )
