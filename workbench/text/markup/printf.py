"""The arguments that a printf string asks for, and numbering them so that a translation may reorder them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from workbench.text.markup.mark import MarkKind
from workbench.text.markup.scanning import marks
from workbench.text.markup.string_format import StringFormat

_DIRECTIVE = re.compile(
    r"%%|%(?:\((?P<name>[^()]*)\)|(?P<number>[1-9][0-9]*)\$)?[-+0#' I]*?"
    r"(?P<width>(?:[0-9]+|\*(?:[0-9]+\$)?)?(?:\.(?:[0-9]*|\*(?:[0-9]+\$)?))?)"
    r"(?:(?P<size>hh|h|ll|l|L|q|j|z|t)?(?P<conversion>[diouxXeEfFgGaAcCsSpnmr@])|<PRI(?P<macro>\w+)>)|%"
)
_STRFTIME = re.compile(r"%[-_0^]?[AaBbDHIjkMRTUVWYyZz](?![A-Za-z])|%[-_0]?[dem][-/.]%[-_0]?[dem](?<!%d.%d)")
_TYPES = {letter: letters[0] for letters in ("di", "uoxX", "feEFgGaA") for letter in letters}
_PYTHON_TYPES = {letter: letters[0] for letters in ("diuoxX", "feEgG", "sra") for letter in letters}


class Directive(NamedTuple):
    start: int
    end: int
    argument: int | str
    """Its place from 1, or its name."""
    type: str
    """Equal for directives that can be given the same value. Empty for a `%` that begins none."""
    is_sequential: bool
    """Whether it takes the next argument, having neither number nor name."""


def directives(text: str, stated: StringFormat) -> list[Directive]:
    """With one for each `*` that takes a width, and none for `%%`. A time pattern has none unless it is `stated`."""
    if "%" not in text or not (stated.is_printf or (not stated.name and not _STRFTIME.search(text))):
        return []
    matches = _DIRECTIVE.finditer(text) if stated.is_printf else _likely(text)
    types = _PYTHON_TYPES if stated.name == "python" else _TYPES
    found: list[Directive] = []
    taken = 0
    for match in matches:
        if match[0] == "%":
            found.append(Directive(*match.span(), "", "", False))
        elif match[0] != "%%" and match["conversion"] != "m":
            for star in re.findall(r"\*([0-9]*)", match["width"]):
                taken += not star
                found.append(Directive(*match.span(), int(star or taken), "d", not star))
            is_sequential = not (match["name"] or match["number"])
            taken += is_sequential
            kind = types.get(match["conversion"], match["conversion"]) or match["macro"]
            size = "" if stated.name == "python" or (match["size"], kind) == ("l", "f") else match["size"] or ""
            argument = match["name"] or int(match["number"] or taken)
            found.append(Directive(*match.span(), argument, size + kind, is_sequential))
    return found


def numbered(text: str, found: Sequence[Directive], numbers: Sequence[int | str]) -> str:
    """With these numbers in those of the directives that have none."""
    pieces, done = [], 0
    for directive, number in zip(found, numbers, strict=True):
        if directive.is_sequential:
            pieces += [text[done : directive.start + 1], f"{number}$"]
            done = directive.start + 1
    return "".join([*pieces, text[done:]])


def unnumbered(text: str) -> str:
    return re.sub(r"%%|%[0-9]+\$", lambda found: "%%" if found[0] == "%%" else "%", text)


def _likely(text: str) -> list[re.Match[str]]:
    """The matches that are placeholders by their looks, or stand in a tag or a code span. `50% sure` has none."""
    found: list[re.Match[str]] = []
    for mark in marks(text):
        if mark.kind is MarkKind.PLACEHOLDER:
            found += filter(None, [_DIRECTIVE.fullmatch(text, mark.start, mark.end)])
        elif mark.kind.is_tag or mark.kind is MarkKind.VERBATIM:
            inside = _DIRECTIVE.finditer(text, mark.start, mark.end)
            found += (each for each in inside if each["conversion"] in ("s", "d", "@") and not each["width"])
    return [each for each in found if each[0] != "%" and " " not in each[0]]
