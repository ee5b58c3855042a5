"""What a rule has to say about a place in the target."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from workbench.text.spans import Place
from workbench.text.tagged import TaggedText


class Kind(StrEnum):
    FACT = "fact"
    """A changed fact is an error. The other kinds are warnings."""
    FIDELITY = "fidelity"
    SPELLING = "spelling"
    GRAMMAR = "grammar"
    TYPOGRAPHY = "typography"


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int


NOWHERE = Span(0, 0)
"""The place of what the target lacks."""


@dataclass(frozen=True, slots=True)
class Finding:
    """The template is a literal and is kept apart from its values, so that the window can translate it."""

    template: str
    place: Place = NOWHERE
    values: Mapping[str, object] = field(default_factory=dict)
    fix: str | None = None
    """What to put in its place, where that is certain."""
    in_source: Place | None = None
    is_misspelling: bool = False
    """Whether suggestions and the personal word list apply."""
    offers: tuple[str, ...] = ()
    """Where no fix is certain: what could take its place, or be put in if it has no place."""
    rule: str = ""
    kind: Kind = Kind.FIDELITY
    """The checker fills in the rule and its kind."""

    @property
    def start(self) -> int:
        return self.place.start

    @property
    def end(self) -> int:
        return self.place.end

    @property
    def is_error(self) -> bool:
        return self.kind is Kind.FACT

    @property
    def message(self) -> str:
        return self.template.format(**self.values)

    def text_in(self, target: TaggedText) -> str:
        return target.text[self.start : self.end]
