"""Android's `strings.xml`: strings, arrays and plurals, read and escaped as aapt2 does."""

import re
from collections.abc import Iterator
from dataclasses import replace
from xml.sax.saxutils import escape

from workbench.documents import xml
from workbench.documents.strings.catalogue import Catalogue
from workbench.documents.strings.escapes import numbered, unescaped, whole_characters
from workbench.documents.strings.listing import Listing, Message, Value
from workbench.documents.strings.plurals import CATEGORIES, OTHER, SINGLE
from workbench.documents.strings.xml_source import XmlSource, comments_on, text_of
from workbench.documents.xml import Element, local_name
from workbench.errors import UserError
from workbench.text.languages import LanguagePair, primary_language
from workbench.text.markup.scanning import marks

_LOCALE = "{http://schemas.android.com/tools}locale"
_TOKEN = re.compile(r'(?s)\\(u[0-9A-Fa-f]{4}|.)|"|[ \t\r\n]+|[^\\" \t\r\n]+')
_LETTERS = {"n": "\n", "t": "\t"}
_ESCAPES = {"\n": r"\n", "\t": r"\t", "'": r"\'", '"': r"\"", "\\": "\\\\", "@": r"\@", "?": r"\?"}
_SPECIAL = re.compile(r"""[\\'"\x00-\x1f\ufffe\uffff]|\A[@? ]|(?<= ) | \Z|[^\S ]""")
_TAG = re.compile(r"</?([\w:.-]+)(?:\s[^<>]*)?/?>")
_STYLES = frozenset({"b", "i", "u"})


def _listing(data: bytes, languages: LanguagePair) -> Listing:
    source = XmlSource(data, "resources")
    resources = (each for each in source.root.iterchildren("*") if each.get("translatable") != "false")
    messages = [message for resource in resources for message in _messages(resource, source)]
    locale = source.attribute(source.root, "tools:locale")
    labels = [(*locale, languages.target)] if locale else []
    return Listing(source.text, messages, primary_language(source.root.get(_LOCALE, "")), labels)


def _messages(resource: Element, source: XmlSource) -> Iterator[Message]:
    key = resource.get("name", "") + (f" ({product})" if (product := resource.get("product")) else "")
    items = resource.findall("item")
    if resource.tag == "plurals":
        forms = {form: item for item in items if (form := item.get("quantity", "")) in CATEGORIES}
        if OTHER in forms and not any(map(_is_reference, items)):
            markup = _Markup(key, items, source)
            values = {
                form: replace(markup.value(item), member=source.places[item].outer, name=span)
                for form, item in forms.items()
                if (span := source.attribute(item, "quantity"))
            }
            yield Message(key, values, [*comments_on(resource), *markup.examples])
        return
    is_string = resource.tag == "string" or (resource.tag == "item" and resource.get("type") == "string")
    is_array = resource.tag in ("string-array", "array")
    strings = {key: resource} if is_string else {f"{key}[{n}]": item for n, item in enumerate(items) if is_array}
    for name, string in strings.items():
        if not _is_reference(string) and string.get("translatable") != "false":
            markup = _Markup(name, [string], source)
            notes = [*comments_on(resource), *comments_on(string), string.get("description", ""), *markup.examples]
            yield Message(name, {SINGLE: markup.value(string)}, notes)


def _is_reference(string: Element) -> bool:
    return text_of(string).lstrip().startswith(("@", "?"))


