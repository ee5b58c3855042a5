"""An open job: its segments, each change to which is on disk before it is on screen."""

import time
from bisect import bisect_left, insort
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

from workbench.clients import NO_JOB, Owner
from workbench.jobs.filling import Filling
from workbench.jobs.segment import Key, Segment
from workbench.jobs.source_file import SourceFile, refuse_originals
from workbench.jobs.store import JobStore
from workbench.progress import Stepwise, batches, finished
from workbench.storage.files import explained
from workbench.storage.lock import Lock
from workbench.text.languages import LanguagePair
from workbench.text.words import count_words

_KEY = attrgetter("key")
_IDENTITY = attrgetter("key", "source", "variant")


@dataclass(frozen=True)
class Change:
    """Segments as they were and as they are."""

    old: tuple[Segment, ...]
    new: tuple[Segment, ...]

    @property
    def moves_rows(self) -> bool:
        """Whether the rows are other ones: a revised source may put another sentence under an old key."""
        return list(map(_IDENTITY, self.old)) != list(map(_IDENTITY, self.new))


@dataclass(frozen=True)
class Tally:
    segments: int = 0
    words: int = 0
    done_segments: int = 0
    done_words: int = 0

    def counting(self, segments: Sequence[Segment], sign: int = 1) -> "Tally":
        counts = [(count_words(segment.source.text), not segment.is_open) for segment in segments]
        return Tally(
            self.segments + sign * len(counts),
            self.words + sign * sum(words for words, _ in counts),
            self.done_segments + sign * sum(done for _, done in counts),
            self.done_words + sign * sum(words for words, done in counts if done),
        )


@dataclass(frozen=True)
class Setup:
    """What a job's drafts, matches and checks depend on. A client or an engine of None is the default."""

    languages: LanguagePair
    client: str | None = None
    engine: str | None = None
    job: str = field(default=NO_JOB, compare=False)
    """The id under which whatever is stored for the job is recorded."""
    filling: Filling | None = None
    """The job's own choice. None leaves it to the client's."""

    @property
    def owner(self) -> Owner:
        return Owner(self.client, self.job)


class Confirmation(NamedTuple):
    segment: Segment
    context: str
    file_name: str


