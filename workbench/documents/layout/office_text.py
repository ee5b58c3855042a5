"""The runs of a paragraph of Word, PowerPoint or Excel, with the places of its passages."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from workbench.documents.layout.blocks import Ink, Run
from workbench.documents.layout.layout import Layout
from workbench.documents.layout.places import Place
from workbench.documents.office.paragraphs import Paragraph, numbered
from workbench.documents.office.pieces import Mark, Piece, Style, Text
from workbench.documents.office.runs import Stretch
from workbench.documents.xml import Element
from workbench.text.faces import Dress, Face
from workbench.text.tagged import CodeKind

EMUS_A_POINT = 12_700
_NUMBER = re.compile(r"-?\d{1,12}(?:\.\d{1,20})?")
_COLOUR = re.compile(r"(?:[0-9A-Fa-f]{2})?([0-9A-Fa-f]{6})")
_SIZES = (4.0, 200.0)
_LONGEST_CHIP = 24


class Content(NamedTuple):
    divisions: list[Piece | Stretch]
    passages: list[int]
    """The index of each stretch among the divisions."""


def contents(paragraphs: Iterable[Paragraph], layout: Layout) -> dict[Element, Content]:
    """By the element that holds each paragraph."""
    found = {}
    for done, (paragraph, divisions, stretches) in enumerate(numbered(paragraphs)):
        if paragraph.element is not None:
            found[paragraph.element] = Content(divisions, [index for index, _ in stretches])
        if not done % 50:
            layout.progress(0, 0)
    return found


def runs_of(
    content: Content, layout: Layout, place: Place, ink_of: Callable[[Style], Ink], shown: Callable[[Mark], Run | None]
) -> tuple[Run, ...]:
    """`shown` gives what a mark looks like, if anything."""
    runs, indexes = [], iter(content.passages)
    for division in content.divisions:
        if isinstance(division, Text):
            runs.append(Run(division.text, ink_of(division.style)))
        elif isinstance(division, Mark):
            runs += filter(None, [shown(division)])
        else:
            codes = {}
            for (kind, number), (mark, style) in division.meanings.items():
                if kind is CodeKind.OPEN and style:
                    codes[number] = Run("", ink_of(style))
                elif kind is CodeKind.STANDALONE and mark and (run := shown(mark)):
                    codes[number] = run
            runs.append(Run("", ink_of(division.base), index := next(indexes), tuple(codes.items())))
            layout.place(index, division.source.text, place._replace(dress=_dress(runs[-1])))
    return tuple(runs)


def number_in(element: Element | None, attribute: str, default: float = 0) -> float:
    text = "" if element is None else element.get(attribute, "")
    return float(text) if _NUMBER.fullmatch(text) else default


def colour_of(digits: str | None) -> str:
    found = _COLOUR.fullmatch(digits or "")
    return f"#{found[1].lower()}" if found else ""


def legible(size: float) -> float:
    return min(max(size, _SIZES[0]), _SIZES[1])


def _dress(run: Run) -> Dress:
    faces = tuple((number, code.ink.face) for number, code in run.codes if not code.text)
    texts = ((number, code) for number, code in run.codes if code.text.strip())
    shown = tuple((number, "\N{DAGGER}" * (Face.RAISED in code.ink.face) + _cut(code.text)) for number, code in texts)
    return Dress(run.ink.face, faces, shown)


def _cut(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_CHIP else f"{text[:_LONGEST_CHIP]}…"
