"""Setting the Arabic of a finished file in the client's font and size. Latin text keeps its own."""

from collections import Counter

from workbench.documents.office import cells
from workbench.documents.office.docx import stories
from workbench.documents.office.drawings import set_complex_font
from workbench.documents.office.package import A, Package, S, W, child
from workbench.documents.office.scripts import has_right_to_left
from workbench.documents.office.word_columns import widen_columns
from workbench.documents.office.word_direction import Styles, property_of, style_name
from workbench.documents.office.word_looks import is_on
from workbench.documents.office.word_rooms import is_boxed
from workbench.documents.office.word_sections import Sections
from workbench.documents.xml import Element, parent_of

_UNSTATED_SIZE = 20
"""In half points, as Word counts."""


def set_in_word(package: Package, font: str, size: float) -> None:
    """`size` is that of the body text. Headings and notes keep their proportion to it, and text in boxes its size."""
    styles, sizes = Styles(package), dict[Element, tuple[Element, int]]()
    lengths: Counter[int] = Counter()
    for part, _ in stories(package):
        for mark in list(part.root.iter(W + "rtl")):
            properties = parent_of(mark)
            if not is_on(mark) or (paragraph := next(mark.iterancestors(W + "p"), None)) is None:
                continue
            part.changed = True
            if font:
                fonts = property_of(properties, "rFonts")
                fonts.set(W + "cs", font)
                fonts.attrib.pop(W + "cstheme", "")
            if size and not is_boxed(paragraph):
                own = styles.size(properties, style_name(paragraph), "szCs") or _UNSTATED_SIZE
                sizes[properties] = paragraph, own
                lengths[own] += sum(len(text.text or "") for text in parent_of(properties).iterfind(W + "t"))
    for properties, (_, own) in sizes.items():
        scaled = round(own * 2 * size / lengths.most_common(1)[0][0])
        property_of(properties, "szCs").set(W + "val", str(max(scaled, 2)))
    for part, _ in stories(package) if sizes else ():
        widen_columns(part.root, styles, Sections(package))
    for part in package.main.related("styles") if font else ():
        # What the client types later is in the same font.
        for fonts in part.root.iterfind(f"{W}docDefaults//{W}rFonts"):
            fonts.set(W + "cs", font)
            fonts.attrib.pop(W + "cstheme", "")
            part.changed = True


def set_in_drawings(package: Package, font: str) -> None:
    """Slides, charts, SmartArt and shapes. Their parts are those that hold Arabic letters."""
    for part in package.parts:
        if part.name.endswith(".xml") and b":rPr" in part.data and A[1:-1].rpartition("/")[2].encode() in part.data:
            for run in part.root.iter(A + "r"):
                if has_right_to_left(run.findtext(A + "t", "")):
                    set_complex_font(child(run, A + "rPr"), font)
                    part.changed = True


def set_in_cells(package: Package, font: str) -> None:
    """A cell has one font for both scripts, so each with Arabic in it gets a copy of its format."""
    shared, formats = cells.shared_strings(package), cells.CellFormats(package)
    for _, sheet in cells.worksheets(package):
        for cell in sheet.root.iter(S + "c"):
            if (string := cells.string_of(cell, shared)) is not None and has_right_to_left(cells.string_text(string)):
                formats.set_font(cell, font)
                for name in string.iter(S + "rFont"):
                    cells.rename_font(name, font)
                for part in (sheet, *package.main.related("sharedStrings")):
                    part.changed = True