class Job:
    def __init__(self, store: JobStore, lock: Lock | None, segments: list[Segment]) -> None:
        """Without its lock, it is a reading of a job that may be open in a window."""
        self.store = store
        self._lock = lock
        self.settings: dict[str, Any] = store.settings()
        self.languages = LanguagePair(self.settings["source"], self.settings["target"])
        self.segments = segments
        self.file_names = store.file_names()
        self.tally = Tally(*self.settings["tally"])
        self.observers: list[Callable[[Change], None]] = []
        self.when_closed: Callable[[], object] = tuple
        self._by_wording: dict[Hashable, list[Key]] | None = None

    @property
    def id(self) -> str:
        """A copy that was kept before a revision has its job's."""
        return str(self.settings.get("copy_of", self.store.path.stem))

    @property
    def name(self) -> str:
        return str(self.settings["name"])

    @property
    def client(self) -> str | None:
        """The client whose memory and terms the job uses, or None for the default."""
        return self.settings.get("memory")

    @property
    def engine_name(self) -> str | None:
        return self.settings.get("engine")

    @property
    def setup(self) -> Setup:
        own = self.settings.get("filling")
        return Setup(self.languages, self.client, self.engine_name, self.id, Filling.read(own) if own else None)

    def configure(self, **settings: object) -> None:
        self.store.save_settings(**settings)
        self.settings.update(settings)

    def save_file(self, number: int, file: SourceFile) -> None:
        self.store.save_file(number, file)
        self.file_names[number] = file.name

    def file_named(self, name: str) -> int | None:
        return next((number for number, known in self.file_names.items() if known == name), None)

    def refuse_original(self, destination: Path) -> None:
        refuse_originals(self.store.file_paths().values(), destination)

    def index(self, key: Key) -> int:
        """The index of the segment with this key, or else of the one that now holds its place."""
        index = bisect_left(self.segments, key, key=_KEY)
        return index if self.segments[index : index + 1] and self.segments[index].key == key else max(0, index - 1)

    def find(self, key: Key) -> Segment | None:
        segment = self.segments[self.index(key)]
        return segment if segment.key == key else None

    def passage_rows(self, file: int, passage: int) -> range:
        """The indexes of a passage's segments. One that has been joined to another has none."""
        return range(*(bisect_left(self.segments, Key(file, at, 0), key=_KEY) for at in (passage, passage + 1)))

    def file_segments(self, file: int) -> list[Segment]:
        return [segment for segment in self.segments if segment.key.file == file]

    def context(self, segment: Segment) -> str:
        index = self.index(segment.key)
        return context_of(segment, self.segments[index - 1] if index else None)

    def confirmation(self, segment: Segment) -> Confirmation:
        return Confirmation(segment, self.context(segment), self.file_names[segment.key.file])

    def repetitions(self, segment: Segment) -> Iterator[Segment]:
        """The other segments with the same source."""
        return (other for key in self.keys_of(segment.wording) if key != segment.key and (other := self.find(key)))

    def keys_of(self, wording: Hashable) -> list[Key]:
        return list(finished(self.index_repetitions()).get(wording, ()))

    def is_repeated(self, segment: Segment) -> bool:
        return len(finished(self.index_repetitions())[segment.wording]) > 1

    def scratch_folder(self) -> Path:
        """For files made from the job, such as previews. It is deleted with the job."""
        folder = self.store.path.with_suffix(".scratch")
        with explained(folder):
            folder.mkdir(exist_ok=True)
        return folder

    def index_repetitions(self) -> Stepwise[dict[Hashable, list[Key]]]:
        """The keys of the segments with each wording. It takes a while the first time."""
        while self._by_wording is None:
            segments = self.segments
            by_wording: dict[Hashable, list[Key]] = {}
            for batch in batches(segments, 500):
                for segment in batch:
                    by_wording.setdefault(segment.wording, []).append(segment.key)
                yield
            if segments is self.segments and self._by_wording is None:
                self._by_wording = by_wording
        return self._by_wording

    def save(self, new: Sequence[Segment], removed: Sequence[Key] = (), also: Callable[[], object] = tuple) -> Change:
        """Store these segments and drop the removed ones, in one transaction with whatever `also` writes."""
        old = tuple(filter(None, map(self.find, dict.fromkeys([*map(_KEY, new), *removed]))))
        change = Change(old, tuple(new))
        moves_rows = change.moves_rows
        recounted = moves_rows or any(a.is_open != b.is_open for a, b in zip(old, new, strict=True))
        tally = self.tally.counting(old, -1).counting(new) if recounted else self.tally
        with self.store.writing():
            self.store.delete(removed)
            self.store.save(new)
            self.store.save_settings(tally=list(vars(tally).values()), changed=time.time())
            also()
        self.tally = tally
        if moves_rows:
            self._move_rows(change)
        else:
            for segment in new:
                self.segments[self.index(segment.key)] = segment
        for observer in self.observers:
            observer(change)
        return change

    def close(self) -> None:
        self.store.close()
        self.when_closed()
        if self._lock:
            self._lock.release()

    def _move_rows(self, change: Change) -> None:
        if change.old:
            gone = set(map(_KEY, change.old))
            self.segments = sorted([*(kept for kept in self.segments if kept.key not in gone), *change.new], key=_KEY)
        else:
            # A long scan's segments come in many small batches, between keystrokes.
            self.segments = list(self.segments)
            for segment in change.new:
                insort(self.segments, segment, key=_KEY)
        if self._by_wording is not None:
            for segment in change.old:
                self._by_wording[segment.wording].remove(segment.key)
            for segment in change.new:
                self._by_wording.setdefault(segment.wording, []).append(segment.key)


def context_of(segment: Segment, previous: Segment | None) -> str:
    """What a match must share with a segment to score 101: its plural form, or else the sentence before it."""
    if segment.variant:
        return segment.variant
    return previous.source.text if previous and previous.key.file == segment.key.file else ""
