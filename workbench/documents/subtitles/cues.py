"""SRT and VTT: a passage for each cue. Numbers, times, settings, styles and notes stay as they are written."""

import html
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from workbench.documents.document import Document, Passage, Translation
from workbench.documents.encoding import encode, line_end
from workbench.documents.inline import Inline, Piece, inline_of, spliced
from workbench.documents.subtitles.layout import laid_out
from workbench.documents.subtitles.reversed_marks import in_reading_order
from workbench.documents.targets import readable
from workbench.errors import UserError
from workbench.storage.files import decode
from workbench.text.languages import LanguagePair, primary_language
from workbench.text.script import PDF, RLE, RLM, has_arabic
from workbench.text.tagged import CodeKind, TaggedText

_TIME = r"((?:(\d{1,4}):)?(\d{1,3}):(\d{1,2})(?:[,.:](\d{1,4}))?)"
_TIMING_LINE = re.compile(r"(?<![^\r\n])[ \t\ufeff]*+\d++:[^\r\n]*?-> ?[^\r\n]*")
TIMES = re.compile(rf"\s*{_TIME}\s*--?>\s*{_TIME}(?:\s|$)")
_NEXT_NUMBER = re.compile(r"[\r\n][ \t\ufeff]*+\d++\s*+\Z")
_EMPTY_LINE = re.compile(r"(?:\r\n|\r(?!\n)|\n){2}")
_SRT_TAG = re.compile(r"(?i)<(/?)([bius]|font)(?:\s[^<>]*)?>|\{\\[^{}]*\}")
_VTT_TAG = re.compile(r"<(/?)([A-Za-z]++|(?=\d))[^<>]*+>")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s++([^<>]++)>")
_LANGUAGE = re.compile(r"(?im)^Language: *([\w-]+)")
_UNSEEN = f" \t{RLE}{PDF}{RLM}"


class Cue(NamedTuple):
    inline: Inline
    time: str
    seconds: float
    speakers: list[str]


def read(data: bytes, languages: LanguagePair) -> Document:
    text = decode(data)
    language = _language_line(text)
    return Document(passages_of(list(_cues(text))), primary_language(language[1]) if language else None)


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    text = decode(data)
    language = _language_line(text)
    edits = [(*language.span(1), languages.target)] if language else []
    newline, is_vtt = line_end(text), _is_vtt(text)
    for index, (cue, source) in enumerate(with_sources(list(_cues(text)))):
        if index not in translations:
            continue
        inline, target = cue.inline, translations[index].target
        if target != source:
            edits.append((inline.start, inline.end, _written(target, inline, is_vtt).replace("\n", newline)))
    return encode(spliced(text, edits), data)


def _is_vtt(text: str) -> bool:
    return text[:100].lstrip().startswith("WEBVTT")


def _language_line(text: str) -> re.Match[str] | None:
    header = _EMPTY_LINE.search(text) if _is_vtt(text) else None
    return _LANGUAGE.search(text, 0, header.start()) if header else None


def passages_of(cues: list[Cue]) -> tuple[Passage, ...]:
    return tuple(
        Passage(source, notes=tuple(cue.speakers), place=cue.time, whole=True, seconds=cue.seconds)
        for cue, source in with_sources(cues)
    )


def with_sources(cues: list[Cue]) -> Iterator[tuple[Cue, TaggedText]]:
    return zip(cues, in_reading_order([_tidy(cue.inline.source) for cue in cues]), strict=True)


def _cues(text: str) -> Iterator[Cue]:
    is_vtt = _is_vtt(text)
    timings = list(_TIMING_LINE.finditer(text))
    if not timings and not is_vtt:
        raise UserError("there are no subtitles in the file: no line has times like 00:00:01,000 --> 00:00:03,000.")
    for timing, following in zip(timings, [*timings[1:], None], strict=False):
        times = TIMES.match(timing[0].lstrip("\ufeff"))
        if not times:
            line = text.count(line_end(text), 0, timing.start()) + 1
            raise UserError("the times at line {line} are damaged: {times}", line=line, times=timing[0][:80])
        start, end = timing.end(), following.start() if following else len(text)
        # An empty line ends a WebVTT cue. Real SRT files have stray ones, so there the next number ends it.
        if (is_vtt or following) and (stop := (_EMPTY_LINE if is_vtt else _NEXT_NUMBER).search(text, start, end)):
            end = stop.start()
        if inline := inline_of(list(_pieces(text, start, end, is_vtt)), text):
            yield Cue(inline, times[1], duration(times), _VOICE.findall(text, start, end) if is_vtt else [])


def duration(times: re.Match[str]) -> float:
    """From a match of `TIMES`."""
    return round(_seconds(*times.group(7, 8, 9, 10)) - _seconds(*times.group(2, 3, 4, 5)), 3)


def _seconds(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> float:
    return 3600 * int(hours or 0) + 60 * int(minutes) + float(f"{seconds}.{fraction or 0}")


def _pieces(text: str, start: int, end: int, is_vtt: bool) -> Iterator[Piece]:
    for tag in [*(_VTT_TAG if is_vtt else _SRT_TAG).finditer(text, start, end), None]:
        if words := text[start : tag.start() if tag else end]:
            yield Piece(start, start + len(words), html.unescape(words) if is_vtt else words)
        if tag:
            kind = CodeKind.CLOSE if tag[1] else CodeKind.OPEN if tag[2] else CodeKind.STANDALONE
            yield Piece(*tag.span(), tag[0], kind, (tag[2] or "").lower())
            start = tag.end()


def _tidy(tagged: TaggedText) -> TaggedText:
    """The text without empty lines, and without spaces and right-to-left marks at the ends of lines."""
    lines = tagged.text.replace("\r", "\n").split("\n")
    text = "\n".join(filter(None, (line.strip(_UNSEEN) for line in lines)))
    if not tagged.codes or text == tagged.text:
        return TaggedText(text, tagged.codes)
    # Each old offset's new one. Codes before a break stay on their line, and codes after it on theirs.
    moved: list[int] = []
    start = 0
    for line in lines:
        lead, length = len(line) - len(line.lstrip(_UNSEEN)), len(line.strip(_UNSEEN))
        moved += (min(start + min(max(at - lead, 0), length), len(text)) for at in range(len(line) + 1))
        start += length and length + 1
    return TaggedText(text, tuple((moved[at], code) for at, code in tagged.codes))


def as_shown(target: TaggedText) -> TaggedText:
    return readable(laid_out(_tidy(target)))


def _written(target: TaggedText, inline: Inline, is_vtt: bool) -> str:
    target = as_shown(target)
    written = "".join(
        (html.escape(part, quote=False) if is_vtt else part) if isinstance(part, str) else inline.tags[part.key].text
        for part in target.parts()
    )
    # Most players lay each line out left to right. An embedding mends the word order as well as the full stop.
    if has_arabic(target.text):
        return "\n".join(RLE + line + PDF for line in written.split("\n"))
    return written
