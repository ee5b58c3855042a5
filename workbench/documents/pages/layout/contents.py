"""Tables of contents."""

from itertools import groupby, pairwise

import regex

from workbench.documents.pages.layout.rows import Item, rows_of

_DOTS = regex.compile(r"[.…·]+")
_PAGE = regex.compile(r"\d{1,4}|[ivx]{1,5}")
_FEWEST_DOTS, _FEWEST_ENTRIES = 4, 3


def without_leaders(items: list[Item]) -> list[Item]:
    """Titles and page numbers are then the columns of a table. The dotted blanks of a form stay."""
    leaders = []
    for row in rows_of(items):
        runs = [
            (dotted, list(run)) for dotted, run in groupby(sorted(row.items, key=lambda item: item.box.x), _is_dots)
        ]
        for (dotted, dots), (_, after) in pairwise(runs[1:]):
            is_last = len(after) == 1 or after[1].box.left - after[0].box.right > row.size
            is_long = sum(len(each.word.text) for each in dots) >= _FEWEST_DOTS
            if dotted and is_long and is_last and _PAGE.fullmatch(after[0].word.text):
                leaders.append(dots)
    gone = {item for dots in leaders for item in dots} if len(leaders) >= _FEWEST_ENTRIES else set()
    return [item for item in items if item not in gone] if gone else items


def _is_dots(item: Item) -> bool:
    return bool(_DOTS.fullmatch(item.word.text))
