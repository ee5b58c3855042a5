"""Imports into one memory take turns, and each one that does not finish is taken out again."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from workbench.errors import UserError
from workbench.progress import Progress
from workbench.storage.database import Store
from workbench.storage.files import explained
from workbench.storage.lock import Lock

_SCRATCH, _LOCK = "import", "import.lock"


@contextmanager
def import_turn(memory: Store, progress: Progress) -> Iterator[Path]:
    """Wait for the memory's turn, and give an empty folder to work in. What stays `unfinished` is then undone."""
    scratch = memory.path.with_name(_SCRATCH)
    with Lock(memory.path.with_name(_LOCK)).held(progress):
        _undo(memory)
        try:
            with explained(scratch):
                scratch.mkdir()
            yield scratch
        finally:
            _undo(memory)


def undo_killed_import(memory: Store) -> None:
    """A memory on a full disk must still open, so this may have to wait for the next time."""
    with suppress(UserError):
        if _unfinished(memory) or memory.path.with_name(_SCRATCH).exists():
            with Lock(memory.path.with_name(_LOCK)).if_free() as is_held:
                if is_held:
                    _undo(memory)


def _unfinished(memory: Store) -> list[tuple[int, int]]:
    with memory.reading() as db:
        return db.conn.execute("SELECT first, last FROM unfinished ORDER BY first DESC").fetchall()


def _undo(memory: Store) -> None:
    # First, since the import may have failed for want of room.
    shutil.rmtree(memory.path.with_name(_SCRATCH), ignore_errors=True)
    for first, last in _unfinished(memory):
        with memory.writing() as db:
            db.table("units").delete_where("id BETWEEN ? AND ?", (first, last))
            db.table("blocks").delete_where("last >= ?", (first,))
            db.table("unfinished").delete_where("first = ?", (first,))
