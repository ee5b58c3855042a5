"""A source and its translation, as the rules see them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from typing import TypeVar, cast

from workbench.checks.context import CheckContext
from workbench.checks.finding import Place
from workbench.language.stems import searchable
from workbench.morphology.pins import Pins
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair
from workbench.text.literals import Literal, LiteralKind, literals
from workbench.text.script import bare
from workbench.text.tagged import TaggedText
from workbench.text.words import Token, tokens

MASK = "\N{OBJECT REPLACEMENT CHARACTER}"
MARKUP = re.compile(r"""</?(?:[A-Za-z][\w:-]*|\d+)(?:\s+[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\s<>]+))*\s*/?>""")
"""A tag that stands in the text itself, as in a software string."""

_NOT_PROSE = re.compile(rf"{MARKUP.pattern}|&(?:[a-z]+|#x?[0-9A-Fa-f]+);|`[^`\n]+`|\\[nt]")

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
        """The literals, without what only looks like a path in a closing tag."""
        return [each for each in literals(self.text) if not self.text.endswith("</", 0, each.start + 1)]

    @cached_property
    def prose(self) -> str:
        """The text at its own length, with `MASK` over addresses, placeholders, paths and markup."""
        prose = self.text
        for literal in self.literals:
            if literal.kind is not LiteralKind.PHONE:
                prose = prose[: literal.start] + MASK * (literal.end - literal.start) + prose[literal.end :]
        return _NOT_PROSE.sub(lambda found: MASK * len(found[0]), prose)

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
    derived: dict[object, object] = field(default_factory=dict, repr=False, compare=False)

    @property
    def languages(self) -> LanguagePair:
        return LanguagePair(self.source.language, self.target.language)

    @property
    def is_bilingual(self) -> bool:
        """Whether there is a source, and the rules know the words of both sides."""
        return bool(self.source.text.strip()) and {self.source.language, self.target.language} == {ARABIC, ENGLISH}


def once_a_pair(work: Callable[[Pair], _Derived]) -> Callable[[Pair], _Derived]:
    """Keep a function's result with its pair, for all the rules that want it."""

    @wraps(work)
    def remembered(pair: Pair) -> _Derived:
        if work not in pair.derived:
            pair.derived[work] = work(pair)
        return cast(_Derived, pair.derived[work])

    return remembered
