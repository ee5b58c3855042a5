"""Changes to a page's tags that say what it now is: its language, its direction and its encoding."""

import re
from collections.abc import Iterator
from html import escape

from workbench.documents.html.parts import Attribute, Tag
from workbench.documents.html.scanner import Page
from workbench.text.languages import LanguagePair, is_right_to_left, primary_language
from workbench.text.script import has_arabic

Edit = tuple[int, int, str]

_CHARSET = re.compile(r"(?i)(?<=charset=)[\w-]+")
_DECLARATION = re.compile(r"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")
_DOCTYPE = re.compile(r"(?i)\s*<!doctype[^>]*>")
_TAG = re.compile(r"<[^<>]*>")
_NOT_PLAIN_WORDS = re.compile(r"[^A-Za-z\s]")
_LONGEST_LOOK = 10_000


def set_value(attribute: Attribute, value: str) -> Edit:
    return attribute.value_start, attribute.end, f'"{escape(value).replace("&#x27;", "&#39;")}"'


def turned(tag: Tag, text: str, languages: LanguagePair) -> Iterator[Edit]:
    """The edits to an element whose content is translated. The outermost one sets the page's direction."""
    into_rtl = is_right_to_left(languages.target)
    outermost = tag.parent is None and not tag.is_inline
    for name in ("lang", "xml:lang"):
        if name in tag.attributes and (outermost or primary_language(tag.get(name)) == languages.source):
            yield set_value(tag.attributes[name], languages.target)
    if outermost and "lang" not in tag.attributes:
        yield _added(tag, f'lang="{languages.target}"')
    direction = tag.attributes.get("dir")
    if direction is None:
        if outermost and into_rtl:
            yield _added(tag, 'dir="rtl"')
    elif into_rtl and (tag.get("dir") == "ltr" or (outermost and tag.get("dir") != "rtl")):
        yield (direction.start, direction.end, 'dir="rtl"')
    elif not into_rtl and tag.get("dir") == "rtl":
        yield direction.start - text[direction.start - 1].isspace(), direction.end, ""
    if into_rtl != is_right_to_left(languages.source):
        yield from _mirrored(tag, into_rtl)


def kept_left_to_right(page: Page) -> Iterator[Edit]:
    """Listings and other Latin text that is not for translation would scramble in a right-to-left page."""
    for tag in page.tags:
        is_boundary = not tag.translated and tag.parent is not None and tag.parent.translated
        if not is_boundary or tag.content_end is None or tag.name in ("script", "style", "svg", "math", "title"):
            continue
        text = _TAG.sub("", page.text[tag.end : min(tag.content_end, tag.end + _LONGEST_LOOK)])
        if not has_arabic(text) and (tag.preformatted or _NOT_PLAIN_WORDS.search(text)):
            holder = tag.parent if tag.parent and tag.parent.name == "pre" and tag.parent.end == tag.start else tag
            if "dir" not in holder.attributes:
                yield _added(holder, 'dir="ltr"')


def declared_utf8(page: Page) -> Iterator[Edit]:
    if (declaration := _DECLARATION.match(page.text)) and declaration[1].lower() != "utf-8":
        yield *declaration.span(1), "UTF-8"
    declared = False
    for tag in (tag for tag in page.tags if tag.name == "meta"):
        if tag.get("charset"):
            declared = True
            if tag.get("charset") != "utf-8":
                yield set_value(tag.attributes["charset"], "utf-8")
        elif tag.get("http-equiv") == "content-type" and (charset := _CHARSET.search(tag.get("content"))):
            declared = True
            if charset[0] != "utf-8":
                yield set_value(tag.attributes["content"], _CHARSET.sub("utf-8", tag.attributes["content"].value))
    openings = [tag.end for name in ("head", "html") for tag in page.tags if tag.name == name]
    openings += [doctype.end()] if (doctype := _DOCTYPE.match(page.text)) else []
    if openings and not declared and not declaration:
        yield openings[0], openings[0], '<meta charset="utf-8"/>'


def _mirrored(tag: Tag, into_rtl: bool) -> Iterator[Edit]:
    """Direction and alignment that the tag itself fixes to the source's side."""
    old, new = (("ltr", "left"), ("rtl", "right")) if into_rtl else (("rtl", "right"), ("ltr", "left"))
    if tag.get("align") == old[1]:
        yield set_value(tag.attributes["align"], new[1])
    if style := tag.attributes.get("style"):
        value = re.sub(rf"(?i)(?<![\w-])(direction\s*:\s*){old[0]}", rf"\g<1>{new[0]}", style.value)
        value = re.sub(rf"(?i)(?<![\w-])(text-align\s*:\s*){old[1]}", rf"\g<1>{new[1]}", value)
        if value != style.value:
            yield set_value(style, value)


def _added(tag: Tag, attribute: str) -> Edit:
    at = tag.start + len("<") + len(tag.name)
    return at, at, " " + attribute
