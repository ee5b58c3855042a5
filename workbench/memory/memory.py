"""One translation memory: a client's folder, with the database of its units in it."""

from __future__ import annotations

import getpass
import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.clients import DEFAULT_NAME, NO_JOB
from workbench.errors import Phrase, UserError
from workbench.memory.blocks import Skeletons
from workbench.memory.concordance import Search
from workbench.memory.doubts import Review
from workbench.memory.exchange.importing import add_all, undo_killed_import
from workbench.memory.exchange.reading import ImportReport, UnitStream, counted
from workbench.memory.feed import Feed
from workbench.memory.hits import Hit
from workbench.memory.index import Index
from workbench.memory.match import EXACT, Match
from workbench.memory.review import review
from workbench.memory.search import current, similar_sources
from workbench.memory.suggestion import offered
from workbench.memory.units import (
    MIGRATIONS,
    Unit,
    insert,
    same_pair,
    select,
    text_key,
    translations,
    trimmed,
    with_ids,
)
from workbench.progress import Progress, unreported
from workbench.storage.backups import MANY_ROWS, Backups
from workbench.storage.files import naming, write_file
from workbench.storage.held_files import patiently
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from sqlite_utils import Database

    from workbench.documents.columns.report import Taken
    from workbench.documents.columns.table import Choice

DATABASE = "memory.sqlite"
_SETTINGS = "settings.json"
_PAGE = 500
_TICK_SECONDS = 0.001
# Imports that follow one another within this time share the backup taken before the first.
_RUN_OF_IMPORTS_SECONDS = 60


@dataclass(frozen=True)
class Settings:
    reference: bool = False
    """Consulted for every client, and closed to confirmations."""
    penalty: int = 0
    """Points taken off each of its matches."""

    @classmethod
    def of(cls, folder: Path) -> Settings:
        try:
            return cls(**json.loads(patiently((folder / _SETTINGS).read_bytes)))
        except FileNotFoundError:
            return cls()
        except (OSError, ValueError, TypeError) as error:
            raise UserError("{path} cannot be read. Delete it to reset it.", path=folder / _SETTINGS) from error


@dataclass(frozen=True)
class Receipt:
    """What a change did, so that it can be undone."""

    added: tuple[Unit, ...] = ()
    removed: tuple[Unit, ...] = ()


