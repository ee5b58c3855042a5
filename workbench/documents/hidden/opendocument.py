"""What an OpenDocument file does not show."""

from collections.abc import Iterator
from functools import partial

from workbench.documents.hidden.elements import attribute_item, remove_all, text_item, words_of
from workbench.documents.hidden.item import Found, Kind
from workbench.documents.office.sheet_names import UNNAMED
from workbench.documents.opendocument.names import (
    ANNOTATION,
    DRAW,
    HREF,
    MANIFEST,
    OFFICE,
    PARAGRAPHS,
    PRESENTATION,
    STYLE,
    TABLE,
    TEXT,
)
from workbench.documents.opendocument.package import Package, Part
from workbench.documents.opendocument.sheet_names import are_needed, rename
from workbench.documents.xml import Element, local_name

_DESCRIPTIVE = ("title", "subject", "description", "keyword")
_NAMES = ("creator", "initial-creator", "printed-by")
_MARKS = tuple(f"{TEXT}{index}-mark{end}" for index in ("alphabetical-index", "toc") for end in ("", "-start"))
_THUMBNAIL = "Thumbnails/thumbnail.png"


def found(package: Package) -> Iterator[Found]:
    for part in package.parts:
        yield from _texts(part)
        yield from _deletions(part.root)
    if comments := [each for part in package.parts for each in part.root.iter(ANNOTATION, OFFICE + "annotation-end")]:
        yield Found(Kind.COMMENTS, "", _words(*comments), partial(remove_all, comments), part="comments")
    yield from _slides(package.parts[0])
    yield from _sheets(package)
    yield from _properties(package)


def _texts(part: Part) -> Iterator[Found]:
    for element, place, is_hidden in part.texts():
        if is_hidden:
            yield text_item(Kind.TEXT, place, element)
            continue
        for span in filter(part.styles.hides, element.iter(TEXT + "span")):
            yield text_item(Kind.TEXT, place, span, span)
    for field in part.root.iter(TEXT + "hidden-text"):
        yield attribute_item(Kind.TEXT, field, TEXT + "string-value", field)
    for field in part.root.iter(TEXT + "conditional-text"):
        for outcome in ("true", "false"):
            yield attribute_item(Kind.TEXT, field, f"{TEXT}string-value-if-{outcome}")
    for mark in part.root.iter(*_MARKS):
        yield attribute_item(Kind.INDEX_ENTRY, mark, TEXT + "string-value", mark)
        for key in ("key1", "key2"):
            yield attribute_item(Kind.INDEX_ENTRY, mark, TEXT + key)
    for message in part.root.iter(TABLE + "help-message", TABLE + "error-message"):
        yield attribute_item(Kind.PROMPT, message, TABLE + "title")


def _deletions(root: Element) -> Iterator[Found]:
    anchors: dict[str | None, list[Element]] = {}
    for anchor in root.iter(TEXT + "change", TEXT + "change-start", TEXT + "change-end"):
        anchors.setdefault(anchor.get(TEXT + "change-id"), []).append(anchor)
    for region in root.iter(TEXT + "changed-region"):
        if (deletion := region.find(TEXT + "deletion")) is not None:
            name = region.get(TEXT + "id") or region.get("{http://www.w3.org/XML/1998/namespace}id")
            own = anchors.get(name, [])
            yield Found(Kind.DELETION, "", _words(deletion), partial(remove_all, [region, *own]))
    # A spreadsheet's changes depend on one another, and hold what its cells said before.
    for changes in root.iter(TABLE + "tracked-changes"):
        if len(changes):
            yield Found(Kind.DELETION, "", _words(changes), partial(remove_all, [changes]), part="changes")


def _slides(content: Part) -> Iterator[Found]:
    links = {each.get(HREF) for each in content.root.iterfind(f".//*[@{HREF}]")}
    shows = ",".join(each.get(PRESENTATION + "pages", "") for each in content.root.iter(PRESENTATION + "show"))
    for number, slide in enumerate(content.root.iter(DRAW + "page"), 1):
        place, name = f"Slide {number}", slide.get(DRAW + "name", "")
        visibility = content.styles.stated(
            slide, "drawing-page", "drawing-page-properties", PRESENTATION + "visibility"
        )
        if visibility == "hidden":
            is_needed = f"#{name}" in links or (name and name in shows.split(","))
            yield Found(
                Kind.SLIDE, place, _words(slide), None if is_needed else partial(remove_all, [slide]), part=place
            )
        for notes in slide.iterchildren(PRESENTATION + "notes"):
            if words := _words(notes):
                yield Found(Kind.NOTES, place, words, partial(remove_all, [notes]), part=place)


def _sheets(package: Package) -> Iterator[Found]:
    is_needed = bool(package.sheets) and are_needed(package)
    for number, sheet in enumerate(package.sheets):
        name = sheet.get(TABLE + "name", "")
        if package.parts[0].styles.stated(sheet, "table", "table-properties", TABLE + "display") == "false":
            remove = None if _is_mentioned(package, sheet) else partial(remove_all, [sheet])
            yield Found(Kind.SHEET, name, _words(sheet), remove, part=str(number))
        elif UNNAMED.fullmatch(name):
            yield Found(Kind.FILING, "sheet name", name, None, None if is_needed else partial(_rename, package, sheet))
        lines = sheet.iter(TABLE + "table-row", TABLE + "table-column")
        if unseen := [each for each in lines if each.get(TABLE + "visibility", "visible") != "visible"]:
            yield Found(Kind.CELLS, name, _words(*unseen), None, part=str(number))


def _rename(package: Package, sheet: Element, name: str) -> None:
    rename(package, {sheet: name})


def _is_mentioned(package: Package, sheet: Element) -> bool:
    name = sheet.get(TABLE + "name", "").replace("'", "''")
    own = set(sheet.iter())
    others = (each for part in package.parts for each in part.root.iter("{*}*") if each not in own)
    values = (value for each in others if not str(each.tag).startswith(STYLE) for value in each.values())
    return any(f"{name}." in value or f"{name}'." in value or "INDIRECT(" in value for value in values)


def _properties(package: Package) -> Iterator[Found]:
    for meta in package.properties:
        for element in meta.iterfind(f"{OFFICE}meta/*"):
            name = local_name(element)
            is_custom = name == "user-defined" and not {"float", "date", "time", "boolean"} & set(element.values())
            if is_custom or name in (*_DESCRIPTIVE, *_NAMES):
                yield text_item(Kind.PROPERTY if name in _DESCRIPTIVE else Kind.FILING, name, element, element)
    pictures = {_THUMBNAIL: "thumbnail"} | {f"ObjectReplacements/{each.strip('/')}": "chart" for each in package.charts}
    for name, place in pictures.items():
        if name in package.members.archive:
            yield Found(Kind.CACHE, place, "", partial(_drop, package, name), part=name)


def _drop(package: Package, name: str) -> None:
    package.members.dropped.add(name)
    remove_all([each for root in package.manifests for each in root if each.get(MANIFEST + "full-path") == name])
    pictures = [each for part in package.parts for each in part.root.iter(DRAW + "image")]
    remove_all([each for each in pictures if each.get(HREF, "").removeprefix("./") == name])


def _words(*holders: Element) -> str:
    return " ".join(filter(None, (words_of(each) for holder in holders for each in holder.iter(*PARAGRAPHS))))
