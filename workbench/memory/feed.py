"""The feed of changes: which units a memory has gained and lost since a learner last looked.

A unit is never updated, so an edit is a removal and an addition. Triggers log the removals and total a checksum of
the units, whichever process makes the change. The checksum shows whether the log tells the whole story, which it
does not once a backup has been restored or the log has been trimmed. The learner then has its units compared.
"""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.memory.units import CHECKSUM_MODULUS, STAMP_SHIFT
from workbench.storage.database import Store
from workbench.text.languages import LanguagePair

_EITHER_WAY = "(source_language, target_language) IN (VALUES (:source, :target), (:target, :source))"
_CORRECTIONS = "machine IS NOT NULL AND source_language = :source AND target_language = :target"
_BOOKMARK = """SELECT (SELECT ifnull(max(id), 0) FROM units), (SELECT ifnull(sum(checksum), 0) FROM totals),
    (SELECT ifnull(max(number), 0) FROM removals)"""
_LOST = f"""SELECT value FROM json_each(?)
    WHERE NOT EXISTS (SELECT 1 FROM units WHERE units.id = value >> {STAMP_SHIFT} AND stamp = value)"""


class Bookmark(NamedTuple):
    """A memory as a learner last saw it."""

    last_id: int
    checksum: int
    last_removal: int


@dataclass(frozen=True)
class Selection:
    """The units that a learner takes: those of a language pair, stored either way round."""

    languages: LanguagePair
    most: int
    """How many of the newest are taken."""
    corrections_only: bool = False
    """Only the confirmations of machine drafts, made in this very direction."""
    lengths: range = range(sys.maxsize)
    """The lengths that both sides must have, in characters."""


class Addition(NamedTuple):
    id: int
    stamp: int
    """The unit's id and texts in one number. The backup of a damaged memory can give an old id to a new unit."""
    is_reversed: bool
    source_key: int
    target_key: int


@dataclass(frozen=True)
class Changes:
    bookmark: Bookmark
    """The bookmark to ask with next time."""
    added: list[Addition]
    """The selected units that are new, the oldest first."""
    removed: set[int]
    """The stamps of the units that have gone."""


class Feed:
    """One memory's feed of changes. Safe to use from any thread."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def since(self, bookmark: Bookmark | None, selection: Selection) -> Changes | None:
        """The changes since a bookmark, at a cost in proportion to them. None if `compared` has to find them."""
        with self._store.snapshot() as db:
            if bookmark is None or (removed := _removed(db.conn, bookmark)) is None:
                return None
            return Changes(_bookmark(db.conn), _newest(db.conn, selection, bookmark.last_id), removed)

    def compared(self, known: Iterable[int], selection: Selection) -> Changes:
        """How the memory differs from the units with these stamps."""
        stamps = json.dumps(list(known))
        with self._store.snapshot() as db:
            removed = {stamp for (stamp,) in db.conn.execute(_LOST, (stamps,))}
            return Changes(_bookmark(db.conn), _newest(db.conn, selection, known=stamps), removed)

    def only_grew(self, bookmark: Bookmark) -> bool:
        """Whether, apart from newer units, the memory is as it was."""
        with self._store.snapshot() as db:
            return _removed(db.conn, bookmark) == set()

    def newest(self, selection: Selection, after: int = 0) -> list[Addition]:
        """The selected units with an id above `after`, the oldest first."""
        with self._store.snapshot() as db:
            return _newest(db.conn, selection, after)

    def stamps(self) -> tuple[Bookmark, NDArray[np.int64]]:
        """The memory as it stands, for a learner that starts afresh."""
        with self._store.snapshot() as db:
            rows = db.conn.execute("SELECT stamp FROM units")
            return _bookmark(db.conn), np.fromiter((stamp for (stamp,) in rows), np.int64)

    def holds(self, keys: Iterable[Sequence[int]]) -> bool:
        """Whether each of these pairs of a source's and a target's key is some unit's, under whatever id."""
        query = """SELECT 1 FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM units
            WHERE source_key = json_extract(value, '$[0]') AND target_key = json_extract(value, '$[1]')) LIMIT 1"""
        with self._store.reading() as db:
            return not db.conn.execute(query, (json.dumps(list(keys)),)).fetchall()

    def count(self, languages: LanguagePair) -> int:
        """The number of units of a pair, stored either way round."""
        with self._store.reading() as db:
            return _count(db.conn, languages)

    def corrected_pairs(self) -> list[LanguagePair]:
        """The directions in which machine drafts were confirmed."""
        with self._store.reading() as db:
            query = "SELECT DISTINCT source_language, target_language FROM units WHERE machine IS NOT NULL"
            return [LanguagePair(*pair) for pair in db.conn.execute(query)]


def unit_id(stamp: int) -> int:
    return stamp >> STAMP_SHIFT


def _bookmark(connection: Connection) -> Bookmark:
    return Bookmark(*connection.execute(_BOOKMARK).fetchone())


def _removed(connection: Connection, bookmark: Bookmark) -> set[int] | None:
    """The stamps of the bookmark's units that the log has lost since, or None if that does not add up."""
    logged = connection.execute("SELECT stamp FROM removals WHERE number > ?", (bookmark.last_removal,))
    removed = {stamp for (stamp,) in logged if unit_id(stamp) <= bookmark.last_id}
    query = f"SELECT ifnull(sum(stamp % {CHECKSUM_MODULUS}), 0) FROM units WHERE id > ?"
    [(gained,)] = connection.execute(query, (bookmark.last_id,))
    lost = sum(stamp % CHECKSUM_MODULUS for stamp in removed)
    return removed if bookmark.checksum + gained - lost == _bookmark(connection).checksum else None


def _count(connection: Connection, languages: LanguagePair) -> int:
    query = f"SELECT ifnull(sum(units), 0) FROM totals WHERE {_EITHER_WAY}"
    return int(connection.execute(query, {"source": languages.source, "target": languages.target}).fetchone()[0])


def _newest(connection: Connection, selection: Selection, after: int = 0, known: str = "[]") -> list[Addition]:
    query = f"""SELECT id, stamp, source_language != :source, source_key, target_key FROM units
        WHERE id > :after AND {_CORRECTIONS if selection.corrections_only else _EITHER_WAY}
        AND stamp NOT IN (SELECT value FROM json_each(:known))
        AND min(length(source), length(target)) >= :shortest AND max(length(source), length(target)) < :too_long
        ORDER BY id DESC LIMIT :most"""
    values = {
        "source": selection.languages.source,
        "target": selection.languages.target,
        "after": after,
        "known": known,
        "shortest": selection.lengths.start,
        "too_long": selection.lengths.stop,
        # The search ends with the pair's oldest unit, and does not begin for a pair that the memory lacks.
        "most": min(selection.most, _count(connection, selection.languages)),
    }
    return list(map(Addition._make, connection.execute(query, values)))[::-1]
