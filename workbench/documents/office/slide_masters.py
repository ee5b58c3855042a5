"""What a slide takes from its layout and its master."""

from collections.abc import Iterator

from workbench.documents.office.package import A, P, Package, Part
from workbench.documents.xml import Element

_PLACEHOLDER = f"{P}nvSpPr/{P}nvPr/{P}ph"
_OWN_KINDS = {"title": "title", "ctrTitle": "title", **{kind: kind for kind in ("dt", "ftr", "hdr", "sldNum")}}
_MASTER_STYLES = {"title": "titleStyle", "body": "bodyStyle"}


def slides(package: Package) -> list[Part]:
    return [package.main.linked(entry) for entry in package.main.root.iterfind(f"{P}sldIdLst/{P}sldId")]


def lineage(part: Part) -> list[Part]:
    """The layout and the master that a slide builds on, or the master of its notes."""
    layouts = [] if part.root.tag == P + "sldMaster" else part.related("slideLayout")[:1]
    return [*layouts, *(layouts or [part])[0].related("slideMaster", "notesMaster")[:1]]


def placeholder_of(element: Element) -> Element | None:
    shape = next(element.iterancestors(P + "sp"), None)
    return None if shape is None else shape.find(_PLACEHOLDER)


def inherited_shapes(part: Part, body: Element) -> list[Element]:
    """The shapes whose place and frame a text has where its own says nothing, nearest first."""
    return [shape for _, _, shape in _counterparts(part, body) if shape is not None]


def inherited_styles(part: Part, body: Element) -> list[Element]:
    """The lists of styles that a text inherits, nearest first."""
    styles: list[Element] = []
    for ancestor, kind, shape in _counterparts(part, body):
        styles += () if shape is None else shape.iterfind(f"{P}txBody/{A}lstStyle")
        styles += ancestor.root.iterfind(f"{P}txStyles/{P}{_MASTER_STYLES.get(kind, 'otherStyle')}")
        styles += ancestor.root.iterfind(P + "notesStyle")
    return [*styles, *part.package.main.root.iterfind(P + "defaultTextStyle")]


def _counterparts(part: Part, body: Element) -> Iterator[tuple[Part, str, Element | None]]:
    """For a text in a placeholder: each ancestor, the placeholder's kind there, and its shape if it has one."""
    if (placeholder := placeholder_of(body)) is None:
        return
    for ancestor in lineage(part):
        match = counterpart(placeholder, ancestor.root)
        placeholder = placeholder if match is None else match
        yield ancestor, _kind(placeholder), None if match is None else next(match.iterancestors(P + "sp"))


def _kind(placeholder: Element) -> str:
    return _OWN_KINDS.get(placeholder.get("type", ""), "body")


def counterpart(placeholder: Element, root: Element) -> Element | None:
    """A layout's placeholders are matched by index, and a master's by kind."""
    candidates = [found for found in root.iterfind(f".//{P}sp/{_PLACEHOLDER}") if found.get("type") != "sldImg"]
    by_index = [found for found in candidates if found.get("idx", "0") == placeholder.get("idx", "0")]
    by_kind = [found for found in candidates if _kind(found) == _kind(placeholder)]
    return next(iter(by_index + by_kind if root.tag == P + "sldLayout" else by_kind), None)
