"""The text and tags of a paragraph, a heading or a cell, each with where it is written."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from markdown_it.token import Token
from markdown_it.utils import EnvType

from workbench.documents.inline import Piece
from workbench.documents.markdown.parser import DIRECTIVE, END, KEPT, parser
from workbench.text.markup.scanning import marks
from workbench.text.tagged import CodeKind

_KINDS = {1: CodeKind.OPEN, 0: CodeKind.STANDALONE, -1: CodeKind.CLOSE}
_HTML_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)")
_UNTRANSLATED = ("code", "kbd", "samp", "script", "style")
_LINE_BREAK = re.compile(r"\s*\n\s*")


class Role(Enum):
    """The name of a piece that is no half of a pair."""

    SOFT_BREAK = auto()
    HARD_BREAK = auto()
    VERBATIM = auto()
    """Code that stands in the text as it is written, where drafts and checks guard it as a placeholder."""
    DIRECTIVE = auto()


def pieces_of(content: str, references: EnvType) -> list[Piece]:
    """Their offsets are into `content`. A tag's text is what is written for it."""
    tokens = parser().inline.parse(content, parser(), references, [])
    return list(_with_code_whole(list(_pieces(content, tokens, 0)), content))


def _pieces(content: str, tokens: Sequence[Token], base: int) -> Iterator[Piece]:
    at, labels = base, []
    # The last of an autolink's three tokens stands for them all.
    inner = {
        n + step for n, token in enumerate(tokens) if token.info == "auto" and token.nesting > 0 for step in (0, 1)
    }
    for token in (token for number, token in enumerate(tokens) if number not in inner):
        length = (
            1 if token.type == "link_open" else len(token.markup if token.nesting or token.markup else token.content)
        )
        end = base + token.meta[END] if END in token.meta else at + length
        written = content[at:end]
        if token.type in ("text", "text_special"):
            # An escape shows as the character that it stands for.
            yield from [Piece(at, end, token.content)] if token.content else []
        elif token.type == "softbreak":
            yield Piece(at, end, " ", name=Role.SOFT_BREAK)
        elif token.type == "hardbreak":
            yield Piece(at, end, "\n", name=Role.HARD_BREAK)
        elif token.type in ("code_inline", KEPT) or token.markup == "autolink":
            yield _verbatim(at, end, _LINE_BREAK.sub(" ", written))
        elif token.type == "image":
            label = at + len("!["), at + len("![") + len(token.content)
            yield Piece(at, label[0], "![", CodeKind.OPEN, "image")
            yield from _pieces(content, token.children or (), label[0])
            yield _closing(content, label, end, "image")
        elif token.type == "link_open":
            labels.append(end)
            yield Piece(at, end, written, CodeKind.OPEN, "link")
        elif token.type == "link_close":
            yield _closing(content, (labels.pop(), at), end, "link")
        elif token.type == "html_inline" and (tag := _HTML_TAG.match(written)) and not written.endswith("/>"):
            yield Piece(at, end, written, CodeKind.CLOSE if tag[1] else CodeKind.OPEN, f"<{tag[2].lower()}>")
        else:
            yield Piece(
                at, end, written, _KINDS[token.nesting], Role.DIRECTIVE if token.type == DIRECTIVE else token.tag
            )
        at = end


def _verbatim(start: int, end: int, text: str) -> Piece:
    is_marked = [(mark.start, mark.end) for mark in marks(text)] == [(0, len(text))]
    return Piece(start, end, text, None if is_marked else CodeKind.STANDALONE, Role.VERBATIM)


def _closing(content: str, label: tuple[int, int], end: int, name: str) -> Piece:
    """A link that is found by its own text, as `[guide]` is, must name that text once it is translated."""
    written = content[label[1] : end]
    if written in ("]", "][]"):
        written = f"][{_LINE_BREAK.sub(' ', content[slice(*label)])}]"
    return Piece(label[1], end, written, CodeKind.CLOSE, name)


def _with_code_whole(pieces: list[Piece], content: str) -> Iterator[Piece]:
    """An HTML element that holds code is one tag, from its start to its end."""
    names = {f"<{name}>" for name in _UNTRANSLATED}
    held: list[Piece] = []
    for piece in pieces:
        if held or (piece.name in names and piece.kind is CodeKind.OPEN):
            held.append(piece)
            if piece.name == held[0].name and piece.kind is CodeKind.CLOSE:
                yield Piece(held[0].start, piece.end, content[held[0].start : piece.end], CodeKind.STANDALONE)
                held = []
        else:
            yield piece
    yield from held
