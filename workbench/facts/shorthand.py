"""The shorthand of English business writing, Q3 and 2.5x, which Arabic says in words."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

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
    """Those that the target has neither in words nor as they are."""
    is_read = languages == LanguagePair(ENGLISH, ARABIC) and not _QUESTION.search(source)
    for found in _PERIOD.finditer(source) if is_read else ():
        code, said = found["code"], searchable(target)
        noun, ordinal = role_words(f"period {code[0]}")[0], arabic_ordinal(int(code[1]), Case.GENITIVE)
        is_named = any(searchable(each.removeprefix(ARTICLE)) in said for each in role_words(f"period {code[0]}"))
        is_numbered = searchable(ordinal) in said or regex.search(rf"\b{code[1]}\b", said)
        is_last = code in ("Q4", "H2") and searchable(role_words("final")[0]) in said
        if code not in target and not (is_named and (is_numbered or is_last)):
            yield Period(*found.span(), code, noun, ordinal, found["year"] or "")


def with_times_in_full(text: str) -> str:
    return _TIMES.sub(" times", text)
