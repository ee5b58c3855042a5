"""Plain text: each line is a paragraph. The translation is written in UTF-8, with the original's line ends."""

from collections.abc import Mapping

import regex

from workbench.documents.document import Document, Passage, State, Translation
from workbench.documents.encoding import encode, line_end, lines_with_ends
from workbench.documents.targets import readable
from workbench.errors import UserError
from workbench.storage.files import decode
from workbench.text.chats import message_starts
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_PARAGRAPH = regex.compile(r"\S(?:[^\r\n\f\u2029]*\S)?")


def read(data: bytes, languages: LanguagePair) -> Document:
    return Document(tuple(Passage(TaggedText(line)) for line in _PARAGRAPH.findall(decode(data))))


def write(data: bytes, translations: Mapping[int, Translation], languages: LanguagePair) -> bytes:
    text = decode(data)
    newline = line_end(text)
    heads = enumerate(message_starts(_PARAGRAPH.findall(text)))

    def translated(line: regex.Match[str]) -> str:
        index, start = next(heads)
        if index not in translations:
            return line[0]
        # The time and sender of a chat message stay to the letter, without direction marks.
        target = translations[index].target.text
        head = line[0][:start] if target.startswith(line[0][:start]) else ""
        return head + readable(TaggedText(target[len(head) :])).text.replace("\n", newline)

    return encode(_PARAGRAPH.sub(translated, text), data)


def read_aligned(source: bytes, target: bytes) -> Document:
    """The passages that `read` finds in `source`, each whole, with the same line of `target` as machine output."""
    sources, targets = (lines_with_ends(decode(data)) for data in (source, target))
    shorter = min(len(sources), len(targets))
    if not "".join(sources[shorter:] + targets[shorter:]).strip():
        sources, targets = sources[:shorter], targets[:shorter]
    if len(sources) != len(targets):
        # One of the two may have empty lines between its paragraphs.
        counts = len(sources), len(targets)
        sources, targets = ([line for line in lines if line.strip()] for lines in (sources, targets))
        if len(sources) != len(targets):
            raise UserError(
                "the source has {sources:,} lines and the translation {targets:,}. "
                "Each line needs its translation on the same line of the other file.",
                sources=counts[0],
                targets=counts[1],
            )
    passages = []
    for number, (line, translation) in enumerate(zip(sources, map(str.strip, targets), strict=True), start=1):
        paragraphs = _PARAGRAPH.findall(line)
        if translation and not paragraphs:
            raise UserError("line {line} is empty in the source but not in the translation.", line=number)
        for paragraph, text in zip(paragraphs, [translation, *[""] * len(paragraphs)], strict=False):
            state = State.MACHINE if text else State.NEW
            passages.append(Passage(TaggedText(paragraph), TaggedText(text), state, whole=True))
    return Document(tuple(passages), targets_apart=True)
