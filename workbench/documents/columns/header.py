"""Finding the row that names a table's columns, under any titles and over one line or two."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice, takewhile, zip_longest

import regex

from workbench.documents.columns.contents import WIDEST, Column, Script, cell_at, columns_of, script_of
from workbench.documents.columns.headings import Heading, Role, heading_of
from workbench.text.languages import known_language

Cells = Sequence[Sequence[str]]
TOP_ROWS = 40
_MOST_TITLES = 3
_BODY_ROWS = 12
_LABEL_WORDS = 4
_FACT = regex.compile(r"[^:(]+:\s+\S")
"""`Source: English`, among the facts above a table."""


def find_header(cells: Cells) -> int | None:
    """The index of the header's last row."""
    filled = list(islice((index for index, row in enumerate(cells) if any(map(str.strip, row))), TOP_ROWS + _BODY_ROWS))
    rows = [cells[index][:WIDEST] for index in filled]
    scores: dict[int, float] = {}
    entries = 0
    for place, row in enumerate(rows[:TOP_ROWS]):
        if any(list(row) == list(rows[earlier]) for earlier in scores):
            break
        body = rows[place + 1 : place + 1 + _BODY_ROWS]
        # Under a row that names the sides, an entry such as `PDF, PDF, Approved` is unlike the rest but no header.
        if any(names_sides(rows[earlier]) for earlier in scores) and not _is_all_headings(row):
            entries += _is_entry(row)
            continue
        if not _gives_own_languages(row, body or rows[:place]) and (score := _as_header(row, body, entries)):
            scores[place] = score - entries / 4
        else:
            entries += _is_entry(row)
    if not scores:
        return None
    best = max(reversed(scores), key=scores.__getitem__)
    is_followed = best + 1 < len(rows) and filled[best + 1] == filled[best] + 1
    return filled[best + (is_followed and (best + 1 in scores or _is_lower_tier(rows[best + 1], rows[best])))]


def bold_header(cells: Cells, bold: Collection[int]) -> int | None:
    """`Service` beside `الخدمة` reads like an entry, and only its type shows that it heads the others."""
    full = [index for index, row in enumerate(cells[:TOP_ROWS]) if sum(map(bool, row)) > 1]
    top = list(takewhile(bold.__contains__, full))
    if not top or 2 * sum(map(bold.__contains__, full)) > len(full):
        return None
    is_label = all(cell.count(" ") <= _LABEL_WORDS and not any(map(str.isdigit, cell)) for cell in cells[top[-1]])
    return top[-1] if is_label else None


def headings_at(cells: Cells, header: int | None) -> list[Heading]:
    """With what the row above adds: the same in another language, or a language over each group of columns."""
    if header is None:
        return []
    own = [heading_of(cell) for cell in cells[header][:WIDEST]]
    above = [heading_of(cell) for cell in cells[header - 1][:WIDEST]] if header else []
    is_fact = any(_FACT.match(each.text) or each.text.endswith(":") or each.roles == {Role.LANGUAGE} for each in above)
    if is_fact or sum(each.is_known for each in above) < 2 or sum(each.names_a_side for each in above) < 2:
        return own
    group, joined = Heading(), []
    for upper, lower in zip_longest(above, own, fillvalue=Heading()):
        group = upper if upper.text else group if group.names_a_side and lower.text else Heading()
        joined.append(heading_of(f"{group.text} {lower.text}"))
    return joined


def names_sides(row: Sequence[str]) -> bool:
    """Whether a row names two sides. A glossary's own row for the word "English" or "source" names one twice."""
    headings = (heading_of(cell) for cell in row[:WIDEST] if not _FACT.match(cell))
    sides = {
        each.language or each.roles & {Role.SOURCE, Role.TARGET, Role.MACHINE} or Role.TERM
        for each in headings
        if each.is_known and each.names_a_side
    }
    return len(sides) > 1


def titles_end(cells: Cells) -> int:
    """Where a table without a header starts. A title looks much like an untranslated row, which must not be lost."""
    top = cells[:TOP_ROWS]
    full = next((index for index, row in enumerate(top) if sum(map(bool, row)) > 1), None)
    if full is None:
        end = next((index for index, row in enumerate(top) if len(row) > 1), 0)
    else:
        numbered = [column for column, cell in enumerate(top[full]) if cell.strip().isdecimal()]
        # A title has no separator, stands above an empty row, or is in a column of numbers.
        titles = [
            index + 1
            for index, row in enumerate(top[:full])
            if len(row) == 1
            or (any(row) and not any(top[index + 1]))
            or any(script_of(cell_at(row, column)) for column in numbered)
        ]
        end = max(titles, default=0)
    return end if sum(map(any, top[:end])) <= _MOST_TITLES else 0


