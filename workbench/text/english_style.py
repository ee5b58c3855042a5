"""How a client wants English written: the article of Arab names, dates, and British or American spelling."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache

import regex

from workbench.shipped import resource_rows, rows_of_kind
from workbench.text.script import western_digits


class Article(StrEnum):
    """Each is named as it writes Al-Otaibi."""

    ANY = "any"
    CAPITAL = "Al-"
    SMALL = "al-"
    SPACED = "Al"
    EGYPTIAN = "El-"
    JOINED = "joined"


class Dates(StrEnum):
    ANY = "any"
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    ISO = "iso"


class Spelling(StrEnum):
    ANY = "any"
    BRITISH = "british"
    AMERICAN = "american"


Fixes = Iterator[tuple[int, int, str]]

_ARTICLE = regex.compile(r"(?<![\w-])([AaEe]l)([- ]?)(\p{L}[\p{L}']+)")
_SENTENCE_END = regex.compile(r"(?r)(?:^|[.!?:]\s+)[\"“(]*")
_TITLE = regex.compile(r"(?r)\b(?:Mr|Mrs|Ms|Dr|Eng|Prof)\. ")
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)}|(?:{'|'.join(name[:3] for name in _MONTHS)}|Sept)\b\.?)"
_DAY, _YEAR = r"(?P<day>[12]\d|3[01]|0?[1-9])", r"(?P<year>1[6-9]\d\d|2\d\d\d)"
_NUMBERED = r"(?P<month>1[0-2]|0?[1-9])"
_DATE = regex.compile(
    rf"""(?<![\w/.,-]|\d\ ?[-–]\ ?|\d\ (?:and|to|or)\ )(?:
        (?:the\ (?=\d+[a-z]))?{_DAY}(?:st|nd|rd|th)?\ (?:of\ )?{_MONTH}(?:,?\ {_YEAR})?
      | {_MONTH}\ {_DAY}(?:st|nd|rd|th)?(?:,?\ {_YEAR})?
      | {_YEAR}(?P<mark>[-/]){_NUMBERED}(?P=mark){_DAY}
      | (?P<copied>{_DAY}(?P<mark>[-/.]){_NUMBERED}(?P=mark){_YEAR})
    )(?![\w/]|[-.,:]\d|\ ?[-–]\ ?\d\d?\b(?!\ \p{{Lu}})|\ (?:and|to|or)\ \d\d?\b(?!\ \p{{Lu}}))""",
    regex.VERBOSE,
)
_WORD = regex.compile(r"(?<![/_\\]|\w\.)\b[A-Za-z]{4,}\b(?![/\\]|\.\w)")
_ENDS_OTHERS = ("arise", "anise")
_IZE = regex.compile(r"(\w{3,}i)[sz](e[drs]?|ers|ing|able|ations?|ational)")


def articles(text: str, article: Article) -> Fixes:
    """Al Saud is a house and Al Gore no Arab, so without its hyphen only a listed family's article is changed."""
    for found in _ARTICLE.finditer(text):
        name = found[3]
        is_listed = name.lower() in _families()
        if found[2] == "-":
            is_article = name[0].isupper() and name.lower() not in _fixed()
        else:
            is_article = is_listed and name.lower() not in _fixed() and (found[1].istitle() or name[0].isupper())
            is_article &= name[0].isupper() if found[2] else len(name) > 4
        if not is_article:
            continue
        if article is Article.JOINED:
            yield *found.span(), f"Al{name.lower()}"
        else:
            opens = _SENTENCE_END.match(text, 0, found.start()) and not _TITLE.match(text, 0, found.start())
            written = "Al " if article is Article.SPACED else "Al-" if article is Article.SMALL and opens else article
            yield *found.span(), written + name[0].upper() + name[1:]


def dates(text: str, order: Dates, source: str) -> Fixes:
    """A date in figures is known to have its day first only if it was copied from the Arabic source."""
    for found in _DATE.finditer(text):
        day, year = int(found["day"]), found["year"]
        month = int(found["month"] or [name[:3] for name in _MONTHS].index(found["name"][:3]) + 1)
        if found["copied"] and found["copied"] not in western_digits(source) and day <= len(_MONTHS):
            continue
        name = _MONTHS[month - 1]
        # The stop of "5 Jan." may end the sentence too.
        end = found.end() - (found[0].endswith(".") and not text[found.end() :].strip())
        if order is Dates.DAY_FIRST:
            yield found.start(), end, f"{day} {name}" + f" {year}" * bool(year)
        elif order is Dates.MONTH_FIRST:
            yield found.start(), end, f"{name} {day}" + f", {year}" * bool(year)
        elif year:
            yield found.start(), end, f"{year}-{month:02}-{day:02}"


def spellings(text: str, spelling: Spelling) -> Fixes:
    """A capital inside a sentence marks a name, such as the World Health Organization, which keeps its spelling."""
    for found in _WORD.finditer(text):
        word = found[0]
        if (other := _respelled(word.lower(), spelling)) == word.lower():
            continue
        is_name = (
            not _SENTENCE_END.match(text, 0, found.start()) or text[found.end() : found.end() + 2].strip().isupper()
        )
        if word.islower():
            yield *found.span(), other
        elif word.isupper() or not is_name:
            yield *found.span(), other.upper() if word.isupper() else other.capitalize()


def _respelled(word: str, spelling: Spelling) -> str:
    table, fixed = _varieties()
    if listed := table[spelling].get(word):
        return listed
    found = _IZE.fullmatch(word)
    if not found or any(_is_built_on(found[1] + word[len(found[1])] + "e", each) for each in fixed):
        return word
    return found[1] + ("s" if spelling is Spelling.BRITISH else "z") + found[2]


def _is_built_on(word: str, base: str) -> bool:
    """As "otherwise" is on "wise", while "summarise" only ends like "arise"."""
    return word == base or (word.endswith(base) and base not in _ENDS_OTHERS)


def in_american(word: str) -> str:
    """A word in lower case, in its American spelling."""
    return _varieties()[0][Spelling.AMERICAN].get(word, word)


@cache
def _varieties() -> tuple[dict[Spelling, dict[str, str]], list[str]]:
    table: dict[Spelling, dict[str, str]] = {Spelling.BRITISH: {}, Spelling.AMERICAN: {}}
    *rows, (_, fixed) = resource_rows("british.tsv")
    for british, american, endings, *one_way in rows:
        for ending in endings.replace("-", "").split(" "):
            table[Spelling.AMERICAN][british + ending] = american + ending
            if not one_way:
                table[Spelling.BRITISH][american + ending] = british + ending
    return table, fixed.split()


@cache
def _families() -> frozenset[str]:
    spelled = (name for _, _, latin in resource_rows("names/arab.tsv") for name in latin.split(","))
    return frozenset(name[3:].lower() for name in spelled if name.startswith("Al-")) | {"din"}


@cache
def _fixed() -> frozenset[str]:
    """What follows the article in the names of houses, places and bodies, which have their own usual spellings."""
    rows = [*resource_rows("names/places.tsv"), *resource_rows("names/bodies.tsv")]
    houses = rows_of_kind("names/cues.tsv", "en house")[0][0].split()
    return frozenset(found[3].lower() for row in rows for found in _ARTICLE.finditer(row[0]) if found[2]) | set(houses)
