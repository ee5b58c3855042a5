from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from workbench.errors import UserError
from workbench.storage.backups import KEPT_DAYS, KEPT_RECENT, Backups
from workbench.storage.database import Store


@pytest.fixture
def backups(tmp_path):
    with closing(Store(tmp_path / "notes.sqlite", ["CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT);"])):
        return Backups(tmp_path / "notes.sqlite")


def test_a_busy_day_does_not_push_out_the_backups_of_earlier_days(backups):
    for days in range(1, 12):
        taken = backups.take().path
        taken.rename(taken.with_name(f"{datetime.now(UTC) - timedelta(days):%Y%m%dT%H%M%S.%f%z}.sqlite"))
    for _ in range(8):
        backups.take()
    assert len(backups.all()) == KEPT_DAYS + KEPT_RECENT
    assert len({backup.taken.astimezone().date() for backup in backups.all()}) == KEPT_DAYS


def test_a_backup_is_due_once_an_interval_even_across_runs(backups, tmp_path):
    for run in (backups, backups, Backups(tmp_path / "notes.sqlite")):
        run.take_when_due()
        run.wait()
    assert len(backups.all()) == 1


def test_a_damaged_database_is_not_backed_up(backups, tmp_path):
    good = backups.take()
    (tmp_path / "notes.sqlite").write_bytes(b"ruined" * 1000)
    with pytest.raises(UserError, match="is damaged"):
        backups.take()
    assert backups.all() == [good]


@pytest.mark.parametrize("content", [b"", b"ruined" * 1000])
def test_a_damaged_backup_is_not_restored(backups, tmp_path, content):
    backup, before = backups.take(), (tmp_path / "notes.sqlite").read_bytes()
    backup.path.write_bytes(content)
    with pytest.raises(UserError, match="Choose an earlier"):
        backups.restore(backup)
    assert (tmp_path / "notes.sqlite").read_bytes() == before
