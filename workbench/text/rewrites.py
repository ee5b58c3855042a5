"""What a language model can be asked to do to a segment, and the segments that it is shown beside it."""

from dataclasses import dataclass
from enum import StrEnum

from workbench.text.script import bare


class Task(StrEnum):
    TRANSLATE = "translate"
    REPHRASE = "rephrase"
    SHORTEN = "shorten"
    PROOFREAD = "proofread"
    STANDARD = "standard"
    """Dialect into Standard Arabic."""


@dataclass(frozen=True)
class Neighbours:
    before: str = ""
    before_translated: str = ""
    after: str = ""


def length_of(text: str) -> int:
    """What counts against a limit. Diacritics and direction marks take no room."""
    return len(bare(text))
