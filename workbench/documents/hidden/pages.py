"""What a web page or a Markdown file does not show: its comments."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from workbench.documents.encoding import encode, lines_with_ends
from workbench.documents.hidden.item import Found, Kind
from workbench.documents.html.labels import Edit, declared_utf8
from workbench.documents.html.page import scanned
from workbench.documents.inline import spliced
from workbench.documents.markdown.parser import parser
from workbench.storage.files import decode

_COMMENT = re.compile(r"<!--(.*?)(?:--!?>)?", re.DOTALL)
# In code, a comment is shown. A backtick that is escaped, or that its paragraph does not close, opens no code.
_CODE_OR_COMMENT = re.compile(r"(?s)\\.|(`++)(?:(?:(?!\n[\s>]*\n).)*?(?<!`)\1(?!`))?|<!--.*?(?:-->|\Z)")
# Conditions for Outlook, server-side includes, and the marks of WordPress, Knockout and build tools.
_FOR_PROGRAMS = re.compile(r"[\[#]|<!\[|/?(?:[\w-]+:\S|ko\b)|/?(?:more|nextpage|noindex|end\w+)$")


def hidden_in(data: bytes, *, is_markdown: bool = False) -> list[Found]:
    text, spans, _ = _comments(data, is_markdown)
    return list(_found(text, spans, []))


def with_changes(data: bytes, changes: Mapping[str, str | None], *, is_markdown: bool = False) -> bytes:
    text, spans, declarations = _comments(data, is_markdown)
    edits: list[Edit] = []
    for item in _found(text, spans, edits):
        item.apply(changes)
    return encode(spliced(text, sorted([*edits, *declarations])), data) if edits else data


def _comments(data: bytes, is_markdown: bool) -> tuple[str, Iterable[tuple[int, int]], Iterable[Edit]]:
    """The text, where it may have comments, and the edits that a changed one needs besides."""
    if is_markdown:
        text = decode(data)
        return text, [found.span() for found in _CODE_OR_COMMENT.finditer(_without_code_blocks(text))], ()
    page = scanned(data)
    return page.text, page.unnamed, declared_utf8(page)


def _without_code_blocks(markdown: str) -> str:
    """The text at the same offsets, with its fenced and indented code made blank."""
    lines = lines_with_ends(markdown)
    for token in parser().parse(markdown):
        if token.type in ("fence", "code_block") and token.map:
            lines[slice(*token.map)] = ("\n" * len(line) for line in lines[slice(*token.map)])
    return "".join(lines)


def _found(whole: str, spans: Iterable[tuple[int, int]], edits: list[Edit]) -> Iterator[Found]:
    def rewrite(start: int, end: int, text: str) -> None:
        # Two hyphens could end the comment, and XHTML forbids them.
        edits.append((start, end, f"<!-- {re.sub('--+', '-', text)} -->"))

    for start, end in spans:
        comment = _COMMENT.fullmatch(whole, start, end)
        if comment and not _FOR_PROGRAMS.match(words := " ".join(comment[1].split())):
            yield Found(Kind.REMARK, "", words, partial(edits.append, (start, end, "")), partial(rewrite, start, end))
