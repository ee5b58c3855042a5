"""Aligned sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from workbench.errors import UserError
from workbench.memory.doubts import DOUBTFUL
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText


@dataclass(frozen=True, slots=True)
class Sentence:
    text: TaggedText
    ends_paragraph: bool = True


@dataclass(frozen=True, slots=True)
class Pair:
    """Sentences and those that translate them. With none on one side, it is an omission."""

    sources: tuple[TaggedText, ...]
    targets: tuple[TaggedText, ...]
    confidence: float = 1.0
    is_dropped: bool = False
    origin: str = ""
    """Which document of a folder it is from."""

    @property
    def source(self) -> TaggedText:
        return joined(self.sources)

    @property
    def target(self) -> TaggedText:
        return joined(self.targets)

    @property
    def is_kept(self) -> bool:
        return bool(self.sources and self.targets) and not self.is_dropped

    @property
    def is_doubtful(self) -> bool:
        return self.confidence < DOUBTFUL and not self.is_dropped


@dataclass(frozen=True)
class Alignment:
    pairs: Sequence[Pair]
    languages: LanguagePair
    originals: tuple[Path, Path]
    """Two documents, or two folders of them."""
    documents: Sequence[tuple[Path, Path]] = ()
    """The files of the folders that were paired."""
    left_out: Sequence[tuple[Path, UserError]] = ()
    """Their other files, each with the reason."""


def joined(sentences: Sequence[TaggedText]) -> TaggedText:
    """One text, with its codes numbered from 1: two paragraphs may each have a code 1."""
    parts: list[TaggedText | str] = []
    used = 0
    for sentence in sentences:
        numbers = {number: place for place, number in enumerate({c.number: 0 for _, c in sentence.codes}, used + 1)}
        codes = tuple((at, replace(code, number=numbers[code.number])) for at, code in sentence.codes)
        parts += [" ", TaggedText(sentence.text, codes)]
        used += len(numbers)
    return TaggedText.of(parts[1:])


def part_of(tagged: TaggedText, start: int, end: int) -> TaggedText:
    """A span with the codes inside it, and those at its edges whose other halves are inside."""
    inside = {code.number for at, code in tagged.codes if start < at < end}
    codes = [(at - start, code) for at, code in tagged.codes if start <= at <= end and code.number in inside]
    return TaggedText(tagged.text[start:end], tuple(codes))
