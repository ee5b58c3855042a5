"""Whether a replacement's words have the sense here that they had where it was taught.

The model knows that a museum is opened with one verb and a file with another. So new words that it finds much less
likely here than it did there belong to another sense.
"""

from collections.abc import Sequence

from workbench.models.guided import GuidedEngine
from workbench.text.languages import LanguagePair
from workbench.text.words import word_texts

_LONGEST_LABEL = 2
TOLERANCE = 3.0
"""In natural logs."""
UNKNOWN_ODDS = -10.0
"""The model has no idea where words this unlikely belong: they are the client's own term, and go everywhere."""


def is_label(text: str) -> bool:
    """A label, a heading or a cell, whose few words take their sense from a form or a table that is not seen."""
    return len(word_texts(text)) <= _LONGEST_LABEL


def odds(engine: GuidedEngine, languages: LanguagePair, source: str, old: str, new: Sequence[str]) -> list[float]:
    """How much likelier each new translation is than the old, in natural logs."""
    before, *after = engine.score([(source, text) for text in (old, *new)], languages)
    return [score.total - before.total for score in after]


def least_odds(taught: Sequence[float]) -> float | None:
    """What the odds must reach, if anything. Making the correction in another sense widens it to that."""
    return min(taught) - TOLERANCE if min(taught) > UNKNOWN_ODDS else None
