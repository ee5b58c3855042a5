"""A workbook's sheets and cells, and the cell formats that make a text read in its own direction."""

import re
from collections.abc import Iterator
from copy import deepcopy
from functools import lru_cache

from lxml import etree

from workbench.documents import xml
from workbench.documents.office.package import Package, Part, S, child, remove
from workbench.documents.office.scripts import has_right_to_left
from workbench.documents.xml import XML_SPACE, Element, ensured_child, whole_number
from workbench.errors import UserError

MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELL_LENGTH = 32_767
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_READING_ORDERS = {False: "1", True: "2"}


def worksheets(package: Package) -> Iterator[tuple[Element, Part]]:
    """Each sheet's entry in the workbook, and its part."""
    for entry in package.main.root.iterfind(f"{S}sheets/{S}sheet"):
        # A macro module is listed as a sheet, without a part.
        if any(name.endswith("}id") and value for name, value in entry.items()):
            yield entry, package.main.linked(entry)


def shared_strings(package: Package) -> list[Element]:
    return [item for part in package.main.related("sharedStrings") for item in part.root.iterchildren(S + "si")]


def rows(sheet: Part) -> Iterator[tuple[int, Element]]:
    index = -1
    for row in sheet.root.iterfind(f"{S}sheetData/{S}row"):
        number = whole_number(row.get("r", ""))
        index = index + 1 if number is None else number - 1
        if not 0 <= index < MAX_ROWS:
            raise _damaged(str(index + 1))
        yield index, row


def cells(row: Element) -> Iterator[tuple[int, Element]]:
    index = -1
    for cell in row.iterchildren(S + "c"):
        name = cell.get("r")
        index = column_index(name.rstrip("0123456789")) if name else index + 1
        yield index, cell


@lru_cache(MAX_COLUMNS)
def column_index(letters: str) -> int:
    number = 0
    for letter in letters.upper()[:4]:
        number = number * 26 + ord(letter) - ord("A") + 1
    if not (letters.isalpha() and 0 < number <= MAX_COLUMNS):
        raise _damaged(letters)
    return number - 1


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        letters = chr(ord("A") + column % 26) + letters
        column = column // 26 - 1
    return f"{letters}{row + 1}"


def string_of(cell: Element, shared: list[Element]) -> Element | None:
    """The element that holds a cell's text, unless the cell holds a number or a formula."""
    kind = cell.get("t")
    if kind == "inlineStr":
        return cell.find(S + "is")
    number = (cell.findtext(S + "v") or "").strip() if kind == "s" else ""
    if not number:
        return None
    if (index := whole_number(number)) is None or index >= len(shared):
        raise _damaged(cell.get("r", ""))
    return shared[index]


def string_text(string: Element) -> str:
    """The text of a string, without the pronunciation guides that it may have."""
    texts = string.iterchildren(S + "t", S + "r")
    return unescaped("".join((text.text if text.tag == S + "t" else text.findtext(S + "t")) or "" for text in texts))


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text) if "_x" in text else text


def escaped(text: str) -> str:
    return _LIKE_AN_ESCAPE.sub("_x005F_", xml.writable(text)).replace("\r", "_x000D_")


def add_text(parent: Element, text: str) -> None:
    """ECMA-376's schema lacks the attribute that keeps white space, so it is written only where Excel needs it."""
    is_spaced = text != " ".join(text.split())
    etree.SubElement(parent, S + "t", {XML_SPACE: "preserve"} if is_spaced else {}).text = escaped(text)


def check_length(text: str, place: str) -> None:
    if len(text.encode("utf-16-le", "replace")) > 2 * MAX_CELL_LENGTH:
        raise UserError(
            "{place} is longer than the {limit:,} characters of a cell.", place=place, limit=MAX_CELL_LENGTH
        )


def set_text(cell: Element, text: str) -> None:
    """Make the cell hold this text, which is never taken for a formula or a number."""
    check_length(text, cell.get("r", ""))
    del cell[:]
    cell.set("t", "inlineStr")
    add_text(etree.SubElement(cell, S + "is"), text)


