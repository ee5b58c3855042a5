"""A source and its translation, as the rules see them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from typing import TypeVar, cast

from workbench.checks.context import CheckContext
from workbench.documents.room import Fit
from workbench.language.stems import searchable
from workbench.morphology.pins import Pins
from workbench.text.languages import LanguagePair
from workbench.text.literals import Literal, LiteralKind, literals
from workbench.text.markup.branches import choices_in, parts_of
from workbench.text.markup.mark import Mark
from workbench.text.markup.scanning import marks
from workbench.text.markup.string_format import UNSTATED, StringFormat
from workbench.text.script import bare
from workbench.text.spans import Place
from workbench.text.tagged import TaggedText
from workbench.text.words import Token, tokens

MASK = "\N{OBJECT REPLACEMENT CHARACTER}"
_ESCAPED_SPACE = re.compile(r"\\[nt]")
_COMMA_IN_A_DATE = re.compile(r"(?<=%[A-Za-z]),(?= %[YyBb])|(?<=%[Aa]),(?= %)")
# The forms that stand for one number each, which words can say.
_SINGLE_COUNTS = ("zero", "one", "two")

_Derived = TypeVar("_Derived")
_bare = lru_cache(4096)(bare)
_form = lru_cache(4096)(searchable)


@dataclass(frozen=True)
class Side:
    tagged: TaggedText
    language: str

    @property
    def text(self) -> str:
        return self.tagged.text

    @cached_property
    def literals(self) -> list[Literal]:
        return literals(self.text)

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        return marks(self.text)

    @cached_property
    def prose(self) -> str:
        """The text at its own length, with `MASK` over addresses, placeholders, paths and markup."""
        masked = (each for each in self.literals if each.kind is not LiteralKind.PHONE)
        prose = list(self.text) if self.literals else []
        for each in masked:
            is_percent = self.text[each.start : each.end] == "%%"
            prose[each.start : each.end] = "%" + MASK if is_percent else MASK * (each.end - each.start)
        for comma in _COMMA_IN_A_DATE.finditer(self.text) if prose else ():
            prose[comma.start()] = MASK
        return _ESCAPED_SPACE.sub(MASK * 2, "".join(prose) or self.text)

    @cached_property
    def tokens(self) -> list[Token]:
        return tokens(self.prose)

    @cached_property
    def letters(self) -> list[str]:
        """Each token as spelled, without diacritics."""
        return [_bare(token.text) for token in self.tokens]

    @cached_property
    def forms(self) -> list[str]:
        """Each token in lower case, and with one spelling of hamza and of digits."""
        return [_form(token.text) for token in self.tokens]

    def touches_code(self, place: Place) -> bool:
        """A code takes no room in the text, but may stand for a word, a picture or a line break."""
        return any(place.start <= offset <= place.end for offset, _ in self.tagged.codes)


@dataclass(frozen=True)
class Pair:
    source: Side
    target: Side
    context: CheckContext
    rivals: Sequence[TaggedText] = ()
    """The targets of the job's other segments with this source."""
    pins: Pins | None = None
    """The readings that the translator has chosen on the Arabic side."""
    variant: str = ""
    """As in `Passage`: it ends in the name of the plural form, if the segment is one."""
    stated: StringFormat = UNSTATED
    count: str = ""
    """The placeholder that a plural form is for, where the source says."""
    fit: Fit | None = None
    """How the target fits its limit of length or its box, with the segments that share them."""
    uncertain: Sequence[str] = ()
    """The source's words that may have been misread from a page."""
    draft: TaggedText | None = None
    """What a machine made or repaired, while the target comes from it and is not confirmed."""
    derived: dict[object, object] = field(default_factory=dict, repr=False, compare=False)

    @property
    def languages(self) -> LanguagePair:
        return LanguagePair(self.source.language, self.target.language)

    @cached_property
    def plural(self) -> Side:
        """The source whose arguments the program gives: for a singular, its plural."""
        return Side(TaggedText(self.stated.plural), self.source.language) if self.stated.plural else self.source

    @property
    def is_raw_draft(self) -> bool:
        """Whether the target is as a machine left it. A machine is literal, so less is excused than in a person's."""
        return self.draft is not None and self.draft.text == self.target.text

    @property
    def may_say_the_count(self) -> bool:
        """Whether the target may have "no files", "one file" or a dual in place of the number."""
        return self.variant.rpartition(" ")[2] in _SINGLE_COUNTS or self.plural.text != self.source.text

    @property
    def has_branches(self) -> bool:
        """A target may make a plural of what its source did not, but only ICU's is told by itself."""
        return len(parts_of(self.source.text)) > 1 or any(c.is_icu for c in choices_in(parts_of(self.target.text)))

    @property
    def is_bilingual(self) -> bool:
        """Whether there is a source, and the rules know the words of both sides."""
        return bool(self.source.text.strip()) and self.languages.is_arabic_and_english


def once_a_pair(work: Callable[[Pair], _Derived]) -> Callable[[Pair], _Derived]:
    """Keep a function's result with its pair, for all the rules that want it."""

    @wraps(work)
    def remembered(pair: Pair) -> _Derived:
        if work not in pair.derived:
            pair.derived[work] = work(pair)
        return cast(_Derived, pair.derived[work])

    return remembered
