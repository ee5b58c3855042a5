"""Slides, and documents that came from Word, have all of a paragraph in spans. The commonest needs no codes."""

from collections import Counter
from collections.abc import Iterable, Iterator

from workbench.documents.opendocument.paragraphs import FIELDS
from workbench.documents.tree_text import Mark
from workbench.text.tagged import CodeKind


def usual_span(content: Iterable[str | Mark]) -> Mark | None:
    """None if some words are in no span, one span is inside another, or a field, which can hold none, has words."""
    lengths: Counter[object] = Counter()
    spans: dict[object, Mark] = {}
    look = None
    for part in content:
        if isinstance(part, str):
            lengths[look] += len("".join(part.split()))
        elif part.element.tag in FIELDS and part.kind is CodeKind.OPEN:
            return None
        elif part.look and part.kind is CodeKind.OPEN:
            if look:
                return None
            look = part.look
            spans.setdefault(look, part)
        elif part.look:
            look = None
    return None if lengths[None] else spans.get(max(lengths, key=lengths.__getitem__, default=None))


def without_span(content: Iterable[str | Mark], usual: Mark | None) -> Iterator[str | Mark]:
    return (part for part in content if not (usual and isinstance(part, Mark) and part.look == usual.look))


def within_span(content: Iterable[str | Mark], usual: Mark | None) -> Iterator[str | Mark]:
    """The content, with whatever is in no span put in the usual one."""
    depth = 0
    for part in filter(None, content):
        if isinstance(part, Mark) and part.kind is not CodeKind.STANDALONE:
            depth += bool(part.look) * (1 if part.kind is CodeKind.OPEN else -1)
            yield part
        elif usual and not depth:
            yield from (usual, part, usual._replace(kind=CodeKind.CLOSE))
        else:
            yield part
