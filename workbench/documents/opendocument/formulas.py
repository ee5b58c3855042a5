"""Keeping a spreadsheet's formulas, conditions and filters working once the texts that they mention are translated."""

from collections.abc import Mapping

from workbench.documents.office.workbook_references import with_texts_followed
from workbench.documents.opendocument.names import OFFICE, STYLE, TABLE, TEXT
from workbench.documents.xml import Element

_CONDITION = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value"
_FORMULAS = (TABLE + "formula", TABLE + "condition", TABLE + "expression", STYLE + "condition", _CONDITION)
_TEXTS = {
    TABLE + "table-cell": OFFICE + "string-value",
    TABLE + "filter-condition": TABLE + "value",
    TABLE + "filter-set-item": TABLE + "value",
    TABLE + "data-pilot-field": TABLE + "source-field-name",
    TABLE + "data-pilot-member": TABLE + "name",
}


def follow_renamed(root: Element, renamed: Mapping[str, str]) -> None:
    """`renamed` holds the new text of cells by their old text."""
    texts = {old.casefold(): new for old, new in renamed.items()}
    for element in root.iter("{*}*"):
        for name, value in element.items():
            if name in _FORMULAS and '"' in value:
                element.set(name, with_texts_followed(value, texts))
            elif name == _TEXTS.get(str(element.tag)) and value.casefold() in texts:
                element.set(name, texts[value.casefold()])
        # The stored result is shown until the sheet is next calculated.
        for result in element.iterchildren(TEXT + "p") if TABLE + "formula" in element.attrib else ():
            result.text = texts.get((result.text or "").casefold(), result.text)
