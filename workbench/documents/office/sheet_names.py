"""Translating the names on a workbook's tabs, with every reference to them."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain, count

from workbench.documents.office import cells
from workbench.documents.office.package import Package, Part, R, S
from workbench.documents.office.paragraphs import Paragraph
from workbench.documents.office.pieces import PLAIN, Piece, Text, plain_text
from workbench.documents.office.workbook_references import COLUMNS, FORMULAS, formulas
from workbench.documents.xml import Element
from workbench.errors import UserError
from workbench.text.script import without_marks

MAX_LENGTH = 31
PLACE = f"Sheet name, {MAX_LENGTH} characters at most"
NEEDED = "A macro, a control or a formula may look for the sheet by this name."
# Excel keeps this name for its list of tracked changes.
_RESERVED = "history"
_NUMBERED = re.compile(r"[^\W\d]+\d+")
# A code such as `Q1`, or what a spreadsheet in a language of Latin letters calls a new sheet.
UNNAMED = re.compile(r"(?i)(?:[a-z]{1,2}|sheet|chart|tabelle|feuille|feuil|hoja|foglio|plan|planilha|blad|sayfa)\d+")
_FORBIDDEN = re.compile(r"[\s\[\]:*?/\\]+")
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_SHEET = r"'(?:[^']|'')*+'|(?<![\w.])[\w.]++"
# Texts are passed over, and so is a name after `[1]`, which is a sheet of another workbook.
_REFERENCE = re.compile(
    rf"(?s){_QUOTED.pattern}|{COLUMNS}[\w.:]*+|(?:(?P<first>{_SHEET}):)?(?P<last>{_SHEET})!(?=[\w$#\\])"
)
_WITHOUT_REFERENCES = re.compile(r"(?i)sharedStrings|pivotCacheRecords|externalLink|docProps|customXml")
_MAY_LEAD_OUT = (S + "hyperlink", S + "worksheetSource", S + "dataRef", S + "rangeSet")


class SheetNames:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._entries = list(package.main.root.iterfind(f"{S}sheets/{S}sheet"))
        self._wanted: dict[Element, str] = {}

    def paragraphs(self) -> Iterator[Paragraph]:
        """The visible sheets that someone has named: `Sheet1` is left alone."""
        named = [
            entry
            for entry, _ in cells.worksheets(self._package)
            if entry.get("state", "visible") == "visible" and not UNNAMED.fullmatch(entry.get("name", ""))
        ]
        for entry in sorted(named, key=lambda entry: comes_last(entry.get("name", ""))):
            name, rewrite = entry.get("name", ""), partial(self._want, entry)
            warning = NEEDED if self.is_needed(name) else ""
            yield Paragraph(self._package.main, PLACE, [Text(name, PLAIN)], rewrite, warning=warning)

    def is_needed(self, name: str) -> bool:
        mentions = self._unfollowed_mentions
        return mentions is None or bool(re.search(rf"(?i){re.escape(name)}'?!", mentions.replace("''", "'")))

    def rename_one(self, entry: Element, name: str) -> None:
        self._wanted = {entry: name}
        self.rename()
        self._package.main.changed = True

    def rename(self) -> None:
        """Excel calls a file damaged if a name is too long, holds certain signs, is reserved, or is there twice."""
        names = {entry.get("name", "").casefold() for entry in self._entries}
        taken = {entry.get("name", "").casefold() for entry in self._entries if entry not in self._wanted}
        taken.add(_RESERVED)
        renamed = {}
        for entry, wanted in self._wanted.items():
            old = entry.get("name", "")
            new = next(name for name in legal_names(wanted, old) if name.casefold() not in taken)
            taken.add(new.casefold())
            entry.set("name", new)
            if new != old:
                renamed[old.casefold()] = new
        for part in self._package.parts if renamed else ():
            is_listing = part.name.endswith((".xml", ".rels")) and not _WITHOUT_REFERENCES.search(part.name)
            if is_listing and (b"!" in part.data or b' sheet="' in part.data):
                # A part that cannot be parsed has no reference that works.
                with suppress(UserError):
                    _follow(part, names, renamed)

    def _want(self, entry: Element, pieces: Sequence[Piece], language: str) -> None:
        self._wanted[entry] = plain_text(pieces)

    @cached_property
    def _unfollowed_mentions(self) -> str | None:
        """The texts whose references cannot be rewritten. None if any sheet may be found by a computed name."""
        texts = formulas(self._package)
        parts = self._package.parts
        has_macros = any(part.name.lower().endswith("vbaproject.bin") for part in parts)
        if has_macros or any("INDIRECT(" in text or "CELL(" in text for text in texts):
            return None
        controls = (part.data.decode(errors="ignore") for part in parts if part.name.endswith(".vml"))
        return "\n".join(chain(controls, *(_QUOTED.findall(text) for text in texts if '"' in text)))


def comes_last(name: str) -> bool:
    """A name such as `Budget2027` is no passage in a job of 0.1.0, whose passages must keep their indexes."""
    return _NUMBERED.fullmatch(name) is not None


def legal_names(wanted: str, old: str) -> Iterator[str]:
    name = wanted if wanted == old else _FORBIDDEN.sub(" ", without_marks(wanted))
    for ending in chain([""], (f" {number}" for number in count(2))):
        room = 2 * (MAX_LENGTH - len(ending))
        cut = name.encode("utf-16-le")[:room].decode("utf-16-le", "ignore")
        yield (cut if cut == old else cut.strip(" '") or old[: room // 2]) + ending


def _follow(part: Part, names: Container[str], renamed: Mapping[str, str]) -> None:
    def followed(old: str) -> str:
        new = _REFERENCE.sub(partial(_reference, names, renamed), old) if "!" in old else old
        part.changed |= new != old
        return new

    for formula in part.root.iter(*FORMULAS):
        formula.text = formula.text and followed(formula.text)
    holders = chain.from_iterable(top.iter("*") for top in part.root if top.tag != S + "sheetData")
    for element in (part.root, *holders):
        # A link with a relationship leads to another file, and so does a relationship to anything but a fragment.
        if (element.tag in _MAY_LEAD_OUT and R + "id" in element.attrib) or element.get("Target", "#")[:1] != "#":
            continue
        for attribute, value in element.items():
            if attribute == "sheet" and element.tag != S + "sheetProtection" and value.casefold() in renamed:
                element.set(attribute, renamed[value.casefold()])
                part.changed = True
            elif "!" in value and attribute != "name":
                element.set(attribute, followed(value))


def _reference(names: Container[str], renamed: Mapping[str, str], found: re.Match[str]) -> str:
    """`Jan:Dec!A1` spans sheets, but what stands before the colon of `A1:Jan!B2` is a cell."""
    first, last = (re.sub(r"^'|'$|(')'", r"\1", found[side] or "") for side in ("first", "last"))
    sheets = [first] * (first.casefold() in names) + last.split(":")
    cell = f"{found['first']}:" if first and first.casefold() not in names else ""
    if "[" in first + last or not any(sheet.casefold() in renamed for sheet in sheets):
        return found[0]
    return "{}'{}'!".format(cell, ":".join(renamed.get(sheet.casefold(), sheet) for sheet in sheets).replace("'", "''"))
