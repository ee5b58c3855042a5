"""The layout of a Word document."""

from collections.abc import Iterator
from functools import partial

from workbench.documents.layout.blocks import Alignment, Block, Cell, Ink, Picture, Row, Run
from workbench.documents.layout.flow import MOST_IN_A_ROW
from workbench.documents.layout.layout import Layout
from workbench.documents.layout.office_text import EMUS_A_POINT, Content, contents, number_in, runs_of
from workbench.documents.layout.places import Place, Role, Section, Story
from workbench.documents.layout.word_notes import Notes
from workbench.documents.layout.word_styles import WordStyles, fill_of, outline_level, shaped, value
from workbench.documents.office import docx
from workbench.documents.office.numbering import Label
from workbench.documents.office.package import MC, A, Package, Part, R, W
from workbench.documents.office.pieces import Mark, Style, plain_text
from workbench.documents.office.runs import Stretch
from workbench.documents.office.scripts import has_right_to_left
from workbench.documents.office.word_direction import style_name
from workbench.documents.office.word_reading import InRun
from workbench.documents.xml import Element, local_name
from workbench.text.faces import Face
from workbench.text.languages import LanguagePair

# In the order of a page.
_STORIES = {
    "Header": Story.HEADER,
    "": Story.BODY,
    "Footnote": Story.FOOTNOTES,
    "Endnote": Story.ENDNOTES,
    "Footer": Story.FOOTER,
    "Comment": Story.COMMENTS,
}
_WRAPPERS = {W + name for name in ("body", "sdt", "sdtContent", "customXml", "ins", "moveTo", "comment")}
_NOTES = (W + "footnote", W + "endnote")
_BREAKS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n"}
_LONGEST_HEADING = 90


def read(data: bytes, languages: LanguagePair, layout: Layout) -> None:
    package = Package(data, ".docx")
    reader, stories = _Reader(package, languages, layout), docx.stories(package)
    for part, name in sorted(stories, key=lambda story: list(_STORIES).index(story[1])):
        if not name or next(part.root.iter(W + "t", W + "drawing"), None) is not None:
            layout.begin(Section(_STORIES[name]))
            layout.add(reader.story(part))
    reader.notes.link(layout, reader.contents)


