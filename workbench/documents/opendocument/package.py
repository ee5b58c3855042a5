"""An OpenDocument file's parts, and the paragraphs in them that people read."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from workbench.documents.archive import password_error
from workbench.documents.members import Members
from workbench.documents.opendocument.names import (
    DRAW,
    MANIFEST,
    OFFICE,
    PARAGRAPHS,
    PRESENTATION,
    STYLE,
    SVG,
    TABLE,
    TEXT,
)
from workbench.documents.opendocument.styles import Styles
from workbench.documents.xml import Element, local_name, parent_of, whole_number

CELLS = (TABLE + "table-cell", TABLE + "covered-table-cell")
LABELS = (
    SVG + "title",
    SVG + "desc",
    TEXT + "index-title-template",
    *(PRESENTATION + f"{n}-decl" for n in ("header", "footer")),
)
"""Elements that hold plain text for people."""
_TRACKED = (TEXT + "tracked-changes", TABLE + "tracked-changes")
_PLACES = {
    "note": "Note",
    "annotation": "Comment",
    "notes": "notes",
    "content-validation": "Validation message",
    **{f"{kind}{pages}": kind.title() for kind in ("header", "footer") for pages in ("", "-left", "-first")},
}
_PROMPTS = ("title", "outline", "subtitle", "notes")


@dataclass(frozen=True)
class Part:
    root: Element
    styles: Styles
    is_chart: bool = False

    def texts(self) -> Iterator[tuple[Element, str, bool]]:
        """Each paragraph and label, with its place, and whether it is formatted as hidden."""
        for top in self.root.iterchildren(OFFICE + "body", OFFICE + "master-styles"):
            yield from self._texts(top, "Chart" if self.is_chart else "", False)

    def _texts(self, parent: Element, place: str, is_hidden: bool) -> Iterator[tuple[Element, str, bool]]:
        slides = 0
        for element in parent.iterchildren("{*}*"):
            if element.tag in _TRACKED or self._is_prompt(element):
                continue
            is_paragraph = element.tag in PARAGRAPHS
            hidden = is_hidden or _is_switched_off(element) or (is_paragraph and self.styles.hides(element))
            if element.tag in LABELS or (is_paragraph and not _is_computed(parent)):
                yield element, place, hidden
            own = _PLACES.get(local_name(element), "")
            if element.tag == DRAW + "page":
                own = f"Slide {(slides := slides + 1)}"
            elif element.tag == TABLE + "table" and parent.tag == OFFICE + "spreadsheet":
                own = element.get(TABLE + "name", "")
            if len(element):
                yield from self._texts(element, f"{place} {own}".strip(), hidden)

    def _is_prompt(self, element: Element) -> bool:
        """A master slide's `Click to edit` is never shown. A chart's data has its ranges as descriptions."""
        if element.get(PRESENTATION + "class") in _PROMPTS:
            return self.root.tag == OFFICE + "document-styles"
        return self.is_chart and element.tag == DRAW + "g" and parent_of(element).tag in CELLS


class Package:
    def __init__(self, data: bytes) -> None:
        self.members = Members(data)
        self.manifests = self.members.present("META-INF/manifest.xml")
        if any(each.find(f"*/{MANIFEST}encryption-data") is not None for each in self.manifests):
            raise password_error()
        # Export is too late to learn that these cannot be read.
        self.properties, self.settings = self.members.present("meta.xml"), self.members.present("settings.xml")
        self.content = self.members.root("content.xml")
        self.sheets = self.content.findall(f"{OFFICE}body/{OFFICE}spreadsheet/{TABLE}table")
        self.is_text = self.content.find(f"{OFFICE}body/{OFFICE}text") is not None
        common = next(iter(self.members.present("styles.xml")), None)
        self.parts = [Part(root, Styles(root, common)) for root in (self.content, common) if root is not None]
        self.charts = [
            entry.get(MANIFEST + "full-path", "")
            for manifest in self.manifests
            for entry in manifest.iterchildren(MANIFEST + "file-entry")
            if entry.get(MANIFEST + "media-type", "").endswith("opendocument.chart")
        ]
        for root in self.members.present(*(f"{folder}content.xml" for folder in self.charts if folder != "/")):
            self.parts.append(Part(root, Styles(root, None), is_chart=True))


def cell_names(sheet: Element) -> dict[Element, str]:
    """`B4`, for each cell of a sheet that has any content."""
    return {cell: f"{_letters(column)}{row}" for cell, row, column in _filled_cells(sheet)}


def cell_styles(sheet: Element) -> dict[Element, str]:
    """The name of each filled cell's style, which may be its column's."""
    columns = list(sheet.iter(TABLE + "table-column"))
    ends = list(accumulate(whole_number(each.get(TABLE + "number-columns-repeated", "")) or 1 for each in columns))
    usual = [*(each.get(TABLE + "default-cell-style-name", "") for each in columns), ""]
    return {
        cell: cell.get(TABLE + "style-name", usual[bisect(ends, column)]) for cell, _, column in _filled_cells(sheet)
    }


def _filled_cells(sheet: Element) -> Iterator[tuple[Element, int, int]]:
    number = 1
    for row in sheet.iter(TABLE + "table-row"):
        column = 0
        for cell in row.iterchildren(*CELLS):
            if len(cell):
                yield cell, number, column
            column += whole_number(cell.get(TABLE + "number-columns-repeated", "")) or 1
        number += whole_number(row.get(TABLE + "number-rows-repeated", "")) or 1


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _is_switched_off(element: Element) -> bool:
    """A hidden section, or a header or footer that is not in use."""
    return element.get(TEXT + "display") == "none" or element.get(STYLE + "display") == "false"


def _is_computed(holder: Element) -> bool:
    """A cell shows its number, date or formula's result as a paragraph."""
    is_value = holder.get(OFFICE + "value-type", "string") != "string"
    return holder.tag in CELLS and (is_value or TABLE + "formula" in holder.attrib)
