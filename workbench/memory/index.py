"""A memory's word index: stored blocks of older units, and the few newest, which are indexed as they are read.

Blocks lie in the memory's own database, so that units and index commit together. They are a cache: one that is
missing or damaged is built again.
"""

import secrets
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar, cast

from workbench.memory.blocks import BLOCK_SIZE, Forms, Skeletons, build, skeleton_key
from workbench.progress import Progress, unreported
from workbench.storage.database import Store

_Postings = TypeVar("_Postings", Skeletons, Forms)

_LONGEST_TAIL = 50
_WORDS_KEPT = 1 << 17
_SIDES = "SELECT id, source_language, source, target_language, target FROM units WHERE id BETWEEN ? AND ? ORDER BY id"
_LANGUAGES = """
    WITH tail AS (SELECT * FROM units WHERE id > (SELECT coalesce(max(last), 0) FROM blocks))
    SELECT language FROM blocks UNION SELECT source_language FROM tail UNION SELECT target_language FROM tail
"""


class Index:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()
        self._loaded: dict[tuple[str, str, type], Skeletons | Forms] = {}
        self._tail: tuple[tuple[int, ...], dict[str, Sequence[Skeletons | Forms]]] = (), {}

    def blocks(self, language: str, kind: type[_Postings]) -> list[tuple[int, _Postings]]:
        """The first id and the postings of each block of this language as the database now stands, newest first."""
        with self._lock:
            while (blocks := self._current(language, kind)) is None:
                extend(self._store)
            return blocks

    def languages(self) -> list[str]:
        with self._store.reading() as db:
            return [language for (language,) in db.conn.execute(_LANGUAGES)]

    def _current(self, language: str, kind: type[_Postings]) -> list[tuple[int, _Postings]] | None:
        with self._store.reading() as db:
            stored = db.conn.execute("SELECT token, first, last, language FROM blocks ORDER BY first DESC").fetchall()
            tail = _ids_after(db.conn, stored[0][2] if stored else 0, _LONGEST_TAIL + 1)
            if len(tail) > _LONGEST_TAIL or (tail and tail[-1] - tail[0] >= BLOCK_SIZE):
                return None
            if tail != self._tail[0]:
                self._tail = tail, {}
            if tail and language not in self._tail[1]:
                texts = _sides(db.conn, tail[0], tail[-1])[language]
                self._tail[1][language] = build(texts) if texts else ()
            tokens = {token for token, *_ in stored}
            self._loaded = {key: postings for key, postings in self._loaded.items() if key[0] in tokens}
            blocks = [(tail[0], both) for both in self._tail[1].get(language, ()) if isinstance(both, kind)]
            for token, first, _, of_language in stored:
                if of_language != language:
                    continue
                if (key := (token, language, kind)) not in self._loaded:
                    query = f"SELECT {kind.__name__} FROM blocks WHERE token = ? AND language = ?"
                    if (row := db.conn.execute(query, (token, language)).fetchone()) is None:
                        return None
                    if (postings := kind.from_bytes(row[0])) is None:
                        db.conn.execute("DELETE FROM blocks WHERE last >= ?", (first,))
                        return None
                    self._loaded[key] = postings
                blocks.append((first, cast(_Postings, self._loaded[key])))
            return blocks


def extend(store: Store, progress: Progress = unreported) -> None:
    """Store blocks for all the units that none covers. Others may write meanwhile, except while a block is saved."""
    done, key = 0, lru_cache(_WORDS_KEPT)(skeleton_key)
    while True:
        with store.reading() as db:
            spans = _spans(db.conn)
            ids = _ids_after(db.conn, spans[-1][1] if spans else 0, BLOCK_SIZE)
            if not ids:
                return
            first, last = ids[0], min(ids[-1], ids[0] + BLOCK_SIZE - 1)
            progress(done, 0)
            # Taking in neighbours that are not much bigger keeps the blocks few, at a logarithmic cost.
            for start, end in reversed(spans):
                if end - start > 2 * (last - first) or last - start >= BLOCK_SIZE:
                    break
                first = start
            token = secrets.token_hex(8)
            rows = [
                (token, first, last, language, *(postings.to_bytes() for postings in build(texts, key)))
                for language, texts in _sides(db.conn, first, last).items()
            ]
        with store.writing() as db:
            if _spans(db.conn) == spans:
                db.conn.execute("DELETE FROM blocks WHERE first >= ?", (first,))
                db.conn.executemany("INSERT INTO blocks VALUES (?, ?, ?, ?, ?, ?)", rows)
        done += len(ids)


def _spans(connection: sqlite3.Connection) -> list[tuple[int, int]]:
    return connection.execute("SELECT DISTINCT first, last FROM blocks ORDER BY first").fetchall()


def _ids_after(connection: sqlite3.Connection, covered: int, limit: int) -> tuple[int, ...]:
    rows = connection.execute("SELECT id FROM units WHERE id > ? ORDER BY id LIMIT ?", (covered, limit))
    return tuple(number for (number,) in rows)


def _sides(connection: sqlite3.Connection, first: int, last: int) -> defaultdict[str, dict[int, str]]:
    """The texts in each language, by their place in the block."""
    sides: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for number, source_language, source, target_language, target in connection.execute(_SIDES, (first, last)):
        sides[target_language][number - first] = target
        sides[source_language][number - first] = source
    return sides
