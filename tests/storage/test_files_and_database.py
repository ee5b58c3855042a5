import os
import sqlite3
import threading
from contextlib import closing

import pytest

from workbench.errors import UserError
from workbench.storage.database import Store
from workbench.storage.files import decode, read_file, replacing, sound_text, write_file
from workbench.storage.lock import Lock

SENTENCE = "ذهب الولد إلى المدرسة، ثم عاد."  # The boy went to school, then came back.
FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('a;b');"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1256", "iso8859-6"])
def test_text_is_read_as_people_save_it(encoding):
    assert decode(SENTENCE.encode(encoding)) == SENTENCE


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("بدأ، ثم ضغط، فقط: Windowsو«الخط»", "cp1256"),  # He began, then only pressed: Windows and "the font".
        ("The tenant’s deposit – £500 – is held by Señor Muñoz of the École Française.", "cp1252"),
        ("«»", "utf-8"),
    ],
)
def test_a_few_letters_tell_the_code_page(text, encoding):
    assert sound_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_stray_byte_is_refused_with_its_line_and_garbles_nothing(encoding):
    with pytest.raises(UserError, match="damaged in line 3"):
        sound_text(f"{SENTENCE}\n{SENTENCE}\nit".encode(encoding) + b"\x92s " + SENTENCE.encode())


@pytest.mark.parametrize("sound", ["the client’s door", "a café", "£5", "Acme™", "thanks 🙂", "the word عقد"])
def test_english_with_a_stray_byte_is_refused_too(sound):
    with pytest.raises(UserError, match="damaged in line 2"):
        sound_text(f"This line is about {sound} and no more.\nIt".encode() + b"\x92s the last.")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "gone.txt", tmp_path):
        with pytest.raises(UserError, match=path.name):
            read_file(path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows keeps no pipes among its files")
def test_a_pipe_is_not_replaced_by_a_file(tmp_path):
    os.mkfifo(pipe := tmp_path / "out.txt")
    with pytest.raises(UserError, match="a device or a pipe"):
        write_file(pipe, b"new")
    assert pipe.is_fifo()


def test_a_write_that_fails_leaves_the_old_file_and_no_scraps(tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("old")
    with pytest.raises(UserError, match="No space"), replacing(path) as scratch:
        scratch.write_text("half")
        raise OSError(28, "No space left on device")
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("out.txt", "old")]


def test_an_older_file_is_migrated_and_a_newer_one_refused(tmp_path):
    path = tmp_path / "store.sqlite"
    Store(path, [FIRST]).close()
    with closing(Store(path, [FIRST, "ALTER TABLE notes ADD author TEXT"])) as store, store.reading() as db:
        assert list(db["notes"].rows) == [{"text": "a;b", "author": None}]
    with pytest.raises(UserError, match="newer"):
        Store(path, [FIRST])


def test_a_failed_transaction_changes_nothing_and_a_bug_is_not_blamed_on_the_user(tmp_path):
    with closing(Store(tmp_path / "store.sqlite", [FIRST])) as store:
        with pytest.raises(sqlite3.OperationalError), store.writing() as db:
            with store.writing() as inner:
                inner.conn.execute("DELETE FROM notes")
            db.conn.execute("DELETE FROM nowhere")
        with store.reading() as db:
            assert db["notes"].count == 1


def test_a_damaged_database_gets_a_message(tmp_path):
    (tmp_path / "store.sqlite").write_bytes(b"rubbish" * 500)
    with pytest.raises(UserError, match="is damaged"):
        Store(tmp_path / "store.sqlite", [FIRST])


def test_a_lock_has_one_holder(tmp_path):
    first, second = Lock(tmp_path / "lock"), Lock(tmp_path / "lock")
    assert (first.acquire(), second.acquire()) == (True, False)
    first.release()
    assert second.acquire()
    second.release()


def test_a_new_file_opens_while_another_window_is_creating_it(tmp_path):
    path = tmp_path / "new.sqlite"
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        finishing = threading.Timer(0.1, other.commit)
        finishing.start()
        try:
            with closing(Store(path, ["CREATE TABLE notes (text)"])) as store, store.reading() as db:
                assert (db.journal_mode, db.table_names()) == ("wal", ["notes"])
        finally:
            finishing.join()


@pytest.mark.parametrize(("limit", "said"), [("max_page_count = 2", "is full"), ("query_only = ON", "is read-only")])
def test_a_disk_that_refuses_a_write_is_explained_and_loses_nothing(tmp_path, limit, said):
    with closing(Store(tmp_path / "store.sqlite", [FIRST])) as store:
        with store.reading() as db:
            db.conn.execute(f"PRAGMA {limit}")
        with pytest.raises(UserError, match=said), store.writing() as db:
            db.conn.execute("INSERT INTO notes VALUES (zeroblob(100000))")
        with store.reading() as db:
            assert db["notes"].count == 1


def test_what_a_killed_write_left_goes_at_a_later_write(tmp_path):
    abandoned, in_use = tmp_path / ".workbench-1.part", tmp_path / ".workbench-2.part"
    for scrap in (abandoned, in_use):
        scrap.write_text("half")
    os.utime(abandoned, (0, 0))
    write_file(tmp_path / "out.txt", b"whole")
    assert not abandoned.exists() and in_use.exists()


def test_a_store_closed_at_once_leaves_its_log_for_the_next_one_to_move(tmp_path):
    path, migrations = tmp_path / "a b#%41.sqlite", ["CREATE TABLE words (word TEXT);"]
    store = Store(path, migrations)
    with store.writing() as db:
        db.conn.execute("INSERT INTO words VALUES ('kept')")
    store.close_at_once()
    assert b"kept" not in path.read_bytes()
    Store(path, migrations).close()
    assert b"kept" in path.read_bytes()
    assert [each.name for each in tmp_path.iterdir()] == [path.name]
