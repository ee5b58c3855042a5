"""Software strings, Markdown and ASS as other programs read them, for the format contract."""

import json
import plistlib
import re
from collections.abc import Callable, Iterator

import cmarkgfm
import pysubs2
import yaml
from lxml import etree, html
from translate.storage import properties

_FORM = re.compile(r"(?:^|(?<=_))(?:zero|one|two|few|many|other)$")
_LANGUAGE = re.compile(r"[a-z]{2}(?:-[A-Z]{2})?")
_LABELS = {"lang", "dir", "alt", "title", "language", "quantity", "align", "style"}
_REMARKS = ("placeholders", "NSStringFormatSpecTypeKey", "NSStringFormatValueTypeKey")
_Rest = Iterator[tuple[object, ...]]


def _tree(value: object, path: tuple[object, ...] = ()) -> _Rest:
    """Every key but the names of plural forms, and every value that is no message."""
    if isinstance(value, dict):
        for key, inner in value.items():
            name = "language" if not path and _LANGUAGE.fullmatch(str(key)) else _FORM.sub("", str(key))
            yield from _tree(inner, (*path, name))
    elif isinstance(value, list):
        for index, inner in enumerate(value):
            yield from _tree(inner, (*path, index))
    else:
        is_remark = any(step in _REMARKS or re.match("@[^@]", str(step)) for step in path)
        yield *path, repr(value) if is_remark or not isinstance(value, str) else ""


def _json(data: bytes) -> _Rest:
    return iter(set(_tree(json.loads(data))))


def _yaml(data: bytes) -> _Rest:
    yield from set(_tree(yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    yield from enumerate(re.findall(rb"(?m)^ *# .*", data))


def _plist(data: bytes) -> _Rest:
    return iter(set(_tree(plistlib.loads(data))))


def _xcstrings(data: bytes) -> _Rest:
    catalogue = json.loads(data)
    for key, entry in catalogue.pop("strings").items():
        others = {tag: each for tag, each in entry.pop("localizations", {}).items() if tag != "ar"}
        yield key, json.dumps([entry, others], sort_keys=True)
    yield (json.dumps(catalogue),)


def _units(store: type[properties.propfile]) -> Callable[[bytes], _Rest]:
    def rest(data: bytes) -> _Rest:
        units = store.parsestring(data.decode("utf-8-sig", "ignore").encode()).units
        return ((number, unit.name, unit.getnotes()) for number, unit in enumerate(units))

    return rest


def _xml(data: bytes) -> _Rest:
    """All but the messages' own elements. One that is marked untranslatable must stay to the letter."""

    def walk(element: etree._Element) -> _Rest:
        is_fixed = element.get("translatable") == "false" or element.get("type") or element.get("mimetype")
        if not isinstance(element.tag, str) or is_fixed or element.tag in ("source", "comment", "resheader"):
            yield (etree.tostring(element, with_tail=False),)
            return
        yield element.tag, *sorted(item for item in element.items() if item[0] not in _LABELS)
        for child in () if element.tag in ("string", "item") else element:
            if child.tag != "translation" and not (child.tag == "item" and element.tag == "plurals"):
                yield from walk(child)

    return enumerate(walk(etree.fromstring(data)))


def _markdown(data: bytes) -> _Rest:
    """The page's elements with their addresses and code, and the front matter's keys."""
    text = data.decode("utf-8-sig")
    if head := re.match(r"(?s)---\n(.*?)\n---\n", text):
        yield from enumerate(yaml.safe_load(head[1]))
    options = cmarkgfm.Options.CMARK_OPT_UNSAFE | cmarkgfm.Options.CMARK_OPT_FOOTNOTES
    page = cmarkgfm.markdown_to_html_with_extensions(
        text[head.end() if head else 0 :], options, ["table", "strikethrough"]
    )
    # An anchor is added to a heading that is linked to.
    elements = (
        each for each in html.fromstring(f"<main>{page}</main>").iter("*") if each.tag != "a" or each.get("href")
    )
    for number, element in enumerate(elements):
        attributes = sorted(item for item in element.items() if item[0] not in _LABELS)
        yield number, element.tag, *attributes, element.text if element.tag == "code" else None


def _ass(data: bytes) -> _Rest:
    subtitles = pysubs2.SSAFile.from_string(data.decode("utf-8-sig"))
    yield repr(subtitles.info), repr([style.as_dict() for style in subtitles.styles.values()])
    for number, event in enumerate(subtitles):
        tags = re.findall(r"\{(?!\\fe-1)[^{}]*\}", event.text)
        yield number, repr(event.as_dict() | {"text": event.text if event.is_comment or event.is_drawing else tags})


THE_REST: dict[str, Callable[[bytes], _Rest]] = {
    **dict.fromkeys((".json", ".arb"), _json),
    **dict.fromkeys((".xml", ".resx", ".ts"), _xml),
    ".yml": _yaml,
    ".stringsdict": _plist,
    ".xcstrings": _xcstrings,
    ".strings": _units(properties.stringsutf8file),
    ".properties": _units(properties.javautf8file),
    ".md": _markdown,
    ".ass": _ass,
}
