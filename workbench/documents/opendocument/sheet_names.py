"""Translating the names on a spreadsheet's tabs, with every reference to them."""

import re
from collections.abc import Mapping

from workbench.documents.document import Passage
from workbench.documents.office.sheet_names import NEEDED, PLACE, UNNAMED, comes_last, legal_names
from workbench.documents.opendocument.names import DRAW, HREF, SVG, TABLE
from workbench.documents.opendocument.package import Package
from workbench.documents.xml import Element, writable
from workbench.text.tagged import TaggedText

_NAME = TABLE + "name"
_SHEET = r"'(?:[^']|'')*+'|(?<![\w.])\w++"
# Texts are passed over, and so is a name after `'file'#`, which is a sheet of another file.
_REFERENCE = re.compile(
    rf""""(?:[^"]|"")*+"|'(?:[^']|'')*+'#\$?(?:{_SHEET})|({_SHEET})(?=\.\$?(?:[A-Z]{{1,3}}\$?\d*|\d+)(?![\w.(]))"""
)
_REFERRING = re.compile(r"(?:address|addresses|range|ranges|formula|condition|expression|calcext:1.0}value|buttons)$")


def named_sheets(package: Package) -> dict[Element, Passage]:
    """The sheets that someone has named: `Sheet1` is left alone."""
    sheets = [sheet for sheet in package.sheets if sheet.get(_NAME) and not UNNAMED.fullmatch(sheet.get(_NAME, ""))]
    sheets.sort(key=lambda sheet: comes_last(sheet.get(_NAME, "")))
    is_needed = are_needed(package)
    notes = (NEEDED,) if is_needed else ()
    return {
        each: Passage(TaggedText(each.get(_NAME, "")), locked=is_needed, notes=notes, place=PLACE) for each in sheets
    }


def are_needed(package: Package) -> bool:
    formulas = (cell.get(TABLE + "formula", "") for cell in package.content.iter(TABLE + "table-cell"))
    return any(name.startswith(("Basic/", "Scripts/")) for name in package.members.archive.names) or any(
        "INDIRECT(" in formula or "CELL(" in formula for formula in formulas
    )


def rename(package: Package, wanted: Mapping[Element, str]) -> None:
    taken = {sheet.get(_NAME, "").casefold() for sheet in package.sheets if sheet not in wanted}
    renamed = {}
    for sheet, text in wanted.items():
        old = sheet.get(_NAME, "")
        new = next(name for name in legal_names(writable(text), old) if name.casefold() not in taken)
        taken.add(new.casefold())
        sheet.set(_NAME, new)
        if new != old:
            renamed[old] = new
    for part in package.parts if renamed else ():
        _follow(part.root, renamed, is_chart=part.is_chart)
    # The view's settings, such as frozen rows, are kept by name.
    for settings in package.settings if renamed else ():
        for entry in settings.iter("{*}config-item-map-entry"):
            entry.attrib.update({name: renamed.get(value, value) for name, value in entry.items()})
        for item in settings.iter("{*}config-item"):
            if "ActiveTable" in item.values():
                item.text = renamed.get(item.text or "", item.text)


def _follow(root: Element, renamed: Mapping[str, str], *, is_chart: bool) -> None:
    def reference(found: re.Match[str]) -> str:
        new = renamed.get(re.sub(r"^'|'$|(')'", r"\1", found[1] or ""))
        return "'{}'".format(new.replace("'", "''")) if new else found[0]

    for element in root.iter("{*}*"):
        for name, value in element.items():
            if name == HREF and value.startswith("#"):
                element.set(name, "#" + (renamed.get(value[1:]) or _REFERENCE.sub(reference, value[1:])))
            elif "." in value and _REFERRING.search(name):
                element.set(name, _REFERENCE.sub(reference, value))
    for source in root.iterfind(f".//{TABLE}table-cell/{DRAW}g/{SVG}desc") if is_chart else ():
        source.text = _REFERENCE.sub(reference, source.text or "")
