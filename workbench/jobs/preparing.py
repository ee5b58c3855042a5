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
"""Learning may take minutes, which fewer segments for the engine do not repay."""


def learn_first(
    drafter: Drafter, learning: Learning, tuning: Tuning, segments: Sequence[Segment], progress: Progress
) -> None:
    """What is learned is kept, so only the first job after an import waits."""
    client, languages, name = drafter.client, drafter.languages, drafter.engine_name
    if name == COPY or not drafter.filling.allows_machine or drafter.language_model:
        return
    if name == PHRASES:
        learning.catch_up(client, languages, progress)
        return
    waiting = [(segment, "") for segment in segments if segment.awaits_draft]
    if not drafter.adaptation or len(waiting) < LEAST_SEGMENTS or not learning.cache(client, languages).count():
        return
    if len(waiting) - len(drafter.matched(waiting)) >= LEAST_SEGMENTS:
        learning.catch_up(client, languages, progress)
        if tuning.is_due(client, languages, name):
            tuning.tune(client, languages, name, progress)
