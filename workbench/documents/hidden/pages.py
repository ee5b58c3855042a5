"""What a web page does not show: its comments."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from workbench.documents.encoding import encode
from workbench.documents.hidden.item import Found, Kind
from workbench.documents.html.labels import Edit, declared_utf8
from workbench.documents.html.page import scanned
from workbench.documents.html.scanner import Page
from workbench.documents.inline import spliced

_COMMENT = re.compile(r"<!--(.*?)(?:--!?>)?", re.DOTALL)
# Conditions for Outlook, server-side includes, and the marks of WordPress, Knockout and build tools.
_FOR_PROGRAMS = re.compile(r"[\[#]|<!\[|/?(?:[\w-]+:\S|ko\b)|/?(?:more|nextpage|noindex|end\w+)$")


def hidden_in(data: bytes) -> list[Found]:
    return list(_found(scanned(data), []))


def with_changes(data: bytes, changes: Mapping[str, str | None]) -> bytes:
    page = scanned(data)
    edits: list[Edit] = []
    for item in _found(page, edits):
        item.apply(changes)
    return encode(spliced(page.text, sorted([*edits, *declared_utf8(page)])), data) if edits else data


def _found(page: Page, edits: list[Edit]) -> Iterator[Found]:
    def rewrite(start: int, end: int, text: str) -> None:
        # Two hyphens could end the comment, and XHTML forbids them.
        edits.append((start, end, f"<!-- {re.sub('--+', '-', text)} -->"))

    for start, end in page.unnamed:
        comment = _COMMENT.fullmatch(page.text, start, end)
        if comment and not _FOR_PROGRAMS.match(words := " ".join(comment[1].split())):
            yield Found(Kind.REMARK, "", words, partial(edits.append, (start, end, "")), partial(rewrite, start, end))
