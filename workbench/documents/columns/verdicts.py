"""What a status says of its row: `Approved`, `Not approved`, `deprecatedTerm-admn-sts`, `قيد المراجعة`."""

import re
from enum import StrEnum, auto
from functools import cache, lru_cache

from workbench.documents.columns.headings import LONGEST_LABEL, phrases, words_of
from workbench.shipped import resource_rows
from workbench.text.script import fold

_NOT, _BLANK = "not", "blank"
_CLAUSE_END = re.compile(r"[,;:.(\N{ARABIC COMMA}\N{EN DASH}\N{EM DASH}]| (?:-|by|since|from|in|as|per) ")
_DASHES = " -?\N{EN DASH}\N{EM DASH}\N{ARABIC QUESTION MARK}"


class Verdict(StrEnum):
    """Rows of `resources/terms/labels.tsv`. In a status of several words, the earlier here prevails."""

    FORBIDDEN = auto()
    PENDING = auto()
    APPROVED = auto()
    MACHINE = auto()
    ADMITTED = auto()
    YES = auto()
    NO = auto()


@cache
def _labels() -> tuple[dict[str, str], dict[tuple[str, ...], str]]:
    """The meanings of whole cells, and those of the phrases in longer ones."""
    listed = [(label, meaning) for meaning, *labels in resource_rows("terms/labels.tsv") for label in labels]
    whole = Verdict.YES, Verdict.NO, _BLANK
    return (
        {fold(label): meaning for label, meaning in listed if meaning in whole},
        {words_of(label): meaning for label, meaning in listed if meaning not in whole},
    )


@lru_cache(4096)
def verdict_of(status: str) -> Verdict | None:
    cells, meanings = _labels()
    if meaning := cells.get(fold(status).strip()):
        return None if meaning == _BLANK else Verdict(meaning)
    said = [meaning for _, meaning in phrases(words_of(status[:LONGEST_LABEL]), meanings) if meaning]
    # "Approved, do not change" denies nothing.
    if _NOT in said and Verdict.PENDING not in said and (denied := said[said.index(_NOT) + 1 :]):
        return Verdict.ADMITTED if denied[0] == Verdict.FORBIDDEN else Verdict.FORBIDDEN
    return next((verdict for verdict in Verdict if verdict in said), None)


def verdict_in(note: str) -> Verdict | None:
    """`Obsolete, see lease` speaks of its entry. `Do not use the short form` speaks of something else."""
    opening = _CLAUSE_END.split(note[:LONGEST_LABEL])[0]
    said = [meaning for _, meaning in phrases(words_of(opening), _labels()[1])]
    return verdict_of(opening) if not said or said[-1] else None


def is_blank(cell: str) -> bool:
    """Whether a cell only holds the place of a text, as `N/A` and a dash do."""
    return len(cell) < 16 and ((len(cell) < 4 and not cell.strip(_DASHES)) or _labels()[0].get(fold(cell)) == _BLANK)
