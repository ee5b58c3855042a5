"""A fuzzy match to repair, and the result."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.drafting.term_fitting import Usage
from workbench.text.spans import Span


@dataclass(frozen=True)
class SourceTerm:
    span: Span
    target: str
    usage: Usage


@dataclass(frozen=True)
class Case:
    source: str
    stored_source: str
    stored_target: str
    draft: str = ""
    """An engine's own translation of the source, to take words from."""
    terms: Sequence[SourceTerm] = ()


@dataclass(frozen=True)
class Repair:
    text: str
    doubts: tuple[Span, ...] = ()
    """The places where a change could not be made. With any, the text is no translation of the source yet."""
