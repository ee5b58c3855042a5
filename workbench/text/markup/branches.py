"""Messages that choose among wordings: ICU's plurals and selects, and the pipes of Symfony and Laravel."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
PLURAL, ORDINAL, SELECT, INTERVALS, PIPES = "plural", "selectordinal", "select", "intervals", "pipes"
DEEPEST = 12

_HEAD = re.compile(r"\{\s*([\w.]+)\s*,\s*(plural|selectordinal|select)\s*,(\s*offset:\s*\d+)?")
_SELECTOR = re.compile(r"\s*(=-?[0-9]+(?:\.[0-9]+)?|[\w-]+)\s*\{")
_END = re.compile(r"\s*\}")
# An apostrophe quotes only where syntax follows it.
QUOTED = re.compile(r"''|'[{}#](?:[^']|'')*+'")
_SIGN = re.compile(rf"{QUOTED.pattern}|[{{}}]")
_NUMBER_SIGN = re.compile(rf"{QUOTED.pattern}|(?<!&)#(?:(?:st|nd|rd|th)\b)?")
_BOUND = r"\s*(?:[-+]?Inf|\*|-?[0-9]+(?:\.[0-9]+)?)\s*"
_INTERVAL = re.compile(rf"\s*(\{{{_BOUND}(?:,{_BOUND})*\}}|[\[\]]{_BOUND},{_BOUND}[\[\]]) ?")
_PIPE = re.compile(r"(?<!\|)\|(?!\|)")
_COUNT = re.compile(r"%count%|:count\b|\{\{ ?(?:count|limit) ?\}\}|\{(?:count|n)\}")


@dataclass(frozen=True)
class Stretch:
    """Text without choices in it."""

    start: int
    end: int


@dataclass(frozen=True)
class Branch:
    selector: str
    """`few`, `=0`, `female` or `[2,*]`. Among bare pipes, the plural form that the branch's place gives it."""
    start: int
    """Where its selector starts."""
    parts: tuple["Stretch | Choice", ...]
    """They begin and end with a stretch, which may be empty."""

    @property
    def body(self) -> Stretch:
        return Stretch(self.parts[0].start, self.parts[-1].end)


@dataclass(frozen=True)
class Choice:
    kind: str
    argument: str
    start: int
    head_end: int
    end: int
    branches: tuple[Branch, ...]

    @property
    def is_icu(self) -> bool:
        return self.kind in (PLURAL, ORDINAL, SELECT)

    def branch(self, *selectors: str) -> Branch:
        """That of the first of these selectors that it has, or else the one for all other cases."""
        by_selector = {branch.selector: branch for branch in self.branches}
        return next((by_selector[each] for each in (*selectors, "other") if each in by_selector), self.branches[-1])


Parts = tuple[Stretch | Choice, ...]


class BrokenSyntaxError(ValueError):
    def __init__(self, offset: int) -> None:
        self.offset = offset


@lru_cache(256)
def parts_of(text: str) -> Parts:
    """The message's stretches and choices. One whose syntax is broken is a single stretch."""
    try:
        return parsed(text)
    except BrokenSyntaxError:
        return (Stretch(0, len(text)),)


def parsed(text: str) -> Parts:
    if "{" in text and _HEAD.search(text):
        parts = _message(text, 0, 0)
        if parts[-1].end < len(text):
            raise BrokenSyntaxError(parts[-1].end)
        return parts
    if "|" in text and (choice := piped(text)) and (choice.kind == INTERVALS or _are_plural_forms(text, choice)):
        return Stretch(0, 0), choice, Stretch(len(text), len(text))
    return (Stretch(0, len(text)),)


def is_broken(text: str) -> bool:
    try:
        parsed(text)
    except BrokenSyntaxError:
        return True
    return False


def choices_in(parts: Parts) -> Iterator[Choice]:
    """At any depth, each before those inside it."""
    for part in parts:
        if isinstance(part, Choice):
            yield part
            for branch in part.branches:
                yield from choices_in(branch.parts)