def _gives_own_languages(row: Sequence[str], others: Cells) -> bool:
    """`en` and `ar` may stand on every row, and then head nothing."""
    tagged = (column for column, cell in enumerate(row) if known_language(cell))
    return any(all(known_language(cell_at(other, column)) for other in others[-3:]) for column in tagged if others)


def _is_lower_tier(row: Sequence[str], upper: Sequence[str]) -> bool:
    """`Term` and `Definition`, under an `English` that is merged across both."""
    return sum(map(bool, row)) > sum(map(bool, upper)) and _is_all_headings(row)


def _is_all_headings(row: Sequence[str]) -> bool:
    headings = [heading_of(cell) for cell in row if cell.strip()]
    return names_sides(row) or 3 * sum(each.is_known for each in headings) > 2 * len(headings)


def _is_entry(row: Sequence[str]) -> bool:
    return {Script.ARABIC, Script.LATIN} <= set(map(script_of, row))


def _as_header(row: Sequence[str], body: Cells, entries_above: int) -> float:
    """0 for a row that is no header. Its words tell, and so do cells that are unlike those under them."""
    headings = {column: heading_of(cell) for column, cell in enumerate(row) if cell.strip()}
    own = (each for column, each in headings.items() if all(cell_at(other, column) != each.text for other in body[:3]))
    known = [each for each in own if each.is_known and not _FACT.match(each.text)]
    has_sides = names_sides(row)
    is_late = entries_above > _MOST_TITLES or (entries_above and len(known) < 2)
    if not has_sides and (is_late or any(each.text.isdecimal() for each in headings.values())):
        return 0
    under = columns_of(body)
    if _states_languages(headings, under):
        return 0
    unlike = sum(_is_unlike(headings[each.index], each) for each in under if each.index in headings)
    unheaded = sum(each.fill > 0.5 and each.script is not None and each.index not in headings for each in under)
    if len(headings) == 1:
        # A list of sources may have a heading over them alone.
        is_side = any(each.names_a_side and len(each.stem) < 3 and each.roles != {Role.TERM} for each in known)
        return 0.5 * (is_side and not unheaded and not entries_above)
    is_distinct = len({each.text.casefold() for each in headings.values()}) > 1
    is_odd = not unheaded and not _is_entry(row) and len(body) > 2 and _is_plain(row)
    is_worded = 3 * len(known) > 2 * len(headings) and len({each.roles for each in known}) > 2
    is_keyed = any(each.codes > 0.8 and headings.get(each.index, Heading()).text.isalpha() for each in under)
    is_worded |= not entries_above and is_keyed and len(known) > 1
    is_worded |= not entries_above and _heads_terms(headings, under)
    is_short = all(" " not in each.text for each in headings.values())
    is_worded |= not entries_above and is_short and len(known) > 1 and _are_sentences(under)
    if has_sides or (unlike and is_distinct and (known or is_odd)) or is_worded:
        return max(0.5, 2 * has_sides + len(known) + unlike / 2 - unheaded)
    return 0


def _are_sentences(columns: Sequence[Column]) -> bool:
    return sum(each.words > _LABEL_WORDS - 1 for each in columns) > len(columns) / 2


def _states_languages(headings: Mapping[int, Heading], under: Sequence[Column]) -> bool:
    """`Languages, English, Arabic` is a fact about the table, or a line of a form."""
    (first, label), *others = headings.items()
    is_fact = Role.LANGUAGE in label.roles and not label.language and any(each.language for _, each in others[:1])
    return is_fact and not (first < len(under) and under[first].holds_languages)


def _heads_terms(headings: Mapping[int, Heading], under: Sequence[Column]) -> bool:
    """`Term` or `Name` beside its Arabic, at the top. An entry for the word itself is written like the others."""
    capitals = [column for column, each in headings.items() if each.text[0].isupper()]
    if not capitals or not all(each.is_known or each.text == "#" for each in headings.values()):
        return False
    below = [cell for each in under if each.index in capitals for cell in each.filled]
    is_term = any(Role.TERM in each.roles and len(each.stem) == 1 for each in headings.values())
    return is_term or len(headings) > 3 or 2 * sum(cell[0].islower() for cell in below) > len(below)


def _is_unlike(heading: Heading, under: Column) -> bool:
    """Words over numbers, Latin letters over Arabic, or Arabic over Latin letters."""
    script = script_of(heading.text)
    if heading.text == "#":
        return True
    return script is not None and bool(under.filled) and under.script is not script and not _FACT.match(heading.text)


def _is_plain(row: Sequence[str]) -> bool:
    """An entry may stay in Latin letters, as `PDF` does, and a title is long."""
    return not any(cell.isupper() or cell.count(" ") > 3 for cell in row if len(cell) > 2)
