"""Learning from the memory before a job is drafted at one go, as the window does in the background."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.jobs.drafting import Drafter
from workbench.jobs.segment import Segment
from workbench.models.engines import COPY, PHRASES
from workbench.progress import Progress

if TYPE_CHECKING:
    from workbench.learning.phrases.learning import Learning
    from workbench.learning.tuning.tuning import Tuning

LEAST_SEGMENTS = 20
"""Learning takes half a minute or more, which fewer segments for the engine do not repay."""


def learn_first(
    drafter: Drafter, learning: Learning, tuning: Tuning, segments: Sequence[Segment], progress: Progress
) -> None:
    """The wait is in proportion to the document, and what is learned is kept."""
    client, languages, name = drafter.client, drafter.languages, drafter.engine_name
    if name == COPY or not drafter.filling.allows_machine or drafter.language_model:
        return
    if name == PHRASES:
        learning.catch_up(client, languages, progress)
        return
    waiting = [(segment, "") for segment in segments if segment.awaits_draft]
    if not drafter.adaptation or len(waiting) < LEAST_SEGMENTS or not learning.cache(client, languages).count():
        return
    matched = {segment.key for segment in drafter.matched(waiting)}
    document = [segment.source.text for segment, _ in waiting if segment.key not in matched]
    if len(document) >= LEAST_SEGMENTS:
        learning.catch_up(client, languages, progress)
        if tuning.is_due(client, languages, name):
            tuning.tune(client, languages, name, progress, document)
