"""Turning the text and inline elements of an XML paragraph into a passage, and a translation back into them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from workbench.documents.inline import SPACES, Piece, inline_of
from workbench.documents.targets import readable
from workbench.documents.xml import Element, writable
from workbench.text.tagged import CodeKind, TaggedText


class Mark(NamedTuple):
    """The start or end of an inline element, or the whole of one that holds none of the paragraph's text."""

    kind: CodeKind
    element: Element
    label: str = ""
    look: object = None
    """Neighbouring pairs with the same look, other than None, are one pair."""


class TreeText:
    """A paragraph's content. `source` is empty if it has no text."""

    def __init__(self, content: Iterable[str | Mark]) -> None:
        self._content = _joined(content)
        pieces = [
            Piece(at, at + 1, part) if isinstance(part, str) else Piece(at, at + 1, part.label, part.kind, part.element)
            for at, part in enumerate(self._content)
        ]
        self._inline = inline_of(pieces, "." * len(pieces))
        self.source = self._inline.source if self._inline else TaggedText()

    def translated(self, target: TaggedText) -> Iterator[str | Mark]:
        """The content with this in place of `source`. What stood round the source stands round it."""
        assert self._inline
        start, end, _, tags = self._inline
        first, last = self._content[start], self._content[end - 1]
        yield from self._content[:start]
        if isinstance(first, str):
            yield first.removesuffix(first.lstrip(SPACES))
        for part in readable(target).parts():
            yield writable(part) if isinstance(part, str) else self._content[tags[part.key].start]
        if isinstance(last, str):
            yield last.removeprefix(last.rstrip(SPACES))
        yield from self._content[end:]


def append_text(parent: Element, text: str) -> None:
    if (last := next(parent.iterchildren(reversed=True), None)) is not None:
        last.tail = (last.tail or "") + text
    else:
        parent.text = (parent.text or "") + text


def _joined(content: Iterable[str | Mark]) -> list[str | Mark]:
    """Editors cut one stretch of formatting into many, and each would be a pair of codes."""
    joined: list[str | Mark] = []
    opened: list[Mark] = []
    for part in filter(None, content):
        last = joined[-1] if joined else None
        if isinstance(part, str):
            if isinstance(last, str):
                joined[-1] = last + part
            else:
                joined.append(part)
        elif part.kind is CodeKind.STANDALONE:
            joined.append(part)
        elif part.kind is CodeKind.CLOSE:
            joined.append(opened.pop()._replace(kind=CodeKind.CLOSE))
        elif isinstance(last, Mark) and last.kind is CodeKind.CLOSE and part.look and last.look == part.look:
            joined.pop()
            opened.append(last)
        else:
            joined.append(part)
            opened.append(part)
    return joined
