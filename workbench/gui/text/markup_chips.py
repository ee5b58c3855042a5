"""The chips of markup that stands in the text itself: placeholders, tags, code spans and the syntax of plurals."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import regex

from workbench.text.markup.mark import Mark, MarkKind
from workbench.text.markup.scanning import marks
from workbench.text.tagged import TaggedText

_LONGEST_LABEL = 28
_NAME = regex.compile(r"^[<\[{]+[/#]?([\w:-]+)")
_ADDRESS = regex.compile(r"(?s)^\]\(.*|^\s<.*")


def labelled_marks(tagged: TaggedText, source: TaggedText) -> Iterator[tuple[Mark, str]]:
    """A placeholder has the number that it has in the source, counted on from the codes."""
    found = marks(tagged.text)
    if not found:
        return
    first_number = 1 + max((code.number for _, code in source.codes), default=0)
    numbers = defaultdict(list)
    for number, name in reversed(list(enumerate(_placeholder_names(source.text), first_number))):
        numbers[name].append(number)
    for mark in found:
        written = tagged.text[mark.start : mark.end]
        label = " ".join(_label(mark, written).split())
        label = label if len(label) <= _LONGEST_LABEL else label[:_LONGEST_LABEL] + "…"
        yield mark, f"{numbers[written].pop()} {label}" if numbers[written] else label


def _label(mark: Mark, written: str) -> str:
    """A pair's shape says which end it is, and its tooltip has the attributes."""
    if mark.kind is MarkKind.SYNTAX:
        return mark.name or written.strip(",")
    if not mark.kind.is_tag:
        return written
    if name := _NAME.match(written):
        return "/" * (name[0].lstrip("<[{")[0] == "/") + name[1]
    return _ADDRESS.sub("](…)" if written[0] == "]" else "<…>`", written)


@lru_cache(1)
def _placeholder_names(source: str) -> list[str]:
    """The source's placeholders, which stay the same while its target is typed. A plural's `#` needs no number."""
    names = (source[mark.start : mark.end] for mark in marks(source) if mark.kind is MarkKind.PLACEHOLDER)
    return [name for name in names if name != "#"]
