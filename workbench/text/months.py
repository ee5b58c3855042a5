"""The Gregorian months' Arabic names, which differ from region to region."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import regex

from workbench.shipped import resource_rows

AMBIGUOUS = "*"
_LETTER = r"[\p{L}\p{M}]"
_PROCLITICS = "[\N{ARABIC LETTER WAW}\N{ARABIC LETTER FEH}]?[\N{ARABIC LETTER BEH}\N{ARABIC LETTER LAM}]?"


@dataclass(frozen=True, slots=True)
class Month:
    """A month's name in a text, without its clitics. Two names for it, as in the press, count as one."""

    start: int
    end: int
    number: int


def month_name(number: int, region: int) -> str:
    """`region` is a column of `months.tsv`."""
    return _rows()[number - 1][region].rstrip(AMBIGUOUS)


def months(text: str) -> list[Month]:
    found = list(_named(text))
    sure = [month for month, is_ambiguous in found if not is_ambiguous or _is_in_a_date(text, month)]
    return [month for month, _ in found if any(month == other or _are_listed(text, month, other) for other in sure)]


def _named(text: str) -> Iterator[tuple[Month, bool]]:
    names, at = month_spellings(), 0
    while found := _name().search(text, at):
        number, is_ambiguous = names[found[1]]
        at = found.end()
        second = _second_name().match(text, at)
        if second and names[second[1]][0] == number:
            at, is_ambiguous = second.end(), False
        yield Month(found.start(1), at, number), is_ambiguous


def _is_in_a_date(text: str, month: Month) -> bool:
    before, after = _date_words()
    return bool(before.match(text, 0, month.start) or after.match(text, month.end))


def _are_listed(text: str, one: Month, other: Month) -> bool:
    """Whether at most a conjunction or a preposition stands between them."""
    return max(one.start, other.start) - min(one.end, other.end) <= len(" إلى ")


@cache
def _rows() -> list[list[str]]:
    return resource_rows("months.tsv")


@cache
def month_spellings() -> dict[str, tuple[int, bool]]:
    """Each with its month, and whether it is also an ordinary word."""
    rows = enumerate(_rows(), 1)
    return {name.rstrip(AMBIGUOUS): (number, name.endswith(AMBIGUOUS)) for number, row in rows for name in row}


@cache
def _name() -> regex.Pattern[str]:
    return regex.compile(rf"(?<!{_LETTER}){_PROCLITICS}(\L<names>)(?!{_LETTER})", names=list(month_spellings()))


@cache
def _second_name() -> regex.Pattern[str]:
    return regex.compile(rf"(?| ?/ ?(\L<names>)(?!{_LETTER})| ?\((\L<names>)\))", names=list(month_spellings()))


@cache
def _date_words() -> tuple[regex.Pattern[str], regex.Pattern[str]]:
    words = {side: listed for side, *listed in resource_rows("date_words.tsv")}
    return (
        regex.compile(r"(?r)(?<!\w)(?:\L<words>|\d\d?(?: \w\w)?) ", words=words["before"]),
        regex.compile(r"[,،]? (?:\L<words>|\d{4}|\d\d?[,،] \d{4})(?!\w)", words=words["after"]),
    )
