"""The units of any file that a memory can import."""

import sqlite3
from contextlib import closing
from pathlib import Path

from workbench.errors import UserError
from workbench.memory.exchange.bilingual import read_bilingual
from workbench.memory.exchange.reading import Entries, Skip, counted, is_wanted
from workbench.memory.exchange.sdltm import read_sdltm
from workbench.memory.exchange.tmx import read_tmx
from workbench.memory.units import MIGRATIONS, select
from workbench.storage.files import MAX_FILE_MB
from workbench.text.languages import LanguagePair

_HEAD = 4096


def read_units(path: Path, languages: LanguagePair | None) -> Entries:
    """Without `languages`, the file's own. The messages of errors leave out the file's name."""
    try:
        with path.open("rb") as file:
            size, head = path.stat().st_size, file.read(_HEAD)
            file.seek(0)
            if not head:
                raise UserError("the file is empty.")
            if head.startswith(b"SQLite format 3"):
                yield from _read_database(path, languages)
            elif path.suffix.lower() == ".sdltm":
                raise UserError("this Trados memory is damaged or has a password. Ask for it as TMX.")
            elif path.suffix.lower() == ".tmx" or b"<tmx" in head.replace(b"\0", b""):
                yield from ((entry, file.tell() / size) for entry in read_tmx(file, languages, path.name))
            elif size > MAX_FILE_MB * 2**20:
                raise UserError("only TMX and SDLTM files may be larger than {limit} MB.", limit=MAX_FILE_MB)
            else:
                yield from read_bilingual(file.read(), path.name, languages)
    except OSError as error:
        raise UserError("{cause}.", cause=error.strerror or error) from error


def _read_database(path: Path, languages: LanguagePair | None) -> Entries:
    # Unless it is in use, read it without leaving SQLite's side files beside it.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if "translation_units" in tables:
                yield from read_sdltm(connection, languages, path.name)
            elif {"units", "blocks"} <= tables:
                yield from _read_memory(connection, languages)
            else:
                raise UserError("this database is not a translation memory.")
    except (sqlite3.DatabaseError, ValueError, TypeError) as error:
        raise UserError("the database is damaged: {cause}.", cause=error) from error


def _read_memory(connection: sqlite3.Connection, languages: LanguagePair | None) -> Entries:
    """Another workbench's memory, or a backup."""
    if connection.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
        raise UserError("it was saved by a newer workbench. Update the workbench, or ask for it as TMX.")
    (total,) = connection.execute("SELECT count(*) FROM units").fetchone()
    units = select(connection, "ORDER BY id")
    return counted((unit if is_wanted(unit.languages, languages) else Skip.OTHER_LANGUAGES for unit in units), total)
