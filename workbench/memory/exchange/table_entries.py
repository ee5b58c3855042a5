"""The rows of a table that a memory or a termbase can take, and refusing a table that makes no sense."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import regex

from workbench.documents.columns.contents import Script, script_of, written_in
from workbench.documents.columns.table import Row, Table, WhichColumns
from workbench.documents.columns.verdicts import is_blank
from workbench.errors import UserError
from workbench.memory.doubts import is_garbled
from workbench.memory.exchange.reading import Skip, is_wanted
from workbench.text.languages import LanguagePair, known_language, language_pair

_FEW = 5
"""So many different sources, or fewer, from ten times as many rows are a wrong column and not a glossary."""
_SAMPLE_ROWS = 200
_LOST = regex.compile(r"\?{2,}[?\s]*")


@dataclass(frozen=True, slots=True)
class TableEntry:
    row: Row
    languages: LanguagePair


def pair_of(source: str | None, target: str | None, asked: LanguagePair | None) -> LanguagePair:
    """The languages that a file names, with what it leaves open taken from those asked for."""
    for pair in (asked, asked.reversed()) if asked else ():
        if source in (None, pair.source) and target in (None, pair.target):
            return pair
    return language_pair(source, target)


def table_entries(table: Table, asked: LanguagePair | None) -> Iterator[TableEntry | Skip]:
    """Each row with its sides the right way round, or the reason to skip it."""
    rows = list(table.rows())
    _refuse_garbled(table, rows)
    languages = pair_of(table.source_language, table.target_language, asked)
    scripts = written_in(languages.source), written_in(languages.target)
    translated = list(filter(_is_translated, rows))
    _refuse_absurd(table, translated, len(rows), scripts)
    for row in rows:
        named = {known_language(row.cell(column)) for column in table.language_columns} - {None}
        if not _is_translated(row):
            yield Skip.EMPTY
        elif not is_wanted(languages, asked) or not named <= {languages.source, languages.target}:
            yield Skip.OTHER_LANGUAGES
        elif _is_swapped(row, scripts):
            yield TableEntry(replace(row, source=row.target, target=row.source), languages)
        else:
            yield TableEntry(row, languages)


def _is_translated(row: Row) -> bool:
    return bool(row.source) and not is_blank(row.target)


def _is_swapped(row: Row, scripts: tuple[Script, Script]) -> bool:
    """Lists that grew from work in both directions have some rows the other way round."""
    latin, other = (row.target, row.source) if scripts[1] is Script.LATIN else (row.source, row.target)
    if scripts[0] is scripts[1] or latin.isascii():
        return False
    return script_of(other) is Script.LATIN and script_of(latin) is Script.ARABIC


def _refuse_garbled(table: Table, rows: Sequence[Row]) -> None:
    """Saving in the wrong encoding has spoiled the table for good. One `???` is a translator's query."""
    lost = [row for row in rows[:_SAMPLE_ROWS] if any(map(_LOST.fullmatch, row.cells))]
    spoiled = (row for row in rows if is_garbled(row.source) or is_garbled(row.target))
    if row := lost[0] if 2 * len(lost) > len(rows[:_SAMPLE_ROWS]) else next(spoiled, None):
        raise UserError(
            "the text in row {row} is garbled. Ask for the table as .xlsx, or as CSV in UTF-8.", row=row.index + 1
        )


def _refuse_absurd(table: Table, translated: Sequence[Row], rows: int, scripts: tuple[Script, Script]) -> None:
    titles = {"source": table.title(table.source), "target": table.title(table.target)}
    sample = translated[:: len(translated) // _SAMPLE_ROWS + 1]
    apart = sum(script_of(row.source) is not script_of(row.target) for row in sample)
    is_named = len({table.heading(side).language for side in (table.source, table.target)} - {None}) == 2
    if scripts[0] is not scripts[1] and not is_named and 10 * apart < len(sample):
        raise WhichColumns(
            "columns {source} and {target} are in one script, and no heading names their languages.",
            **titles,
        )
    different = (max if is_named else min)(
        len({row.source for row in translated}), len({row.target for row in translated})
    )
    # Someone who names the columns may know that few rows are translated.
    among = len(translated) if table.is_chosen else max(len(translated), rows // _FEW if is_named else rows)
    if 0 < different <= _FEW and 10 * different <= among:
        raise WhichColumns(
            "columns {source} and {target} give only {count} different entries from {rows:,} rows, "
            "so nothing was imported.",
            count=different,
            rows=rows,
            **titles,
        )
