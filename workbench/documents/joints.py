"""How the codes of passages that are joined into one are numbered: each passage's go on from the last's."""

from collections.abc import Iterable
from dataclasses import replace

from workbench.text.tagged import TaggedText


def highest_code(source: TaggedText) -> int:
    return max((code.number for _, code in source.codes), default=0)


def renumbered(text: TaggedText, shift: int) -> TaggedText:
    return TaggedText(text.text, tuple((at, replace(code, number=code.number + shift)) for at, code in text.codes))


def joined_source(sources: Iterable[TaggedText]) -> TaggedText:
    whole = TaggedText()
    for source in sources:
        whole = TaggedText.of([whole, renumbered(source, highest_code(whole))])
    return whole
