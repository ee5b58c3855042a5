"""A Word paragraph as pieces: its runs, links, fields, bookmarks and content controls, with insertions accepted."""

from collections.abc import Iterator
from dataclasses import dataclass

from workbench.documents.office.package import W
from workbench.documents.office.pieces import LINE_BREAK, Mark, Piece, Role, Style, Text, plain_text
from workbench.documents.office.word_looks import Looks
from workbench.documents.xml import Element, local_name
from workbench.errors import UserError

MAX_NESTING = 50
_DROPPED = {W + name for name in ("proofErr", "lastRenderedPageBreak", "softHyphen")}
PROPERTIES = {W + name for name in ("pPr", "rPr", "smartTagPr", "customXmlPr", "fldData")}
_CONTAINERS = {
    W + "hyperlink": "link",
    W + "smartTag": "smart tag",
    W + "customXml": "content control",
    W + "sdt": "content control",
    W + "fldSimple": "field",
    W + "dir": "direction",
    W + "bdo": "direction",
}
_FILLED_BY_WORD = {"checkbox", "date", "picture", "citation", "equation"}
# These fields show words that Word leaves alone until it is told to update them. Others show a computed value.
WORDY_FIELDS = {"HYPERLINK", "REF", "FORMTEXT", "STYLEREF", "TITLE", "SUBJECT", "DOCPROPERTY", "TOC", "INDEX"}
_IN_RUNS = {
    **dict.fromkeys(("tab", "ptab", "br", "cr", "fldChar", "instrText"), (Role.BREAK, "")),
    **dict.fromkeys(("footnoteRef", "endnoteRef", "annotationRef"), (Role.ASIDE, "note number")),
    "footnoteReference": (Role.ASIDE, "footnote"),
    "endnoteReference": (Role.ASIDE, "endnote"),
    "commentReference": (Role.ASIDE, "comment"),
    "AlternateContent": (Role.ASIDE, "drawing"),
    "pict": (Role.ASIDE, "drawing"),
    "drawing": (Role.OBJECT, "picture"),
    "sym": (Role.OBJECT, "symbol"),
}
_RANGES = {
    W + f"{kind}{end}": (role, label)
    for kind, label in (("bookmark", "bookmark"), ("commentRange", "comment"), ("perm", "editable range"))
    for end, role in (("Start", Role.OPEN), ("End", Role.CLOSE))
}
# Word leaves these behind after editing and copying.
_STRAY_BOOKMARKS = ("_GoBack", "_Hlk", "_Hlt", "OLE_LINK")


@dataclass(frozen=True, slots=True)
class InRun:
    """The markup of a mark that stands in a run."""

    element: Element
    style: Style


@dataclass(frozen=True, slots=True)
class Container:
    """The markup of a pair that is one element round its content."""

    outer: Element
    inner: Element


