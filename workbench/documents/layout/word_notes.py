"""Word's footnotes and endnotes: their numbers, and the ways between them and their sentences."""

from collections.abc import Iterator, Mapping

from workbench.documents.layout.layout import Layout
from workbench.documents.layout.office_text import Content
from workbench.documents.layout.places import NoteLink
from workbench.documents.office.package import W
from workbench.documents.office.pieces import Mark
from workbench.documents.office.runs import Stretch
from workbench.documents.office.word_reading import InRun
from workbench.documents.xml import Element, local_name
from workbench.text.counting import Counting

_COUNTINGS = {"footnote": Counting.DIGITS, "endnote": Counting.LOWER_ROMAN}
_REFERENCES = tuple(f"{W}{kind}Reference" for kind in _COUNTINGS)
_Name = tuple[str, str | None]


class Notes:
    def __init__(self, body: Element) -> None:
        """They are numbered in the order of their references."""
        self._numbers: dict[_Name, str] = {}
        for kind, counting in _COUNTINGS.items():
            names = dict.fromkeys(map(_name, body.iter(f"{W}{kind}Reference")))
            self._numbers |= {name: counting.written(count) for count, name in enumerate(names, 1)}

    def number(self, element: Element) -> str:
        """That of a note, or of a reference to one."""
        return self._numbers.get(_name(element), "")

    def link(self, layout: Layout, contents: Mapping[Element, Content]) -> None:
        inside: dict[_Name, list[int]] = {}
        for element, content in contents.items() if self._numbers else ():
            for note in element.iterancestors(*(W + kind for kind in _COUNTINGS)):
                inside.setdefault(_name(note), []).extend(each for each in content.passages if each in layout.places)
        for content in contents.values() if inside else ():
            for passage, start, reference in _references(content):
                if passage in layout.places and (own := inside.get(_name(reference))):
                    number = self.number(reference)
                    _add(layout, passage, NoteLink(start, number, own[0], 0))
                    for each in own:
                        _add(layout, each, NoteLink(0, number, passage, start))


def _add(layout: Layout, passage: int, link: NoteLink) -> None:
    layout.places[passage] = layout.places[passage]._replace(links=(*layout.places[passage].links, link))


def _name(element: Element) -> _Name:
    return local_name(element).removesuffix("Reference"), element.get(W + "id")


def _references(content: Content) -> Iterator[tuple[int, int, Element]]:
    """Each with its passage and its place in it. One that stands outside any belongs to the text before it."""
    indexes = iter(content.passages)
    passage, end = next(iter(content.passages), -1), 0
    for division in content.divisions:
        marks: list[tuple[int, Mark | None]] = []
        if isinstance(division, Stretch):
            passage, end = next(indexes), division.source.atom_count
            codes = enumerate(division.source.codes)
            marks = [(offset + earlier, division.meanings[code.key][0]) for earlier, (offset, code) in codes]
        elif isinstance(division, Mark):
            marks = [(end, division)]
        for start, mark in marks:
            if mark and isinstance(mark.markup, InRun) and mark.markup.element.tag in _REFERENCES:
                yield passage, start, mark.markup.element
