"""The headings, lists and tables of web pages, books and Markdown."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import count
from operator import or_

from workbench.documents.encoding import lines_with_ends
from workbench.documents.epub import Book
from workbench.documents.html import page as html
from workbench.documents.html.parts import Tag
from workbench.documents.inline import Inline
from workbench.documents.layout.flow import Item
from workbench.documents.layout.places import Section, Story
from workbench.documents.markdown.blocks import CELLS, Blocks, Run
from workbench.documents.markdown.front_matter import front_matter
from workbench.documents.markdown.page import passages_in
from workbench.storage.files import decode
from workbench.text.faces import Face, face_of
from workbench.text.languages import LanguagePair
from workbench.text.tagged import CodeKind

_BULLET = "\N{BULLET}"
_HEADING = re.compile(r"h([1-6])")
_LIST_MARK = re.compile(r"([\s>]*)(?:[-*+]|(\d{1,9}[.)]))\s")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_DEEPEST = 40


def page_items(data: bytes, first: int = 0, section: Section | None = None) -> Iterator[Item]:
    """Only those that are text: an attribute has no place on the page."""
    page = html.scanned(data)
    numbers, counts = _numbered(page.tags)
    begun: set[Tag] = set()
    for index, slot in enumerate(html.slots(page), first):
        if not isinstance(slot.holder, Inline):
            continue
        lineage = list(_lineage(slot.tag))
        names = [tag.name for tag in lineage]
        item = Item(
            index,
            slot.source.text,
            section or Section(),
            level=next((int(found[1]) for found in map(_HEADING.fullmatch, names) if found), 0),
            depth=sum(name in ("li", "dd", "blockquote") for name in names),
            name="<title>" * (names[:1] == ["title"]),
            face=reduce(or_, (face_of(f"<{tag.name}>") for tag in slot.around), Face.PLAIN),
        )
        entry = next((tag for tag in lineage if tag.name == "li"), None)
        if entry and entry not in begun:
            begun.add(entry)
            is_ordered = entry.parent is not None and entry.parent.name == "ol"
            item = item._replace(numeral=f"{numbers[entry]}." if is_ordered else _BULLET)
        cell = next((tag for tag in lineage if tag.name in CELLS), None)
        if cell and (row := cell.parent) and row.name == "tr":
            face = item.face | Face.BOLD if cell.name == "th" else item.face
            item = item._replace(row=row, cell=(numbers[row], numbers[cell]), columns=counts[row], face=face)
        yield item


def book_items(data: bytes, languages: LanguagePair) -> Iterator[Item]:
    book = Book(data)
    first = len(list(book.labels()))
    for name in book.pages:
        if passages := book.read_page(name, languages):
            yield from page_items(book.members.archive.read(name), first, Section(Story.FILE, posixpath.basename(name)))
        first += len(passages)


def markdown_items(data: bytes, languages: LanguagePair) -> Iterator[Item]:
    text = decode(data)
    head, lines = front_matter(text), lines_with_ends(text)
    indexes, heading_line = count(len(head.texts)), 0
    for block in Blocks(text, head.end):
        if not isinstance(block, Run):
            yield from (Item(next(indexes), each.source.text) for each in passages_in(block, text, languages))
            continue
        line, heading = lines[block.line - 1], _HEADING.fullmatch(block.block)
        around = (piece for piece in block.pieces if piece.kind is CodeKind.OPEN and piece.end <= block.inline.start)
        face = reduce(or_, (face_of(piece.text) for piece in around), Face.PLAIN)
        item = Item(next(indexes), block.inline.source.text, level=int(heading[1]) if heading else 0, face=face)
        if block.block in CELLS:
            heading_line = block.line if block.block == "th" else heading_line
            before = text[text.rfind("\n", 0, block.inline.start) + 1 : block.inline.start]
            cell = max(1, block.line - heading_line), len(_cells(before))
            face = face | Face.BOLD if block.block == "th" else face
            texts = tuple(each.strip(" `") for each in _cells(line.rstrip().rstrip("|")))
            item = item._replace(row=block.line, cell=cell, columns=len(texts), face=face, row_texts=texts)
        elif mark := _LIST_MARK.match(line):
            item = item._replace(numeral=mark[2] or _BULLET, depth=1 + min(len(mark[1]) // 2, 4))
        yield item


def _cells(line: str) -> list[str]:
    return _CELL_EDGE.split(line.lstrip().removeprefix("|"))


def _lineage(tag: Tag | None) -> Iterator[Tag]:
    """Tags that are never closed can be nested as deep as a page is long."""
    for _ in range(_DEEPEST):
        if tag is None:
            return
        yield tag
        tag = tag.parent


def _numbered(tags: list[Tag]) -> tuple[dict[Tag, int], Counter[Tag | None]]:
    """The number of each item, row and cell, and how many each list, table and row has."""
    numbers: dict[Tag, int] = {}
    counts: Counter[Tag | None] = Counter()
    for tag in tags:
        if tag.name in ("li", "tr", *CELLS):
            tables = (outer for outer in _lineage(tag) if outer.name == "table")
            holder = next(tables, None) if tag.name == "tr" else tag.parent
            counts[holder] += 1
            numbers[tag] = counts[holder]
    return numbers, counts
