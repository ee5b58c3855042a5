"""The user's memories, one for each client, and which of them a job consults."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.clients import DEFAULT_NAME, client_key
from workbench.errors import UserError
from workbench.memory.concordance import Search
from workbench.memory.hits import Hit, Mode
from workbench.memory.match import Match
from workbench.memory.memory import DATABASE, Memory, Settings
from workbench.memory.units import MIGRATIONS
from workbench.progress import Progress, unreported
from workbench.storage.backups import Backup, Backups
from workbench.storage.choices import Choices
from workbench.text.languages import LanguagePair, guess_language
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.morphology.analysis import Morphology


class Memories:
    """Safe to use from any thread. Wherever a name is asked for, None means the default memory."""

    def __init__(self, choices: Choices, morphology: Callable[[], Morphology]) -> None:
        self.choices, self._folders = choices, choices.folders
        self._morphology = morphology
        self._open: dict[Path, Memory] = {}
        self._lock = threading.RLock()

    def names(self) -> list[str]:
        """The default memory, which always exists, and then the others."""
        return [DEFAULT_NAME, *sorted(set(self._folders.all()) - {DEFAULT_NAME}, key=str.casefold)]

    def open(self, name: str | None = None, create: bool = False) -> Memory:
        """The memory of this name, in any letter case."""
        return self._opened(*self._folders.locate(name, create))

    def known_name(self, name: str | None) -> str:
        """A memory's name as it was first typed, without opening it."""
        return self._folders.locate(name)[0]

    def create(self, name: str) -> Memory:
        if name in self:
            raise UserError("There is already a memory named “{name}”.", name=name)
        return self.open(name, create=True)

    @contextmanager
    def trying(self, name: str | None) -> Iterator[Memory]:
        """The memory of this name, made if it is new, and then unmade if the block fails and leaves it empty."""
        is_new = name is not None and name not in self
        memory = self.open(name, create=True)
        try:
            yield memory
        except BaseException:
            if is_new and not memory.count():
                self.erase(name)
            raise

    def __contains__(self, name: str) -> bool:
        return client_key(name) in map(client_key, self.names())

    def consulted(self, name: str | None) -> list[Memory]:
        """A client's own memory, then those for reference. Never another client's."""
        own = self.open(name)
        others = ((known, folder) for known, folder in self._folders.all().items() if folder != own.folder)
        return [own, *(self._opened(known, folder) for known, folder in others if Settings.of(folder).reference)]

    def search(
        self, name: str | None, source: TaggedText, languages: LanguagePair, context: str = "", limit: int = 5
    ) -> list[Match]:
        """The best matches, best first. `context` is the source text of the segment before."""
        found = [match for memory in self.consulted(name) for match in memory.search(source, languages, context, limit)]
        distinct: dict[tuple[str, str], Match] = {}
        for match in sorted(found, key=lambda match: -match.score):
            distinct.setdefault((match.source.text, match.target.text), match)
        return list(distinct.values())[:limit]

    def exact(
        self, name: str | None, sources: Sequence[tuple[TaggedText, str]], languages: LanguagePair
    ) -> list[Match | None]:
        """For each source and its context, the best match of 100 or more if there is one."""
        found = zip(*(memory.exact(sources, languages) for memory in self.consulted(name)), strict=True)
        return [max(filter(None, matches), key=lambda match: match.score, default=None) for matches in found]

    def best_score(self, name: str | None, source: TaggedText, languages: LanguagePair) -> int:
        """The score of the best match, or 0 if there is none."""
        return next((match.score for match in self.search(name, source, languages, limit=1)), 0)

    def morphology_of(self, name: str | None) -> Morphology:
        """With the client's own words and picked readings."""
        from workbench.morphology.tailored import tailored

        return tailored(self._morphology(), self.choices, name)

    def concordance(
        self,
        name: str | None,
        text: str,
        language: str,
        mode: Mode = Mode.NORMALISED,
        limit: int = 100,
        progress: Progress = unreported,
    ) -> list[Hit]:
        """The units whose side in this language holds the text: the client's own first, and the last stored first."""
        search = Search(text, language, mode, partial(self.morphology_of, name))
        return list(islice((hit for memory in self.consulted(name) for hit in memory.hits(search, progress)), limit))

    def hits_on_any_side(self, memory: Memory, text: str, mode: Mode, progress: Progress) -> Iterator[Hit]:
        """All of one memory's hits, each unit once, beginning with the language that the text looks to be in."""
        seen = set()
        for language in sorted(memory.languages(), key=lambda language: language != guess_language(text)):
            for hit in memory.hits(Search(text, language, mode, partial(self.morphology_of, memory.name)), progress):
                if hit.unit.id not in seen:
                    seen.add(hit.unit.id)
                    yield hit

    def backups(self, name: str | None) -> list[Backup]:
        """A memory's backups, the newest first. Like `restore` and `erase`, it works on one too damaged to open."""
        return Backups(self._folders.locate(name)[1] / DATABASE).all()

    def restore(self, name: str | None, backup: Backup) -> None:
        with self._lock:
            Backups(self._closed(name) / DATABASE).restore(backup, MIGRATIONS)

    def erase(self, name: str | None) -> None:
        """Remove a memory for good, with its history, index, backups and all else in its folder."""
        with self._lock:
            self.known_name(name)
            self.choices.close()
            while self._folders.find(name):
                self._folders.erase(self._closed(name))

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.popitem()[1].close()

    def _closed(self, name: str | None) -> Path:
        _, folder = self._folders.locate(name)
        if memory := self._open.pop(folder, None):
            memory.close()
        return folder

    def _opened(self, name: str, folder: Path) -> Memory:
        with self._lock:
            if folder in self._open and self._open[folder].store.is_gone:
                self._open.pop(folder).close()
            if folder not in self._open:
                self._open[folder] = Memory(name, folder)
            return self._open[folder]
