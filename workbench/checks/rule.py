"""A QA rule: a function of a pair that yields findings, and the name under which it is switched off."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from workbench.checks.finding import Finding, Kind
from workbench.checks.pair import Pair


@dataclass(frozen=True)
class Rule:
    name: str
    title: str
    kind: Kind
    check: Callable[[Pair], Iterable[Finding]]
    language: str | None = None
    """The only target language that it reads, if it does not read all."""
