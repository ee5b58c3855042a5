"""The current segment's fragments, kept ready to be offered while typing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.progress import Progress

if TYPE_CHECKING:
    from workbench.learning.phrases.fragments import Fragment

_LANE = "fragments"
_WAIT_FOR_MEMORY_SECONDS = 0.3


def finder(desk: Desk, *, from_engine: bool = False) -> Callable[[Progress], Sequence[Fragment]]:
    """The background's work of finding the current segment's fragments, or the phrases of the engine's translation."""
    client, languages, source = desk.job.memory_name, desk.job.languages, desk.segment.source.text

    def find(progress: Progress) -> Sequence[Fragment]:
        __import__("time").sleep(0.1)
        learning = desk.workspace.learning
        if from_engine:
            return next(learning.engine(client).explained([source], languages)).phrases
        from workbench.learning.phrases.fragments import fragments

        return fragments(learning.required(client, languages), source)

    return find


class FragmentOffers:
    """It loads nothing until the memory has been trained."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._fragments: Sequence[Fragment] = ()
        self._source: object = None
        desk.moved.connect(self._clear)
        desk.resources_changed.connect(self._clear)
        desk.settled.connect(self._look_up)

    def continuation(self, typed: str) -> str:
        """What to offer after the text that has been typed."""
        if not self._fragments:
            return ""
        from workbench.learning.phrases.fragments import continuation

        return continuation(self._fragments, typed)

    def _clear(self) -> None:
        self._fragments, self._source = (), None
        self._desk.background.cancel(_LANE)

    def _look_up(self) -> None:
        desk = self._desk
        if self._source == desk.segment.source:
            return
        self._source = desk.segment.source
        client, languages, find = desk.job.memory_name, desk.job.languages, finder(desk)

        def find_if_trained(progress: Progress) -> Sequence[Fragment]:
            try:
                return find(progress) if desk.workspace.learning.is_trained(client, languages) else ()
            except UserError:
                # Nobody asked, and the list of fragments tells of the problem.
                return ()

        desk.background.run(_LANE, find_if_trained, self._keep)

    def _keep(self, fragments: Sequence[Fragment]) -> None:
        self._fragments = fragments
