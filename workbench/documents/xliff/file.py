"""An XLIFF file of any version or dialect, which its content tells: a passage for each segment."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import PureWindowsPath
from typing import TypeVar

from workbench.documents import xml
from workbench.documents.document import Document, Passage, State, Translation
from workbench.documents.targets import readable, spaced_like
from workbench.documents.xliff import memoq, phrase, trados
from workbench.documents.xliff.content import Content, fill, target_tokens, with_anchors
from workbench.documents.xliff.segment import Dialect, Segment
from workbench.documents.xliff.tracking import tracked
from workbench.documents.xliff.version1 import Version1
from workbench.documents.xliff.version2 import Version2
from workbench.errors import UserError
from workbench.text.languages import LanguagePair, primary_language
from workbench.text.tagged import TaggedText

_DIALECTS: dict[str, type[Dialect]] = {
    trados.NAMESPACE: trados.Trados,
    memoq.NAMESPACE: memoq.MemoQ,
    phrase.NAMESPACE: phrase.Phrase,
}
_BEFORE_PART = re.compile(rb'(?=<(?:\w+:)?(?:xliff|header|body|unit|trans-unit)[\s>](?![^<>]*"lockTU_))')
_BEFORE_FILE = re.compile(rb"(?=<(?:\w+:)?file\s)")

_Part = TypeVar("_Part")


@dataclass(frozen=True)
class _Entry:
    file: xml.Element
    segment: Segment
    source: Content
    target: Content
    passage: Passage


class XliffFile:
    def __init__(self, data: bytes, languages: LanguagePair) -> None:
        self._data = data
        self._languages = languages
        self._root = xml.parse(data)
        self._dialect = dialect = _dialect(self._root)(self._root)
        files = list(self._root.iterchildren(dialect.namespace + "file"))
        files = in_one_language([(primary_language(dialect.languages(file)[1]), file) for file in files], languages)
        self._entries = [entry for file in files for entry in self._read(file, name_file=len(files) > 1)]
        source, target = map(primary_language, dialect.languages(files[0])) if files else (None, None)
        passages = tuple(entry.passage for entry in self._entries)
        # Some tools export a source file with its own language for the target's.
        self.document = Document(passages, source, None if target == source else target)

    def written(self, translations: Mapping[int, Translation], *, tracking: bool = False) -> bytes:
        if not translations:
            return self._data
        before = xml.serialise(self._root)
        for index, translation in translations.items():
            self._entries[index].segment.state = translation.state if translation.target else State.NEW
        for index in sorted(translations):
            self._write(self._entries[index], translations[index], tracking)
        after = xml.serialise(self._root)
        if preamble := self._dialect.preamble():
            after = _BEFORE_FILE.sub(lambda _: preamble, after, count=1)
        is_utf8 = (self._root.getroottree().docinfo.encoding or "utf-8").lower() == "utf-8"
        return _with_original_bytes(self._data, before, after) if is_utf8 else after

    def _read(self, file: xml.Element, name_file: bool) -> list[_Entry]:
        dialect = self._dialect
        name = PureWindowsPath(file.get("original", "")).name if name_file else ""
        entries = []
        for segment in dialect.segments(file):
            source = Content(segment.source, segment.labels, dialect.text_codes)
            target = Content(segment.target, segment.labels, dialect.text_codes, source)
            if source.tagged.text.strip() or target.tagged.text.strip():
                entries.append(_Entry(file, segment, source, target, self._passage(segment, source, target, name)))
        worded: dict[xml.Element, list[Segment]] = {}
        for entry in entries:
            entry.segment.siblings = worded.setdefault(entry.segment.unit, [])
            entry.segment.siblings.append(entry.segment)
        return entries

    def _passage(self, segment: Segment, source: Content, target: Content, file_name: str) -> Passage:
        dialect = self._dialect
        state, locked, shown = dialect.state(segment), dialect.is_locked(segment), target.tagged
        # Many tools fill an untranslated target with a copy of its source, or with indentation.
        is_copy = state is State.NEW and not locked and str(shown) == str(source.tagged)
        if is_copy or not (shown.text.strip() or (shown.codes and state is not State.NEW)):
            shown, state = TaggedText(), State.NEW
        elif state is State.NEW:
            state = State.DRAFT
        segment.state = state
        place = " ".join(filter(None, (file_name, segment.unit.get("resname") or segment.unit.get("name"))))
        notes = tuple(filter(None, dialect.notes(segment)))
        return Passage(source.tagged, shown, state, locked, notes, place, whole=True)

    def _write(self, entry: _Entry, translation: Translation, tracking: bool) -> None:
        dialect, segment, passage = self._dialect, entry.segment, entry.passage
        edited = str(translation.target) != str(passage.target)
        if edited:
            target = spaced_like(passage.source, readable(translation.target))
            tokens = target_tokens(target, entry.source, entry.target)
            if tracking and passage.target and isinstance(dialect, trados.Trados):
                tokens = tracked(entry.target, tokens, dialect)
            else:
                tokens = with_anchors(tokens, entry.target)
            fill(dialect.holder(segment), tokens)
            if not dialect.languages(entry.file)[1]:
                dialect.name_target_language(entry.file, self._languages.target)
        if edited or segment.state is not passage.state:
            dialect.write_state(segment, edited=edited)
        if translation.locked != passage.locked:
            dialect.write_lock(segment, translation.locked)
        for comment in translation.comments:
            dialect.add_comment(segment, comment)


def read(data: bytes, languages: LanguagePair) -> Document:
    return XliffFile(data, languages).document


def write(
    data: bytes, translations: Mapping[int, Translation], languages: LanguagePair, *, tracking: bool = False
) -> bytes:
    return XliffFile(data, languages).written(translations, tracking=tracking)


@dataclass(frozen=True)
class Tracking:
    """A Trados format whose edits of existing targets are written as tracked changes."""

    read: Callable[[bytes, LanguagePair], Document]
    writer: Callable[..., bytes]

    def write(self, data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
        return self.writer(data, translations, languages, tracking=True)


WITH_TRACKED_CHANGES = Tracking(read, write)


def is_trados(data: bytes) -> bool:
    return _dialect(xml.peek(BytesIO(data))) is trados.Trados


def in_one_language(parts: Sequence[tuple[str | None, _Part]], languages: LanguagePair) -> list[_Part]:
    """Of files for several target languages, those for the expected one, or else those for the first."""
    named = [language for language, _ in parts if language]
    chosen = languages.target if languages.target in named else next(iter(named), None)
    return [part for language, part in parts if language in (chosen, None)]


def _dialect(root: xml.Element) -> type[Dialect]:
    if xml.local_name(root) != "xliff":
        raise UserError("this is not an XLIFF file: its root element is <{name}>.", name=xml.local_name(root))
    if root.get("version", "").startswith("2") or "srcLang" in root.attrib:
        return Version2
    return next((_DIALECTS[uri] for uri in root.nsmap.values() if uri in _DIALECTS), Version1)


def _with_original_bytes(original: bytes, before: bytes, after: bytes) -> bytes:
    """Parsing loses line ends, quotation marks and character references. Untouched units get theirs back."""
    originals, befores, afters = map(_BEFORE_PART.split, (original, before, after))
    if not len(originals) == len(befores) == len(afters):
        return after
    parts = []
    for written, old, new in zip(originals, befores, afters, strict=True):
        has_crlf = 0 < written.count(b"\r\n") == written.count(b"\n")
        parts.append(written if old == new else new.replace(b"\n", b"\r\n") if has_crlf else new)
    return b"".join(parts)
