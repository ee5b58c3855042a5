"""Keeping a workbook's formulas and tables working once the texts that they mention are translated."""

import re
from collections.abc import Callable, Iterator, Mapping

from workbench.documents.office import cells
from workbench.documents.office.package import Package, Part, S
from workbench.documents.xml import Element

FORMULAS = [
    f"{{*}}{name}"
    for name in ("f", "formula", "formula1", "formula2", "definedName", "calculatedColumnFormula", "totalsRowFormula")
]
COLUMNS = r"\[(?:'.|[^\[\]']|\[(?:'.|[^\[\]'])*+\])*+\]"
"""What stands in brackets after a table's name."""
_TOKEN = re.compile(
    rf"""
      "(?P<text>(?:[^"]|"")*+)"
    | '(?:[^']|'')*+'
    | (?P<name>[\w.\\]++)(?P<call>\()?
    | (?P<columns>{COLUMNS})
    | (?P<bracket>[()])
    """,
    re.VERBOSE | re.DOTALL,
)
_COLUMN = re.compile(r"\[(@?)((?:'.|[^\[\]'])*+)\]", re.DOTALL)
# What these are given in quotes is a keyword, a pattern or an address, even when a cell happens to say the same.
_TAKE_KEYWORDS = {"CELL", "CONVERT", "DATEDIF", "HYPERLINK", "INDIRECT", "INFO", "TEXT", "ADDRESS"}
_MAX_QUOTED = 255
_ADDRESS = re.compile(r"(?:.+!)?\$?[A-Z]{1,3}\$?\d{1,7}(?::\$?[A-Z]{1,3}\$?\d{1,7})?")

Columns = Mapping[str, Mapping[str, str]]
"""The new name of each column by its old one, for each table. Old names are in lower case."""


def follow_renamed(package: Package, renamed: Mapping[str, str]) -> None:
    """`renamed` holds the new text of cells by their old text."""
    if not renamed:
        return
    texts = {old.casefold(): new for old, new in renamed.items()}
    sheets = [sheet for _, sheet in cells.worksheets(package)]
    tables = [(sheet, table) for sheet in sheets for table in sheet.related("table")]
    shared = cells.shared_strings(package)
    columns = {_table_name(table): _rename_columns(table, sheet, shared) for sheet, table in tables}
    recalculate = False
    for part in (package.main, *sheets, *(table for _, table in tables)):
        own = _table_name(part) if part.root.tag == S + "table" else ""
        for formula in part.root.iter(*FORMULAS):
            recalculate |= formula.tag == S + "f"
            old = formula.text or ""
            if '"' in old or "[" in old:
                is_list = any(rule.get("type") == "list" for rule in formula.iterancestors("{*}dataValidation"))
                formula.text = _followed(old, texts, columns, own, is_list=is_list)
                part.changed |= formula.text != old
        for tag, attribute in (("filter", "val"), ("cfRule", "text")):
            for condition in part.root.iter(S + tag):
                if new := texts.get(condition.get(attribute, "").casefold()):
                    condition.set(attribute, new)
                    part.changed = True
    # A formula's stored result may still be in the source language.
    for settings in package.main.root.iterchildren(S + "calcPr") if recalculate else ():
        settings.set("fullCalcOnLoad", "1")
        package.main.changed = True


def with_texts_followed(formula: str, texts: Mapping[str, str]) -> str:
    """`texts` holds the new text of cells by their old text, in lower case."""
    return _followed(formula, texts, {}, "", is_list=False)


def formulas(package: Package) -> list[str]:
    parts = (package.main, *(sheet for _, sheet in cells.worksheets(package)))
    return [formula.text for part in parts for formula in part.root.iter(*FORMULAS) if formula.text]


def addresses(package: Package) -> Callable[[str], bool]:
    """Tells the texts that INDIRECT may look up. Dependent lists find `Soft drinks` as `Soft_drinks`."""
    if not any("INDIRECT(" in formula.upper() for formula in formulas(package)):
        return lambda _: False

    def key(name: str) -> str:
        return re.sub(r"[\W_]", "", name.casefold())

    tables = [_table_name(table) for _, sheet in cells.worksheets(package) for table in sheet.related("table")]
    named = (each.get("name", "") for each in package.main.root.iter(S + "sheet", S + "definedName"))
    names = set(map(key, (*tables, *named)))
    return lambda text: key(text.partition("[")[0]) in names or _ADDRESS.fullmatch(text) is not None


