"""Glossaries and memories that do not have an entry on each row, laid out so that they do."""

from collections.abc import Hashable, Sequence
from itertools import islice, pairwise, product, zip_longest

from workbench.documents.columns.contents import SAMPLE_ROWS, WIDEST, Column, Script, cell_at, script_of, written_in
from workbench.documents.columns.header import TOP_ROWS, Cells, find_header, names_sides
from workbench.documents.columns.headings import Heading, Role, heading_of
from workbench.documents.columns.lists import halved, records
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, known_language

_MOST_SYNONYMS = 10


def reshaped(cells: Cells, languages: LanguagePair) -> Cells:
    """The same rows, if each is an entry with its sides in the same two columns."""
    rows = [row for row in cells if any(row)]
    if 1 < len(rows) < TOP_ROWS and names_sides([row[0] for row in rows]) and not any(map(names_sides, rows)):
        scripts = [{script_of(cell) for cell in row[1:]} - {None} for row in rows]
        if (
            {Script.ARABIC} in scripts
            and {Script.LATIN} in scripts
            and all(heading_of(row[0]).is_known for row in rows[-2:])
        ):
            return list(zip_longest(*(row for row in rows if any(row[1:])), fillvalue=""))
    found = records(rows) or _by_concept(rows, languages) or halved(cells, rows)
    return found or _closed_up(cells, rows) or _restacked(cells) or cells


def _closed_up(cells: Cells, rows: Cells) -> Cells | None:
    """Entries that are indented, or lined up with as many tabs as each needs."""
    places = [tuple(at for at, cell in enumerate(row) if cell.strip()) for row in rows[:SAMPLE_ROWS]]
    entries = {
        each for each, row in zip(places, rows, strict=False) if len({script_of(row[at]) for at in each} - {None}) == 2
    }
    if len(entries) < 2 or max(map(len, places)) > 2:
        return None
    return [[cell for cell in row if cell.strip()] for row in cells]


def _restacked(cells: Cells) -> Cells | None:
    """Tables under one another, each with its columns moved under those of the first."""
    starts = (at for at, above in enumerate([[], *cells][:-1]) if len(above) - above.count("") < 2)
    headers = [at for at in islice(starts, SAMPLE_ROWS) if _names_languages(cells[at])]
    if len({tuple(cells[at]) for at in headers}) < 2:
        return None
    names: dict[Hashable, tuple[int, str]] = {}
    moved: list[dict[int, str]] = []
    for start, end in pairwise([*headers, len(cells)]):
        meanings = list(map(_meaning, cells[start]))
        keys = [(meaning, meanings[:at].count(meaning)) for at, meaning in enumerate(meanings)]
        places = [names.setdefault(key, (len(names), cell))[0] for key, cell in zip(keys, cells[start], strict=True)]
        moved += [{}, *(dict(zip(places, row, strict=False)) for row in cells[start + 1 : end])]
    body = ([row.get(at, "") for at in range(len(names))] for row in moved[1:])
    return [*cells[: headers[0]], [name for _, name in names.values()], *body] if len(names) <= WIDEST else None


def _names_languages(row: Sequence[str]) -> bool:
    return {ENGLISH, ARABIC} <= {heading_of(cell).language for cell in row[:WIDEST] if len(cell) < 30}


def _meaning(cell: str) -> Hashable:
    """The same for `Arabic`, `Arabic term` and `المقابل العربي`."""
    heading = heading_of(cell)
    roles = heading.roles - {Role.TERM, Role.TEXT, Role.FILLER, Role.SOURCE, Role.TARGET}
    return (heading.language, roles) if heading.language or roles - {Role.ASIDE} else heading.stem


def _by_concept(rows: Cells, languages: LanguagePair) -> Cells | None:
    """As IATE exports: a concept's number, a language and a term on each row. Or two languages on alternate rows."""
    width = min(WIDEST, max(map(len, rows[:SAMPLE_ROWS]), default=0))
    columns = [Column(index, Heading(), rows[1:SAMPLE_ROWS]) for index in range(width)]
    mixed = [each for each in columns if each.fill > 0.8 and not each.holds_languages and _is_mixed(each)]
    codes = [each for each in columns if each.holds_languages and each.variety]
    if not mixed or len(codes) > 1:
        return None
    text = mixed[0].index
    if codes:
        tags = [known_language(cell_at(row, codes[0].index)) for row in rows]
    else:
        tags = [ARABIC if script_of(cell_at(row, text)) is Script.ARABIC else ENGLISH for row in rows]
    first = next(at for at, tag in enumerate(tags) if tag) if codes else _first_alternating(rows, tags, mixed)
    # Beside a column of sources, a column of codes says what each row was translated into.
    if first is None or _has_sources(columns, codes, mixed, rows[first - 1] if first else ()):
        return None
    body = list(zip(rows, tags, strict=True))[first:]
    concepts: dict[Hashable, dict[str | None, list[Sequence[str]]]] = {}
    for key, (row, tag) in zip(_concepts(body, columns[:text]), body, strict=True):
        concepts.setdefault(key, {}).setdefault(tag, []).append([cell_at(row, index) for index in range(width)])
    names = [cell_at(rows[first - 1], index) if first else "" for index in range(width)]
    if not any(heading_of(names[each.index]).names_a_side for each in mixed):
        names[text] = "Term"
    sides = languages.source, languages.target
    table = [
        [f"{name} ({side})" if index == text or name else "" for side in sides for index, name in enumerate(names)]
    ]
    for concept in concepts.values():
        found = (concept.get(side, [[""] * width])[:_MOST_SYNONYMS] for side in sides)
        table += [[*source, *target] for source, target in product(*found)]
    return table


def _is_mixed(column: Column) -> bool:
    scripts = list(map(script_of, column.filled))
    return min(scripts.count(Script.ARABIC), scripts.count(Script.LATIN)) >= max(2, len(scripts) / 10)


def _first_alternating(rows: Cells, tags: Sequence[str | None], mixed: Sequence[Column]) -> int | None:
    first = len(rows) % 2
    alternates = len(mixed) == 1 and all(a != b for a, b in pairwise(tags[first:]))
    return first if alternates and (not first or find_header(rows) == 0 or heading_of(rows[0][0]).is_known) else None


def _has_sources(
    columns: Sequence[Column], codes: Sequence[Column], mixed: Sequence[Column], header: Sequence[str]
) -> bool:
    headings = [heading_of(cell_at(header, each.index)) for each in columns if each.holds_text and each not in mixed]
    if any(each.names_a_side and each.roles != {Role.SOURCE} for each in headings):
        return True
    if any(Role.TARGET in heading_of(cell_at(header, each.index)).roles for each in mixed):
        return True
    named = zip(map(known_language, codes[0].cells), mixed[0].cells, strict=True) if codes else ()
    agree = [written_in(tag) is script_of(cell) for tag, cell in named if tag and cell]
    return sum(agree) < 0.7 * len(agree)


def _concepts(body: Sequence[tuple[Sequence[str], str | None]], before: Sequence[Column]) -> list[Hashable]:
    """Each row's concept: by a column of keys, or else a new one wherever the first language comes round again."""
    for column in before:
        if not column.holds_languages and (not column.script or column.codes > 0.7) and 0.1 < column.variety < 0.7:
            return [cell_at(row, column.index) for row, _ in body]
    keys: list[Hashable] = []
    for at, (_, tag) in enumerate(body):
        keys.append(at if not at or body[at - 1][1] != tag == body[0][1] else keys[-1])
    return keys