class _Reader:
    def __init__(self, package: Package, languages: LanguagePair, layout: Layout) -> None:
        lists, paragraphs = docx.listed(package)
        self.contents, self.notes = contents(paragraphs, layout), Notes(package.main.root)
        self._layout, self._styles, self._part = layout, WordStyles(package), package.main
        self._labels = lists.labels
        self._numbers = {element: label.text.strip() for element, label in lists.labels.items()}
        """As the source has them. The labels themselves now count as the translation will."""
        lists.turn(languages.target)

    def story(self, part: Part) -> Iterator[Block]:
        self._part = part
        return self._blocks(part.root, Place())

    def _blocks(self, parent: Element, place: Place) -> Iterator[Block]:
        for element in parent:
            if element.tag == W + "p":
                yield from self._paragraph(element, place)
            elif element.tag == W + "tbl":
                yield from self._table(element)
            elif element.tag in _NOTES and element.get(W + "type", "normal") == "normal":
                yield from self._blocks(element, Place(role=Role.NOTE, label=self.notes.number(element)))
            elif element.tag in _WRAPPERS:
                yield from self._blocks(element, place)

    def _paragraph(self, element: Element, place: Place) -> Iterator[Block]:
        content, label = self.contents.get(element, Content([], [])), self._labels.get(element)
        properties, style = self._styles.properties(element, label.levels[-1] if label else None), style_name(element)
        text = "".join(each.source.text for each in content.divisions if isinstance(each, Stretch))
        shape = shaped(properties, has_right_to_left(text[:_LONGEST_HEADING]))

        def ink_of(run: Style) -> Ink:
            return self._styles.ink(style, run.properties)

        inks = [ink_of(each.base) for each in content.divisions if isinstance(each, Stretch)]
        if place.role is Role.TEXT or (label and not label.is_bullet and place.role is Role.TABLE_CELL):
            level = outline_level(properties)
            # Contracts often have no heading styles: a short line in bold, with no stop, is a heading.
            is_bold = bool(inks) and all(Face.BOLD in ink.face for ink in inks) and place.role is Role.TEXT
            if not level and is_bold and len(text) < _LONGEST_HEADING and not text.endswith((".", ",", ":")):
                level = label.depth + 1 if label else 1
            role = Role.TITLE if self._styles.is_title(element) else Role.HEADING if level else Role.TEXT
            level = (role is Role.TITLE or level) if self._layout.section.story is Story.BODY else 0
            place = Place(role=role if level else Role.TEXT, label=self._numbers.get(element, ""), level=int(level))
        runs = runs_of(content, self._layout, place, ink_of, partial(self._shown, style, place))
        drawings = list(self._drawings(element, shape.alignment)) if _has_drawings(element) else []
        if runs or label or not drawings:
            ink = (inks or [self._styles.ink(style, None)])[0]
            numeral = self._numeral(label, style) if label else None
            yield shape._replace(runs=runs or (Run("", ink),), numeral=numeral)
        for drawing in drawings:
            if isinstance(drawing, Picture):
                yield drawing
            else:
                yield from self._row([(drawing, Place(role=Role.TEXT_BOX), Cell((), 0, 1))], Row((), 1))

    def _numeral(self, label: Label, style: str | None) -> Run:
        level = label.levels[-1]
        assert level is not None
        ink = self._styles.ink(style, level.find(W + "rPr"))
        content = self.contents.get(level, Content([], []))
        stretches = [each for each in content.divisions if isinstance(each, Stretch)]
        if len(stretches) != 1:
            return Run(label.text, ink)
        marks = ((number, mark) for (_, number), (mark, _) in stretches[0].meanings.items() if mark)
        counts = tuple((number, Run(label.count(mark.markup), ink)) for number, mark in marks)
        return Run(label.text, ink, content.passages[0], counts)

    def _shown(self, style: str | None, place: Place, mark: Mark) -> Run | None:
        markup = mark.markup
        if isinstance(markup, InRun):
            name, ink = local_name(markup.element), self._styles.ink(style, markup.style.properties)
            if name in ("footnoteReference", "endnoteReference", "footnoteRef", "endnoteRef"):
                number = place.label if name.endswith("Ref") else self.notes.number(markup.element)
                return Run(number, ink._replace(face=Face.RAISED))
            return Run(_BREAKS[name], ink) if name in _BREAKS else None
        # A field shows what it was last worked out to be.
        if isinstance(markup, list):
            text = plain_text(markup)
        else:
            text = "".join(markup.itertext("{*}t", with_tail=False)) if isinstance(markup, Element) else ""
        return Run(text, self._styles.ink(style, None)) if text and mark.label else None

    def _drawings(self, parent: Element, alignment: Alignment) -> Iterator[Picture | Element]:
        """A paragraph's pictures, and the content of its text boxes."""
        for element in parent:
            if element.tag in (W + "drawing", W + "pict", W + "object"):
                boxes = [box for box in element.iter(W + "txbxContent") if _outer_box(box) is _outer_box(element)]
                yield from boxes or self._picture(element, alignment)
            elif element.tag not in (MC + "Fallback", W + "del", W + "pPr", W + "rPr"):
                yield from self._drawings(element, alignment)

    def _picture(self, drawing: Element, alignment: Alignment) -> list[Picture]:
        extent, blip = drawing.find("*/{*}extent"), next(drawing.iter(A + "blip"), None)
        width, height = (number_in(extent, name) / EMUS_A_POINT for name in ("cx", "cy"))
        link = None if blip is None else self._part.links.get(blip.get(R + "embed", ""))
        return [Picture(link[1].name if link else "", width, height, alignment)] if min(width, height) > 2 else []

    def _table(self, table: Element) -> Iterator[Block]:
        widths = [max(number_in(column, W + "w"), 1) for column in table.iterfind(f"{W}tblGrid/{W}gridCol")]
        usual, is_ruled = sum(widths) / len(widths) if widths else 1, self._styles.is_ruled(table)
        for number, row in enumerate(_inside(table, W + "tr"), 1):
            column, cells = int(number_in(row.find(f"{W}trPr/{W}gridBefore"), W + "val")), []
            start = sum(widths[:column])
            for at, element in enumerate(_inside(row, W + "tc"), 1):
                span = max(1, int(number_in(element.find(f"{W}tcPr/{W}gridSpan"), W + "val")))
                width, merge = sum(widths[column : column + span]) or usual, element.find(f"{W}tcPr/{W}vMerge")
                continues = merge is not None and value(merge) != "restart"
                cell = Cell((), start, width, fill_of(element.find(f"{W}tcPr/{W}shd")), continues)
                cells.append((element, Place(role=Role.TABLE_CELL, label=f"{number}:{at}"), cell))
                column, start = column + span, start + width
            yield from self._row(cells, Row((), max(start, sum(widths), 1), is_ruled))

    def _row(self, cells: list[tuple[Element, Place, Cell]], row: Row) -> Iterator[Block]:
        if sum(1 for element, *_ in cells for _ in element.iter(W + "p")) > MOST_IN_A_ROW:
            for element, place, _ in cells:
                yield from self._blocks(element, place)
        else:
            filled = (cell._replace(blocks=tuple(self._blocks(element, place))) for element, place, cell in cells)
            yield row._replace(cells=tuple(filled))


def _has_drawings(paragraph: Element) -> bool:
    return next(paragraph.iter(W + "drawing", W + "pict"), None) is not None


def _outer_box(element: Element) -> Element | None:
    return next(element.iterancestors(W + "txbxContent"), None)


def _inside(parent: Element, tag: str) -> Iterator[Element]:
    """The children with this tag, and those that a content control wraps."""
    for element in parent:
        if element.tag == tag:
            yield element
        elif element.tag in _WRAPPERS:
            yield from _inside(element, tag)
