"""Keeping a job's untouched machine drafts up with what its memory has taught since they were made."""

import threading
from dataclasses import replace

from cachetools import LRUCache

from workbench.jobs.adapting import noted
from workbench.jobs.drafting import Drafter
from workbench.jobs.segment import Segment
from workbench.progress import Progress
from workbench.text.tagged import TaggedText

_MOST_REMEMBERED = 64


class Readapter:
    """It starts from the model's own output each time, so what is forgotten leaves the draft again."""

    def __init__(self) -> None:
        self._unadapted = LRUCache[object, TaggedText](_MOST_REMEMBERED)
        self._lock = threading.Lock()

    def __call__(self, drafter: Drafter, segment: Segment, progress: Progress) -> Segment:
        key = drafter.client, drafter.languages, segment.source, segment.variant, segment.origin
        with self._lock:
            plain = self._unadapted.get(key)
        if plain is None:
            plain = replace(drafter, adaptation=None).translated([segment], progress)[0].target
            with self._lock:
                self._unadapted[key] = plain
        return noted(drafter.translated([segment], progress)[0], plain)
