"""A share, a disk with no room for SQLite's shared memory, macOS, and names that are not UTF-8."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from workbench.storage import database
from workbench.storage.backups import Backups
from workbench.storage.database import Store, address, connect
from workbench.storage.files import write_file

NOTES = ["CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept');"]
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name or stream")


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (r"\\server\share\data\memory.sqlite", "file:////server/share/data/memory.sqlite?mode=rw"),
        (r"C:\Users\Huda #1\50%.sqlite", "file:///C:/Users/Huda%20%231/50%25.sqlite?mode=rw"),
    ],
)
def test_a_windows_path_becomes_an_address_with_no_authority(path, expected):
    assert address(PureWindowsPath(path), "mode=rw") == expected


@ON_LINUX
def test_a_database_whose_path_begins_as_a_shares_does_is_opened_and_backed_up(tmp_path):
    with closing(Store(path := Path(f"/{tmp_path}/what?.sqlite"), NOTES)):
        backup = Backups(path).take()
    with closing(connect(backup.path)) as connection:
        assert connection.execute("SELECT * FROM notes").fetchall() == [("kept",)]


def test_a_database_opens_where_no_shared_memory_file_can_be_made(tmp_path, monkeypatch):
    Store(path := tmp_path / "a.sqlite", NOTES).close()
    enter = database._enter_wal_mode

    def refuse(connection):
        if connection.execute("PRAGMA locking_mode").fetchone() == ("normal",):
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorname = "SQLITE_IOERR_SHMSIZE"
            raise error
        enter(connection)

    monkeypatch.setattr(database, "_enter_wal_mode", refuse)
    with closing(Store(path, NOTES)) as first, closing(Store(path, NOTES)) as second:
        for store in (first, second):
            with store.reading() as db:
                assert db["notes"].count == 1 and not Path(f"{path}-shm").exists()


def test_databases_and_files_are_written_through_the_drives_cache_on_macos(tmp_path, monkeypatch):
    with closing(Store(tmp_path / "a.sqlite", NOTES)) as store, store.reading() as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, command: asked.append(command))
    write_file(tmp_path / "delivery.txt", b"whole")
    assert asked == [51]


@ON_LINUX
def test_names_that_are_not_utf8_work(cli, tmp_path, monkeypatch):
    folder = tmp_path / os.fsdecode("عقود".encode("cp1256"))  # contracts
    folder.mkdir()
    monkeypatch.setenv("WORKBENCH_HOME", str(folder / "home"))
    text, table, tmx = (folder / f"{folder.name}.{suffix}" for suffix in ("txt", "csv", "tmx"))
    text.write_text("Open the door.")
    table.write_text("en,ar\nOpen the door.,افتح الباب.", "utf-8")
    for command in (("memory", "import", table), ("memory", "export", tmx), ("memory", "import", tmx)):
        cli(*command, "--json")
    assert cli("job", "prepare", text).stdout == cli("job", "prepare", text).stdout
    cli("job", "export", text.name, "-o", folder / "out.txt")
    assert (folder / "out.txt").read_text("utf-8").endswith("افتح الباب.")


@ON_LINUX
@pytest.mark.parametrize(("closed", "name"), [(0, "input"), (1, "output")])
def test_a_closed_standard_stream_is_named(home, closed, name):
    command = [sys.executable, "-m", "workbench", "translate", "-", "--engine", "copy"]
    done = subprocess.run(command, input=b"a", stderr=subprocess.PIPE, preexec_fn=lambda: os.close(closed), check=False)
    assert (done.returncode, done.stderr.decode()) == (1, f"workbench: standard {name}: it is closed.\n")
