"""Reading and writing XML without entities or the network, with messages that a translator can act on."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO, Any, TypeAlias

from lxml import etree

from workbench.errors import UserError

Element: TypeAlias = etree._Element

XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
MAX_DEPTH = 256
"""libxml2's own limit, which it enforces while streaming."""

_MOST_DIGITS = 18
_SAFE: dict[str, Any] = {"resolve_entities": False, "no_network": True, "load_dtd": False}
_TOO_DEEP = f"boolean({'/*' * (MAX_DEPTH + 1)})"
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def parse(data: bytes) -> Element:
    """The root of a whole document, with its comments and CDATA sections kept."""
    with _explained():
        _refuse_entities(BytesIO(data))
        # A bilingual file may embed its original as one text of more than libxml2's usual 10 MB.
        root: Element = etree.fromstring(data, etree.XMLParser(huge_tree=True, strip_cdata=False, **_SAFE))
    if root.xpath(_TOO_DEEP):
        raise _depth_error()
    return root


def stream(source: IO[bytes], tags: Collection[str]) -> Iterator[Element]:
    """Each element with one of these tags (`{*}tu` for any namespace), once it is complete, in little memory.

    An element is emptied, and its earlier siblings dropped, when the next is asked for. Its ancestors keep their
    attributes. `source` must be seekable.
    """
    with _explained():
        _refuse_entities(source)
        for _, element in etree.iterparse(source, tag=tuple(tags), **_SAFE):
            yield element
            element.clear(keep_tail=True)
            parent = element.getparent()
            while parent is not None and element.getprevious() is not None:
                del parent[0]


def peek(source: IO[bytes]) -> Element:
    """The root, for its tag and attributes, read from the start of the file only. The file's position is kept."""
    position = source.tell()
    parser = etree.XMLPullParser(events=("start",), **_SAFE)
    try:
        with _explained():
            # A little at a time, so that the parser stops before it meets the use of any entity.
            while chunk := source.read(64):
                parser.feed(chunk)
                for _, root in parser.read_events():
                    assert isinstance(root, Element)
                    return root
            return parser.close()
    finally:
        source.seek(position)


def serialise(root: Element) -> bytes:
    """The document in UTF-8, with the DOCTYPE, comments and instructions round its root."""
    tree = root.getroottree()
    return etree.tostring(tree, encoding="UTF-8", xml_declaration=True, standalone=tree.docinfo.standalone or None)


def writable(text: str) -> str:
    """The text without what XML cannot hold. A control character that parts words becomes a space."""
    return _UNWRITABLE.sub(lambda control: " " if control[0].isspace() else "", text)


def local_name(element: Element) -> str:
    """The tag without its namespace; empty for a comment or an instruction."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def parent_of(element: Element) -> Element:
    """The parent of an element that is known not to be the root."""
    parent = element.getparent()
    assert parent is not None
    return parent


def ensured_child(parent: Element, tag: str) -> Element:
    """The first child with this tag, which is added at the end if there is none."""
    found = parent.find(tag)
    return etree.SubElement(parent, tag) if found is None else found


def whole_number(text: str) -> int | None:
    """None for anything else, and for more digits than any count in a file has."""
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None


def _refuse_entities(source: IO[bytes]) -> None:
    doctype = peek(source).getroottree().docinfo.internalDTD
    if doctype is not None and doctype.entities():
        raise _entity_error()


def _entity_error() -> UserError:
    return UserError("the file declares XML entities, which are unsafe to read. Ask for a copy without them.")


def _depth_error() -> UserError:
    return UserError("the XML is nested deeper than the limit of {limit} levels.", limit=MAX_DEPTH)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError as error:
        if "amplification" in error.msg or "entity reference loop" in error.msg:
            raise _entity_error() from error
        if "Excessive depth" in error.msg:
            raise _depth_error() from error
        cause = re.sub(r", line \d+, column \d+$", "", error.msg).strip().rstrip(".")
        raise UserError("the XML is damaged at line {line}: {cause}.", line=error.lineno or 1, cause=cause) from error
