"""Translating Word's automatic numbering: the words in its labels, and the alphabet that it counts in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from workbench.documents.office.numbering import COUNTER, COUNTINGS, Label, Numbering, setting
from workbench.documents.office.package import Package, Part, W
from workbench.documents.office.paragraphs import Paragraph
from workbench.documents.office.pieces import PLAIN, Mark, Piece, Role, Text
from workbench.documents.office.word_direction import turn_label
from workbench.documents.xml import Element
from workbench.text.counting import Counting
from workbench.text.languages import ARABIC, is_right_to_left
from workbench.text.list_letters import counting_in, in_step
from workbench.text.tagged import TaggedText

PLACE = "Automatic numbering"
_NAMES = {counting: name for name, counting in COUNTINGS.items()}
_IN_ENGLISH = ("ordinal", "ordinalText", "cardinalText")
"""Word writes `1st`, `First` and `One` in no Arabic words."""


class Lists:
    def __init__(self, package: Package, stories: Sequence[Part]) -> None:
        self._package, self._stories, self._numbering = package, stories, Numbering(package)

    @cached_property
    def labels(self) -> dict[Element, Label]:
        return {each: label for part in self._stories for each, label in self._numbering.labels(part.root).items()}

    def paragraphs(self) -> Iterator[Paragraph]:
        """The patterns with words in them, such as `Article %1.`, that some paragraph shows."""
        for part in self._numbering.parts:
            worded = [level for level in part.root.iter(W + "lvl") if _has_words(level)]
            for level in worded:
                if level in self._used:
                    pieces = list(_pieces(setting(level, "lvlText")))
                    rewrite = partial(_rewrite, level)
                    yield Paragraph(part, PLACE, pieces, rewrite, family=part, is_copy=True, element=level)

    def references(self, language: str) -> "References":
        """Ask before `turn`."""
        counts: dict[Counting, set[int]] = defaultdict(set)
        for label in self.labels.values():
            counts[COUNTINGS.get(setting(label.levels[-1], "numFmt"), Counting.DIGITS)].add(label.counts[-1])
        return References(counts, language)

    def turn(self, language: str) -> None:
        for level in self._used:
            if (properties := level.find(W + "rPr")) is not None:
                turn_label(properties, is_right_to_left(language))
        formats = [(self._numbering.parts[0], level.find(W + "numFmt")) for level in self._used]
        # Footnotes may be lettered too.
        for part in (self._package.main, *self._package.main.related("settings")):
            formats += ((part, each) for each in part.root.iter(W + "numFmt"))
        for part, element in formats:
            name = "" if element is None else element.get(W + "val", "")
            new = _NAMES[counting_in(language, COUNTINGS[name])] if name in COUNTINGS else name
            if name in _IN_ENGLISH and language == ARABIC:
                new = "decimal"
            if element is not None and new != name:
                element.set(W + "val", new)
                part.changed = True
        for part in self._numbering.parts if self._used else ():
            part.changed = True

    @cached_property
    def _used(self) -> set[Element]:
        levels = {level for label in self.labels.values() for level in label.levels if level is not None}
        return {level for level in levels if setting(level, "numFmt") != "bullet"}


class References:
    """Keeps a typed `3.2(a)` in step with the lists that change alphabet."""

    def __init__(self, counts: dict[Counting, set[int]], language: str) -> None:
        self._language = language
        self._counts = {each: own for each, own in counts.items() if counting_in(language, each) is not each}
        # Where a document has both, `(i)` may be a Roman one, and a jim the third letter or the fifth.
        for letters, roman in (
            (Counting.LOWER_LETTERS, Counting.LOWER_ROMAN),
            (Counting.UPPER_LETTERS, Counting.UPPER_ROMAN),
        ):
            numerals = set(map(roman.written, counts.get(roman, ())))
            if letters in self._counts:
                self._counts[letters] = {count for count in counts[letters] if letters.written(count) not in numerals}
        if Counting.ABJAD in self._counts:
            self._counts.pop(Counting.HIJAI, None)

    def __call__(self, source: TaggedText, target: TaggedText) -> TaggedText:
        for counting, counts in self._counts.items() if "(" in source.text else ():
            target = in_step(source.text, target, self._language, counting, counts)
        return target


def _has_words(level: Element) -> bool:
    return setting(level, "numFmt") != "bullet" and any(map(str.isalpha, setting(level, "lvlText")))


def _pieces(pattern: str) -> Iterator[Piece]:
    for at, part in enumerate(COUNTER.split(pattern)):
        if at % 2:
            yield Mark(Role.OBJECT, "number", f"%{part}")
        elif part:
            yield Text(part, PLAIN)


def _rewrite(level: Element, pieces: Sequence[Piece], language: str) -> None:
    pattern = "".join(piece.text if isinstance(piece, Text) else piece.markup for piece in pieces)
    for element in level.iterfind(W + "lvlText"):
        element.set(W + "val", pattern)
