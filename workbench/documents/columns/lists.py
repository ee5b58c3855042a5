"""Lists that are typed by hand and have no columns: both languages on a line or in a cell, or a record to an entry."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from workbench.documents.columns.contents import SAMPLE_ROWS, Column, Script, cell_at, columns_of, script_of
from workbench.documents.columns.header import Cells, names_sides
from workbench.documents.columns.meaning import agreement

_ARROW = r"(?:<?[-=]+>|[\u2190-\u21ff\u2794-\u27bf\u27f5-\u27ff]|\.{3,}|\u2026+|_{3,})"
_BETWEEN = rf"(?:\s*\n\s*|\s*{_ARROW}\s*|\s*[/|=:\N{{EN DASH}}\N{{EM DASH}}]\s*|\s+-\s+|\s+)"
_BULLET = r"(?:[-*\N{BULLET}\N{MIDDLE DOT}\N{EN DASH}]\s+)?"
_NUMBER = r"(?:\(?\d+[.)-]\s+)?"
_LATIN = r"(?P<latin>[\d\"“]*\p{Latin}\P{Arabic}{0,600}?)"
_ARABIC = r"(?P<arabic>[\"«]?(?=\p{L})\p{Arabic}.{0,600}?)"
# The plainest division first, since an Arabic text may begin or end with a Latin name.
_DIVISIONS = [
    regex.compile(f"{_BULLET}{_NUMBER}(?:{_LATIN}{between}{_ARABIC}{end}|{_ARABIC}{between}{_LATIN}{end})")
    for between, end in (
        (r"\s*\n\s*", ""),
        (rf"(?:\s*{_ARROW}\s*|\s{{2,}}+|\s+[-/|=\N{{EN DASH}}\N{{EM DASH}}]\s+)", ""),
        (r"\s*[(\[]", r"[)\]]"),
        (_BETWEEN, ""),
    )
]
_FIELD = regex.compile(r"\s*\[?(\p{L}[\p{L} _()-]{0,24}?)\s*(?::|\]:?)\s*(.*?)\s*")
_POINTED = regex.compile(_ARROW)
_MOST_FIELDS = 12


def is_list(lines: Sequence[str]) -> bool:
    """Whether a text's lines are not rows of cells, so that their commas separate nothing."""
    sample = [line.strip() for line in lines[:SAMPLE_ROWS] if line.strip()]
    if len(sample) < 4 or any("\t" in line for line in sample):
        return False
    alternates = all({*pair} == {Script.ARABIC, Script.LATIN} for pair in pairwise(map(script_of, sample)))
    pointed = sum(bool(_POINTED.search(line) and _halves(line)) for line in sample)
    return alternates or pointed > 0.8 * len(sample) or records([[line] for line in sample]) is not None


def records(rows: Cells) -> Cells | None:
    """`English: lease` over `Arabic: إيجار` and perhaps a note, again and again. The labels become the header."""
    top = [field[0] for row in rows[:SAMPLE_ROWS] if (field := _field(row))]
    labels = [label for label in dict.fromkeys(top) if top.count(label) > 1]
    is_repeated = sum(map(labels.__contains__, top)) > 0.7 * len(rows[:SAMPLE_ROWS])
    if not is_repeated or len(labels) > _MOST_FIELDS or not names_sides(labels) or top.count(labels[0]) < 3:
        return None
    entries: list[dict[str, str]] = [{}]
    for label, value in filter(None, map(_field, rows)):
        if label == labels[0]:
            entries.append({})
        entries[-1][label] = "; ".join(filter(None, (entries[-1].get(label), value)))
    return [labels, *([entry.get(label, "") for label in labels] for entry in entries[1:])]


def halved(cells: Cells, rows: Cells) -> Cells | None:
    """Each column that holds both languages in a cell, as two. `rows` are the filled ones of `cells`."""
    texts = [each for each in columns_of(rows) if each.script and each.fill > 0.5 and each.variety > 0.5]
    both = [each.index for each in texts if _holds_both(each)]
    # Beside columns for each language, it is a subject or a note.
    if not both or len({each.script for each in texts if each.index not in both and each.codes < 0.5}) > 1:
        return None
    return [
        [part for at, cell in enumerate(row) for part in ((_halves(cell) or (cell, "")) if at in both else (cell,))]
        for row in cells
    ]


def _field(row: Sequence[str]) -> tuple[str, str] | None:
    filled = [cell.strip() for cell in row if cell.strip()]
    if len(filled) == 2:
        return filled[0].removesuffix(":"), filled[1]
    found = _FIELD.fullmatch(cell_at(filled, 0)[:5000]) if len(filled) == 1 else None
    return (found[1], found[2]) if found else None


def _holds_both(column: Column) -> bool:
    """`منظمة الصحة العالمية (WHO)` is one term, since its two parts do not translate each other word for word."""
    found = list(filter(None, map(_halves, column.filled)))
    return len(found) >= 0.7 * len(column.filled) and agreement(found).is_shown


def _halves(cell: str) -> tuple[str, str] | None:
    if cell.isascii() or not any(sign.isascii() and sign.isalpha() for sign in cell):
        return None
    found = next(filter(None, (division.fullmatch(cell.strip()) for division in _DIVISIONS)), None)
    return (found["latin"], found["arabic"]) if found else None
