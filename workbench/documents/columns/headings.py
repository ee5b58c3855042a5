"""What a column's heading says of it: `Arabic (old)`, `sourceString`, `Term [en]`, `المقابل الإنجليزي`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import TypeVar
from unicodedata import normalize

import regex

from workbench.language.clitics import ARTICLE
from workbench.language.letters import BA, LAM, WAW
from workbench.shipped import resource_rows
from workbench.text.languages import ARABIC, ENGLISH
from workbench.text.script import bare, fold, has_arabic

_Meaning = TypeVar("_Meaning")
LONGEST_LABEL = 90
_LONGEST_PHRASE = 4
_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}+")
_ARTICLE_OR_PLURAL = regex.compile(rf"^(?:[{WAW}{BA}]?{ARTICLE}|{LAM}{LAM})(?=..)|(?<=[a-z]{{2}}[^s])s$")
_FEMININE = "\N{ARABIC LETTER HEH}"


class Role(StrEnum):
    """The rows of `resources/table_headings.tsv`."""

    SOURCE = auto()
    TARGET = auto()
    TERM = auto()
    TEXT = auto()
    FILLER = auto()
    MACHINE = auto()
    EARLIER = auto()
    REVISED = auto()
    FINAL = auto()
    BACK = auto()
    """Another form of the entry: a back-translation, a transliteration, a plural."""
    NOTE = auto()
    DESCRIPTION = auto()
    SUBJECT = auto()
    ASIDE = auto()
    PERSON = auto()
    """Someone who reviews."""
    TRANSLATOR = auto()
    LANGUAGE = auto()
    STATUS = auto()
    FORBIDDEN = auto()
    PREFERRED = auto()
    SYNONYM = auto()
    COVER = auto()
    """In a sheet's name: it is about the workbook."""


NOTES = frozenset({Role.NOTE, Role.DESCRIPTION, Role.SUBJECT})
_NO_SIDE = NOTES | {Role.BACK, Role.ASIDE, Role.STATUS, Role.FORBIDDEN}
_SIDES = frozenset({Role.SOURCE, Role.TARGET, Role.TERM, Role.MACHINE})
_NOUNS = (Role.SOURCE, Role.TARGET, Role.TERM, Role.TEXT, Role.ASIDE, Role.SUBJECT)
_STAGES = {Role.MACHINE: -2, Role.EARLIER: -1, Role.REVISED: 1, Role.FINAL: 2}


@dataclass(frozen=True)
class Heading:
    text: str = ""
    roles: frozenset[Role] = frozenset()
    language: str | None = None
    is_known: bool = False
    """At least half of its words are those of headings."""
    stem: tuple[str, ...] = ()
    """Its words but for the language: what `Question (EN)` shares with `Question (AR)`."""

    @property
    def is_aside(self) -> bool:
        """It heads something about the entries, and not one of their sides."""
        return bool(self.roles & _NO_SIDE)

    @property
    def names_a_side(self) -> bool:
        return not self.is_aside and bool(self.language or self.roles & _SIDES)

    @property
    def stage(self) -> int:
        """How late its text is, from machine output to the final version. `Post-edited MT` is post-edited."""
        return max((_STAGES[role] for role in self.roles if role in _STAGES), default=0)


def words_of(label: str) -> tuple[str, ...]:
    """The words of a label as they are looked up: folded, and without the article or a plural's -s."""
    return tuple(_ARTICLE_OR_PLURAL.sub("", fold(word)) for word in _WORD.findall(bare(normalize("NFKC", label))))


def phrases(
    words: tuple[str, ...], meanings: Mapping[tuple[str, ...], _Meaning]
) -> Iterator[tuple[tuple[str, ...], _Meaning | None]]:
    """The words cut into the longest listed phrases, each with its meaning. Arabic adjectives may be feminine."""
    while words:
        starts = (words[:length] for length in range(min(_LONGEST_PHRASE, len(words)), 1, -1))
        phrase = next((start for start in starts if start in meanings), words[:1])
        yield phrase, meanings.get(phrase) or meanings.get((*phrase[:-1], phrase[-1].removesuffix(_FEMININE)))
        words = words[len(phrase) :]


@cache
def _meanings() -> dict[tuple[str, ...], str]:
    """A role, or a language's subtag."""
    meanings = {}
    for row in resource_rows("languages.tsv"):
        for name in map(words_of, row):
            meanings[name] = meanings[*name[:-1], name[-1].removesuffix(_FEMININE)] = row[0]
    for meaning, *labels in resource_rows("table_headings.tsv"):
        meanings |= dict.fromkeys(map(words_of, labels), meaning[1:] if meaning[0] == "=" else Role(meaning))
    return meanings


@lru_cache(4096)
def heading_of(text: str) -> Heading:
    text = " ".join(text.split())
    if len(text) > LONGEST_LABEL:
        return Heading(text)
    words = words_of(text)
    found = list(phrases(words, _meanings()))
    roles = [meaning for _, meaning in found if isinstance(meaning, Role)]
    # `it`, `he` and `de` are words too.
    is_code = len(found) - len(roles) <= 2 and len(text) < 20
    names = [(phrase, meaning) for phrase, meaning in found if meaning and not isinstance(meaning, Role)]
    named = (tag for phrase, tag in names if is_code or tag in (ARABIC, ENGLISH) or len(phrase[0]) > 3)
    language = next(named, None)
    head_first = "of" in words or (has_arabic(text) and has_arabic(words[0] if words else ""))
    stem = tuple(word for phrase, meaning in found if meaning is None or isinstance(meaning, Role) for word in phrase)
    known = len(roles) + (len(names) if language else 0)
    return Heading(text, _settled(roles, language, head_first), language, 0 < len(found) <= 2 * known, stem)


def _settled(roles: list[Role], language: str | None, head_first: bool) -> frozenset[Role]:
    """A compound means what its head does: `Key term` is a term, `Term ID` is not, and `Term source` is a citation."""
    nouns = [role for role in roles if role in _NOUNS][:: 1 if head_first else -1]
    settled = set(roles)
    if nouns[:2] in ([Role.SOURCE, Role.TERM], [Role.SOURCE, Role.TARGET]):
        return frozenset({Role.ASIDE})
    # `Reviewer` heads names, and `Reviewer's translation` a later version.
    if Role.PERSON in settled and settled & {Role.TARGET, Role.TEXT}:
        settled.add(Role.REVISED)
    elif settled - {Role.FILLER} in ({Role.PERSON}, {Role.TRANSLATOR}) and not language:
        settled.add(Role.ASIDE)
    if nouns and (
        nouns[0] not in (Role.ASIDE, Role.SUBJECT) or (settled & {Role.REVISED, Role.FINAL} and Role.TARGET in nouns)
    ):
        settled -= {Role.ASIDE, Role.SUBJECT}
    return frozenset(settled)
