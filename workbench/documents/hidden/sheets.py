"""What a workbook does not show: hidden sheets, rows and columns, comments, and messages that no cell holds."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from workbench.documents.hidden.item import Found, Kind
from workbench.documents.hidden.properties import in_attribute
from workbench.documents.hidden.pruning import detach, unlink
from workbench.documents.office import cells
from workbench.documents.office.package import Package, Part, S, is_true
from workbench.documents.office.sheet_names import UNNAMED, SheetNames
from workbench.documents.office.workbook_references import formulas
from workbench.documents.xml import Element, parent_of, whole_number, writable

_PROMPTS = {"promptTitle": 32, "prompt": 255, "errorTitle": 32, "error": 255}
"""With the length past which Excel calls the file damaged."""
_LONGEST_PRINTED = 255
# `&"Arial,Bold"`, `&12`, a colour, or a letter such as `&P` for the page's number. `&&` is an ampersand.
_PRINT_CODE = re.compile(r'(&"[^"]*"|&\d+|&K[0-9A-Fa-f+-]{6}|&[A-Za-z])')
_SHAPE_KIND = re.compile(rb"ObjectType=[\"'](\w+)")


def found(package: Package) -> Iterator[Found]:
    shared, names = cells.shared_strings(package), SheetNames(package)
    for entry, sheet in cells.worksheets(package):
        name = entry.get("name", "")
        if entry.get("state", "visible") != "visible":
            remove = None if _is_needed(entry, sheet) else partial(_remove_sheet, entry, sheet)
            yield Found(Kind.SHEET, name, _words(sheet.root.iter(S + "c"), shared) or name, remove, part=sheet.name)
        elif words := _words(_hidden_cells(sheet), shared):
            yield Found(Kind.CELLS, name, words, None, part=sheet.name)
        if UNNAMED.fullmatch(name) and entry.get("state", "visible") == "visible":
            rename = None if names.is_needed(name) else partial(_rename, names, entry)
            yield Found(Kind.FILING, "sheet name", name, None, rename)
        yield from _comments(sheet, name)
        yield from _prompts(sheet, name)
        for line in sheet.root.iterfind(f"{S}headerFooter/*"):
            yield from _printed(sheet, name, line)
    for defined in package.main.root.iter(S + "definedName"):
        yield from in_attribute(defined.get("name", ""), package.main, defined, "comment", is_all=False)
    if words := _words_of(_unused_strings(package)):
        yield Found(Kind.LEFTOVER, "", words, partial(_empty_unused_strings, package), part="strings")


def _rename(names: SheetNames, entry: Element, name: str) -> None:
    names.rename_one(entry, writable(name))


def _words(among: Iterable[Element], shared: list[Element]) -> str:
    return _words_of(string for cell in among if (string := cells.string_of(cell, shared)) is not None)


def _words_of(strings: Iterable[Element]) -> str:
    texts = ("".join(text.text or "" for text in string.iter(S + "t")) for string in strings)
    return " ".join(dict.fromkeys(filter(None, texts)))


def _hidden_cells(sheet: Part) -> Iterator[Element]:
    spans = [
        range((whole_number(column.get("min", "")) or 1) - 1, whole_number(column.get("max", "")) or 0)
        for column in sheet.root.iterfind(f"{S}cols/{S}col")
        if is_true(column.get("hidden"))
    ]
    for _, row in cells.rows(sheet):
        if (is_hidden := is_true(row.get("hidden"))) or spans:
            yield from (cell for at, cell in cells.cells(row) if is_hidden or any(at in span for span in spans))


def _is_needed(entry: Element, sheet: Part) -> bool:
    """Whether a formula, a chart, a pivot table or a macro may read it. When in doubt, it does."""
    package, name = sheet.package, entry.get("name", "").casefold()
    if sheet.related("table", "pivotTable") or package.main.related("vbaProject"):
        return True
    own = str(parent_of(entry).index(entry))
    own_names = Counter(
        each.text or "" for each in package.main.root.iter(S + "definedName") if each.get("localSheetId") == own
    )
    texts = list(Counter(formulas(package)) - own_names)
    others = (part for part in package.parts if re.search(r"(?i)charts/|pivotCacheDefinition|\.vml$", part.name))
    texts += (html.unescape(part.data.decode(errors="ignore")) for part in others)
    texts = [text.casefold().replace("''", "'") for text in texts]
    mentions = (f"{name}!", f"{name}'!", f"{name}:", f'sheet="{name}"', "indirect(")
    return any(mention in text for text in texts for mention in mentions)


def _remove_sheet(entry: Element, sheet: Part) -> None:
    package, main = sheet.package, sheet.package.main
    index = main.root.findall(f"{S}sheets/{S}sheet").index(entry)
    for name in list(main.root.iter(S + "definedName")):
        if name.get("localSheetId") == str(index):
            detach(name)
    for element in main.root.iter(S + "definedName", S + "workbookView"):
        for attribute in ("localSheetId", "activeTab", "firstSheet"):
            if (number := whole_number(element.get(attribute, ""))) and number >= index:
                element.set(attribute, str(number - 1))
    # Excel makes its order of calculation again.
    unlink(main, [sheet, *main.related("calcChain")])
    _empty_unused_strings(package)


def _unused_strings(package: Package) -> list[Element]:
    """Some programs keep the text of a cell that was deleted or overwritten."""
    shared = cells.shared_strings(package)
    used = {cells.string_of(cell, shared) for _, kept in cells.worksheets(package) for cell in kept.root.iter(S + "c")}
    return [string for string in shared if string not in used]


def _empty_unused_strings(package: Package) -> None:
    for string in _unused_strings(package):
        string[:] = [string.makeelement(S + "t")]
    for part in package.main.related("sharedStrings"):
        part.changed = True


def _comments(sheet: Part, name: str) -> Iterator[Found]:
    """The drawing that holds their boxes goes with them, so they stay if it holds a control too."""
    if parts := sheet.related("threadedComment", "comments"):
        boxes = [sheet.linked(each) for each in sheet.root.iterchildren(S + "legacyDrawing")]
        is_shared = any(set(_SHAPE_KIND.findall(box.data)) - {b"Note"} for box in boxes)
        words = " ".join("".join(map(str, text.itertext())) for part in parts for text in part.root.iter("{*}text"))
        remove = None if is_shared else partial(unlink, sheet, [*parts, *boxes])
        yield Found(Kind.COMMENTS, name, words, remove, part=sheet.name)


def _prompts(sheet: Part, name: str) -> Iterator[Found]:
    def rewrite(rule: Element, attribute: str, text: str) -> None:
        rule.set(attribute, writable(text)[: _PROMPTS[attribute]])
        sheet.changed = True

    for rule in sheet.root.iter("{*}dataValidation"):
        for attribute in filter(rule.get, _PROMPTS):
            change = partial(rewrite, rule, attribute)
            yield Found(Kind.PROMPT, name, rule.get(attribute, ""), partial(change, ""), change)


def _printed(sheet: Part, name: str, line: Element) -> Iterator[Found]:
    pieces = [piece.replace("\0", "&&") for piece in _PRINT_CODE.split((line.text or "").replace("&&", "\0"))]

    def rewrite(at: int, text: str) -> None:
        room = _LONGEST_PRINTED - sum(map(len, pieces)) + len(pieces[at].strip())
        new = writable(text)[: max(0, room - text.count("&"))].replace("&", "&&")
        # A digit straight after a font's size would be read as a part of it.
        pieces[at] = pieces[at].replace(pieces[at].strip(), " " * new[:1].isdecimal() + new, 1)
        line.text, sheet.changed = "".join(pieces), True

    for at in range(0, len(pieces), 2):
        if words := pieces[at].strip().replace("&&", "&"):
            yield Found(Kind.PRINTED, name, words, partial(rewrite, at, ""), partial(rewrite, at))
