"""The one protocol of the checks."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from workbench.checks.finding import Finding, Kind

if TYPE_CHECKING:
    from workbench.checks.pair import Pair


class Check(Protocol):
    def __call__(self, pair: Pair, /) -> Iterable[Finding]: ...


@dataclass(frozen=True)
class Rule:
    name: str
    title: str
    kind: Kind
    check: Check
    language: str | None = None
    """The only target language that it reads, if it does not read all."""
