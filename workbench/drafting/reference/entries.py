"""The shipped reference of labels and formulas, indexed for one direction."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

import regex

from workbench.language.clitics import ARTICLE
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import fold, letters_for_presentation_forms, plain_apostrophes


class Domain(StrEnum):
    """Each is a file of `resources/reference/`. Where two list a label, the earlier is the usual sense."""

    FORMS = "forms"
    CIVIL = "civil"
    NUMBERED = "numbered"
    COMMERCIAL = "commercial"
    ACADEMIC = "academic"
    EMPLOYMENT = "employment"
    MEDICAL = "medical"
    LEGAL = "legal"
    OFFICES = "offices"
    OPENINGS = "openings"
    LEADS = "leads"
    CLOSINGS = "closings"
    HONORIFICS = "honorifics"
    SURVEYS = "surveys"
    NOTICES = "notices"
    INTERFACE = "interface"
    SLIDES = "slides"


@dataclass(frozen=True, slots=True)
class Label:
    domain: Domain
    english: tuple[str, ...]
    arabic: tuple[str, ...]

    def wordings(self, language: str) -> tuple[str, ...]:
        """The best first."""
        return self.arabic if language == ARABIC else self.english


# A form offers both genders by a ta marbuta after a slash or in brackets, which folds to ha.
_EITHER = regex.compile(r"\(s\)| ?(?:/ ?\N{ARABIC LETTER HEH}\b|\(\N{ARABIC LETTER HEH}\))")
_WORD = regex.compile(r"[^\s.,()\-\N{ARABIC COMMA}/]+|/")
_AND = regex.compile(r"(?<= \N{ARABIC LETTER WAW}) ")
_SLIGHT = regex.compile(rf"^(?:the|your) |(?<= )the |'s?(?= |$)|\b{ARTICLE}(?=\w\w)")
_NUMBER = regex.compile(r"(?<= )(?:no|num|#)(?= |$)")


def key(text: str) -> str:
    """Without regard to hamza, diacritics, kashida, letter case, commas, brackets or the dots of an abbreviation."""
    folded = _EITHER.sub("", fold(plain_apostrophes(letters_for_presentation_forms(text))))
    return _AND.sub("", _NUMBER.sub("number", " ".join(_WORD.findall(folded.replace("&", " and ")))))


def _loose(exact: str) -> str:
    return _SLIGHT.sub("", exact)


def labels() -> Iterator[tuple[Label, str]]:
    """Each with the only language that it is looked up from, or with ""."""
    for domain in Domain:
        for english, arabic, *only in resource_rows(f"reference/{domain}.tsv"):
            yield Label(domain, tuple(english.split("|")), tuple(arabic.split("|"))), "".join(only)


class Reference:
    def __init__(self, source: str) -> None:
        self.source, self.target = source, ENGLISH if source == ARABIC else ARABIC
        self._exact: dict[str, list[Label]] = {}
        self._loose: dict[str, list[Label]] = {}
        self._abbreviated: dict[str, list[Label]] = {}
        worded = [
            (rank > 0, wording, label)
            for label, only in labels()
            if only in ("", source)
            for rank, wording in enumerate(label.wordings(source))
        ]
        # A label's own wording goes before another's variant.
        for _, wording, label in sorted(worded, key=lambda each: each[0]):
            exact = key(wording)
            (self._abbreviated if wording.endswith(".") else self._exact).setdefault(exact, []).append(label)
            self._loose.setdefault(_loose(exact), []).append(label)

    def senses(self, text: str) -> list[Label]:
        """The labels with this wording, or else with it but for articles and possessives."""
        exact = key(text)
        if found := self._exact.get(exact) or self._abbreviated.get(exact):
            return found
        # One Arabic word without its article is often another word, or a name.
        is_bare_word = self.source == ARABIC and " " not in exact and not exact.startswith(ARTICLE)
        return [] if is_bare_word else self._loose.get(_loose(exact), [])

    def abbreviations(self, text: str) -> list[Label]:
        """The labels of which this and a full stop is the wording: `No.` is not `No`."""
        return self._abbreviated.get(key(text), [])


@cache
def reference(source: str) -> Reference:
    return Reference(source)
