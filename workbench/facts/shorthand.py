"""The shorthand of English business writing, Q3, 2.5x and Mon-Fri, which Arabic says in words."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import regex

from workbench.facts.calendar_names import english_names
from workbench.facts.fact import FactKind
from workbench.facts.scanning import role_words
from workbench.facts.spelling import Case, arabic_ordinal
from workbench.language.clitics import ARTICLE
from workbench.language.stems import searchable
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair

# "Q1. How old are you?" is a question, and an H1 with no year may be a heading.
_PERIOD = regex.compile(
    r"(?<![\w/{<-])(?!^Q\d(?:[.)]|:.*\?))(?P<code>Q[1-4]|H[12](?= 20\d\d))(?: (?P<year>20\d\d))?(?![\w/-]|\.\d)"
)
_QUESTION = regex.compile(r"(?i)\bQ(?:[5-9]|\d\d)\b|\b(?:question|answer|skip|go to)")
# Not the count of "2x cable", or the name of a "10x zoom".
_TIMES = regex.compile(
    r"(?<=[a-z] \d+(?:\.\d+)?)[x\u00d7](?= ?(?:[,.;!]|$)| (?:in|since|from|over|last|this|year)\b)"
    r"|(?<=(?<![\w.])\d+(?:\.\d+)?)[x\u00d7](?= (?:\w+er than|faster|slower|higher|lower|larger|more|less|as|the)\b)"
)
_DASH = regex.compile(r" ?[-\u2010-\u2014] ?")
_GOVERNED = regex.compile(r"(?ri)\b(?:from|between|on|for|of|during|every|except|an?|the|our|your) ")


class Period(NamedTuple):
    """A quarter or a half of a year."""

    start: int
    end: int
    code: str
    noun: str
    ordinal: str
    year: str

    @property
    def arabic(self) -> str:
        return f"{self.noun} {self.ordinal}" + f" {role_words('of the year')[0]} {self.year}" * bool(self.year)


def lost_periods(source: str, target: str, languages: LanguagePair) -> Iterator[Period]:
    """The source's quarters and halves that the target has neither in words nor as they are."""
    is_read = languages == LanguagePair(ENGLISH, ARABIC) and not _QUESTION.search(source)
    periods = list(_PERIOD.finditer(source)) if is_read else []
    said = searchable(target) if periods else ""
    for found in periods:
        code = found["code"]
        noun, ordinal = role_words(f"period {code[0]}")[0], arabic_ordinal(int(code[1]), Case.GENITIVE)
        is_named = any(searchable(each.removeprefix(ARTICLE)) in said for each in role_words(f"period {code[0]}"))
        is_numbered = searchable(ordinal) in said or regex.search(rf"\b{code[1]}\b", said)
        is_last = code in ("Q4", "H2") and searchable(role_words("final")[0]) in said
        if code not in target and not (is_named and (is_numbered or is_last)):
            yield Period(*found.span(), code, noun, ordinal, found["year"] or "")


def with_times_in_full(text: str) -> str:
    """With "3 times faster" for "3x faster"."""
    return _TIMES.sub(" times", text)


def with_ranges_in_full(text: str) -> str:
    """With "Monday to Friday" for "Mon-Fri". Sun, Sat and Jan are taken for such names only beside another."""
    for kind in (FactKind.WEEKDAY, FactKind.MONTH):
        for run in reversed(list(_runs(kind).finditer(text))):
            first, *rest = (english_names(kind)[name.lower()] for name in run.captures("name"))
            links = (" to " if _DASH.fullmatch(link) else link for link in run.captures("link"))
            said = first + "".join(link + name for link, name in zip(links, rest, strict=True))
            # Arabic has no "to" without its "from".
            is_range = kind is FactKind.WEEKDAY and _DASH.fullmatch(run.captures("link")[0])
            if is_range and not _GOVERNED.match(text, 0, run.start()):
                said = f"{'from' if text[: run.start()].strip() else 'From'} {said}"
            text = text[: run.start()] + said + text[run.end() :]
    return text


@cache
def _runs(kind: FactKind) -> regex.Pattern[str]:
    """A range of days or months, or a list of days. A list of months could be one of people: "Jan, May and June"."""
    names = [written for name in english_names(kind) for written in (name.title(), name.upper())]
    lists = r"|,? (?:and|or|&) |, | ?/ ?" * (kind is FactKind.WEEKDAY)
    name = r"(?P<name>\L<names>)\b"
    link = rf"(?:(?<=\b\w{{3,5}})\.)?(?P<link>{_DASH.pattern}| (?:to|through) {lists})"
    return regex.compile(rf"(?<![\w/-]){name}(?:{link}{name})+(?:\.(?=,|:| [\da-z]))?(?!-\w)", names=names)
