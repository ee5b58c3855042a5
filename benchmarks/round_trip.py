"""The contract that every file format keeps, as checks for the tests and for the formats benchmark.

What must stay unchanged is read here with other parsers than the product's own.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from io import BytesIO, StringIO
from itertools import chain
from pathlib import Path, PurePath
from zipfile import ZipFile

import polib
from lxml import etree, html

from benchmarks import packages
from benchmarks.text_formats import THE_REST
from workbench.documents.document import Passage, State, Translation
from workbench.documents.formats import SUFFIXES, format_for, translated_name
from workbench.documents.xml import local_name
from workbench.text.codes import code_shape
from workbench.text.languages import LanguagePair, language_pair
from workbench.text.markup.scanning import marks
from workbench.text.script import without_marks
from workbench.text.tagged import TaggedText

# All but the first come back in another format.
_UNTRIED = (".txt", ".doc", ".rtf", ".pdf")
_LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
_BILINGUAL = ("xliff", "gettext", "bilingual_table", "xcstrings", "strings.qt")
_XLIFF_STATE = {"state", "subState", "approved", "status", "lastchangedtimestamp", "confirmed", "level-edited"}
_XLIFF_STATE |= {"trans-origin", "target-language", "trgLang", "trgDir"}
_HTML_LABELS = {"dir", "lang", "xml:lang", "style", "align", "alt", "title", "placeholder", "content", "value"}
_HTML_LABELS |= {"label", "abbr", "summary", "aria-label", "aria-description"}
_OFFICE_STRUCTURE = {"p", "tbl", "tr", "tc", "drawing", "pict", "bookmarkStart", "fldChar", "instrText", "sectPr", "sp"}
_OFFICE_STRUCTURE |= {"footnoteReference", "commentReference", "pic", "graphicFrame", "row", "f", "mergeCell", "sheet"}


class Broken(Exception):
    """A format did not keep the contract."""


def sample_files(folder: Path) -> list[Path]:
    """The files under `shared/data/formats` that are documents to translate."""
    paths = (path for path in sorted(folder.glob("*/*")) if path.suffix.lower() in SUFFIXES)
    return [path for path in paths if path.suffix not in _UNTRIED and path.parent.name != "multiterm"]


class RoundTrip:
    def __init__(self, name: str, data: bytes) -> None:
        self.name, self.data = name, data
        self.format = format_for(name, data)
        document = self.format.read(data, LanguagePair())
        self.languages = language_pair(document.source_language, document.target_language)
        # Plural forms depend on the languages.
        self.passages = (
            document if self.languages == LanguagePair() else self.format.read(data, self.languages)
        ).passages
        self.is_bilingual = any(part in getattr(self.format, "__name__", "") for part in _BILINGUAL)
        self.open = {index: passage for index, passage in enumerate(self.passages) if not passage.locked}

    def check(self) -> None:
        """Copies the source into every empty target, edits every target, and edits one."""
        self.survives({index: passage.source for index, passage in self.open.items() if not passage.target})
        has_markup = PurePath(self.name).suffix in THE_REST
        edits: dict[int, TaggedText] = {}
        used: set[TaggedText] = set()
        for index, passage in self.open.items():
            # Two cells that came to say the same by chance would be read back as one passage.
            tries = (edited(passage.source, index + more, keeps_markup=has_markup) for more in range(len(_LETTERS)))
            first = next(tries)
            edits[index] = next((each for each in chain([first], tries) if each not in used), first)
            used.add(edits[index])
        self.survives(edits)
        self.survives(dict(list(edits.items())[len(edits) // 2 :][:1]))

    def survives(self, targets: Mapping[int, TaggedText]) -> None:
        translations = {index: Translation(target, State.CONFIRMED) for index, target in targets.items()}
        written = self.format.write(self.data, translations, self.languages)
        again = format_for(translated_name(self.name, self.languages.target), written).read(written, self.languages)
        _same("the number of passages", len(self.passages), len(again.passages))
        for index, (before, after) in enumerate(zip(self.passages, again.passages, strict=True)):
            _same(f"passage {index}", self._expected(before, targets.get(index)), self._expected(after, None))
        before, after = (Counter(_the_rest(self.name, data)) for data in (self.data, written))
        if self.name.endswith(".sdlppx"):
            # A return package holds one target language.
            returned = ZipFile(BytesIO(written)).namelist()
            before = Counter({part: times for part, times in before.items() if part[0] in returned})
        _same(
            "the rest of the file", list(before - after)[:1], [] if _may_grow(self.name) else list(after - before)[:1]
        )

    def _expected(self, passage: Passage, target: TaggedText | None) -> tuple[object, ...]:
        if not self.is_bilingual:
            return _plain(target or passage.source), passage.seconds
        # Codes are compared by number too: the target's must be the source's own.
        text = without_marks(str(target or passage.target)).strip()
        return passage.source, text, passage.locked, passage.notes


def edited(source: TaggedText, number: int, *, keeps_markup: bool = False) -> TaggedText:
    """The source in Arabic letters, which differ by `number`, with its spaces and codes in place."""
    kept = {at for mark in marks(source.text) for at in range(mark.start, mark.end)} if keeps_markup else ()
    letters = (
        sign if sign.isspace() or at in kept else _LETTERS[(ord(sign) + number) % len(_LETTERS)]
        for at, sign in enumerate(source.text)
    )
    return TaggedText("".join(letters), source.codes)


def _plain(tagged: TaggedText) -> tuple[object, ...]:
    """Its words and where its codes stand among them. A subtitle's lines may be broken anew."""
    parts = (re.sub(r"\s", " ", without_marks(part)) if isinstance(part, str) else part for part in tagged.parts())
    plain = TaggedText.of(parts)
    return plain.text, code_shape(plain)


