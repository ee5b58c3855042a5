"""Translating automatic numbering: the words in its labels, the alphabet that it counts in, and its side."""

from collections.abc import Iterator

from workbench.documents.office.list_labels import References
from workbench.documents.opendocument.names import FO, LIBREOFFICE, STYLE, TEXT
from workbench.documents.opendocument.package import Package
from workbench.documents.xml import Element, ensured_child, writable
from workbench.text.counting import Counting
from workbench.text.languages import is_right_to_left
from workbench.text.list_letters import counting_in
from workbench.text.tagged import Code, CodeKind, TaggedText

_PREFIX, _SUFFIX, _FORMAT = (f"{STYLE}num-{name}" for name in ("prefix", "suffix", "format"))
_PATTERN = LIBREOFFICE + "num-list-format"
_NUMBER = Code(CodeKind.STANDALONE, 1, "number")
_ALEF, _HAMZA_ALEF, _BEH = "\N{ARABIC LETTER ALEF}", "\N{ARABIC LETTER ALEF WITH HAMZA ABOVE}", "\N{ARABIC LETTER BEH}"
# LibreOffice names an alphabet by its first three letters.
_FORMATS = {
    Counting.LOWER_LETTERS: "a",
    Counting.UPPER_LETTERS: "A",
    Counting.LOWER_ROMAN: "i",
    Counting.UPPER_ROMAN: "I",
    Counting.ABJAD: f"{_ALEF}, {_BEH}, \N{ARABIC LETTER JEEM}, ...",
    Counting.HIJAI: f"{_HAMZA_ALEF}, {_BEH}, \N{ARABIC LETTER TEH}, ...",
}
_COUNTINGS = {name: counting for counting, name in _FORMATS.items()}
_MOST_ITEMS = 8
"""Later letters in brackets are more often Roman numerals, units and abbreviations."""


class Lists:
    def __init__(self, package: Package) -> None:
        self._is_text = package.is_text
        self._roots = [part.root for part in package.parts if not part.is_chart]
        self._levels = list(_used_levels(self._roots))

    def labels(self) -> dict[TaggedText, list[Element]]:
        """Those with words in them, such as `Article 1.`, each with the levels that show it."""
        found: dict[TaggedText, list[Element]] = {}
        for level in self._levels:
            label = TaggedText.of([level.get(_PREFIX, ""), _NUMBER, level.get(_SUFFIX, "")])
            if level.get(_FORMAT) and any(map(str.isalpha, label.text)):
                found.setdefault(label, []).append(level)
        return found

    def references(self, language: str) -> References:
        """Ask before `turn`."""
        countings = filter(None, (_COUNTINGS.get(level.get(_FORMAT, "")) for level in self._levels))
        return References({each: set(range(1, _MOST_ITEMS + 1)) for each in countings}, language)

    def turn(self, language: str) -> None:
        notes = (each for root in self._roots for each in root.iter(TEXT + "notes-configuration"))
        for level in (*self._levels, *notes):
            if counting := _COUNTINGS.get(level.get(_FORMAT, "")):
                level.set(_FORMAT, _FORMATS[counting_in(language, counting)])
        # To Writer a label's start is its left in either direction, so it would hang out into the margin.
        usual, other = ("start", "end") if is_right_to_left(language) else ("end", "start")
        for level in self._levels if self._is_text else ():
            properties = ensured_child(level, STYLE + "list-level-properties")
            if properties.get(FO + "text-align", "start") == usual:
                properties.set(FO + "text-align", other)


def relabel(level: Element, label: TaggedText) -> None:
    at = next((at for at, _ in label.codes), len(label.text))
    prefix, suffix = writable(label.text[:at]), writable(label.text[at:])
    if pattern := level.get(_PATTERN):
        numbers = pattern.removeprefix(level.get(_PREFIX, "")).removesuffix(level.get(_SUFFIX, ""))
        level.set(_PATTERN, prefix + numbers + suffix)
    level.attrib.update({_PREFIX: prefix, _SUFFIX: suffix})


def _used_levels(roots: list[Element]) -> Iterator[Element]:
    named = {each.get(TEXT + "style-name") for root in roots for each in root.iter(TEXT + "list")}
    named |= {each.get(STYLE + "list-style-name") for root in roots for each in root.iter(STYLE + "style")}
    named |= {each.get(TEXT + "style-override") for root in roots for each in root.iter(TEXT + "list-item")}
    headings = {each.get(TEXT + "outline-level", "1") for root in roots for each in root.iter(TEXT + "h")}
    for root in roots:
        for style in root.iter(TEXT + "list-style"):
            yield from style.iterchildren(f"{TEXT}*") if style.get(STYLE + "name") in named else ()
        yield from (each for each in root.iter(TEXT + "outline-level-style") if each.get(TEXT + "level") in headings)
