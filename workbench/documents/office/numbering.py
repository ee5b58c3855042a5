"""Word's automatic numbering: the label that each paragraph of a list shows, such as `2.1`, `(a)` or `Article 3.`"""

import re
from dataclasses import dataclass

from workbench.documents.office.package import Package, W
from workbench.documents.office.word_direction import Styles, style_name
from workbench.documents.office.word_looks import is_on
from workbench.documents.xml import Element, whole_number
from workbench.text.counting import Counting

COUNTINGS = {
    "decimalZero": Counting.TWO_DIGITS,
    "lowerRoman": Counting.LOWER_ROMAN,
    "upperRoman": Counting.UPPER_ROMAN,
    "lowerLetter": Counting.LOWER_LETTERS,
    "upperLetter": Counting.UPPER_LETTERS,
    "arabicAbjad": Counting.ABJAD,
    "arabicAlpha": Counting.HIJAI,
}
"""By Word's name. Any other is shown in digits."""
COUNTER = re.compile(r"%([1-9])")
"""Stands in a label's pattern for the count of a level."""
_DEPTHS = 9


@dataclass(frozen=True, slots=True)
class Label:
    """What a paragraph of a list shows. It is worked out from its levels as they now stand."""

    levels: tuple[Element | None, ...]
    """The definitions (`w:lvl`) of the levels above it, and last its own."""
    counts: tuple[int, ...]

    @property
    def depth(self) -> int:
        """0 at the outermost level."""
        return len(self.counts) - 1

    @property
    def is_bullet(self) -> bool:
        return setting(self.levels[-1], "numFmt") == "bullet"

    @property
    def text(self) -> str:
        """A bullet is often a character of a symbol font, so each is given as the plain one."""
        return "\N{BULLET}" if self.is_bullet else self._at(self.depth)

    def references(self) -> list[str]:
        """How a cross-reference may name it, from the shortest to the fullest: `(a)`, `3.2(a)`."""
        names, depth = [""], self.depth
        while depth >= 0 and setting(self.levels[depth], "numFmt") != "bullet":
            names.append(self._at(depth).strip().rstrip(".") + names[-1])
            shown = (int(found) - 1 for found in COUNTER.findall(setting(self.levels[depth], "lvlText")))
            depth = min([depth, *shown]) - 1
        return names[1:]

    def count(self, counter: str) -> str:
        """What a counter of its pattern, such as `%2`, shows."""
        return self._at(self.depth, counter)

    def _at(self, depth: int, pattern: str = "") -> str:
        own = self.levels[depth]
        is_legal = own is not None and is_on(own.find(W + "isLgl"))

        def count(counter: re.Match[str]) -> str:
            at = int(counter[1]) - 1
            if at > depth or (name := setting(self.levels[at], "numFmt")) in ("none", "bullet"):
                return ""
            return (Counting.DIGITS if is_legal else COUNTINGS.get(name, Counting.DIGITS)).written(self.counts[at])

        return COUNTER.sub(count, pattern or setting(own, "lvlText"))


class Numbering:
    def __init__(self, package: Package) -> None:
        self._package = package
        self.parts = package.main.related("numbering")[:1]
        self._lists = {each.get(W + "numId"): each for part in self.parts for each in part.root.iterfind(W + "num")}
        self._abstract = {
            each.get(W + "abstractNumId"): each for part in self.parts for each in part.root.iterfind(W + "abstractNum")
        }

    def labels(self, root: Element) -> dict[Element, Label]:
        """The label of each paragraph of a story that has one."""
        if not self._lists:
            return {}
        styles = Styles(self._package)
        labels: dict[Element, Label] = {}
        known: dict[str, tuple[Element | None, list[Element | None], dict[int, int]]] = {}
        counters: dict[Element | None, dict[int, int]] = {}
        for paragraph in root.iter(W + "p"):
            number, depth = _numbered_as(paragraph, styles)
            if number not in self._lists:
                continue
            if number not in known:
                known[number] = self._definition(self._lists[number])
            abstract, levels, restarts = known[number]
            if depth is None:
                named = (at for at, level in enumerate(levels) if setting(level, "pStyle") == style_name(paragraph))
                depth = next(named, 0)
            if depth >= _DEPTHS or levels[depth] is None:
                continue
            # Lists with one definition count on from one another, unless one says that it starts again.
            counts = counters.setdefault(abstract, {})
            _count(counts, levels, depth, restarts.pop(depth, None))
            labels[paragraph] = Label(tuple(levels[: depth + 1]), tuple(counts[at] for at in range(depth + 1)))
        return labels

    def _definition(self, instance: Element) -> tuple[Element | None, list[Element | None], dict[int, int]]:
        """What a list is an instance of, its levels, and the counts at which it starts again."""
        abstract = self._abstract.get(setting(instance, "abstractNumId"))
        if style := setting(abstract, "numStyleLink"):
            abstract = next((each for each in self._abstract.values() if setting(each, "styleLink") == style), None)
        overrides = instance.findall(W + "lvlOverride")
        levels = {
            level.get(W + "ilvl"): level
            for holder in ([] if abstract is None else [abstract]) + overrides
            for level in holder.iterfind(W + "lvl")
        }
        restarts = {
            whole_number(each.get(W + "ilvl", "")) or 0: start
            for each in overrides
            if (start := whole_number(setting(each, "startOverride"))) is not None
        }
        return abstract, [levels.get(str(depth)) for depth in range(_DEPTHS)], restarts


def _numbered_as(paragraph: Element, styles: Styles) -> tuple[str, int | None]:
    """Its list and its level, either of which its style may give."""
    layers = [paragraph.find(f"{W}pPr/{W}numPr"), styles.resolved("pPr", style_name(paragraph)).get(W + "numPr")]
    number, depth = (next(filter(None, (setting(layer, name) for layer in layers)), "") for name in ("numId", "ilvl"))
    return number, whole_number(depth)


def _count(counts: dict[int, int], levels: list[Element | None], depth: int, restart: int | None) -> None:
    for at in range(depth + 1):
        if at not in counts:
            counts[at] = whole_number(setting(levels[at], "start")) or 0
        elif at == depth:
            counts[at] += 1
    if restart is not None:
        counts[depth] = restart
    for at in [at for at in counts if at > depth]:
        after = whole_number(setting(levels[at], "lvlRestart"))
        if after is None or depth < after:
            del counts[at]


def setting(parent: Element | None, name: str) -> str:
    found = None if parent is None else parent.find(W + name)
    return "" if found is None else found.get(W + "val", "")
