"""Finding all the markup of a string, whichever styles it mixes."""

from collections.abc import Iterator
from functools import cache, lru_cache
from html.entities import html5
from operator import attrgetter

import regex

from workbench.text.markup import tags
from workbench.text.markup.branches import QUOTED, SELECT, Choice, Parts, parts_of
from workbench.text.markup.mark import Mark, MarkKind
from workbench.text.markup.placeholders import BRACE_STYLES, COLON_STYLES, PERCENT_STYLES, date_patterns
from workbench.text.spans import overlaps_any

# What looks like markup in a web address is part of the address.
_WEB_ADDRESS = r"(?<![A-Za-z0-9_])(?:(?:https?|ftp)://|www\.)[!\#-'+-;=?-_a-~]*[A-Za-z0-9/}%]"
_PLACEHOLDER = f"{PERCENT_STYLES}|{BRACE_STYLES}|{COLON_STYLES}"
_MARKUP = rf"""(?=[%{{}}$\#:<\[!`*_~&\\hfw]|[A-Z][A-Za-z]{{0,7}}<sub>)(?:
        (?P<address>{_WEB_ADDRESS}) | (?P<wrapper>{tags.WRAPPERS}) | (?P<code>{tags.CODE}) | (?P<tag>{tags.ANGLED})
      | (?P<escape>%%|&(?P<entity>[A-Za-z][\w.]{{1,30}}|\#[0-9]{{1,7}}|\#[xX][0-9A-Fa-f]{{1,6}});)
      | (?P<placeholder>{_PLACEHOLDER}) | (?P<emphasis>{tags.EMPHASIS})
      | (?P<placeholder>(?<!\w)__[A-Za-z]\w{{0,60}}__) | (?P<count>\#)
    )"""
_SIGN = regex.compile(r"[%{$<\[`*_~&\\|]|(?<![A-Za-z0-9]):[a-zA-Z]")
_GROUPS = ("placeholder", "tag", "emphasis", "wrapper", "code", "escape", "count", "address")
_SIMPLE = {"code": MarkKind.VERBATIM, "placeholder": MarkKind.PLACEHOLDER}


def marks(text: str) -> tuple[Mark, ...]:
    """In order, and none inside another: a placeholder in a tag's attribute is part of the tag."""
    patterns = date_patterns(text)
    if not _SIGN.search(text):
        return tuple(Mark(MarkKind.DATE_PATTERN, *span) for span in patterns)
    found = _marks(text)
    free = [span for span in patterns if not overlaps_any(span, found)]
    return tuple(sorted([*found, *(Mark(MarkKind.DATE_PATTERN, *s) for s in free)], key=attrgetter("start")))


def indivisible_spans(text: str) -> list[tuple[int, int]]:
    """Where no segment may end: inside a mark, a pair of tags, or a plural or select."""
    spans = [(mark.start, max(mark.end, mark.mate + 1)) for mark in marks(text)]
    return sorted(spans + [(part.start, part.end) for part in parts_of(text)[1::2]]) if spans else []


def closing_tag(text: str, opening: str) -> str:
    """What closes the first pair that opens so. Empty if none does."""
    found = marks(text)
    first = next((mark for mark in found if mark.mate > mark.start and text[mark.start : mark.end] == opening), None)
    return next((text[mark.start : mark.end] for mark in found if first and mark.start == first.mate), "")


@lru_cache(512)
def _marks(text: str) -> tuple[Mark, ...]:
    return tuple(tags.paired(_in_parts(text, parts_of(text), is_counted=False), text))


def _in_parts(text: str, parts: Parts, *, is_counted: bool, is_icu: bool = False) -> Iterator[Mark]:
    is_icu = is_icu or any(isinstance(part, Choice) and part.is_icu for part in parts)
    for part in parts:
        if isinstance(part, Choice):
            yield from _in_choice(text, part, is_counted)
            continue
        start = part.start
        for quoted in QUOTED.finditer(text, start, part.end) if is_icu else ():
            if quoted[0] != "''":
                yield from _scanned(text, start, quoted.start(), is_counted)
                yield Mark(MarkKind.VERBATIM, *quoted.span())
                start = quoted.end()
        yield from _scanned(text, start, part.end, is_counted)


def _in_choice(text: str, choice: Choice, is_counted: bool) -> Iterator[Mark]:
    is_counted = choice.is_icu and (is_counted or choice.kind != SELECT)
    if choice.is_icu:
        yield Mark(MarkKind.SYNTAX, choice.start, choice.head_end)
    for branch in choice.branches:
        opening, closing = (branch.start, branch.body.end) if choice.is_icu else (-1, -1)
        if branch.start < branch.body.start:
            yield Mark(MarkKind.SYNTAX, branch.start, branch.body.start, branch.selector, closing)
        yield from _in_parts(text, branch.parts, is_counted=is_counted, is_icu=choice.is_icu)
        if branch.body.end < len(text):
            yield Mark(MarkKind.SYNTAX, branch.body.end, branch.body.end + 1, mate=opening)
    if choice.is_icu:
        yield Mark(MarkKind.SYNTAX, choice.end - 1, choice.end)


def _scanned(text: str, start: int, end: int, is_counted: bool) -> Iterator[Mark]:
    """The tags of pairs are given unpaired. `is_counted` says that `#` is the number of an ICU plural."""
    closes: list[Mark] = []
    while True:
        found = _markup().search(text, start, closes[-1].start if closes else end)
        if not found:
            if not closes:
                return
            start = closes[-1].end
            yield closes.pop()
            continue
        start, group = found.end(), next(name for name in _GROUPS if found[name])
        if group in ("wrapper", "emphasis"):
            yield Mark(MarkKind.OPEN, *found.span("open"), found["open"])
            closes.append(Mark(MarkKind.CLOSE, *found.span("close"), found["open"]))
            start = found.end("open")
        elif group == "tag" and _is_prose(text, found):
            start = found.start() + 1
        elif group == "tag":
            yield tags.tag_of(found)
        elif group == "escape":
            is_known = not (name := found["entity"]) or name[0] == "#" or f"{name};" in html5
            yield Mark(MarkKind.ESCAPE if is_known else MarkKind.PLACEHOLDER, *found.span())
        elif group in _SIMPLE or (group == "count" and is_counted):
            yield Mark(_SIMPLE.get(group, MarkKind.PLACEHOLDER), *found.span())


@cache
def _markup() -> regex.Pattern[str]:
    """It takes long enough to compile to show in a command's start, and most texts never need it."""
    return regex.compile(_MARKUP, regex.VERBOSE)


def _is_prose(text: str, tag: regex.Match[str]) -> bool:
    """Words in brackets may have markup of their own, as `[see %s]` and `<no %s>` do."""
    if tag[0][0] == "{" or " " not in tag[0] or (tag[0][0] == "<" and ("=" in tag[0] or tag["empty"])):
        return False
    return f"{tag[0][0]}/{tag['name']}" not in text
