"""Language tags, and what follows from them."""

from dataclasses import dataclass
from functools import cache

import regex

from workbench.shipped import resource_rows

ARABIC = "ar"
ENGLISH = "en"
DIALECT = "qda"
"""Any spoken Arabic, as a memory files it beside its Standard version. Tags from qaa to qtz are for private use."""

_RIGHT_TO_LEFT = frozenset({ARABIC, DIALECT, "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})
_WORD_BY_SCRIPT = regex.compile(r"(?:(?P<ar>\p{Arabic})|(?P<en>\p{Latin}))[\p{L}\p{M}]*")
_TAG = regex.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8})*")


@dataclass(frozen=True)
class LanguagePair:
    """The direction of a translation, as two primary subtags such as `en` and `ar`."""

    source: str = ENGLISH
    target: str = ARABIC

    @property
    def is_arabic_and_english(self) -> bool:
        """In either direction. They are the languages whose words the lexicon and the rules know."""
        return {self.source, self.target} == {ARABIC, ENGLISH}

    def reversed(self) -> "LanguagePair":
        return LanguagePair(self.target, self.source)

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


@cache
def _languages_by_alias() -> dict[str, str]:
    return {alias.casefold(): row[0] for row in resource_rows("languages.tsv") for alias in row}


def known_language(label: str) -> str | None:
    """The listed language that a heading such as `Arabic`, `ar-SA` or `English (US)` names."""
    name = regex.split(r"\s*\(|[-_][A-Za-z]{2,4}$", label.strip())[0]
    return _languages_by_alias().get(name.casefold())


def primary_language(tag: str) -> str | None:
    """The primary subtag of any tag or listed name: `ar` for `ar-SA`, `AR_eg`, `ara` and `Arabic`."""
    subtags = _TAG.fullmatch(tag.strip().lower())
    return known_language(subtags[1]) or subtags[1] if subtags else known_language(tag)


@cache
def language_names(interface: str) -> dict[str, str]:
    """The name of each listed language, in Arabic or else in English."""
    return {row[0]: row[2 if interface == ARABIC else 1] for row in resource_rows("languages.tsv")}


def language_name(language: str, interface: str = ENGLISH) -> str:
    return language_names(interface).get(language, language)


def is_right_to_left(language: str) -> bool:
    return language in _RIGHT_TO_LEFT


def guess_language(text: str) -> str:
    """Arabic or English, by the script that most words of the text are in."""
    scripts = [word.lastgroup for word in _WORD_BY_SCRIPT.finditer(text, 0, 20_000)]
    arabic, english = scripts.count(ARABIC), scripts.count(ENGLISH)
    # English seldom opens with Arabic, while Arabic is full of Latin names.
    weight = 3 if scripts[:1] == [ARABIC] else 1
    return ARABIC if arabic and arabic * weight >= english else ENGLISH


def language_pair(source: str | None, target: str | None) -> LanguagePair:
    """The pair with what was left open filled in: English into Arabic, and Arabic into English."""
    source = source or (ARABIC if target not in (None, ARABIC) else ENGLISH)
    return LanguagePair(source, target or (ENGLISH if source == ARABIC else ARABIC))
