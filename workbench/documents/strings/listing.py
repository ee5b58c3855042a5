"""The messages of a file in one language, each with where it is written and how to write another in its place."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from workbench.documents.inline import spliced

Span = tuple[int, int]
Edit = tuple[int, int, str]

_INDENT = re.compile(r"(\r\n|[\r\n])([ \t-]*)\Z")
_LONGEST_INDENT = 400
_TO_NEXT_MEMBER = re.compile(r"(?s)(?:(?:\s|//[^\n]*+|/\*.*?\*/)*+,)?\s*")


@dataclass(frozen=True, slots=True)
class Value:
    text: str
    """As the program gets it, without the file's escapes."""
    span: Span
    written: Callable[[str], str]
    """What stands in `span` for another text."""
    member: Span = (0, 0)
    """A plural form's value with its name, as it is copied for a form that the source lacks."""
    name: Span = (0, 0)


@dataclass(frozen=True, slots=True)
class Message:
    key: str
    values: Mapping[str, Value]
    """By plural form, in the file's order."""
    notes: Sequence[str] = ()
    separator: str = ""
    """What parts two plural forms, besides white space."""
    is_ordinal: bool = False
    is_numbered: bool = False
    """Its forms are named as i18next did until version 21: `_plural`, or `_0` to `_5`."""

    def edits(self, file: str, texts: Mapping[str, str]) -> Iterator[Edit]:
        """For these texts by form. Where the forms are not the file's, they take the places of its last ones."""
        if texts.keys() == self.values.keys():
            changed = ((own, texts[form]) for form, own in self.values.items() if texts[form] != own.text)
            yield from ((*own.span, own.written(text)) for own, text in changed)
            return
        values, named = list(self.values.values()), list(zip(self._names(list(texts)), texts.values(), strict=True))
        for spare in values[: -len(named)]:
            following = _TO_NEXT_MEMBER.match(file, spare.member[1])
            yield spare.member[0], following.end() if following else spare.member[1], ""
        *earlier, last = values[-len(named) :]
        for value, form in zip(earlier, named, strict=False):
            yield *value.member, _member(file, value, *form)
        gap = self.separator + gap_before(file, last.member[0])
        yield *last.member, gap.join(_member(file, last, *form) for form in named[len(earlier) :])

    def _names(self, forms: list[str]) -> list[str]:
        if not self.is_numbered:
            return forms
        return ["", "_plural"] if len(forms) == 2 else [f"_{number}" for number in range(len(forms))]


@dataclass(frozen=True)
class Listing:
    text: str
    messages: list[Message]
    language: str | None = None
    labels: list[Edit] = field(default_factory=list)
    """The edits that make the file say that it is in the target language."""


def gap_before(file: str, start: int) -> str:
    """The white space that puts something on a line of its own, under what begins at `start`."""
    indent = _INDENT.search(file, max(0, start - _LONGEST_INDENT), start)
    return indent[1] + indent[2].replace("-", " ") if indent else " "


def _member(file: str, value: Value, name: str, text: str) -> str:
    edits = [(*value.name, name), *([(*value.span, value.written(text))] if text != value.text else [])]
    return spliced(file, edits, *value.member)
