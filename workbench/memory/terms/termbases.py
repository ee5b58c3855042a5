"""The user's termbases: the general ones, and each client's own."""

import sqlite3
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from pathlib import Path

from workbench.clients import NO_JOB
from workbench.documents.columns.report import Taken
from workbench.documents.columns.table import Choice
from workbench.errors import Phrase, UserError
from workbench.language.word_vectors import Vectors
from workbench.memory.exchange.reading import Skip
from workbench.memory.memories import Memories
from workbench.memory.terms import store
from workbench.memory.terms.exchange import read_terms, write_terms
from workbench.memory.terms.recognition import Text, is_arabic, keys_of
from workbench.memory.terms.subject import MOST_TERMS, subject_vector
from workbench.memory.terms.term import Hit, Status, Term, Termbase, TermReport
from workbench.morphology.analysis import NO_PINS, Morphology
from workbench.morphology.pins import Pins
from workbench.progress import Progress, unreported
from workbench.storage.backups import MANY_ROWS, Backup, Backups
from workbench.storage.database import Store
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair

_TEXTS_KEPT = 16
_OFFERED = list(Status)


class Termbases:
    """Safe to use from any thread. A `client` of None is the default one, and an `owner` of None is everybody."""

    def __init__(self, home: Home, memories: Memories) -> None:
        self._home = home
        self._memories = memories
        self._stores: dict[Path, Store] = {}
        self._backups: dict[Path, Backups] = {}
        self._subjects: dict[Termbase, Vectors | None] = {}
        self._lock = threading.Lock()
        self._recent_text = lru_cache(_TEXTS_KEPT)(Text)

    def find(self, client: str | None, text: str, languages: LanguagePair, *, pins: Pins = NO_PINS) -> list[Hit]:
        """A hit for each translation of each term in a text in the source language. Reverse the pair for a target.

        They come in reading order, a longer term before one inside it, and a term's best translation first: the
        client's before a general one, a forbidden one last. `pins` are as in `Morphology.analyse`.
        """
        hits: dict[tuple[str, str], list[Hit]] = {}
        searched = None
        for owner in self._owners(client):
            with self._reading(owner) as db:
                if db and store.has_pair(db, languages):
                    searched = searched or self._text(client, text, languages.source, pins)
                    spans = {
                        number: found
                        for number, source, keys, target in store.opening_with(db, languages, searched.heads())
                        if (found := searched.spans(source, keys, target))
                    }
                    for number, term in sorted(store.with_ids(db, owner, languages, spans).items()):
                        hits.setdefault((term.source, term.target), [Hit(term, *span) for span in spans[number]])
        return sorted(chain.from_iterable(hits.values()), key=_offering_order)

    def locate(
        self, phrase: str, text: str, language: str, *, pins: Pins = NO_PINS, morphology: Morphology | None = None
    ) -> list[tuple[int, int]]:
        """Where any form of a phrase stands in a text, whether or not a termbase has it. `morphology` is a client's."""
        return self._text(morphology, text, language, pins).spans(phrase, " ".join(keys_of(phrase, language)))

    def has_small_letters(self, termbase: Termbase, languages: LanguagePair) -> bool:
        """Where every term opens with a capital, that is the list's style and defines nothing."""
        with self._reading(termbase.client) as db:
            return bool(db and store.has_small_letters(db, termbase, languages))

    def subject(self, termbase: Termbase, languages: LanguagePair) -> Vectors | None:
        """What it is about, if it is about one thing."""
        subjects = self._subjects
        if termbase not in subjects:
            subjects[termbase] = subject_vector(self.terms(termbase, languages, limit=MOST_TERMS + 1))
        return subjects[termbase]

    def sizes(self, client: str | None) -> dict[Termbase, int]:
        """The termbases that serve a client, its own first, and how many terms each holds."""
        sizes: dict[Termbase, int] = {}
        for owner in self._owners(client):
            with self._reading(owner) as db:
                sizes.update((Termbase(name, owner), size) for name, size in (store.sizes(db) if db else ()))
        return sizes

    def choices(self, client: str | None) -> list[Termbase]:
        """Where a client's new term could go."""
        mains = [Termbase(client=owner) for owner in self._owners(client)]
        return list(dict.fromkeys([*mains, *self.sizes(client)]))

    def terms(
        self, termbase: Termbase, languages: LanguagePair, containing: str = "", limit: int = -1, offset: int = 0
    ) -> list[Term]:
        """A termbase's terms, with those of this pair facing its way."""
        with self._reading(termbase.client) as db:
            found = store.search(db, termbase, containing.strip(), limit, offset) if db else []
        return [term.facing(languages) for term in found]

    def change(self, add: Iterable[Term] = (), remove: Iterable[Term] = ()) -> None:
        """Remove terms from their termbases and add others, all or none. Adding a known pair replaces it."""
        added = [(term, store.row_of(term, term.termbase)) for term in add]
        removed = [(term, store.row_of(term, term.termbase)) for term in remove]
        with ExitStack() as transactions:
            owners = dict.fromkeys(term.termbase.client for term, _ in added + removed)
            dbs = {
                owner: transactions.enter_context(self._writing(owner, len(removed) >= MANY_ROWS)) for owner in owners
            }
            # An edited term is still from where it came from.
            edited = store.jobs_of(dbs[removed[0][0].termbase.client], removed[0][1]) if len(removed) == 1 else []
            for term, row in removed:
                store.delete(dbs[term.termbase.client], [row])
            for term, row in added:
                db = dbs[term.termbase.client]
                jobs = [*store.jobs_of(db, row), *(edited or [term.job])]
                store.put(db, [row])
                store.set_jobs(db, row, jobs)

    def learn(self, term: Term) -> None:
        """Add a term. If it is known already, its status and note stay."""
        with self._writing(term.termbase.client) as db:
            _learn(db, term)

    def of_job(self, job: str, client: str) -> list[Term]:
        with self._reading(client) as db:
            return store.of_job(db, job) if db else []

    def move(self, job: str, former: str, client: str) -> None:
        """Give a job's terms to its new client, and leave no trace of them with the former. Safe to repeat."""
        if not (path := self._path(former, create=False)).exists():
            return
        if terms := self.of_job(job, former):
            with self._writing(client) as db:
                for term in terms:
                    _learn(db, replace(term, job=job))
        with self._opened(path).writing() as own:
            store.withdraw(own.conn, job)
        self._opened(path).scrub()
        self._backups_of(path).amend(store.MIGRATIONS, lambda saved: store.withdraw(saved, job))

    def import_file(
        self,
        path: Path,
        termbase: Termbase,
        languages: LanguagePair | None = None,
        progress: Progress = unreported,
        choice: Choice = None,
        job: str = NO_JOB,
    ) -> TermReport:
        """Add the terms of a TBX, CSV, TSV or XLSX file, all or none. The termbase and its client may be new."""
        taken: list[Taken] = []
        entries = read_terms(path, languages, progress, choice, taken)
        skipped = Counter(entry for entry in entries if isinstance(entry, Skip))
        rows = []
        for done, entry in enumerate(entries):
            if not done % 2000:
                progress(done, len(entries))
            if isinstance(entry, Term):
                rows.append(store.row_of(entry, termbase))
        with self._writing(termbase.client, is_drastic=True) as db:
            added, updated = store.merge_from(db, rows, job)
            progress(len(entries), len(entries))
        return TermReport(added, updated, len(rows) - added - updated, skipped, taken)

    def export_file(self, path: Path, termbase: Termbase, languages: LanguagePair) -> int:
        """Write a termbase as TBX or CSV, by the file's name, and return how many terms it holds."""
        terms = self.terms(termbase, languages)
        if not terms:
            raise UserError("The termbase “{name}” has no terms to export.", name=termbase.name)
        write_terms(path, terms)
        return len(terms)

    def backups(self, owner: str | None) -> list[Backup]:
        """The backups of all a client's termbases together, or for None of the general ones, the newest first."""
        return Backups(self._path(owner, create=False)).all()

    def restore(self, owner: str | None, backup: Backup) -> None:
        """This works on termbases too damaged to open."""
        self.close()
        Backups(self._path(owner, create=False)).restore(backup, store.MIGRATIONS)

    def close(self) -> None:
        """Let go of every file. They open again when next wanted."""
        with self._lock:
            self._subjects = {}
            while self._backups:
                self._backups.popitem()[1].wait()
            while self._stores:
                self._stores.popitem()[1].close()

    def _text(self, reader: Morphology | str | None, text: str, language: str, pins: Pins) -> Text:
        """The checks and the drafts ask about one text for each of its terms in turn. `reader` may be a client."""
        if not is_arabic(text, language):
            return self._recent_text(None, None, text, language, ())
        morphology = reader if isinstance(reader, Morphology) else self._memories.morphology_of(reader)
        return self._recent_text(morphology, morphology.lexicon(), text, language, tuple(pins.items()))

    def _owners(self, client: str | None) -> tuple[str, None]:
        return self._memories.open(client).name, None

    def _path(self, owner: str | None, create: bool) -> Path:
        folder = self._home.folder("termbases") if owner is None else self._memories.open(owner, create).folder
        return folder / store.DATABASE

    @contextmanager
    def _writing(self, owner: str | None, is_drastic: bool = False) -> Iterator[sqlite3.Connection]:
        path = self._path(owner, create=True)
        backups = self._backups_of(path)
        if is_drastic and path.exists():
            backups.take()
        with self._opened(path).writing() as db:
            yield db.conn
        self._subjects = {}
        backups.take_when_due()

    def _backups_of(self, path: Path) -> Backups:
        with self._lock:
            return self._backups.setdefault(path, Backups(path))

    def _opened(self, path: Path) -> Store:
        with self._lock:
            # The client was erased, and a new one of its name must not see the old terms.
            if path in self._stores and self._stores[path].is_gone:
                self._stores.pop(path).close()
            if path not in self._stores:
                remedy = Phrase("Restore a backup: Memory → Termbases, or “workbench terms restore”.")
                self._stores[path] = Backups(path).open_store(store.MIGRATIONS, remedy)
            return self._stores[path]

    @contextmanager
    def _reading(self, owner: str | None) -> Iterator[sqlite3.Connection | None]:
        path = self._path(owner, create=False)
        if not path.exists():
            yield None
            return
        with self._opened(path).reading() as db:
            yield db.conn


def _learn(connection: sqlite3.Connection, term: Term) -> None:
    store.merge_from(connection, [store.row_of(term, term.termbase)], term.job)


def _offering_order(hit: Hit) -> tuple[int, ...]:
    term = hit.term
    is_general = term.termbase.client is None
    return hit.start, -hit.end, term.status is Status.FORBIDDEN, is_general, _OFFERED.index(term.status)
