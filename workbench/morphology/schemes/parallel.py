"""Segmenting a large text on several cores."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing

from workbench.morphology.analysis import Morphology
from workbench.morphology.schemes.scheme import Scheme, Technique
from workbench.morphology.schemes.segmenting import segment_lines
from workbench.morphology.tailored import tailored
from workbench.processes import pool
from workbench.storage.choices import Choices
from workbench.storage.home import Home

# A process must load the lexicon and meet the common words again, which takes as long as this much text.
CHARACTERS_PER_PROCESS = 250_000
_MOST_PROCESSES = 4


def segment_text(
    morphology: Morphology,
    home: Home,
    lines: Sequence[str],
    scheme: Scheme,
    technique: Technique,
    client: str | None = None,
) -> Iterator[str]:
    """`segment_lines`, with later stretches of the text handed to other processes if it is long enough."""
    worthwhile = sum(map(len, lines)) // CHARACTERS_PER_PROCESS if scheme.needs_lexicon(technique) else 1
    processes = min(worthwhile, os.cpu_count() or 1, _MOST_PROCESSES, len(lines))
    if processes < 2:
        yield from segment_lines(morphology, lines, scheme, technique)
        return
    size = -(-len(lines) // processes)
    with pool(processes - 1) as others:
        later = [
            others.submit(_segment, home, lines[start : start + size], scheme, technique, client)
            for start in range(size, len(lines), size)
        ]
        yield from segment_lines(morphology, lines[:size], scheme, technique)
        for stretch in later:
            yield from stretch.result()


def _segment(home: Home, lines: Sequence[str], scheme: Scheme, technique: Technique, client: str | None) -> list[str]:
    with closing(Morphology(home)) as morphology, closing(Choices(home)) as choices:
        return list(segment_lines(tailored(morphology, choices, client), lines, scheme, technique))
