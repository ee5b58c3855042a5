"""The units of any file that a memory can import."""

import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from workbench.documents.columns.report import Taken
from workbench.documents.columns.table import Choice
from workbench.documents.xml import parse
from workbench.errors import UserError
from workbench.memory.exchange.bilingual import read_bilingual
from workbench.memory.exchange.reading import Skip, UnitStream, counted, is_wanted
from workbench.memory.exchange.sdltm import read_sdltm
from workbench.memory.exchange.tmx import read_tmx, side_keys, variants_of
from workbench.memory.units import MIGRATIONS, Unit, select
from workbench.storage.database import address
from workbench.storage.file_names import legible
from workbench.storage.files import MAX_FILE_MB, cause_of
from workbench.text.languages import LanguagePair, primary_language
from workbench.text.tagged import TaggedText

_HEAD = 4096


def read_units(
    path: Path, languages: LanguagePair | None, choice: Choice = None, taken: list[Taken] | None = None
) -> UnitStream:
    """A file's units in these languages, or else in its own. The messages of errors leave out the file's name.

    A table is read by the columns of `choice`, and those that were read are added to `taken`.
    """
    try:
        # By its name in bytes, since lxml refuses a file whose name is not UTF-8.
        with open(os.fsencode(path), "rb") as file:  # noqa: PTH123
            size, head = path.stat().st_size, file.read(_HEAD)
            file.seek(0)
            if not head:
                raise UserError("the file is empty.")
            if head.startswith(b"SQLite format 3"):
                yield from _read_database(path, languages)
            elif path.suffix.lower() == ".sdltm":
                raise UserError("this Trados memory is damaged or has a password. Ask for it as TMX.")
            elif path.suffix.lower() == ".tmx" or b"<tmx" in head.replace(b"\0", b""):
                yield from ((entry, file.tell() / size) for entry in read_tmx(file, languages, legible(path.name)))
            elif size > MAX_FILE_MB * 2**20:
                raise UserError("only TMX and SDLTM files may be larger than {limit} MB.", limit=MAX_FILE_MB)
            else:
                yield from read_bilingual(
                    file.read(), legible(path.name), languages, choice, [] if taken is None else taken
                )
    except OSError as error:
        raise UserError("{cause}.", cause=cause_of(error)) from error


def _read_database(path: Path, languages: LanguagePair | None) -> UnitStream:
    # Unless it is in use, read it without leaving SQLite's side files beside it.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(address(path.absolute(), mode), uri=True)) as connection:
            tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if "translation_units" in tables:
                yield from read_sdltm(connection, languages, legible(path.name))
            elif {"units", "blocks"} <= tables:
                yield from _read_memory(connection, languages)
            else:
                raise UserError("this database is not a translation memory.")
    except (sqlite3.DatabaseError, ValueError, TypeError, AttributeError, OverflowError) as error:
        raise UserError("the database is damaged: {cause}.", cause=error) from error


def _sound(unit: Unit) -> Unit:
    """SQLite lets a column hold anything, and damage must not pass into a sound memory."""
    texts = unit.source, unit.target, unit.machine or TaggedText()
    codes = [(text, *placed) for text in texts for placed in text.codes]
    strings = [unit.context, unit.origin, unit.author, *(text.text for text in texts)]
    if (
        not all(isinstance(string, str) for string in strings)
        or not all(0 <= at <= len(text.text) for text, at, _ in codes)
        or not all(isinstance(code.number, int) and isinstance(code.data, str) for *_, code in codes)
        or not all(primary_language(tag) == tag for tag in vars(unit.languages).values())
    ):
        raise ValueError(f"unit {unit.id}")
    sides = set(side_keys(unit.languages))
    if unit.markup is not None and not sides <= variants_of(parse(unit.markup.encode())).keys():
        return replace(unit, markup=None)
    return unit


def _read_memory(connection: sqlite3.Connection, languages: LanguagePair | None) -> UnitStream:
    """Another workbench's memory, or a backup."""
    if connection.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
        raise UserError("it was saved by a newer workbench. Update the workbench, or ask for it as TMX.")
    (total,) = connection.execute("SELECT count(*) FROM units").fetchone()
    units = map(_sound, select(connection, "ORDER BY id"))
    return counted((unit if is_wanted(unit.languages, languages) else Skip.OTHER_LANGUAGES for unit in units), total)