def expansions(text: str, parts: Parts) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each branch's selectors and whole sentence, in which any other choice takes its branch for all other cases."""
    if len(parts) == 1:
        yield (), text[parts[0].start : parts[0].end]
    for at, part in enumerate(parts):
        for branch in part.branches if isinstance(part, Choice) else ():
            for selectors, words in expansions(text, branch.parts):
                yield (branch.selector, *selectors), _usual(text, parts[:at]) + words + _usual(text, parts[at + 1 :])


def _usual(text: str, parts: Parts) -> str:
    return "".join(
        _usual(text, part.branch().parts) if isinstance(part, Choice) else text[part.start : part.end] for part in parts
    )


def piped(text: str) -> Choice | None:
    """The text read as the branches between its pipes."""
    ends = [*(pipe.start() for pipe in _PIPE.finditer(text)), len(text)]
    starts = [0, *(end + 1 for end in ends[:-1])]
    if len(ends) == 1:
        return None
    intervals = [_INTERVAL.match(text, start, end) for start, end in zip(starts, ends, strict=True)]
    # `{0} | {1}` is two placeholders.
    has_intervals = any(
        found and (found[1][0] != "{" or sum(map(bool, intervals)) > 1) and text[found.end() : end].strip()
        for found, end in zip(intervals, ends, strict=True)
    )
    names = {2: ("one", "other"), 3: ("zero", "one", "other"), 6: PLURAL_FORMS}.get(len(ends), ("other",) * len(ends))
    branches = tuple(
        Branch(found[1].replace(" ", ""), start, (Stretch(found.end(), end),))
        if found and has_intervals
        else Branch(name, start, (Stretch(start, end),))
        for name, found, start, end in zip(names, intervals, starts, ends, strict=True)
    )
    return Choice(INTERVALS if has_intervals else PIPES, "", 0, 0, len(text), branches)


def interval_bounds(interval: str) -> tuple[float, float]:
    """The least and the greatest count of `{1,2}`, `[2,*]` or `]1,Inf[`."""
    bounds = [float(each.replace("*", "inf")) for each in interval[1:-1].split(",")]
    if interval[0] == "{":
        return min(bounds), max(bounds)
    low = 0 if math.isinf(bounds[0]) else math.floor(bounds[0]) + (interval[0] == "]")
    return low, bounds[1] - (interval[-1] == "[")


def number_signs(text: str, stretch: Stretch) -> list[tuple[int, int]]:
    """Each `#` of a plural's branch, with the ending that makes it an English ordinal."""
    return [sign.span() for sign in _NUMBER_SIGN.finditer(text, stretch.start, stretch.end) if sign[0][0] == "#"]


def _are_plural_forms(text: str, choice: Choice) -> bool:
    """Bare pipes also part the items of a menu or a table's row."""
    bodies = [text[branch.body.start : branch.body.end] for branch in choice.branches]
    return len(bodies) in (2, 3, 6) and all(map(str.strip, bodies)) and bool(_COUNT.search(bodies[-1]))


def _message(text: str, start: int, depth: int) -> Parts:
    """Up to the brace that closes it, or the end."""
    parts: list[Stretch | Choice] = []
    at, opened = start, []
    while sign := _SIGN.search(text, at):
        at = sign.end()
        if head := _HEAD.match(text, sign.start()):
            choice = _choice(text, head, depth + 1)
            parts += [Stretch(start, sign.start()), choice]
            at = start = choice.end
        elif sign[0] == "{":
            opened.append(sign.start())
        elif sign[0] == "}" and opened:
            opened.pop()
        elif sign[0] == "}":
            return *parts, Stretch(start, sign.start())
    if opened:
        raise BrokenSyntaxError(opened[-1])
    return *parts, Stretch(start, len(text))


def _choice(text: str, head: re.Match[str], depth: int) -> Choice:
    branches: list[Branch] = []
    at = head.end()
    while depth <= DEEPEST and (selector := _SELECTOR.match(text, at)):
        branches.append(Branch(selector[1], selector.start(1), _message(text, selector.end(), depth)))
        at = branches[-1].body.end + 1
    if not branches or at > len(text) or not (end := _END.match(text, at)):
        raise BrokenSyntaxError(min(len(text) - 1, len(text) - len(text[at:].lstrip())))
    return Choice(head[2], head[1], head.start(), head.end(), end.end(), tuple(branches))