def rename_font(name: Element, font: str) -> None:
    """A font that says it is the theme's ignores its own name."""
    name.set("val", font)
    remove(xml.parent_of(name), S + "scheme")


def _damaged(name: str) -> UserError:
    return UserError("the workbook is damaged at cell {cell}. Ask for another copy.", cell=name[:20])


class CellFormats:
    """Gives a cell a copy of its format where its new text needs one. Other cells keep theirs."""

    def __init__(self, package: Package) -> None:
        self._part = next(iter(package.main.related("styles")), None)
        self._list = self._part.root.find(S + "cellXfs") if self._part else None
        self._formats = {} if self._list is None else dict(enumerate(self._list.iterchildren(S + "xf")))
        self._copies: dict[tuple[object, ...], int] = {}

    def fit(self, cell: Element, text: str, right_to_left: bool, *, mirrored: bool) -> None:
        """`mirrored` says that the sheet has changed direction, so that left and right alignment change places."""
        style = whole_number(cell.get("s", "0"))
        if style is None or style not in self._formats:
            return
        # Left to themselves, Excel goes by a cell's first letter, and LibreOffice reads from the left.
        ambiguous = has_right_to_left(text)
        key = style, right_to_left, mirrored, ambiguous, text.startswith(("=", "+", "-", "@"))
        if key not in self._copies:
            self._copies[key] = self._copy(*key)
        if self._copies[key] != style:
            cell.set("s", str(self._copies[key]))

    def _copy(self, index: int, right_to_left: bool, mirrored: bool, ambiguous: bool, like_a_formula: bool) -> int:
        alignment = self._formats[index].find(S + "alignment")
        present = {} if alignment is None else dict(alignment.attrib)
        changes = {}
        if ambiguous or present.get("readingOrder") == _READING_ORDERS[not right_to_left]:
            changes["readingOrder"] = _READING_ORDERS[right_to_left]
        if mirrored and present.get("horizontal") in ("left", "right"):
            changes["horizontal"] = "left" if present["horizontal"] == "right" else "right"
        if not changes and not like_a_formula:
            return index
        copy = deepcopy(self._formats[index])
        if changes:
            child(copy, S + "alignment").attrib.update(changes)
            copy.set("applyAlignment", "1")
        if like_a_formula:
            # It then stays text even when someone edits the cell.
            copy.set("quotePrefix", "1")
        return self._added(copy)

    def wrap(self, cell: Element) -> None:
        style = whole_number(cell.get("s", "0"))
        if style is None or style not in self._formats:
            return
        if (style,) not in self._copies:
            copy = deepcopy(self._formats[style])
            child(copy, S + "alignment").set("wrapText", "1")
            copy.set("applyAlignment", "1")
            self._copies[(style,)] = self._added(copy)
        cell.set("s", str(self._copies[(style,)]))

    def set_font(self, cell: Element, name: str) -> None:
        style = whole_number(cell.get("s", "0"))
        if style is None or style not in self._formats:
            return
        if (style, name) not in self._copies:
            copy = deepcopy(self._formats[style])
            for fonts in self._list.itersiblings(S + "fonts", preceding=True) if self._list is not None else ():
                for font in map(deepcopy, fonts.findall(S + "font")[whole_number(copy.get("fontId", "")) or 0 :][:1]):
                    rename_font(ensured_child(font, S + "name"), name)
                    fonts.append(font)
                    fonts.set("count", str(len(fonts)))
                    copy.attrib.update({"fontId": str(len(fonts) - 1), "applyFont": "1"})
            self._copies[style, name] = self._added(copy)
        cell.set("s", str(self._copies[style, name]))

    def _added(self, copy: Element) -> int:
        assert self._part and self._list is not None
        self._list.append(copy)
        self._formats[len(self._formats)] = copy
        self._list.set("count", str(len(self._formats)))
        self._part.changed = True
        return len(self._formats) - 1
