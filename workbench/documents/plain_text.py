"""Plain text: each line is a paragraph. The translation is written in UTF-8, with the original's line ends."""

import codecs
from collections.abc import Mapping
from itertools import count

import regex

from workbench.documents.document import Document, Passage, Translation
from workbench.storage.files import decode
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_PARAGRAPH = regex.compile(r"\S(?:[^\r\n\f\u2029]*\S)?")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read(data: bytes, languages: LanguagePair) -> Document:
    return Document(tuple(Passage(TaggedText(line)) for line in _PARAGRAPH.findall(decode(data))))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    indexes = count()

    def translated(line: regex.Match[str]) -> str:
        translation = translations.get(next(indexes))
        return translation.target.text if translation else line[0]

    text = _PARAGRAPH.sub(translated, decode(data))
    return text.encode("utf-8-sig" if data.startswith(_BYTE_ORDER_MARKS) else "utf-8")
