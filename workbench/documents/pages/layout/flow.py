"""Following the text from column to column and from page to page."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from workbench.documents.pages.layout import heads
from workbench.documents.pages.layout.contents import without_leaders
from workbench.documents.pages.layout.continuation import Cells, continued
from workbench.documents.pages.layout.grids import Grid, ruled_tables
from workbench.documents.pages.layout.levelling import Levelling
from workbench.documents.pages.layout.paragraphs import Setting, Stretch, joined, paragraph, stretches
from workbench.documents.pages.layout.rows import Item, is_arabic, items_of, rows_of
from workbench.documents.pages.layout.zones import Gap, Zone, span_of, zones
from workbench.documents.pages.page import Box, Page
from workbench.documents.pages.reading import Block, Cell, Paragraph, Part, Role, Table

_SLACK, _SLACK_OF_A_SCAN = 1.1, 1.3
_PAGES_REMEMBERED = 4
_CELL_PADDING = 5


class _Sheet(NamedTuple):
    number: int
    page: Page
    angle: int
    right_to_left: bool
    grids: list[Grid]
    items: list[Item]
    heads: list[heads.Head]
    width: float
    """When it is upright."""


def parts_of(pages: Iterable[tuple[Page, int]]) -> Iterator[Part]:
    """A part for each page and its angle. It looks a page ahead for running heads, or two if they may alternate."""
    flow = _Flow()
    before: deque[list[heads.Head]] = deque(maxlen=_PAGES_REMEMBERED)
    sheets = (flow.sheet(at, *each) for at, each in enumerate(pages))
    ahead = deque(islice(sheets, 1))
    while ahead:
        sheet = ahead.popleft()
        ahead += islice(sheets, int(not ahead))
        if ahead and heads.may_alternate(sheet.heads, [*chain(*before), *ahead[0].heads]):
            ahead += islice(sheets, 1)
        others = [*chain(*before), *(head for each in ahead for head in each.heads)]
        yield flow.part(sheet, others, is_last=not ahead)
        before.append(sheet.heads)


class _Flow:
    def __init__(self) -> None:
        self._sizes: Counter[float] = Counter()
        self._bold: Counter[bool] = Counter()
        self._right_to_left = False
        self._heads: list[tuple[heads.Head, str]] = []
        self._waiting: list[Block | list[Stretch]] = []
        self._header: Cells = ()

    def sheet(self, number: int, page: Page, angle: int) -> _Sheet:
        words = [word for line in page.lines for word in line]
        for word in words:
            self._sizes[round(word.size * 2) / 2] += sum(map(str.isalpha, word.text))
            self._bold[word.is_bold] += 1
        if (script := is_arabic(word.text for word in words)) is not None:
            self._right_to_left = script
        upright = Levelling(page)

        def placed(shown: Box) -> Box:
            box = upright.box(shown)
            return (
                box._replace(left=upright.width - box.right, right=upright.width - box.left)
                if self._right_to_left
                else box
            )

        grids, items = ruled_tables(
            list(map(placed, page.rules)), without_leaders(items_of(page, placed)), upright.height
        )
        return _Sheet(
            number,
            page,
            angle,
            self._right_to_left,
            grids,
            items,
            heads.candidates(items, number, upright.height, page.is_scanned),
            upright.width,
        )

    def part(self, sheet: _Sheet, others: list[heads.Head], *, is_last: bool) -> Part:
        page, slack = sheet.page, _SLACK_OF_A_SCAN if sheet.page.is_scanned else _SLACK
        is_bold = self._bold[True] > self._bold[False]
        setting = Setting(sheet.number, sheet.right_to_left, self._body_size(), is_bold, slack, sheet.width)
        running, numbers = heads.running(sheet.heads, others, 1.25 * setting.body_size)
        taken = {item for head in running + numbers for item in head.row.items}
        items = [item for item in sheet.items if item not in taken]
        new_heads = list(self._new_heads(running, setting))
        begins_column = True
        for number, zone in enumerate(zones(items, sheet.grids, _span(items, sheet))):
            if isinstance(zone, Zone):
                for at, stretch in enumerate(stretches(zone.items, zone.span, setting)):
                    self._add(stretch, begins_column or (zone.begins_column and not at))
                    # A caption or a running head that is new may stand above the text that runs on.
                    begins_column = begins_column and stretch.size * slack < setting.body_size
            else:
                self._add_table(_table(zone, setting), begins_page=not number)
        self._waiting += (Paragraph(*joined([(list(line), sheet.number)]), Role.NOTE) for line in page.asides)
        end = len(self._waiting) if is_last else self._hold_back()
        done, self._waiting = self._waiting[:end], self._waiting[end:]
        blocks = [paragraph(each) if isinstance(each, list) else each for each in done]
        texts = tuple(filter(None, map(self._text_of, running)))
        return Part(float(page.width), float(page.height), sheet.angle, (*new_heads, *blocks), texts, bool(numbers))

    def _body_size(self) -> float:
        """The median of the letters so far."""
        left = self._sizes.total() / 2
        for size in sorted(self._sizes):
            if (left := left - self._sizes[size]) <= 0:
                return max(1, size)
        return 1

    def _text_of(self, head: heads.Head) -> str | None:
        return next((text for known, text in reversed(self._heads) if head.repeats(known)), None)

    def _new_heads(self, running: list[heads.Head], setting: Setting) -> Iterator[Paragraph]:
        for head in running:
            if not self._text_of(head):
                is_centred = abs(head.row.box.x - setting.width / 2) < head.row.size
                found = paragraph(
                    [Stretch([head.row], setting, is_centred=is_centred)],
                    Role.FOOTER if head.is_footer else Role.HEADER,
                )
                self._heads.append((head, found.text))
                yield found

    def _add(self, stretch: Stretch, begins_column: bool) -> None:
        at = self._open() if begins_column and stretch.may_continue else None
        if at is not None and isinstance(earlier := self._waiting[at], list):
            last = earlier[-1]
            if last.has_size_of(stretch) and last.rows[-1].is_bold >= stretch.rows[0].is_bold:
                scripts = {is_arabic(row.text.split()) for row in (last.rows[-1], stretch.rows[0])}
                if len(scripts) == 1 and stretch.setting.page - last.setting.page <= 1:
                    earlier.append(stretch)
                    return
        self._waiting.append([stretch])

    def _add_table(self, table: Table, *, begins_page: bool) -> None:
        if begins_page and (at := self._open()) is not None:
            above = self._waiting[at]
            if isinstance(above, Table) and (whole := continued(above, table, self._header)):
                self._waiting[at] = whole
                return
        self._waiting.append(table)
        self._header = table.rows[0]

    def _hold_back(self) -> int:
        """Where the blocks begin that must wait for the next page. Of a table, only the last row does."""
        if (at := self._open()) is None:
            return len(self._waiting)
        if isinstance(table := self._waiting[at], Table) and len(table.rows) > 1:
            last = table._replace(rows=table.rows[-1:], continues=True)
            self._waiting[at : at + 1] = table._replace(rows=table.rows[:-1]), last
            return at + 1
        return at

    def _open(self) -> int | None:
        """The last paragraph or table, if it may run on. Footnotes and captions may follow it."""
        body = self._body_size()
        for at, each in reversed(list(enumerate(self._waiting))):
            if isinstance(each, Table):
                return at
            if isinstance(each, list) and each[-1].size * each[-1].setting.slack >= body:
                return at if each[-1].is_open else None
        return None


def _span(items: list[Item], sheet: _Sheet) -> Gap:
    """A page of short lines has a wider measure than any of them shows."""
    if not items:
        return 0, sheet.width
    left, right = span_of(items)
    margin = min(left, sheet.width - right)
    full = sum(row.box.width > 0.85 * (right - left) and len(row.items) > 4 for row in rows_of(items))
    return (margin, sheet.width - margin) if right - left < 0.45 * sheet.width and full < 4 else (left, right)


def _table(grid: Grid, setting: Setting) -> Table:
    rows = []
    for row in grid.rows:
        cells = []
        for slot in row:
            found = stretches(slot.items, (slot.box.left + _CELL_PADDING, slot.box.right - _CELL_PADDING), setting)
            cells.append(Cell(tuple(paragraph([each], Role.BODY) for each in found), slot.columns, slot.continues))
        rows.append(tuple(cells))
    return Table(
        tuple(rows), tuple(round(float(right - left), 1) for left, right in pairwise(grid.edges)), grid.is_ruled
    )
