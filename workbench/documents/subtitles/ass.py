"""Advanced SubStation Alpha (ASS and SSA): a passage for each line of dialogue. Override tags are codes."""

import re
from collections.abc import Iterator, Mapping

from workbench.documents.document import Document, Translation
from workbench.documents.encoding import encode, lines_with_ends
from workbench.documents.inline import Inline, Piece, inline_of, spliced
from workbench.documents.subtitles.cues import TIMES, Cue, as_shown, duration, passages_of, with_sources
from workbench.errors import UserError
from workbench.storage.files import decode
from workbench.text.languages import LanguagePair
from workbench.text.script import NBSP, PDF, RLE, has_arabic
from workbench.text.tagged import CodeKind, TaggedText

_EVENTS = re.compile(r"(?i)(?<![^\r\n])[ \t]*\[Events\][ \t]*(?![^\r\n])")
_LINE = re.compile(r"(?<![^\r\n])[ \t]*(Format|Dialogue): *([^\r\n]*)")
_USUAL_FIELDS = ("layer", "start", "end", "style", "name", "marginl", "marginr", "marginv", "effect", "text")
_TOKEN = re.compile(r"\{[^{}]*+\}|\\[Nnh{}]|[^{\\]++|.")
_SWITCH = re.compile(r"\{\\([bius])([01])\}")
_DRAWING = re.compile(r"\\p([0-9]+)")
_READ = {r"\N": "\n", r"\n": " ", r"\h": NBSP, r"\{": "{", r"\}": "}"}
# Only libass has an escape for braces, and other players would hide what is between them.
_WRITTEN = str.maketrans({NBSP: r"\h", "{": "(", "}": ")"})
_BACKSLASH = re.compile(r"\\(?=[Nnh]|\Z)")
_WHOLE_LINE = r"{\fe-1}"
"""Has libass order a line as a whole. Players otherwise put the stretches between its tags from left to right."""


def read(data: bytes, languages: LanguagePair) -> Document:
    return Document(passages_of(list(_cues(decode(data)))))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    if not translations:
        return data
    text = decode(data)
    edits = [
        (cue.inline.start, cue.inline.end, _written(translations[index].target, cue.inline))
        for index, (cue, source) in enumerate(with_sources(list(_cues(text))))
        if index in translations and translations[index].target != source
    ]
    # VSFilter reads a file without a byte order mark in the system's code page.
    return encode(spliced(text, edits), data, signed=bool(edits))


def _cues(text: str) -> Iterator[Cue]:
    events = _EVENTS.search(text)
    if not events:
        raise UserError("there are no subtitles in the file: it has no [Events] section.")
    names: tuple[str, ...] = _USUAL_FIELDS
    for line in _LINE.finditer(text, events.end()):
        if line[1] == "Format":
            names = tuple(name.strip().lower() for name in line[2].split(","))
            continue
        fields = dict(zip(names, line[2].split(",", len(names) - 1), strict=False))
        times = TIMES.match(f"{fields.get('start')} --> {fields.get('end')}")
        if not times or names[-1] != "text" or "text" not in fields:
            number = len(lines_with_ends(text[: line.start()])) + 1
            raise UserError("the times at line {line} are damaged: {times}", line=number, times=line[0][:80])
        if inline := inline_of(list(_pieces(text, line.end() - len(fields["text"]), line.end())), text):
            speaker = (fields.get("name") or fields.get("actor") or "").strip()
            yield Cue(inline, times[1], duration(times), [speaker] if speaker else [])


def _pieces(text: str, start: int, end: int) -> Iterator[Piece]:
    is_drawing = False
    for token in _TOKEN.finditer(text, start, end):
        if switch := _SWITCH.fullmatch(token[0]):
            yield Piece(*token.span(), token[0], CodeKind.OPEN if switch[2] == "1" else CodeKind.CLOSE, switch[1])
        elif is_drawing or (token[0][0] == "{" and token[0][-1] == "}"):
            scales = _DRAWING.findall(token[0])
            is_drawing = bool(scales[-1].strip("0")) if scales else is_drawing
            yield Piece(*token.span(), token[0], CodeKind.STANDALONE)
        else:
            yield Piece(*token.span(), _READ.get(token[0], token[0]))


def _written(target: TaggedText, inline: Inline) -> str:
    target = as_shown(target)
    lines = "".join(
        _BACKSLASH.sub("\\\\\N{WORD JOINER}", part).translate(_WRITTEN)
        if isinstance(part, str)
        else inline.tags[part.key].text
        for part in target.parts()
    ).split("\n")
    if not has_arabic(target.text):
        return r"\N".join(lines)
    return _WHOLE_LINE * bool(target.codes) + r"\N".join(RLE + line + PDF for line in lines)
