"""A segment as the engine is to see it, and the way back from what the engine wrote."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from workbench.jobs.segment import Segment
from workbench.jobs.strings.access_keys import with_access_key, without_access_key
from workbench.jobs.strings.counts import count_in
from workbench.jobs.strings.lines import lines_of, wrapped_like

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology


class Wording:
    def __init__(self, segment: Segment) -> None:
        text, self._sign = without_access_key(segment.source.text)
        self._count = count_in(text, segment.variant)
        text = self._count.shown_in(text) if self._count else text
        # A subtitle's lines are laid out anew at export.
        self._keeps_lines = segment.seconds is None
        self.sources, self._gaps = lines_of(text) if self._keeps_lines else ([text], [])
        self.is_plain = not (self._sign or self._count or self._gaps or (self._keeps_lines and "\n" in text.strip()))

    def draft(self, translations: Sequence[str], morphology: Callable[[], Morphology]) -> str | None:
        """From the translations of its `sources`. None if they lost the count of a plural form."""
        lines = map(wrapped_like, self.sources, translations) if self._keeps_lines else translations
        text = "".join(line + gap for line, gap in zip(lines, [*self._gaps, ""], strict=True))
        counted = self._count.restored(text, morphology()) if self._count else text
        return with_access_key(counted, self._sign) if counted and self._sign else counted
