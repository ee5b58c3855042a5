"""An XLIFF file of any version or dialect, which its content tells: a passage for each segment."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import groupby, islice, pairwise
from pathlib import PureWindowsPath
from typing import TypeVar

from workbench.documents import xml
from workbench.documents.document import Document, Leverage, Passage, State, Translation
from workbench.documents.joints import joined_source
from workbench.documents.targets import readable, spaced_like
from workbench.documents.xliff import memoq, phrase, trados
from workbench.documents.xliff.content import Content, has_text
from workbench.documents.xliff.filling import fill, target_tokens, with_anchors
from workbench.documents.xliff.segment import Dialect, Segment
from workbench.documents.xliff.string_context import with_string_context
from workbench.documents.xliff.tracking import tracked
from workbench.documents.xliff.version1 import Version1
from workbench.documents.xliff.version2 import Version2
from workbench.errors import UserError
from workbench.text.languages import LanguagePair, primary_language
from workbench.text.tagged import TaggedText

_DIALECTS: dict[str, type[Dialect]] = {
    trados.NAMESPACE: trados.Trados,
    memoq.NAMESPACE: memoq.MemoQ,
    phrase.NAMESPACE: phrase.PhraseTms,
}
_BEFORE_PART = re.compile(rb'(?=<(?:\w+:)?(?:xliff|header|body|unit|trans-unit)[\s>](?![^<>]*"lockTU_))')
_BEFORE_FILE = re.compile(rb"(?=<(?:\w+:)?file\s)")

_Part = TypeVar("_Part")
_Written = tuple[Translation | None, xml.Element, Segment]


class XliffFile:
    def __init__(self, data: bytes, languages: LanguagePair) -> None:
        self._data = data
        self._languages = languages
        self._root = xml.parse(data)
        self._dialect = dialect = _dialect(self._root)(self._root)
        files = list(self._root.iterchildren(dialect.namespace + "file"))
        self._files = in_one_language([(primary_language(dialect.languages(f)[1]), f) for f in files], languages)
        self._segments = [(file, segment) for file in self._files for segment in self._worded(file)]

    def __len__(self) -> int:
        return len(self._segments)

    def document(self) -> Document:
        neighbours = pairwise(segment for _, segment in self._segments)
        joints = [False, *(a.unit is b.unit and self._dialect.can_join(a, b) for a, b in neighbours)]
        passages = list(map(self._passage, self._segments, joints))
        for file, at in {file: at for at, (file, _) in reversed(list(enumerate(self._segments)))}.items():
            if general := [f"On the whole file: {note}" for note in self._dialect.file_notes(file)]:
                passages[at] = replace(passages[at], notes=(*general, *passages[at].notes))
        tags = self._dialect.languages(self._files[0]) if self._files else ("", "")
        source, target = map(primary_language, tags)
        # Some tools export a source file with its own language for the target's.
        return Document(tuple(passages), source, None if target == source else target, target_tag=tags[1])

    def written(self, translations: Mapping[int, Translation], *, tracking: bool = False) -> bytes:
        if not translations:
            return self._data
        before = xml.serialise(self._root)
        self._dialect.own_name = next(iter(translations.values())).author
        for _, unit in groupby(enumerate(self._segments), key=lambda numbered: numbered[1][1].unit):
            numbered = [(translations.get(index), file, segment) for index, (file, segment) in unit]
            if any(translation for translation, _, _ in numbered):
                self._write_unit(list(self._joined(numbered)), tracking)
        after = xml.serialise(self._root)
        if preamble := self._dialect.preamble():
            after = _BEFORE_FILE.sub(lambda _: preamble, after, count=1)
        is_utf8 = (self._root.getroottree().docinfo.encoding or "utf-8").lower() == "utf-8"
        return _with_original_bytes(self._data, before, after) if is_utf8 else after

    def confirmation_levels(self) -> Iterator[tuple[str, bool, TaggedText]]:
        """Each segment's level in Studio's terms, whether it is locked, and its source. Only a Trados file has any."""
        if isinstance(dialect := self._dialect, trados.Trados):
            for _, each in self._segments:
                yield dialect.confirmation_level(each), dialect.is_locked(each), self._source(each).tagged

    def numbers(self) -> list[str]:
        """Of a Trados file: each segment's number in Studio."""
        dialect = self._dialect
        return [dialect.number(each) if isinstance(dialect, trados.Trados) else "" for _, each in self._segments]

    def _source(self, segment: Segment) -> Content:
        return Content(segment.source, segment.labels, self._dialect.text_codes)

    def _passage(self, placed: tuple[xml.Element, Segment], continues: bool) -> Passage:
        passage, leverage = self._read(*placed)[0], self._dialect.leverage(placed[1])
        passage = with_string_context(passage, placed[1].unit)
        if passage.state in (State.MACHINE, State.MATCH):
            leverage = leverage or Leverage(is_machine=passage.state is State.MACHINE)
        return replace(passage, leverage=leverage, continues=continues) if leverage or continues else passage

    def _joined(self, unit: list[_Written]) -> Iterator[_Written]:
        """A unit's segments, once those that the translator merged are merged in the file."""
        rest = iter(unit)
        for translation, file, segment in rest:
            if translation and translation.joined:
                others = [other for _, _, other in islice(rest, translation.joined)]
                apart = joined_source(self._source(each).tagged for each in (segment, *others))
                for other in others:
                    self._dialect.join(segment, other)
                # Two halves of a pair may have come together, and have one number now.
                pairs = zip(apart.codes, self._source(segment).tagged.codes, strict=True)
                codes, target = {old.key: new for (_, old), (_, new) in pairs}, translation.target
                recoded = TaggedText(target.text, tuple((at, codes[code.key]) for at, code in target.codes))
                yield replace(translation, target=recoded), file, segment
            else:
                yield translation, file, segment

    def _worded(self, file: xml.Element) -> Iterator[Segment]:
        codes = self._dialect.text_codes
        return (
            each
            for each in self._dialect.segments(file)
            if has_text(each.source, codes) or has_text(each.target, codes)
        )

    def _read(self, file: xml.Element, segment: Segment) -> tuple[Passage, Content, Content]:
        dialect = self._dialect
        source = self._source(segment)
        target = Content(segment.target, segment.labels, dialect.text_codes, source)
        said, locked, shown = dialect.state(segment), dialect.is_locked(segment), target.tagged
        state: State = State.DRAFT if said in (None, State.NEW) else said
        # Many tools fill an untranslated target with a copy of its source, or with its codes or indentation.
        is_copy = said is State.NEW and not locked and str(shown) == str(source.tagged)
        if is_copy or not shown.text.strip():
            shown, state = TaggedText(), State.NEW
        name = PureWindowsPath(file.get("original", "")).name if len(self._files) > 1 else ""
        place = f"{name} {segment.unit.get('resname') or segment.unit.get('name', '')}".strip()
        notes = tuple(filter(None, dialect.notes(segment)))
        unmarked = said is None and bool(shown)
        return Passage(source.tagged, shown, state, locked, notes, place, whole=True, unmarked=unmarked), source, target

    def _write_unit(self, unit: list[_Written], tracking: bool) -> None:
        """All its segments are read before one is written, since they may share a state and a target element."""
        siblings = [segment for _, _, segment in unit]
        readings = [self._read(file, segment) for _, file, segment in unit]
        latest = [translation or reading[0] for (translation, _, _), reading in zip(unit, readings, strict=True)]
        states = [each.state if each.target else State.NEW for each in latest]
        least = min(states, key=list(State).index)
        for (translation, file, segment), reading, state in zip(unit, readings, states, strict=True):
            segment.siblings, segment.state, segment.unit_state = siblings, state, least
            if translation:
                self._write(segment, translation, *reading, tracking=tracking)
                if segment.target is not None:
                    self._label(file, segment.target)

    def _label(self, file: xml.Element, target: xml.Element) -> None:
        """The file may name no target language, or its source's. A regional tag of the right language stays."""
        language = self._languages.target
        if primary_language(self._dialect.languages(file)[1]) != language:
            self._dialect.name_target_language(file, language)
        for element in (target, *target.iterancestors("{*}target")):
            if primary_language(element.get(xml.XML_LANG, language)) != language:
                element.set(xml.XML_LANG, language)

    def _write(
        self,
        segment: Segment,
        translation: Translation,
        passage: Passage,
        source: Content,
        old: Content,
        *,
        tracking: bool,
    ) -> None:
        dialect = self._dialect
        edited = str(translation.bilingual_target) != str(passage.target)
        if edited:
            tokens = target_tokens(spaced_like(passage.source, readable(translation.bilingual_target)), source, old)
            if tracking and passage.target and isinstance(dialect, trados.Trados):
                tokens = tracked(old, tokens, dialect)
            else:
                tokens = with_anchors(tokens, old)
            fill(dialect.holder(segment), tokens)
        if edited or segment.state is not passage.state:
            dialect.write_state(segment, edited=edited)
        if translation.locked != passage.locked:
            dialect.write_lock(segment, translation.locked)
        for comment in translation.comments:
            dialect.add_comment(segment, comment)


def read(data: bytes, languages: LanguagePair) -> Document:
    return XliffFile(data, languages).document()


def write(
    data: bytes, translations: Mapping[int, Translation], languages: LanguagePair, *, tracking: bool = False
) -> bytes:
    return XliffFile(data, languages).written(translations, tracking=tracking)


def is_trados(data: bytes) -> bool:
    return _dialect(xml.peek(BytesIO(data))) is trados.Trados


def in_one_language(parts: Sequence[tuple[str | None, _Part]], languages: LanguagePair) -> list[_Part]:
    """The files for the expected target language, or else for the first, where there are several languages."""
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
