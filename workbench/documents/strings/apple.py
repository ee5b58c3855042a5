"""Apple's `.strings`, and `.stringsdict`, which holds plurals and variants for devices and widths."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import replace

from workbench.documents.encoding import encode
from workbench.documents.strings.catalogue import Catalogue
from workbench.documents.strings.escapes import numbered, syntax_error, unescaped, whole_characters
from workbench.documents.strings.listing import Listing, Message, Value
from workbench.documents.strings.plurals import CATEGORIES, OTHER, SINGLE
from workbench.documents.strings.xml_source import XmlSource, comments_on, text_of
from workbench.documents.xml import Element
from workbench.storage.files import decode
from workbench.text.languages import LanguagePair

_COMMENT = re.compile(r"(?s)(?:/\*(.*?)\*/|//([^\r\n]*+))(\s*+)")
_GAP = r"(?:\s++|(?>/\*.*?\*/)|//[^\r\n]*+)*+"
_STRING = r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|[\w$/:.-]++"""
_ENTRY = re.compile(
    rf"(?s)(?P<above>{_GAP})(?:(?P<key>{_STRING}){_GAP}(?:={_GAP}(?P<value>{_STRING}){_GAP})?;"
    r"(?P<after>[ \t]*(?://[^\r\n]*|/\*[^\r\n]*?\*/(?=[ \t]*[\r\n])))?)?"
)
_ESCAPE = re.compile(r"(?s)\\(?:([0-7]{1,3})|([Uu][0-9A-Fa-f]{4}|.))")
_LETTERS = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", '"': r"\"", "\\": "\\\\"}
_SPECIAL = re.compile(r'["\\\x00-\x1f]')
_NO_COMMENT = "No comment provided by engineer."
_FORMAT_KEY = "NSStringLocalizedFormatKey"
_SPECIFIERS = ("NSStringFormatSpecTypeKey", "NSStringFormatValueTypeKey")


def _strings(data: bytes, languages: LanguagePair) -> Listing:
    text, messages = decode(data), []
    for entry in _ENTRY.finditer(text):
        if not entry["key"]:
            if entry.end() < len(text):
                raise syntax_error(text, entry.end())
            break
        notes = [note for note in _comments(entry["above"]) + _comments(entry["after"] or "") if note != _NO_COMMENT]
        key = _unquoted(entry["key"])
        if entry["value"]:
            value = Value(_unquoted(entry["value"]), entry.span("value"), _quoted)
        else:  # A key alone is its own text.
            value = Value(key, (entry.end("key"), entry.end("key")), lambda text: f" = {_quoted(text)}")
        messages.append(Message(key, {SINGLE: value}, notes))
    return Listing(text, messages)


def _comments(gap: str) -> list[str]:
    """Those that no empty line parts from what follows, as one does a file's own heading."""
    comments: list[str] = []
    for block, line, spaces in _COMMENT.findall(gap):
        comments.append((block or line).strip())
        if max(spaces.count("\n"), spaces.count("\r")) > 1:
            comments.clear()
    return comments


def _unquoted(string: str) -> str:
    if string[0] not in "\"'":
        return string
    inside = string[1:-1].replace("\r\n", "\n")
    return whole_characters(_ESCAPE.sub(lambda e: chr(int(e[1], 8)) if e[1] else unescaped(e[2], _LETTERS), inside))


def _quoted(text: str) -> str:
    return '"' + _SPECIAL.sub(lambda found: _ESCAPES.get(found[0]) or numbered(found[0], "U"), text) + '"'


def _encoded(text: str, original: bytes) -> bytes:
    """An Xcode project may be set to expect UTF-16."""
    for mark, encoding in ((codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")):
        if original.startswith(mark):
            return mark + text.encode(encoding)
    return encode(text, original)


def _dictionary(data: bytes, languages: LanguagePair) -> Listing:
    source = XmlSource(data, "plist")
    messages = [message for root in source.root.iterchildren("dict") for message in _messages(root, "", [], source)]
    return Listing(source.text, messages)


def _messages(dictionary: Element, path: str, notes: list[str], source: XmlSource) -> Iterator[Message]:
    children = list(dictionary.iterchildren("*"))
    members = {text_of(key): (key, value) for key, value in zip(children[::2], children[1::2], strict=False)}
    forms = {}
    for name, (key, value) in members.items():
        own = path if name == _FORMAT_KEY else f"{path}/{name}" if path else name
        if value.tag == "dict":
            # A plural is only a part of its sentence, which the translator needs to see.
            whole = text_of(members[_FORMAT_KEY][1]) if _FORMAT_KEY in members else ""
            context = [whole] if whole != f"%#@{name}@" else []
            yield from _messages(value, own, [*notes, *comments_on(key), *context], source)
        elif value.tag == "string" and name in CATEGORIES and OTHER in members and _SPECIFIERS[0] in members:
            member = source.places[key].outer[0], source.places[value].outer[1]
            forms[name] = replace(source.value(value), member=member, name=source.places[key].inner)
        elif value.tag == "string" and name not in _SPECIFIERS:
            yield Message(own, {SINGLE: source.value(value)}, [*notes, *comments_on(key)])
    if forms:
        yield Message(path, forms, notes)


STRINGS = Catalogue(_strings, _encoded)
STRINGS_DICTIONARY = Catalogue(_dictionary)
