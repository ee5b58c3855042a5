"""Laying a document out for its translation's direction, and naming its language."""

from workbench.documents.office.scripts import has_right_to_left, run_language
from workbench.documents.opendocument.names import FO, OFFICE, STYLE, TABLE
from workbench.documents.opendocument.package import cell_styles
from workbench.documents.opendocument.styles import Styles
from workbench.documents.xml import Element, ensured_child, parent_of
from workbench.text.languages import is_right_to_left

_MODE, _ALIGNMENT = STYLE + "writing-mode", FO + "text-align"
_MODES = {True: "rl-tb", False: "lr-tb"}
# LibreOffice has long read `start` as left in either direction, against the standard. Both agree on `left` and `right`.
_OTHER_SIDE = {"start": "right", "left": "right", "end": "left", "right": "left"}
_IN_CELLS = {"left": "start", "right": "end"}
"""Calc knows the sides by no other names."""
_COMPLEX_FONT = {f"{STYLE}font-{name}-complex" for name in ("name", "family", "style-name", "family-generic", "pitch")}
_TWICE = {FO + name: f"{STYLE}{name}-complex" for name in ("font-size", "font-weight", "font-style")}


def turn_paragraph(paragraph: Element, styles: Styles, right_to_left: bool) -> None:
    mode = styles.of_paragraph(paragraph, _MODE) or ""
    if mode.startswith(("tb", "bt")):
        return
    changes = {_MODE: _MODES[right_to_left]}
    alignment = styles.of_paragraph(paragraph, _ALIGNMENT)
    if alignment is None or alignment in _OTHER_SIDE:
        # Text in a paragraph of the wrong direction was pushed to the far side to look right.
        is_at_start = alignment is None or mode.startswith("rl") == right_to_left
        changes[_ALIGNMENT] = ("right" if right_to_left else "left") if is_at_start else _OTHER_SIDE[alignment or ""]
    styles.restyle(paragraph, "paragraph", changes)


def keep_direction(paragraph: Element, styles: Styles, right_to_left: bool) -> None:
    """An untranslated paragraph must not follow its page."""
    if styles.of_paragraph(paragraph, _MODE) in (None, "page"):
        styles.restyle(paragraph, "paragraph", {_MODE: _MODES[right_to_left]})


def turn_layout(root: Element, styles: Styles, right_to_left: bool, *, is_workbook: bool) -> None:
    """Mirror tables, sheets, and the columns of pages and sections."""
    mode = _MODES[right_to_left]
    for table in root.iter(TABLE + "table"):
        styles.restyle(table, "table", {_MODE: mode})
    for layout in root.iter(STYLE + "page-layout-properties", STYLE + "section-properties"):
        if not layout.get(_MODE, "").startswith("tb"):
            layout.set(_MODE, mode)
    for line in root.iter(STYLE + "footnote-sep"):
        line.set(STYLE + "adjustment", _OTHER_SIDE.get(line.get(STYLE + "adjustment", "left"), "center"))
    # Writer places each cell by its own direction, whatever its table's.
    for cell in () if is_workbook else root.iter(STYLE + "table-cell-properties"):
        if cell.get(_MODE) in _MODES.values():
            cell.set(_MODE, mode)
    # In a sheet, direction and alignment belong to the cell.
    for cell in root.iterfind(f"*/*[@{STYLE}family='table-cell']/{STYLE}paragraph-properties") if is_workbook else ():
        if side := _OTHER_SIDE.get(cell.get(_ALIGNMENT, "")):
            cell.set(_ALIGNMENT, _IN_CELLS[side])
        if cell.get(_MODE) in _MODES.values():
            cell.set(_MODE, mode)


def align_foreign_cells(sheet: Element, styles: Styles, right_to_left: bool) -> None:
    """Calc aligns a text by its script, so an address in an Arabic sheet would run back under the cell before it."""
    for cell, name in cell_styles(sheet).items():
        text = "".join(map(str, cell.itertext()))
        is_foreign = any(map(str.isalpha, text)) and has_right_to_left(text) != right_to_left
        if is_foreign and cell.get(OFFICE + "value-type") == "string":
            cell.attrib.update({TABLE + "style-name": name} if name else {})
            if styles.stated(cell, "table-cell", "paragraph-properties", _ALIGNMENT) is None:
                styles.restyle(cell, "table-cell", {STYLE + "text-align-source": "fix"})
                styles.restyle(cell, "table-cell", {_ALIGNMENT: "end" if right_to_left else "start"}, "paragraph")


def set_language(root: Element, language: str, *, new_script: bool) -> None:
    """Language, size, weight and slant are kept twice: for Latin text, and for complex scripts such as Arabic."""
    is_complex = is_right_to_left(language)
    names = [f"{STYLE}{name}-complex" if is_complex else FO + name for name in ("language", "country")]
    defaults = root.iterfind(f"{OFFICE}styles/{STYLE}default-style")
    usual = [
        ensured_child(each, STYLE + "text-properties")
        for each in defaults
        if each.get(STYLE + "family") in ("paragraph", "graphic", "table-cell")
    ]
    country = run_language(language, is_complex, None).partition("-")[2] or "none"
    for properties in root.iter(STYLE + "text-properties"):
        if (names[0] in properties.attrib or properties in usual) and properties.get(names[0]) != language:
            properties.attrib.update(dict(zip(names, (language, country), strict=True)))
        for pair in _TWICE.items() if new_script else ():
            old, new = pair if is_complex else pair[::-1]
            if value := properties.get(old):
                properties.set(new, value)
        if new_script and is_complex and FO + "letter-spacing" in properties.attrib:
            # Space between letters breaks their joins.
            properties.set(FO + "letter-spacing", "normal")


def set_arabic_font(root: Element, font: str) -> None:
    """In every style that names a font for complex scripts, and in the defaults, which the rest follow."""
    for properties in root.iter(STYLE + "text-properties"):
        named = [name for name in map(str, properties.attrib) if name in _COMPLEX_FONT]
        for name in named:
            del properties.attrib[name]
        if named or parent_of(properties).tag == STYLE + "default-style":
            properties.set(STYLE + "font-family-complex", f"'{font}'")
