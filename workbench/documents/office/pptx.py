"""PowerPoint presentations."""

from collections.abc import Iterator, Mapping
from functools import partial

from workbench.documents.document import Document, Translation
from workbench.documents.office import drawings
from workbench.documents.office.descriptions import descriptions
from workbench.documents.office.package import A, P, Package, Part, child
from workbench.documents.office.paragraphs import Paragraph, document, plain_paragraph, translate
from workbench.documents.xml import Element
from workbench.text.languages import LanguagePair, is_right_to_left

_PLACEHOLDER = f"{P}nvSpPr/{P}nvPr/{P}ph"
_OWN_KINDS = {"title": "title", "ctrTitle": "title", **{kind: kind for kind in ("dt", "ftr", "hdr", "sldNum")}}
_MASTER_STYLES = {"title": "titleStyle", "body": "bodyStyle"}


def read(data: bytes, languages: LanguagePair) -> Document:
    return document(_paragraphs(Package(data, ".pptx")))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    package = Package(data, ".pptx")
    if translations:
        translate(_paragraphs(package), translations, languages.target)
        right_to_left = is_right_to_left(languages.target)
        _turn(package.main, package.main.root, right_to_left)
        for slide in _slides(package):
            for table in slide.root.iter(A + "tbl"):
                _turn(slide, child(table, A + "tblPr"), right_to_left)
    return package.saved()


def _turn(part: Part, element: Element, right_to_left: bool) -> None:
    if right_to_left or "rtl" in element.attrib:
        element.set("rtl", str(int(right_to_left)))
        part.changed = True


def _slides(package: Package) -> list[Part]:
    return [package.main.linked(entry) for entry in package.main.root.iterfind(f"{P}sldIdLst/{P}sldId")]


def _paragraphs(package: Package) -> Iterator[Paragraph]:
    backgrounds: dict[Part, None] = {}
    for number, slide in enumerate(dict.fromkeys(_slides(package)), 1):
        place = f"Slide {number}"
        backgrounds |= dict.fromkeys(_lineage(slide))
        yield from drawings.paragraphs(slide, place, partial(_inherited, slide))
        yield from drawings.graphics(slide, place)
        yield from descriptions(slide, place)
        for notes in slide.related("notesSlide"):
            yield from drawings.paragraphs(notes, f"{place}, notes", partial(_inherited, notes))
        for comments in slide.related("comments"):
            yield from (plain_paragraph(comments, text, f"{place}, comment") for text in comments.root.iter(P + "text"))
            yield from drawings.paragraphs(comments, f"{place}, comment")
    for background in backgrounds:
        for element in list(background.root.iter(A + "p")):
            # A placeholder there holds only a prompt, which no slide shows.
            if _placeholder(element) is None:
                found = drawings.paragraph(background, element, "Slide master", partial(_inherited, background))
                if found.pieces:
                    yield found


def _lineage(part: Part) -> list[Part]:
    """The layout and the master that a slide builds on, or the master of its notes."""
    layouts = [] if part.root.tag == P + "sldMaster" else part.related("slideLayout")[:1]
    return [*layouts, *(layouts or [part])[0].related("slideMaster", "notesMaster")[:1]]


def _placeholder(element: Element) -> Element | None:
    shape = next(element.iterancestors(P + "sp"), None)
    return None if shape is None else shape.find(_PLACEHOLDER)


def _kind(placeholder: Element) -> str:
    return _OWN_KINDS.get(placeholder.get("type", ""), "body")


def _inherited(part: Part, body: Element) -> list[Element]:
    """The lists of styles that a text inherits, nearest first."""
    styles: list[Element] = []
    placeholder = _placeholder(body)
    for ancestor in _lineage(part):
        if placeholder is None:
            break
        if (match := _counterpart(placeholder, ancestor.root)) is not None:
            styles += next(match.iterancestors(P + "sp")).iterfind(f"{P}txBody/{A}lstStyle")
            placeholder = match
        styles += ancestor.root.iterfind(f"{P}txStyles/{P}{_MASTER_STYLES.get(_kind(placeholder), 'otherStyle')}")
        styles += ancestor.root.iterfind(P + "notesStyle")
    return [*styles, *part.package.main.root.iterfind(P + "defaultTextStyle")]


def _counterpart(placeholder: Element, root: Element) -> Element | None:
    """A layout's placeholders are matched by index, and a master's by kind."""
    candidates = [found for found in root.iterfind(f".//{P}sp/{_PLACEHOLDER}") if found.get("type") != "sldImg"]
    by_index = [found for found in candidates if found.get("idx", "0") == placeholder.get("idx", "0")]
    by_kind = [found for found in candidates if _kind(found) == _kind(placeholder)]
    return next(iter(by_index + by_kind if root.tag == P + "sldLayout" else by_kind), None)