def _same(what: str, expected: object, found: object) -> None:
    if expected != found:
        raise Broken(f"{what} changed: {expected!r:.300} became {found!r:.300}")


def _may_grow(name: str) -> bool:
    """A workbook may need a part for styles or strings that it lacked."""
    return name.endswith(".xlsx")


def _the_rest(name: str, data: bytes) -> Iterator[tuple[object, ...]]:
    """Everything in a file that translating it must not change."""
    suffix = PurePath(name).suffix.lower()
    if suffix in packages.SUFFIXES:
        yield from packages.the_rest(data, _the_rest)
    elif data.startswith(b"PK"):
        with ZipFile(BytesIO(data)) as archive:
            for member in archive.namelist():
                yield from ((member, *part) for part in _member(member, archive.read(member)))
    elif suffix in THE_REST:
        yield from THE_REST[suffix](data)
    elif "xl" in suffix:
        yield from enumerate(_xliff(etree.fromstring(data)))
    elif suffix in (".po", ".pot"):
        entries = polib.pofile(_ascii(data).replace("\r", "\n") + "\n")
        yield from (
            (entry.msgctxt, entry.msgid, entry.msgid_plural, entry.comment, entry.obsolete, *entry.occurrences)
            for entry in entries
        )
    elif suffix in (".srt", ".vtt"):
        yield from enumerate(re.findall(r"(?m)^(?:\d+\s+)?.*-->.*|^(?:NOTE|STYLE|::cue).*", _ascii(data)))
    elif "htm" in suffix:
        for element in html.document_fromstring(re.sub(r"<\?xml.*?>", "", _ascii(data))).iter("*"):
            attributes = sorted(item for item in element.items() if item[0] not in _HTML_LABELS)
            if element.get("charset") is None or element.tag != "meta":
                yield element.tag, *attributes, element.text if element.tag in ("script", "style") else None
    elif suffix in (".csv", ".tsv"):
        rows = csv.reader(StringIO(_ascii(data)), delimiter="\t" if suffix == ".tsv" else ",")
        yield from enumerate(row[0] if row else "" for row in rows)
    else:
        yield from enumerate(re.findall(rb"\s*[\r\n]\s*", data))


def _member(name: str, data: bytes) -> Iterator[tuple[object, ...]]:
    if name.endswith(".xlsx"):  # A chart's data is translated with the chart.
        yield from _the_rest(name, data)
    elif name.endswith("xliff"):
        yield from enumerate(_xliff(etree.fromstring(data)))
    elif name.endswith(".sdlproj") or name == "[Content_Types].xml" or name.endswith("workbook.xml.rels"):
        yield ()
    elif re.match(r"(word|ppt|xl)/(?!theme).*\.xml$|docProps/core", name):
        # Within its paragraph, an anchor such as a comment's or a bookmark may move.
        paragraphs = 0
        for tag in map(local_name, etree.fromstring(data).iter()):
            paragraphs += tag == "p"
            if tag in _OFFICE_STRUCTURE:
                yield tag, paragraphs
    else:
        yield (data,)


def _xliff(element: etree._Element) -> Iterator[object]:
    name = local_name(element)
    yield name, *sorted(item for item in element.items() if str(item[0]).rpartition("}")[2] not in _XLIFF_STATE)
    exact = name in ("source", "seg-source") or not len(element)
    yield etree.tostring(element, with_tail=False) if exact else (element.text or "").strip()
    for child in () if exact else element:
        if local_name(child) not in ("target", "seg-defs") or name in ("alt-trans", "ignorable", "match"):
            yield from _xliff(child)


def _ascii(data: bytes) -> str:
    """The ASCII characters of a text file, which are the same whatever it is encoded in."""
    text = data.decode("utf-16") if data[:2] in (b"\xff\xfe", b"\xfe\xff") else data.decode("latin-1")
    return re.sub(r"[^ -~\t\r\n]", "", text)