class Reader:
    def __init__(self, looks: Looks) -> None:
        self._looks = looks

    def pieces(self, paragraph: Element) -> list[Piece]:
        pieces = self._content(paragraph)
        self._looks.harmonise([piece for piece in pieces if isinstance(piece, Text)])
        return pieces

    def _content(self, parent: Element) -> list[Piece]:
        return _with_fields(self._flat(parent))

    def _flat(self, parent: Element) -> Iterator[Piece]:
        for element in parent:
            tag = element.tag
            if tag == W + "r":
                yield from self._run(element)
            elif tag in (W + "ins", W + "moveTo"):
                yield from self._flat(element)
            elif tag in _CONTAINERS:
                yield from self._container(element, _CONTAINERS[tag])
            elif tag in _RANGES:
                role, label = _RANGES[tag]
                stray = element.get(W + "name", "").startswith(_STRAY_BOOKMARKS)
                yield Mark(role, label, element, (label, element.get(W + "id"), stray), loose=True)
            elif local_name(element) in ("oMath", "oMathPara"):
                yield Mark(Role.OBJECT, "equation", element)
            elif local_name(element) == "AlternateContent":
                yield Mark(Role.OBJECT, "object", element)
            elif tag not in PROPERTIES and tag not in _DROPPED:
                yield Mark(Role.ASIDE, "", element, loose=True)

    def _run(self, run: Element) -> Iterator[Piece]:
        children = run[:]
        style = self._looks.style(children.pop(0) if children and children[0].tag == W + "rPr" else None)
        for element in children:
            tag = element.tag
            if tag == W + "t" and "hidden" in style.emphasis:
                yield Mark(Role.ASIDE, "hidden text", InRun(element, style), loose=True)
            elif tag == W + "t":
                # Word shows a line end inside a text as a space.
                if text := element.text:
                    yield Text(text.replace("\n", " "), style)
            elif tag == W + "noBreakHyphen":
                yield Text("\N{NON-BREAKING HYPHEN}", style)
            elif tag not in _DROPPED:
                role, label = _IN_RUNS.get(local_name(element), (Role.OBJECT, "object"))
                if tag == W + "drawing" and element.find("{*}anchor") is not None:
                    role = Role.ASIDE
                if tag in (W + "br", W + "cr") and element.get(W + "type", "textWrapping") == "textWrapping":
                    label = LINE_BREAK
                yield Mark(role, label, InRun(element, style), loose=label == "comment")

    def _container(self, outer: Element, label: str) -> Iterator[Piece]:
        if len(list(outer.iterancestors(*_CONTAINERS))) >= MAX_NESTING:
            raise UserError("links or content controls are nested deeper than {limit} levels.", limit=MAX_NESTING)
        inner = outer.find(W + "sdtContent") if outer.tag == W + "sdt" else outer
        content = [] if inner is None else self._content(inner)
        instruction = outer.get(W + "instr")
        if instruction is not None and not _shows_words(instruction, content):
            yield Mark(Role.OBJECT, _field_label(instruction), outer)
        elif inner is None or _FILLED_BY_WORD & set(map(local_name, outer.iterfind(f"{W}sdtPr/*"))):
            yield Mark(Role.OBJECT, label, outer)
        else:
            container = Container(outer, inner)
            yield from (Mark(Role.OPEN, label, container, outer), *content, Mark(Role.CLOSE, label, container, outer))


def _with_fields(pieces: Iterator[Piece]) -> list[Piece]:
    """The pieces with each field that begins and ends among them made one mark, or a pair round its words."""
    result: list[Piece] = []
    fields: list[list[int]] = []
    depth = 0
    for piece in pieces:
        result.append(piece)
        if isinstance(piece, Text):
            continue
        if isinstance(piece.markup, Container):
            depth += 1 if piece.role is Role.OPEN else -1
        elif not depth and isinstance(piece.markup, InRun):
            stage = piece.markup.element.get(W + "fldCharType")
            if stage == "begin":
                fields.append([len(result) - 1])
            elif stage == "separate" and fields:
                fields[-1].append(len(result))
            elif stage == "end" and fields:
                start, *separators = fields.pop()
                shown = separators[0] if separators else len(result) - 1
                result[start:] = _field(result[start:shown], result[shown:-1], piece)
    return result


def _field(head: list[Piece], shown: list[Piece], end: Mark) -> list[Piece]:
    parts = (piece.markup.element for piece in head if isinstance(piece, Mark) and isinstance(piece.markup, InRun))
    instruction = "".join(part.text or "" for part in parts if part.tag == W + "instrText")
    label = _field_label(instruction)
    if _shows_words(instruction, shown):
        return [Mark(Role.OPEN, label, head, end), *shown, Mark(Role.CLOSE, label, [end], end)]
    return [Mark(Role.OBJECT if shown else Role.ASIDE, label, [*head, *shown, end])]


def _shows_words(instruction: str, shown: list[Piece]) -> bool:
    return _field_name(instruction) in WORDY_FIELDS and any(map(str.isalpha, plain_text(shown)))


def _field_name(instruction: str) -> str:
    return next(iter(instruction.upper().split()), "")


def _field_label(instruction: str) -> str:
    name = _field_name(instruction)
    return "link" if name == "HYPERLINK" else f"field {name}".strip()
