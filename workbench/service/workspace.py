"""The one object, built at start-up, that holds the user's open stores and models."""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection
from contextlib import ExitStack, closing, suppress
from functools import partial, wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from workbench.clients import NO_JOB, is_named
from workbench.errors import UserError
from workbench.storage.file_names import is_on_share
from workbench.storage.home import Home

if TYPE_CHECKING:
    from workbench.checks.checker import Checker
    from workbench.clients import Owner
    from workbench.dialect.pivot import Pivot
    from workbench.jobs.client_engines import ClientEngines
    from workbench.jobs.drafting import Drafter
    from workbench.jobs.jobs import Jobs
    from workbench.jobs.readapting import Readapter
    from workbench.jobs.recovery import Confirmations
    from workbench.jobs.segment import Segment
    from workbench.learning.adaptation.adaptation import Adaptation
    from workbench.learning.phrases.learning import Learning
    from workbench.learning.tuning.tuning import Tuning
    from workbench.memory.memories import Memories
    from workbench.memory.terms.termbases import Termbases
    from workbench.morphology.analysis import Morphology
    from workbench.progress import Progress
    from workbench.storage.choices import Choices
    from workbench.text.languages import LanguagePair

_Part = TypeVar("_Part")


def _once(build: Callable[[Workspace], _Part]) -> Callable[[Workspace], _Part]:
    """Build a part once, whichever thread asks for it first, and close it with the workspace."""

    @wraps(build)
    def part(workspace: Workspace) -> _Part:
        name = build.__name__
        with workspace._locks.setdefault(name, threading.Lock()):
            if name not in workspace._parts:
                workspace._parts[name] = workspace._open.enter_context(closing(cast(Any, build(workspace))))
        return cast(_Part, workspace._parts[name])

    return part


class Workspace:
    """Each part is imported and opened on first use, so that a command waits only for what it needs."""

    def __init__(self, home: Home, *, low_priority: bool = True) -> None:
        """At low priority, models leave time and memory to someone who is typing. Without it they draft faster."""
        self.home, self._low_priority = home, low_priority
        self._parts: dict[str, object] = {}
        self._locks: dict[str, threading.Lock] = {}
        self._open = ExitStack()
        self._checker: dict[object, Checker] = {}
        self._readapter: Readapter | None = None
        if is_on_share(home.root):
            from workbench.storage.shares import on_one_computer

            self._open.enter_context(on_one_computer(home))

    @property
    @_once
    def morphology(self) -> Morphology:
        from workbench.morphology.analysis import Morphology

        return Morphology(self.home)

    def morphology_of(self, client: str | None) -> Morphology:
        """With the client's own words and picked readings."""
        from workbench.morphology.tailored import tailored

        return tailored(self.morphology, self.choices, client)

    @property
    @_once
    def choices(self) -> Choices:
        from workbench.storage.choices import Choices

        return Choices(self.home)

    @property
    @_once
    def memories(self) -> Memories:
        from workbench.memory.memories import Memories

        if self.choices.folders.namesakes():
            from workbench.service.namesakes import join_namesakes

            # A damaged memory or a full disk puts it off until the next time.
            with suppress(UserError):
                join_namesakes(self.choices.folders)
        return Memories(self.choices, lambda: self.morphology)

    @property
    @_once
    def termbases(self) -> Termbases:
        from workbench.memory.terms.termbases import Termbases

        return Termbases(self.home, self.memories)

    @property
    @_once
    def engines(self) -> ClientEngines:
        from workbench.jobs.client_engines import ClientEngines

        return ClientEngines(self.home, lambda: self.learning, low_priority=self._low_priority)

    @property
    @_once
    def learning(self) -> Learning:
        from workbench.learning.phrases.learning import Learning

        return Learning(self.home, self.memories, lambda: self.morphology)

    @property
    @_once
    def tuning(self) -> Tuning:
        from workbench.learning.tuning.tuning import Tuning

        return Tuning(self.memories, self.engines)

    @property
    @_once
    def adaptation(self) -> Adaptation:
        from workbench.learning.adaptation.adaptation import Adaptation

        parts = self.memories, self.learning, self.tuning, self.engines
        return Adaptation(*parts, lambda: self.morphology, lambda: self.termbases)

    @property
    @_once
    def pivot(self) -> Pivot:
        from workbench.dialect.pivot import Pivot

        return Pivot(self.home, self.choices, lambda: self.morphology, lambda: self.memories, lambda: self.learning)

    @property
    @_once
    def jobs(self) -> Jobs:
        from workbench.jobs.jobs import Jobs

        return Jobs(self.home, self._confirmed_since)

    def drafter(
        self, languages: LanguagePair, client: str | None, engine_name: str | None, job: str = NO_JOB
    ) -> Drafter:
        from workbench.jobs.drafting import Drafter
        from workbench.jobs.unsaid import NoClientDrafter

        morphology = partial(self.morphology_of, client)
        parts = self.engines, self.memories, morphology, lambda: self.termbases, lambda: self.pivot
        if is_named(client):
            return Drafter(*parts, languages, client, engine_name, self.adaptation)
        return NoClientDrafter(*parts, languages, client, engine_name, self.adaptation, job=job)

    def readapt(self, drafter: Drafter, segment: Segment, progress: Progress) -> Segment:
        """The segment with its draft brought up to date, and a note of what that would be without adaptation."""
        from workbench.jobs.readapting import Readapter

        readapter = self._readapter = self._readapter or Readapter()
        return readapter(drafter, segment, progress)

    def checker(self, languages: LanguagePair, client: str | None, off: Collection[str] = ()) -> Checker:
        """The same one, with all that it has learned of words, until `note_change` or until another is wanted."""
        wanted = languages, client, frozenset(off)
        if not (checker := self._checker.get(wanted)):
            self._checker = {wanted: (checker := self._new_checker(*wanted))}
        return checker

    def note_change(self) -> None:
        """Call when a memory, termbase, lexicon, style or word list has been changed."""
        self._checker, self._readapter = {}, None

    def _new_checker(self, languages: LanguagePair, client: str | None, off: Collection[str]) -> Checker:
        from workbench.checks.checker import Checker
        from workbench.checks.context import CheckContext
        from workbench.checks.spelling.word_list import WordList
        from workbench.memory.client_style import style_of

        style = style_of(self.memories.open(client))
        words = WordList(self.memories, client)
        morphology = self.morphology_of(client)
        context = CheckContext(morphology, self.memories, self.termbases, words, style, client, self.choices)
        return Checker(context, languages, off, lambda source: self.pivot.versions(source, client).standard)

    def _confirmed_since(self, owner: Owner, since: float) -> Confirmations:
        from workbench.memory.provenance import units_of

        # A damaged memory must not keep a job from being restored.
        with suppress(UserError):
            units = units_of(self.memories.open(owner.client), owner.job)
            return [
                (each.source, each.context, each.target)
                for each in units
                if each.date and each.date.timestamp() > since
            ]
        return []

    def erase_client(self, name: str) -> int:
        from workbench.service.ownership import erase_client

        return erase_client(self, name)

    def let_go(self) -> None:
        """Close the clients' termbases and choices, and unload what was learned. All come back when next wanted."""
        for name in ("adaptation", "tuning", "learning", "termbases", "choices"):
            if name in self._parts:
                getattr(self, name).close()
        self.note_change()

    def close(self) -> None:
        self._open.close()
