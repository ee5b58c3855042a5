"""The rows of a table that a memory or a termbase can take, and refusing a table that makes no sense."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from workbench.documents.columns.contents import SAMPLE_ROWS, Script, script_of, spread, written_in
from workbench.documents.columns.meaning import TRANSLATED, agreement, row_agreement
from workbench.documents.columns.table import Row, Table, WhichColumns
from workbench.documents.columns.verdicts import is_blank
from workbench.errors import UserError
from workbench.memory.exchange.reading import Skip, is_wanted
from workbench.text.garbling import is_garbled
from workbench.text.languages import LanguagePair, known_language, language_pair
from workbench.text.script import has_arabic

_FEW = 5
"""So many different sources, or fewer, from ten times as many rows are a wrong column and not a glossary."""
_WORD = regex.compile(r"(?<![\w%{<$])\p{Lu}?\p{Ll}{2,}\b")
_LATIN = regex.compile("[A-Za-z]")
_DITTOS = {"", '"', "''", "//", "\N{DITTO MARK}", "\N{RIGHT DOUBLE QUOTATION MARK}", "ditto"}
_LEAST_SLIPPED = 4
_LOST = regex.compile(r"\?{2,}[?\s]*")


class TableEntry(NamedTuple):
    row: Row
    languages: LanguagePair


def pair_of(source: str | None, target: str | None, asked: LanguagePair | None) -> LanguagePair:
    """The languages that a file names, with what it leaves open taken from those asked for."""
    for pair in (asked, asked.reversed()) if asked else ():
        if source in (None, pair.source) and target in (None, pair.target):
            return pair
    return language_pair(source, target)


def table_entries(
    table: Table, asked: LanguagePair | None, *, continued: bool = False, exact: bool = False
) -> Iterator[TableEntry | Skip]:
    """Each row with its sides the right way round, or the reason to skip it.

    With `continued`, a row without a source may hold another translation of the one above. With `exact`, no
    cell is taken for a remark.
    """
    rows = list(table.rows())
    if continued:
        rows = _with_sources(rows)
    _refuse_garbled(table, rows)
    languages = pair_of(table.source_language, table.target_language, asked)
    scripts = written_in(languages.source), written_in(languages.target)
    translated = list(filter(_is_translated, rows))
    _refuse_absurd(table, translated, len(rows), scripts)
    if not table.is_chosen:
        _refuse_slipped(translated)
    is_asked = is_wanted(languages, asked)
    is_checked = {*scripts} == {Script.LATIN, Script.ARABIC}
    turn = 1 if scripts[0] is Script.LATIN else -1
    yield from [Skip.EMPTY] * (len(rows) - len(translated))
    for row in translated:
        latin, arabic = (row.source, row.target)[::turn]
        if not is_asked or (table.language_columns and _names_others(table, row, languages)):
            yield Skip.OTHER_LANGUAGES
        elif not is_checked or (latin.isascii() and not arabic.isascii() and has_arabic(arabic)):
            yield TableEntry(row, languages)
        elif script_of(arabic) is Script.LATIN and script_of(latin) is Script.ARABIC:
            # Lists that grew from work in both directions have some rows the other way round.
            yield TableEntry(row._replace(source=row.target, target=row.source), languages)
        else:
            yield Skip.EMPTY if not exact and _is_remark(latin, arabic) else TableEntry(row, languages)


def _names_others(table: Table, row: Row, languages: LanguagePair) -> bool:
    named = {known_language(row.cell(column)) for column in table.language_columns}
    return not named <= {None, languages.source, languages.target}


def _with_sources(rows: list[Row]) -> list[Row]:
    """An empty source may also be one that nobody has found yet, so the words must show that it is not."""
    filled = rows[:1]
    for row in rows[1:]:
        is_continued = row.source in _DITTOS and row.index == filled[-1].index + 1
        filled.append(row._replace(source=filled[-1].source) if is_continued else row)
    guesses = [(new.source, new.target) for old, new in zip(rows, filled, strict=True) if new.source and not old.source]
    if not guesses or ((found := agreement(guesses)).rows and found.share > TRANSLATED):
        return filled
    return [new if old.source else old for old, new in zip(rows, filled, strict=True)]


def _is_remark(latin: str, arabic: str) -> bool:
    """`Ask the client` stands where Arabic should. A name or an abbreviation may rightly stay in Latin letters."""
    if has_arabic(arabic):
        return not _LATIN.search(latin) and has_arabic(latin)
    letters = "".join(filter(str.isalpha, latin.casefold()))
    return any(word.casefold() not in letters for word in _WORD.findall(arabic))


def _refuse_slipped(rows: Sequence[Row]) -> None:
    """A cell that is added to one column, or deleted from it, puts each later translation beside the wrong source."""
    sample = spread(list(pairwise(rows)), SAMPLE_ROWS // 2)
    slipped: list[Row] = []
    for row, following in sample:
        own = row_agreement(row.source, row.target)
        if own is not None and own > TRANSLATED:
            slipped.clear()
        elif own is not None:
            crossed = row_agreement(row.source, following.target), row_agreement(following.source, row.target)
            slipped += [row] * any(share and share > 2 * TRANSLATED for share in crossed)
        if len(slipped) == _LEAST_SLIPPED:
            raise UserError(
                "near row {row} and below, each translation stands a row away from its source. Line them up.",
                row=slipped[0].index + 1,
            )


def _is_translated(row: Row) -> bool:
    return bool(row.source) and not is_blank(row.target)


def _refuse_garbled(table: Table, rows: Sequence[Row]) -> None:
    """Saving in the wrong encoding has spoiled the table for good. One `???` is a translator's query."""
    lost = [row for row in rows[:SAMPLE_ROWS] if any(map(_LOST.fullmatch, row.cells))]
    spoiled = (row for row in rows if is_garbled(f"{row.source}\n{row.target}"))
    if row := lost[0] if 2 * len(lost) > len(rows[:SAMPLE_ROWS]) else next(spoiled, None):
        raise UserError(
            "the text in row {row} is garbled. Ask for the table as .xlsx, or as CSV in UTF-8.", row=row.index + 1
        )


def _refuse_absurd(table: Table, translated: Sequence[Row], rows: int, scripts: tuple[Script, Script]) -> None:
    titles = {"source": table.title(table.source), "target": table.title(table.target)}
    sample = spread(translated)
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
