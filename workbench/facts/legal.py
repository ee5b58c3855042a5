"""The parties, acts, citations and legal forms of an Arabic text, which English has fixed wordings for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

import regex

from workbench.facts.names.firms import abbreviated_forms
from workbench.language.clitics import ARTICLE, CONJUNCTIONS
from workbench.language.letters import ALEF, BA, KAF, LAM, TA_MARBUTA, letters_of
from workbench.shipped import rows_of_kind
from workbench.text.script import western_digits

TABLE = "facts/legal.tsv"
_ANY_FORM = r"(?-i:\b(?:[A-Z]\.? ?){2,6}\b)|\b(?:ltd|inc|limited|liability|stock|shareholding|free zone)\b"
_BIS = r"(?<![a-z])(?:bis|ter|repeated)\b|\d[- ]?(?-i:[A-C])\b"


class Referent(IntEnum):
    """What a party's stand-in must be, for the verbs round it to agree."""

    MAN = 0
    WOMAN = 1
    SEVERAL = 2


@dataclass(frozen=True, slots=True)
class Wording:
    """A stretch of the Arabic, and the English that lawyers write for it."""

    start: int
    end: int
    english: str
    needs: tuple[str, ...] = ()
    """Patterns that any fair translation has."""
    referent: Referent = Referent.MAN

    def is_in(self, translation: str) -> bool:
        return all(regex.search(each, translation, regex.IGNORECASE) for each in self.needs)


def legal_forms(text: str) -> Iterator[Wording]:
    """The initials after a company's name, such as those for LLC."""
    return (Wording(start, end, english, (_ANY_FORM,)) for start, end, english in abbreviated_forms(text))


def parties(text: str) -> Iterator[Wording]:
    """The parties to a case or contract, such as the first appellant. Spans and English leave out the article."""
    for found in _party().finditer(text):
        form = letters_of(found["party"])
        english, stems, is_plural = _party_forms()[form]
        is_feminine = form.endswith((TA_MARBUTA, ALEF))
        words, needs = [english + "s" * is_plural], [rf"\b(?:{'|'.join(stems.split())})"]
        if found["ordinal"]:
            ordinal = _english("ordinal")[letters_of(found["ordinal"])]
            words.insert(0, ordinal)
            needs.append(rf"\b(?:{ordinal}|\d(?:st|nd|rd|th)?)\b")
        start = found.start("company" if found["company"] else "party")
        referent = Referent.SEVERAL if is_plural else Referent(is_feminine)
        words += ["company"] * bool(found["company"])
        yield Wording(start, found.end(), " ".join(words), tuple(needs), referent)


def english_ordinal(word: str) -> str | None:
    """For an Arabic one that tells which of several parties is meant."""
    return _english("ordinal").get(letters_of(word))


def citations(text: str) -> Iterator[Wording]:
    """The numbers of laws, cases and inserted articles: "38 of 1980", "12 bis"."""
    for found in _numbered().finditer(text):
        kinds = ", ".join(_english("case")[letters_of(each)] for each in found.captures("kind"))
        cited = f"{found['number']} of {'judicial year ' * bool(found['judicial'])}{found['year']}"
        yield Wording(*found.span(), western_digits(cited) + f" ({kinds})" * bool(kinds))
    for found in _inserted().finditer(text):
        yield Wording(*found.span(), f"{western_digits(found['number'])} bis", (_BIS,))


def acts(text: str) -> Iterator[Wording]:
    """What a court or a party does, in words whose everyday sense is another: to quash is to "discriminate"."""
    for english, needs, pattern in _acts():
        yield from (Wording(*found.span(), english, (needs,)) for found in pattern.finditer(text))


def _any(words: Iterable[str]) -> str:
    """A pattern for these words, the longest first, with or without their vowels."""
    spelled = ("".join(rf"{letter}\p{{M}}*" for letter in word) for word in sorted(words, key=len, reverse=True))
    return f"(?:{'|'.join(spelled)})"


def _words(role: str) -> str:
    return _any(dict(rows_of_kind(TABLE, "words"))[role].split("|"))


@cache
def _english(kind: str) -> dict[str, str]:
    return {letters_of(word): english for english, words in rows_of_kind(TABLE, kind) for word in words.split("|")}


@cache
def _acts() -> list[tuple[str, str, regex.Pattern[str]]]:
    return [
        (english, rf"\b(?:{'|'.join(stems.split())})", regex.compile(rf"\b[{CONJUNCTIONS}]?(?:{pattern})\b"))
        for english, stems, pattern in rows_of_kind(TABLE, "act")
    ]


@cache
def _party_forms() -> dict[str, tuple[str, str, bool]]:
    return {
        form: (english, stems, bool(is_plural))
        for english, stems, *numbers in rows_of_kind(TABLE, "party")
        for is_plural, forms in enumerate(numbers)
        for form in forms.split("|")
    }


@cache
def _party() -> regex.Pattern[str]:
    article = rf"(?<=\b[{CONJUNCTIONS}]?(?:[{BA}{KAF}]?{ARTICLE}|{LAM}{LAM}))"
    # "Appellant" is also the "resumed" of "the resumed second session", where an ordinal parts it from its noun.
    no_party = rf"(?<!{_words('before no party')} (?:{ARTICLE}\w+ )?{ARTICLE})"
    return regex.compile(
        rf"{article}{no_party}(?:(?P<company>{_words('company')}) {ARTICLE})?(?>(?P<party>{_any(_party_forms())})\b)"
        rf"(?! {_words('after no party')}\b)(?: (?P<ordinal>{_any(_english('ordinal'))})\b(?! {_words('teen')}))?"
    )


@cache
def _numbered() -> regex.Pattern[str]:
    """A law or a case: number 38 of the year 1980."""
    return regex.compile(
        rf"(?<={_words('number')} )(?P<number>\d+|\(\d+\)) {_words('of the year')} (?P<year>\d+)\b(?![/.]\d)"
        rf"(?P<judicial> {_words('judicial')}\b(?!\.\w))?(?: (?P<kind>{_any(_english('case'))})\b(?!/))*"
    )


@cache
def _inserted() -> regex.Pattern[str]:
    """An article that an amendment put after the one of its number."""
    return regex.compile(rf"(?<![\d(])(?P<number>\d+|\(\d+\)) {_words('bis')}\b(?<={_words('article')}\b.{{1,50}})")
