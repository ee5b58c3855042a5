"""Workbooks that keep each language on a sheet of its own, joined by a key or row by row."""

from collections.abc import Iterator, Sequence
from itertools import product

from workbench.documents.columns.contents import Column, Script, cell_at, columns_of
from workbench.documents.columns.header import TOP_ROWS, Cells
from workbench.documents.columns.headings import heading_of
from workbench.documents.columns.meaning import TRANSLATED, agreement, column_agreement
from workbench.documents.columns.sheet import Sheet
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import western_digits

_MOST_SHEETS = 24
_MOST_COLUMNS = 6
Joined = list[tuple[Sequence[str], Sequence[str]]]


class _Half:
    def __init__(self, sheet: Sheet) -> None:
        self.name, self.rows = sheet.name, [row for row in sheet.rows if any(row)]
        self.columns = [each for each in columns_of(self.rows) if each.fill > 0.5 and each.variety > 0.5]
        self.is_arabic = bool(self.texts(Script.ARABIC))
        self.keys = [each.index for each in self.columns if each.variety > 0.9][:_MOST_COLUMNS]

    def texts(self, script: Script) -> list[Column]:
        return [each for each in self.columns if each.script is script and each.codes < 0.5][:_MOST_COLUMNS]

    @property
    def is_bilingual(self) -> bool:
        pairs = product(self.texts(Script.LATIN), self.texts(Script.ARABIC))
        return any(column_agreement(*pair).is_shown for pair in pairs)


def joined_sheets(sheets: Sequence[Sheet]) -> Iterator[Sheet]:
    """Each sheet in Arabic alone, beside the English one that it translates."""
    visible = [each for each in sheets if not each.hidden and heading_of(each.name).language in (None, ENGLISH, ARABIC)]
    halves = list(map(_Half, visible[:_MOST_SHEETS])) if len(visible) > 1 else []
    english = [each for each in halves if not each.is_arabic]
    for arabic in (each for each in halves if english and each.is_arabic and not each.is_bilingual):
        ways = ((other, rows) for other in english for rows in _ways(other, arabic))
        scored = [(_agreement(other, arabic, rows), other, rows) for other, rows in ways]
        if scored and (best := max(scored, key=lambda way: way[0]))[0] > TRANSLATED:
            _, other, rows = best
            width = max(map(len, other.rows))
            yield Sheet(f"{other.name} + {arabic.name}", [[*a, *[""] * (width - len(a)), *b] for a, b in rows])


def _ways(english: _Half, arabic: _Half) -> Iterator[Joined]:
    """Where both sheets have keys, the order of their rows says nothing."""
    keyed = list(filter(None, (_by_key(english.rows, arabic.rows, *at) for at in product(english.keys, arabic.keys))))
    if keyed:
        yield from keyed
    elif len(english.rows) == len(arabic.rows):
        yield list(zip(english.rows, arabic.rows, strict=True))


def _by_key(english: Cells, arabic: Cells, ours: int, theirs: int) -> Joined:
    keys = [western_digits(cell_at(row, ours)) for row in english]
    places: dict[str, int] = {}
    for at, key in enumerate(western_digits(cell_at(row, theirs)) for row in arabic):
        # A key that stands twice does not say which row is meant.
        places[key] = -1 if key in places else at
    found = [places.get(key, -1) if key else -1 for key in keys]
    matched = [at for at, place in enumerate(found) if place >= 0]
    if 2 * len(matched) <= min(len(english), len(arabic)):
        return []
    # The headers stand above the first keys, and may be in each sheet's own language.
    start, other_start = matched[0], min(found[at] for at in matched)
    tops = [rows[:end] if end < TOP_ROWS else [] for rows, end in ((english, start), (arabic, other_start))]
    is_headed = all(
        top and not any(map(str.isdigit, cell_at(top[0], at))) for top, at in zip(tops, (ours, theirs), strict=True)
    )
    header = [(_header(tops[0]), _header(tops[1]))] if is_headed else []
    body = list(zip(english, found, strict=True))[start * is_headed :]
    return header + [(row, arabic[place] if place >= 0 else []) for row, place in body]


def _header(top: Cells) -> Sequence[str]:
    """The first of the fullest rows: titles have fewer cells."""
    return max(top, key=lambda row: sum(map(bool, row)))


def _agreement(english: _Half, arabic: _Half, rows: Joined) -> float:
    pairs = product(english.texts(Script.LATIN), arabic.texts(Script.ARABIC))
    found = (agreement([(cell_at(a, one.index), cell_at(b, other.index)) for a, b in rows]) for one, other in pairs)
    return max((each.share for each in found if each.is_shown), default=0)