class _Markup:
    """The elements inside a message. They show as tags in its text, just as escaped HTML does, and are written back
    as elements. An `xliff:g` round a placeholder does not show, and is put round it again."""

    def __init__(self, key: str, strings: list[Element], source: XmlSource) -> None:
        self._key, self._source = key, source
        inner = [element for string in strings for element in string.iterdescendants("*")]
        self._wrapped = {text_of(each).strip(): each for each in inner if _is_wrapper(each)}
        self._own = {source.places[each].name for each in inner if not _is_wrapper(each)}
        self._may_style = not any("<" in text_of(string) for string in strings)
        self._is_cdata = any("<![CDATA[" in source.text[slice(*source.places[each].inner)] for each in strings)
        self.examples = [
            f"{text}: {' = '.join(filter(None, [each.get('id'), each.get('example')]))}"
            for text, each in self._wrapped.items()
            if each.get("id") or each.get("example")
        ]

    def value(self, string: Element) -> Value:
        """White space runs together and is trimmed, except between quotation marks, which do not show."""
        parts: list[str] = []
        is_quoted = is_spaced = False
        for text, is_tag in self._stretches(string):
            for token in (text,) if is_tag else (found[0] for found in _TOKEN.finditer(text)):
                if token == '"':
                    is_quoted = not is_quoted
                elif token[0] in " \t\r\n" and not is_quoted:
                    is_spaced = bool(parts)
                else:
                    parts += [" " * is_spaced, unescaped(token[1:], _LETTERS) if token[0] == "\\" else token]
                    is_spaced = False
        return self._source.value_as(string, whole_characters("".join(parts)), self._written)

    def _stretches(self, element: Element) -> Iterator[tuple[str, bool]]:
        yield element.text or "", False
        for child in element:
            if _is_wrapper(child):
                yield text_of(child), False
            elif local_name(child):
                place = self._source.places[child]
                yield " ".join(self._source.start_tag(child).split()), True
                yield from self._stretches(child)
                yield from [(f"</{place.name}>", True)] if place.inner[1] < place.outer[1] else []
            yield child.tail or "", False

    def _written(self, text: str) -> str:
        if self._is_cdata and not (self._own or self._wrapped or "]]>" in text):
            return f"<![CDATA[{_escaped(text, 0, len(text))}]]>"
        written = self._with_elements(text, self._own | _STYLES if self._may_style else self._own)
        if "<" not in written or self._is_well_formed(written):
            return written
        if self._own:
            raise UserError("the tags of {key} are crossed or not closed.", key=self._key)
        return self._with_elements(text, set())

    def _with_elements(self, text: str, names: set[str]) -> str:
        elements = [(*tag.span(), tag[0]) for tag in _TAG.finditer(text) if tag[1] in names]
        for mark in marks(text) if self._wrapped else ():
            if (wrapper := self._wrapped.get(text[mark.start : mark.end])) is not None:
                inside, name = escape(_escaped(text, mark.start, mark.end)), self._source.places[wrapper].name
                elements.append((mark.start, mark.end, f"{self._source.start_tag(wrapper)}{inside}</{name}>"))
        parts, done = [], 0
        for start, end, element in sorted(elements):
            if start >= done:
                parts += [escape(_escaped(text, done, start)), element]
                done = end
        return "".join([*parts, escape(_escaped(text, done, len(text)))])

    def _is_well_formed(self, content: str) -> bool:
        prefixes = "".join(f' xmlns:{prefix}="urn:x"' for prefix in {"xliff", *self._source.root.nsmap} if prefix)
        try:
            xml.parse(f"<string{prefixes}>{content}</string>".encode())
        except UserError:
            return False
        return True


def _is_wrapper(element: Element) -> bool:
    if local_name(element) != "g" or len(element):
        return False
    text = text_of(element).strip()
    return [(mark.start, mark.end) for mark in marks(text)] == [(0, len(text))]


def _escaped(text: str, start: int, end: int) -> str:
    """A stretch with its escapes. A space is at risk only at the ends of the whole text or next to another."""
    padded = "x" * bool(start) + text[start:end] + "x" * (end < len(text))
    escaped = _SPECIAL.sub(lambda found: _ESCAPES.get(found[0]) or numbered(found[0]), padded)
    return escaped[bool(start) : len(escaped) - (end < len(text))]


STRINGS = Catalogue(_listing)
