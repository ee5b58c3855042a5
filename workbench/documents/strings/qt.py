"""Qt Linguist's TS files: sources with their translations, which are `unfinished` until they are confirmed."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, zip_longest

from workbench.documents.document import Document, Passage, State, Translation
from workbench.documents.encoding import encode
from workbench.documents.inline import spliced
from workbench.documents.strings.listing import Edit, gap_before
from workbench.documents.strings.message import final_text, passages_of
from workbench.documents.strings.plurals import OTHER, counted_forms_of
from workbench.documents.strings.xml_source import XmlSource, text_of
from workbench.documents.xml import Element, parent_of
from workbench.text.languages import ARABIC, LanguagePair, guess_language, primary_language
from workbench.text.script import has_arabic
from workbench.text.tagged import TaggedText

_GONE = ("obsolete", "vanished")
_NOTES = ("comment", "extracomment", "translatorcomment")
_BYTE = re.compile(r"x([0-9A-Fa-f]{1,2})|([0-9]{1,3})")
_CONTROL = re.compile(r"([\x01-\x08\x0b\x0c\x0e-\x1f])")
_QUOTES = str.maketrans({'"': "&quot;", "'": "&apos;"})
_NEXT_VARIANT = "\N{STRING TERMINATOR}"
"""As Qt itself parts the longer and shorter variants of a translation."""


def read(data: bytes, languages: LanguagePair) -> Document:
    file = _File(data, languages)
    passages = tuple(passage for message in file.messages for passage in file.passages(message))
    return Document(passages, file.source_language, file.target_language)


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    file, indexes = _File(data, languages), count()
    source, is_labelled = file.source, file.target_language == languages.target
    edits = [] if is_labelled else [source.with_attribute(source.root, "language", languages.target)]
    for message in file.messages:
        if forms := [(passage, translations.get(next(indexes))) for passage in file.passages(message)]:
            edits += file.edits(message, forms)
    return encode(spliced(source.text, sorted(edits)), data)


class _File:
    def __init__(self, data: bytes, languages: LanguagePair) -> None:
        self.source, self._target = XmlSource(data, "TS"), languages.target
        root = self.source.root
        self.messages = [each for each in root.iter("message") if _type(each) not in _GONE]
        sources = [_text(message.find("source")) for message in self.messages]
        self._uses = Counter(sources)
        self.source_language = primary_language(root.get("sourcelanguage", "")) or guess_language(
            " ".join(sources[:200])
        )
        named = primary_language(root.get("language", ""))
        # A file that is labelled with its own source language serves as a template.
        self.target_language = None if named == self.source_language else named
        translated = "" if named else "".join(_text(message.find("translation")) for message in self.messages).strip()
        is_other_script = bool(translated) and has_arabic(translated) != (self._target == ARABIC)
        self._is_foreign = named not in (None, self._target) or is_other_script
        """Whether its translations are in another language than the target, and so must not be delivered as it."""

    def passages(self, message: Element) -> Iterator[Passage]:
        source, is_plural = _text(message.find("source")), message.get("numerus") == "yes"
        first = next(parent_of(message).iterchildren("*"))
        place = f"Context: {text_of(first) if first.tag == 'name' else ''} {message.get('id', '')}".strip()
        notes = [_text(message.find(name)) for name in _NOTES]
        forms = counted_forms_of(self._target) if is_plural else {}
        passages = passages_of(place, {OTHER: source}, forms, notes, "qt")
        holders = [] if self._is_foreign else message.findall("translation/numerusform" if is_plural else "translation")
        # A comment that tells namesakes apart is there because they may need different translations.
        sense = notes[0] if self._uses[source] > 1 else ""
        for passage, holder in zip_longest(passages.values(), holders[: len(passages)]):
            target = _text(holder) if _text(holder).strip() else ""
            state = State.NEW if not target else State.DRAFT if _type(message) else State.CONFIRMED
            yield replace(passage, target=TaggedText(target), state=state, variant=f"{sense} {passage.variant}".strip())

    def edits(self, message: Element, forms: list[tuple[Passage, Translation | None]]) -> Iterator[Edit]:
        source, element = self.source, message.find("translation")
        last = source.places[list(message.iterchildren("*"))[-1] if element is None else element].outer
        span, gap = (last[1], last[1]) if element is None else last, gap_before(source.text, last[0])
        comments = dict.fromkeys(comment for _, each in forms if each for comment in each.comments)
        note = message.find("translatorcomment")
        noted = (
            self._element("translatorcomment", "\n".join(filter(None, [_text(note), *comments]))) if comments else ""
        )
        if noted and note is not None:
            yield *source.places[note].outer, noted
        added = [noted] if noted and note is None else []
        is_plural = message.get("numerus") == "yes"
        lacks_forms = is_plural and (element is None or len(element.findall("numerusform")) != len(forms))
        is_foreign = self._is_foreign and _text(element).strip()
        if not (any(each for _, each in forms) or lacks_forms or is_foreign):
            return
        texts = [final_text(passage, each.bilingual_target) if each else passage.target.text for passage, each in forms]
        is_finished = all(texts) and all((each or passage).state.is_confirmed for passage, each in forms)
        status = "" if is_finished else ' type="unfinished"'
        if is_plural:
            inner = "".join(f"{gap}    {self._element('numerusform', text)}" for text in texts)
            written = f"<translation{status}>{inner}{gap}</translation>"
        else:
            written = self._element("translation", texts[0], status)
        yield *span, gap * (element is None) + gap.join([*added, written])

    def _element(self, name: str, text: str, attributes: str = "") -> str:
        if _NEXT_VARIANT in text:
            variants = "".join(self._element("lengthvariant", each) for each in text.split(_NEXT_VARIANT))
            return f'<{name}{attributes} variants="yes">{variants}</{name}>'
        parts = (
            f'<byte value="x{ord(part):x}"/>' if _CONTROL.match(part) else self.source.escaped(part).translate(_QUOTES)
            for part in _CONTROL.split(text)
        )
        return f"<{name}{attributes}>{''.join(parts)}</{name}>"


def _type(message: Element) -> str:
    translation = message.find("translation")
    return "" if translation is None else translation.get("type", "")


def _text(element: Element | None) -> str:
    if element is None or not len(element):
        return text_of(element)
    if variants := element.findall("lengthvariant") or element.findall("numerusform"):
        return _NEXT_VARIANT.join(filter(None, map(_text, variants)))
    parts = [element.text or ""]
    for child in element:
        byte = _BYTE.fullmatch(child.get("value", "")) if child.tag == "byte" else None
        parts += [chr(int(byte[1], 16) if byte[1] else int(byte[2])) if byte else "", child.tail or ""]
    return "".join(parts)
