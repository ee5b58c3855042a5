"""The runs of prose in a Markdown file. Code, addresses and the marks of lists, quotations and tables lie outside."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from markdown_it.token import Token
from markdown_it.utils import EnvType

from workbench.documents.encoding import lines_with_ends
from workbench.documents.inline import Inline, Piece, inline_of
from workbench.documents.markdown.parser import MAX_DEPTH, parser
from workbench.documents.markdown.spans import Role, pieces_of
from workbench.errors import UserError

CELLS = ("th", "td")
# Tables and rules that CommonMark does not know would be ruined if their lines were joined.
_LAID_OUT = re.compile(r"(?m)^ *(?:\||[-=+][-=+| :]{3,}$)|[^\s.!?] {3,}\S")
_MODULE = re.compile(r"""import .*["'];?$|export (?:const|default|function) """)


@dataclass(frozen=True, slots=True)
class Run:
    inline: Inline
    pieces: list[Piece]
    """Also those round the text, which the translator does not see."""
    block: str
    """As HTML names it: `p`, `h2`, `td`."""
    line: int


@dataclass(frozen=True, slots=True)
class HtmlBlock:
    start: int
    end: int
    line: int


class Blocks:
    def __init__(self, text: str, start: int) -> None:
        """`start` is where the front matter ends."""
        self.text = text
        self.references: EnvType = {}
        self._lines = lines_with_ends(text[start:].replace("\0", "\N{REPLACEMENT CHARACTER}"))
        self._starts = list(accumulate(map(len, self._lines), initial=start))
        self._first_line = 1 + len(lines_with_ends(text[:start]))
        self._tokens = parser().parse(text[start:], self.references)
        if any(token.level >= MAX_DEPTH - 1 for token in self._tokens):
            raise UserError("the file is nested deeper than the limit of {limit} levels.", limit=MAX_DEPTH)

    def __iter__(self) -> Iterator[Run | HtmlBlock]:
        block, column, quotations = "", 0, 0
        for token in self._tokens:
            if token.nesting:
                block, column = token.tag, 0 if token.tag == "tr" else column
                quotations += token.nesting * (token.tag == "blockquote")
            elif token.type == "html_block":
                yield from self._html(token, is_quoted=quotations > 0)
            elif token.type == "inline" and token.content and token.map and not _MODULE.match(token.content):
                if block in CELLS:
                    content = token.content.replace("|", r"\|")
                    column = self._lines[token.map[0]].index(content, column) + len(content)
                    shifts = [self._starts[token.map[0]] + column - len(content)]
                else:
                    content, shifts = token.content, self._shifts(token)
                yield from self._runs(content, shifts, block, self._first_line + token.map[0])

    def _shifts(self, token: Token) -> list[int]:
        """Where each line of the token's content begins in the file, as if its indentation were all spaces."""
        assert token.map
        shifts = []
        for number, line in enumerate(token.content.removesuffix("\n").split("\n"), token.map[0]):
            text = line.lstrip(" \t")
            shifts.append(self._starts[number] + self._lines[number].rindex(text) - (len(line) - len(text)))
        return shifts

    def _html(self, token: Token, *, is_quoted: bool) -> Iterator[HtmlBlock]:
        """In a quotation each line is one, or the marks before the lines would be taken for text."""
        assert token.map
        lines = zip(self._shifts(token), token.content.split("\n"), strict=False)
        spans = [(at + len(line) - len(line.lstrip()), at + len(line)) for at, line in lines if line.strip()]
        for span in spans if is_quoted or not spans else [(spans[0][0], spans[-1][1])]:
            yield HtmlBlock(*span, self._first_line + token.map[0])

    def _runs(self, content: str, shifts: list[int], block: str, line: int) -> Iterator[Run]:
        starts = list(accumulate((len(each) + 1 for each in content.split("\n")), initial=0))

        def placed(offset: int) -> int:
            number = bisect_right(starts, offset) - 1
            return shifts[number] + offset - starts[number]

        pieces = [
            piece._replace(start=placed(piece.start), end=placed(piece.end))
            for piece in pieces_of(content, self.references)
        ]
        for own in _parted(pieces, keeps_lines=bool(_LAID_OUT.search(content))):
            has_words = any(piece.kind is piece.name is None and any(map(str.isalpha, piece.text)) for piece in own)
            if has_words and (inline := inline_of(own, self.text)):
                yield Run(inline, own, block, line)


def _parted(pieces: list[Piece], *, keeps_lines: bool) -> Iterator[list[Piece]]:
    """A paragraph's lines are joined, except round one that a directive begins, as `:::note` or `[^1]:` does."""
    start, is_led = 0, bool(pieces) and _leads(pieces, 0)
    for at, piece in enumerate(pieces):
        if piece.name in (Role.SOFT_BREAK, Role.HARD_BREAK):
            leads = at + 1 < len(pieces) and pieces[at + 1].name is Role.DIRECTIVE
            if keeps_lines or is_led or leads:
                yield pieces[start:at]
                start = at + 1
            is_led = leads and _leads(pieces, at + 1)
    yield pieces[start:]


def _leads(pieces: list[Piece], at: int) -> bool:
    """Whether a directive here has its line to itself or to its title. A task or a footnote runs on."""
    return (
        pieces[at].name is Role.DIRECTIVE
        and not pieces[at].text.startswith(("[^", "[ ", "[x", "[X", "[["))
        and pieces[at].text != ":"
    )