class Memory:
    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.folder = folder
        """Keep here whatever is learned from this client: erasing the memory erases the folder."""
        self.backups = Backups(folder / DATABASE)
        remedy = Phrase("Restore a backup: Memory → Memories → More, or “workbench memory restore”.")
        self.store = self.backups.open_store(MIGRATIONS, remedy)
        self.feed = Feed(self.store)
        self._index = Index(self.store)
        self._run_of_imports_ends = 0.0
        undo_killed_import(self.store)

    @property
    def settings(self) -> Settings:
        return Settings.of(self.folder)

    def configure(self, settings: Settings) -> None:
        if settings.reference and self.name == DEFAULT_NAME:
            raise UserError("The default memory stores every job without a client, so it cannot be for reference.")
        write_file(self.folder / _SETTINGS, json.dumps(asdict(settings)).encode())

    @contextmanager
    def at_once(self) -> Iterator[Database]:
        """One transaction for the changes made in the block, and then a backup if one is due."""
        with self.store.reading() as db:
            is_outermost = not db.conn.in_transaction
        with self.store.writing() as db:
            yield db
        if is_outermost:
            self.backups.take_when_due()

    def confirm(
        self,
        source: TaggedText,
        target: TaggedText,
        languages: LanguagePair,
        *,
        machine: TaggedText | None = None,
        context: str = "",
        origin: str = "",
        job: str = NO_JOB,
    ) -> Receipt:
        """Store a translation as the newest of its source. Earlier ones stay as history; an empty one is not stored."""
        if self.settings.reference:
            raise UserError("The memory “{name}” is for reference only, so nothing is stored in it.", name=self.name)
        source, target, context = trimmed(source), trimmed(target), context.strip()
        if not source.text or not target.text:
            return Receipt()
        with self.at_once() as db:
            unit = Unit(source, target, languages, context, machine, origin, _author(), self._now(source))
            same = [old for old in same_pair(db.conn, unit) if not old.markup]
            # Confirming again must not lose what the machine first offered.
            unit = replace(unit, machine=machine or next((old.machine for old in same if old.machine), None))
            # Nor where the pair first came from, which keeps it if this job goes to another client.
            jobs = tuple(dict.fromkeys([*(each for old in same for each in old.jobs), job]))
            unit = replace(unit, jobs=jobs, origin=origin if jobs[0] == job else same[0].origin)
            return self._change([unit], [old.id for old in same])

    def edit(self, unit: Unit, source: TaggedText, target: TaggedText) -> Receipt:
        """Replace a stored unit's texts. It becomes the newest of its source."""
        from workbench.memory.exchange.tmx_writer import revised_markup

        if not source.text.strip() or not target.text.strip():
            raise UserError("A unit needs both a source and a target. Delete it instead.")
        with self.store.reading() as db:
            jobs = next(select(db.conn, with_ids([unit.id]), with_jobs=True), unit).jobs
        edited = replace(unit, source=source, target=target, jobs=jobs, author=_author(), date=self._now(source))
        return self._change([replace(edited, markup=revised_markup(edited))], [unit.id])

    def delete(self, ids: Sequence[int]) -> Receipt:
        if len(ids) >= MANY_ROWS:
            self.backups.take()
        return self._change([], ids)

    def retract(self, receipt: Receipt) -> Receipt:
        """Undo a change. Retracting the receipt that this returns does it again."""
        with self.store.writing() as db:
            # By content: a unit that was removed and brought back meanwhile has another id.
            ids = [
                stored.id
                for unit in receipt.added
                for stored in same_pair(db.conn, unit)
                if replace(stored, id=unit.id) == unit
            ]
            return self._change(receipt.removed, ids)

    def history(self, source: str, languages: LanguagePair) -> list[Unit]:
        """Every stored translation of this text, the newest first."""
        with self.store.reading() as db:
            return translations(db.conn, source.strip(), languages)

    def count(self) -> int:
        with self.store.reading() as db:
            return sum(total["units"] for total in db["totals"].rows)

    def units(self, languages: LanguagePair | None = None) -> Iterator[Unit]:
        """The units in the order stored: all, or those of a pair, facing its way."""
        units = self._paged("WHERE id > ? ORDER BY id", 0)
        if languages is None:
            return units
        return (facing for unit in units if (facing := unit.facing(languages)).languages == languages)

    def latest(self) -> Iterator[Unit]:
        """Every unit, the last stored first."""
        return self._paged("WHERE id < ? ORDER BY id DESC", sys.maxsize)

    def get(self, ids: Iterable[int]) -> dict[int, Unit]:
        """The units with these ids that are still there."""
        with self.store.reading() as db:
            return {unit.id: unit for unit in select(db.conn, with_ids(ids))}

    def hits(self, search: Search, progress: Progress = unreported) -> Iterator[Hit]:
        return search.hits(self.store, self._index, self.name, progress)

    def skeletons(self, language: str) -> list[tuple[int, Skeletons]]:
        """The word index of a language, in blocks, each with its first id."""
        return self._index.blocks(language, Skeletons)

    def languages(self) -> list[str]:
        return self._index.languages()

    def review(self, progress: Progress = unreported) -> Review:
        return review(self.units(), self.count(), progress)

    def search(self, source: TaggedText, languages: LanguagePair, context: str = "", limit: int = 5) -> list[Match]:
        segment, penalty = trimmed(source), self.settings.penalty
        blocks = self.skeletons(languages.source)
        with self.store.reading() as db:
            found = [
                scored
                for score, text in similar_sources(db.conn, blocks, segment.text, languages, limit)
                for scored in current(db.conn, translations(db.conn, text, languages), segment, score, context.strip())
            ]
        found.sort(key=lambda scored: (-scored[0], -scored[1].date.timestamp() if scored[1].date else 0))
        return [self._offered(unit, source, score, penalty) for score, unit in found[:limit]]

    def exact(self, sources: Sequence[tuple[TaggedText, str]], languages: LanguagePair) -> list[Match | None]:
        """For each source and its context, the match of 100 or more if there is one."""
        penalty = self.settings.penalty
        matches: list[Match | None] = []
        with self.store.reading() as db:
            history = cache(lambda text: translations(db.conn, text, languages))
            for source, context in sources:
                segment = trimmed(source)
                found = current(db.conn, history(segment.text), segment, EXACT, context.strip())
                match = self._offered(found[0][1], source, found[0][0], penalty) if found else None
                matches.append(match if match and match.score >= EXACT else None)
        return matches

    def import_file(
        self,
        path: Path,
        languages: LanguagePair | None = None,
        progress: Progress = unreported,
        choice: Choice = None,
        job: str = NO_JOB,
    ) -> ImportReport:
        """Add a file's translations, all or none. Without `languages`, the file's own are taken."""
        from workbench.memory.exchange.files import read_units

        taken: list[Taken] = []
        with naming(path):
            return replace(self._add_all(read_units(path, languages, choice, taken), progress, job), tables=taken)

    def merge(self, other: Memory, progress: Progress = unreported) -> ImportReport:
        """Add the units that only the other memory has, with their dates, so that the newest correction wins."""
        return self._add_all(counted(other.units(), other.count()), progress)

    def export_tmx(self, path: Path, progress: Progress = unreported) -> int:
        """Write every unit, with its history, and return how many there were."""
        from workbench.memory.exchange.history import superseded
        from workbench.memory.exchange.tmx_writer import write_tmx

        with self.store.reading() as db:
            history = superseded(db.conn)
        return write_tmx(path, self.units(), self.count(), progress, history)

    def close(self) -> None:
        self.backups.wait()
        self.store.close()

    def _paged(self, clauses: str, edge: int) -> Iterator[Unit]:
        """A page at a time, so that a slow or abandoned reader holds no connection."""
        while True:
            with self.store.reading() as db:
                page = list(select(db.conn, f"{clauses} LIMIT {_PAGE}", (edge,)))
            if not page:
                return
            edge = page[-1].id
            yield from page

    def _add_all(self, entries: UnitStream, progress: Progress, job: str = NO_JOB) -> ImportReport:
        def back_up() -> None:
            if time.monotonic() > self._run_of_imports_ends and self.count():
                self.backups.take()

        report = add_all(self.store, entries, back_up, progress, job)
        if report.added:
            self._run_of_imports_ends = time.monotonic() + _RUN_OF_IMPORTS_SECONDS
        return report

    def _now(self, source: TaggedText) -> datetime:
        """The date of a correction, which must be the newest even if another's clock ran ahead of ours."""
        with self.store.reading() as db:
            query = "SELECT max(date) FROM units WHERE source_key = ?1 OR target_key = ?1"
            [(newest,)] = db.conn.execute(query, (text_key(source.text.strip()),))
        return datetime.fromtimestamp(max(time.time(), (newest or 0) + _TICK_SECONDS), UTC)

    def _offered(self, unit: Unit, segment: TaggedText, score: int, penalty: int) -> Match:
        return offered(unit, segment, max(0, min(score, EXACT) - penalty) if penalty else score, self.name)

    def _change(self, add: Iterable[Unit], remove: Iterable[int]) -> Receipt:
        doomed = with_ids(remove)
        if self.store.is_gone:
            raise UserError("The memory “{name}” has been erased or replaced.", name=self.name)
        with self.store.writing() as db:
            removed = tuple(select(db.conn, doomed, with_jobs=True))
            db.conn.execute(f"DELETE FROM units {doomed}")
            added = [insert(db.conn, unit) for unit in add]
            return Receipt(tuple(select(db.conn, with_ids(added), with_jobs=True)), removed)


@cache
def _author() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return ""
