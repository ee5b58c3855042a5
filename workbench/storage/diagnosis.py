"""Saying plainly why SQLite could not use a file."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from workbench.errors import Phrase, UserError

_NO_ROOM_BYTES = 2**20


class Damaged(UserError):
    """A stored file is no longer as it was written."""

    def __init__(self, path: Path, remedy: Phrase | None = None) -> None:
        said = Phrase("{path} is damaged. {remedy}" if remedy else "{path} is damaged.", path=path, remedy=remedy)
        super().__init__(said.template, **said.values)
        self.path = path


class TooNew(UserError):
    """A stored file has a schema that this version does not know."""

    def __init__(self, path: Path) -> None:
        said = Phrase("{path} was saved by a newer workbench. Update the workbench to open it.", path=path)
        super().__init__(said.template, **said.values)


@contextmanager
def diagnosed(path: Path, remedy: Phrase | None = None) -> Iterator[None]:
    """Explain what the machine or the file can cause. Any other SQLite error is a bug, and stays as it is."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
        # Python's own complaint has no code, and quotes the stored text.
        if code.startswith(("CORRUPT", "NOTADB")) or str(error).startswith("Could not decode"):
            raise Damaged(path, remedy) from error
        if code.startswith(("BUSY", "PROTOCOL")):
            raise UserError("{path} is busy in another window or program. Try again.", path=path) from error
        if code.startswith(("CANTOPEN", "FULL", "IOERR", "PERM", "READONLY")):
            raise _refusal(path, code, error) from error
        raise


def _refusal(path: Path, code: str, error: sqlite3.DatabaseError) -> UserError:
    """SQLite often says only "disk I/O error" or "unable to open", so the disk itself is asked."""
    folder = path.parent
    with suppress(OSError):
        is_full = shutil.disk_usage(folder).free < _NO_ROOM_BYTES
        if code.startswith("READONLY") or not os.access(folder, os.W_OK):
            return UserError("{path} is read-only, so nothing can be saved there.", path=folder)
        if code == "FULL" or is_full:
            return UserError("The disk that holds {path} is full. Free some space.", path=folder)
    return UserError("{path}: {cause}.", path=path, cause=error)
