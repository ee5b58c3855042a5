"""Segments that hold only numbers, which fill the tables of a report and need no reading one by one."""

from collections.abc import Iterable, Iterator

import regex

from workbench.jobs.repair_note import is_in_doubt
from workbench.jobs.segment import Segment
from workbench.text.script import western_digits, without_marks

_ONLY_NUMBERS = regex.compile(r"[^\p{L}\p{Nd}]*+\p{Nd}\P{L}*")
_AS_WESTERN = str.maketrans(
    {
        "\N{ARABIC DECIMAL SEPARATOR}": ".",
        "\N{ARABIC THOUSANDS SEPARATOR}": ",",
        "\N{ARABIC PERCENT SIGN}": "%",
        "\N{ARABIC COMMA}": ",",
    }
)


def is_only_numbers(segment: Segment) -> bool:
    return _ONLY_NUMBERS.fullmatch(segment.source.text) is not None


def sure_numbers(segments: Iterable[Segment]) -> Iterator[Segment]:
    """Those whose target says what the source does, in either digits. An empty one takes a copy of its source."""
    for segment in segments:
        if not segment.target.text.strip():
            yield segment.emptied().rewritten(segment.source)
        elif _as_read(segment.target.text) == _as_read(segment.source.text) and not is_in_doubt(segment):
            yield segment


def _as_read(text: str) -> str:
    return " ".join(western_digits(without_marks(text)).translate(_AS_WESTERN).split())