def _table_name(table: Part) -> str:
    return table.root.get("displayName", "").casefold()


def _rename_columns(table: Part, sheet: Part, shared: list[Element]) -> dict[str, str]:
    """Excel calls a file damaged unless a table's columns have different names, the same as in their header cells."""
    corners = re.findall(r"\b([A-Z]{1,3})(\d{1,7})\b", table.root.get("ref", ""))
    if not corners:
        return {}
    first = cells.column_index(corners[0][0])
    top, bottom = (_row(sheet, int(number) - 1) for _, number in (corners[0], corners[-1]))
    names, taken = {}, set()
    for index, column in enumerate(table.root.iterfind(f"{S}tableColumns/{S}tableColumn"), first):
        if "totalsRowLabel" in column.attrib and (label := _text(bottom.get(index), shared)):
            table.changed |= column.get("totalsRowLabel") != cells.escaped(label)
            column.set("totalsRowLabel", cells.escaped(label))
        if table.root.get("headerRowCount") == "0" or not (header := _text(top.get(index), shared)):
            continue
        name = next(name for name in _alternatives(header[:_MAX_QUOTED]) if name.casefold() not in taken)
        taken.add(name.casefold())
        if name != header:
            cells.set_text(top[index], name)
            sheet.changed = True
        if name != (old := cells.unescaped(column.get("name", ""))):
            names[old.casefold()] = name
            column.set("name", cells.escaped(name).replace("\n", "_x000a_"))
            table.changed = True
    return names


def _row(sheet: Part, wanted: int) -> dict[int, Element]:
    return next((dict(cells.cells(row)) for index, row in cells.rows(sheet) if index == wanted), {})


def _text(cell: Element | None, shared: list[Element]) -> str:
    string = None if cell is None else cells.string_of(cell, shared)
    return "" if string is None else cells.string_text(string)


def _alternatives(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name[:248]} {number}" for number in range(2, cells.MAX_COLUMNS + 1))


def _followed(formula: str, texts: Mapping[str, str], columns: Columns, own_table: str, *, is_list: bool) -> str:
    calls = [""]
    tables = {0: own_table}

    def followed(token: re.Match[str]) -> str:
        if token["call"] or token["bracket"] == "(":
            calls.append((token["name"] or "").upper())
        elif token["bracket"] and len(calls) > 1:
            calls.pop()
        elif token["name"]:
            tables[token.end()] = token["name"].casefold()
        elif token["columns"]:
            return _with_columns(token[0], columns.get(tables.get(token.start(), own_table), {}))
        elif token["text"] and calls[-1] not in _TAKE_KEYWORDS:
            old = token["text"].replace('""', '"')
            new = _choices(old, texts) if is_list else _criterion(old, texts)
            if len(new) <= _MAX_QUOTED:
                return '"{}"'.format(new.replace('"', '""'))
        return token[0]

    return _TOKEN.sub(followed, formula)


def _choices(listed: str, texts: Mapping[str, str]) -> str:
    return ",".join(texts.get(choice.strip().casefold(), choice) for choice in listed.split(","))


def _criterion(text: str, texts: Mapping[str, str]) -> str:
    """`Done`, and `<>Done` as COUNTIF takes it."""
    sign = "" if text.casefold() in texts else next((sign for sign in ("<>", "=") if text.startswith(sign)), "")
    return sign + texts.get(text.removeprefix(sign).casefold(), text.removeprefix(sign))


def _with_columns(reference: str, names: Mapping[str, str]) -> str:
    def renamed(column: re.Match[str]) -> str:
        name = names.get(re.sub(r"'(.)", r"\1", column[2]).casefold())
        if name is None:
            return column[0]
        quoted = re.sub(r"([\[\]#'@])", r"'\1", name)
        return f"[@[{quoted}]]" if column[1] else f"[{quoted}]"

    return _COLUMN.sub(renamed, reference)
