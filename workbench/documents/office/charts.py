"""The names of a chart's series and categories, which it copies from the cells of a workbook."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from workbench.documents.office import cells
from workbench.documents.office.package import C, Package, Part
from workbench.documents.office.paragraphs import Paragraph, plain_paragraph
from workbench.documents.office.workbook_references import follow_renamed
from workbench.documents.xml import Element
from workbench.errors import UserError


def labels(chart: Part, place: str) -> Iterator[Paragraph]:
    """In a workbook, a label that comes from a cell takes that cell's translation."""
    values = {value: value.text for value in chart.root.iter(C + "v") if value.text and not _is_number(value)}
    for value in values:
        yield replace(plain_paragraph(chart, value, place), family=chart.package, is_copy=True)
    renamed = {old: value.text or "" for value, old in values.items() if value.text != old}
    # Otherwise the source would come back as soon as someone edits the chart's data.
    for embedded in chart.related("package") if renamed else ():
        if embedded.name.lower().endswith(".xlsx"):
            # A workbook that is damaged or has a password stays as it is.
            with suppress(UserError):
                embedded.data = _with_renamed(embedded.data, renamed)
                embedded.changed = True


def _is_number(value: Element) -> bool:
    return next(value.iterancestors(C + "numCache", C + "numLit"), None) is not None


def _with_renamed(data: bytes, renamed: dict[str, str]) -> bytes:
    workbook = Package(data, ".xlsx")
    done = {}
    for part in workbook.main.related("sharedStrings"):
        for string in part.root:
            if (old := cells.string_text(string)) in renamed:
                del string[:]
                cells.add_text(string, renamed[old])
                done[old] = renamed[old]
                part.changed = True
    follow_renamed(workbook, done)
    return workbook.saved()
