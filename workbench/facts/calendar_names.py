"""The names of months, weekdays and eras, in either language and any region's spelling."""

import re
from functools import cache
from typing import NamedTuple

from workbench.facts.fact import Fact, FactKind, Firmness
from workbench.facts.scanning import Phrases, Scan
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC
from workbench.text.months import AMBIGUOUS, month_name, month_spellings

_LONGEST_ROMANISATION = 7
_OPENS_A_ROMANISATION = re.compile("al|m[ou]|sa|ra|j[aou]|[sc]h|[dt]h|[zd][oui]")


class _Name(NamedTuple):
    kind: FactKind
    number: int
    is_ambiguous: bool


def name_at(scan: Scan, at: int, *kinds: FactKind) -> tuple[Fact, int] | None:
    """A name of one of these kinds. One that is also an ordinary word is a hint, until its neighbours settle it."""
    found = _phrases().at(scan, at, clitics=True)
    name = next((each for each in found.values if each.kind in kinds), None) if found else None
    written = scan.written(at)
    if found and name and not found.reading.has_article and not (name.is_ambiguous and written.islower()):
        start, stop = scan.start(at, found.reading.particles), found.stop
    elif FactKind.HIJRI_MONTH in kinds and written[:1].isupper() and (romanised := _romanised(scan, at)):
        (name, stop), start = romanised, scan.start(at)
    else:
        return None
    # APR and MAR may be initials.
    is_initials = name.kind is FactKind.MONTH and len(written) == 3 and written.isupper()
    firmness = Firmness.HINT if name.is_ambiguous or is_initials else Firmness.FIRM
    return Fact(kind=name.kind, start=start, end=scan.end(stop), values=(name.number,), firmness=firmness), stop


def may_open_a_name(form: str) -> bool:
    return _phrases().may_open_with(form) or bool(_OPENS_A_ROMANISATION.match(form))


def written_name(kind: FactKind, number: int, language: str) -> str:
    if kind is FactKind.MONTH and language == ARABIC:
        return month_name(number, 0)
    row = next(row for row in _rows() if row[:2] == [kind.value, str(number)])
    return row[3 if language == ARABIC else 2].rstrip(AMBIGUOUS)


@cache
def english_names(kind: FactKind) -> dict[str, str]:
    """Each full name, by itself and by its abbreviations, in lower case."""
    rows = ([name.rstrip(AMBIGUOUS) for name in row[2:]] for row in _rows() if row[0] == kind)
    return {name.lower(): row[0] for row in rows for name in row if name and row[0].startswith(name)}


def _romanised(scan: Scan, at: int) -> tuple[_Name, int] | None:
    if not _OPENS_A_ROMANISATION.match(scan.form(at)):
        return None
    letters, longest = "", None
    for step in range(at, at + _LONGEST_ROMANISATION):
        form = scan.form(step)
        letters += form * form.isalnum()
        if form.isalnum() and (found := _romanisations().fullmatch(letters)):
            # The 1 of "Rabi 1" may be its day.
            longest = _Name(FactKind.HIJRI_MONTH, int(str(found.lastgroup)[1:]), letters.endswith("ar")), step + 1
        if not form.isalpha() and form not in ("-", "'", "\u2019", "\u2018", "`"):
            break
    return longest


@cache
def _rows() -> list[list[str]]:
    return resource_rows("facts/calendar.tsv")


@cache
def _romanisations() -> re.Pattern[str]:
    rows = (row for row in _rows() if row[0] == FactKind.HIJRI_MONTH)
    return re.compile("|".join(f"(?P<m{row[1]}>{row[4]})" for row in rows))


@cache
def _phrases() -> Phrases[_Name]:
    phrases: Phrases[_Name] = Phrases()
    for kind, number, *names in _rows():
        for name in filter(None, [names[1], *names[3:]] if kind == FactKind.HIJRI_MONTH else names):
            phrases.add(name.rstrip(AMBIGUOUS), _Name(FactKind(kind), int(number), name.endswith(AMBIGUOUS)))
    for name, (month, is_ambiguous) in month_spellings().items():
        phrases.add(name, _Name(FactKind.MONTH, month, is_ambiguous))
    return phrases
