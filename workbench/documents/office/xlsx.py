"""Excel workbooks. Cells that share a text are translated once. Numbers and formulas are not passages."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import partial

from lxml import etree

from workbench.documents.document import Document, Translation
from workbench.documents.office import cells, drawings
from workbench.documents.office.cell_fitting import SheetFitting
from workbench.documents.office.descriptions import descriptions
from workbench.documents.office.package import Package, Part, S, child, is_true
from workbench.documents.office.paragraphs import Paragraph, document, plain_paragraph, translate
from workbench.documents.office.pieces import BASIC_EMPHASIS, PLAIN, Piece, Style, Text, fingerprint, merged, plain_text
from workbench.documents.office.pivots import follow_in_pivots
from workbench.documents.office.sheet_names import SheetNames
from workbench.documents.office.workbook_references import addresses, follow_renamed
from workbench.documents.xml import Element, local_name
from workbench.text.languages import LanguagePair, is_right_to_left

_EMPHASIS = BASIC_EMPHASIS | {"vertAlign": "raised or lowered"}
_ADDRESS = "This is the name of a sheet, a range or a cell, and a formula may need it to find that place."
_UNSEEN = ("charset", "family", "scheme")


def read(data: bytes, languages: LanguagePair) -> Document:
    workbook = Workbook(data)
    workbook.refuse_damaged()
    return document(workbook.paragraphs())


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    workbook = Workbook(data)
    if translations:
        translate(workbook.paragraphs(), translations, languages.target)
        workbook.turn(is_right_to_left(languages.target))
        follow_renamed(workbook.package, workbook.renamed)
        follow_in_pivots(workbook.package, workbook.renamed)
        workbook.sheet_names.rename()
    return workbook.package.saved()


class Workbook:
    def __init__(self, data: bytes) -> None:
        self.package = Package(data, ".xlsx")
        self.sheet_names = SheetNames(self.package)
        self.renamed: dict[str, str] = {}
        self._translated: dict[Element, str] = {}
        self._cells: dict[Part, list[tuple[Element, int, Element]]] = defaultdict(list)

    def refuse_damaged(self) -> None:
        """Only writing needs these parts, and export is too late to learn that they cannot be read."""
        tables = (table for _, sheet in cells.worksheets(self.package) for table in sheet.related("table"))
        for part in (*self.package.main.related("styles"), *tables):
            _ = part.root

    def paragraphs(self) -> Iterator[Paragraph]:
        sheets = [(entry.get("name", ""), sheet) for entry, sheet in cells.worksheets(self.package)]
        shared = cells.shared_strings(self.package)
        is_address = addresses(self.package)
        seen: set[Element] = set()
        for name, sheet in sheets:
            for row_index, row in cells.rows(sheet):
                for column, cell in cells.cells(row):
                    if (string := cells.string_of(cell, shared)) is None:
                        continue
                    self._cells[sheet].append((cell, column, string))
                    if string not in seen:
                        seen.add(string)
                        part = sheet if string.tag == S + "is" else self.package.main.related("sharedStrings")[0]
                        place = f"{name}!{cells.cell_name(row_index, column)}"
                        pieces = _pieces(string)
                        text = plain_text(pieces)
                        rewrite = partial(self._rewrite_cell, string, text, place)
                        warning = _ADDRESS if is_address(text) else ""
                        yield Paragraph(part, place, pieces, rewrite, self.package, warning=warning, element=string)
        for name, sheet in sheets:
            yield from _comments(sheet, name)
            yield from descriptions(sheet, name)
            for drawing in sheet.related("drawing"):
                yield from (found for found in drawings.paragraphs(drawing, f"{name}, shape") if found.pieces)
                yield from drawings.graphics(drawing, name)
                yield from descriptions(drawing, name)
        yield from self.sheet_names.paragraphs()

    def _rewrite_cell(self, string: Element, old: str, place: str, pieces: Sequence[Piece], language: str) -> None:
        new = self._translated[string] = plain_text(pieces)
        cells.check_length(new, place)
        if new != old:
            self.renamed.setdefault(old, new)
        _rewrite(string, pieces, language)

    def turn(self, right_to_left: bool) -> None:
        formats = cells.CellFormats(self.package)
        for _, sheet in cells.worksheets(self.package):
            if sheet.root.tag != S + "worksheet":
                continue
            view = sheet.root.find(f"{S}sheetViews/{S}sheetView")
            mirrored = (view is not None and is_true(view.get("rightToLeft"))) != right_to_left
            if mirrored:
                views = child(sheet.root, S + "sheetViews", ("sheetPr", "dimension"))
                if view is None:
                    child(views, S + "sheetView").set("workbookViewId", "0")
                for view in views.iterchildren(S + "sheetView"):
                    view.set("rightToLeft", str(int(right_to_left)))
            texts = [
                (cell, at, self._translated[own]) for cell, at, own in self._cells[sheet] if own in self._translated
            ]
            for cell, _, text in texts:
                formats.fit(cell, text, right_to_left, mirrored=mirrored)
            SheetFitting(sheet, formats, right_to_left).fit(texts)
            sheet.changed |= mirrored or bool(texts)


def _comments(sheet: Part, name: str) -> Iterator[Paragraph]:
    threaded = set()
    for part in sheet.related("threadedComment"):
        for comment in part.root.iterfind("{*}threadedComment"):
            threaded.add(comment.get("ref"))
            place = f"{name}!{comment.get('ref')}, comment"
            yield from (plain_paragraph(part, text, place) for text in comment.iterfind("{*}text"))
    for part in sheet.related("comments"):
        for comment in part.root.iter(S + "comment"):
            # Excel repeats a threaded comment here, inside a notice for older programs.
            for text in comment.iterfind(S + "text") if comment.get("ref") not in threaded else ():
                yield Paragraph(part, f"{name}!{comment.get('ref')}, comment", _pieces(text), partial(_rewrite, text))


def _pieces(string: Element) -> list[Piece]:
    pieces: list[Piece] = []
    for part in string.iterchildren(S + "t", S + "r"):
        if text := part.text if part.tag == S + "t" else part.findtext(S + "t"):
            pieces.append(Text(cells.unescaped(text), _style(part.find(S + "rPr")) if len(part) else PLAIN))
    return pieces


def _style(properties: Element | None) -> Style:
    if properties is None:
        return PLAIN
    found = {local_name(element): element for element in properties if local_name(element) not in _UNSEEN}
    named = (name for name in _EMPHASIS if name in found and found[name].get("val") not in ("0", "false", "none"))
    return Style(frozenset(map(fingerprint, found.values())), tuple(_EMPHASIS[name] for name in named), properties)


def _rewrite(string: Element, pieces: Sequence[Piece], language: str) -> None:
    texts = [piece for piece in merged(pieces) if isinstance(piece, Text)]
    del string[:]
    if all(text.style.properties is None for text in texts):
        cells.add_text(string, plain_text(texts))
        return
    for text in texts:
        run = etree.SubElement(string, S + "r")
        if text.style.properties is not None:
            run.append(copy(text.style.properties))
        cells.add_text(run, text.text)
