from contextlib import closing
from dataclasses import replace

import pytest

from workbench.errors import UserError
from workbench.jobs.store import JobStore
from workbench.progress import finished
from workbench.text.tagged import TaggedText

HARMS = {
    "emptied": lambda data: b"",
    "overwritten": lambda data: b"ruined" * 1000,
    "zeroed after its head": lambda data: data[:4096].ljust(len(data), b"\0"),
    "with a garbled value": lambda data: data.replace(b'{"origin"', b'["origin"'),
}


@pytest.fixture
def letter(tmp_path):
    (tmp_path / "letter.txt").write_text("Open the file.")
    return tmp_path / "letter.txt"


@pytest.fixture
def job_file(cli, home, letter):
    return home.root / "jobs" / f"{cli('job', 'prepare', letter).stdout.strip()}.sqlite"


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_job_is_told_of_once_and_kept_aside(cli, letter, job_file, harm):
    job_file.write_bytes(HARMS[harm](job_file.read_bytes()))
    assert f"set aside as {job_file}.damaged" in cli("job", "prepare", letter, status=1).stderr
    cli("job", "prepare", letter)
    assert job_file.with_suffix(".sqlite.damaged").exists() and len(cli("job", "list").stdout.splitlines()) == 1


def test_a_job_whose_making_was_killed_is_cleared_away_in_silence(cli, home, letter):
    JobStore(home.folder("jobs") / "killed.sqlite").close()
    cli("job", "prepare", letter)
    assert not list(home.folder("jobs").glob("killed.*"))


def test_a_job_that_the_disk_refuses_leaves_nothing(cli, home, letter, monkeypatch):
    def refuse(store, segments):
        raise UserError("full")

    monkeypatch.setattr(JobStore, "save", refuse)
    cli("job", "prepare", letter, status=1)
    assert not list(home.folder("jobs").iterdir())


def test_no_job_is_erased_while_one_of_them_is_open(cli, workspace, letter, job_file):
    letter.with_name("other.txt").write_text("Close the door.")
    cli("job", "prepare", letter.with_name("other.txt"))
    with closing(workspace.jobs.open(job_file)), pytest.raises(UserError, match="open in another window"):
        workspace.erase_client("Default")
    assert len(workspace.jobs.recent()) == 2


def test_a_sentence_revised_under_its_old_key_has_its_new_repetitions(workspace, job_file):
    with closing(workspace.jobs.open(job_file)) as job:
        finished(job.index_repetitions())
        job.save([revised := replace(job.segments[0], source=TaggedText("Close the door."))])
        assert not job.is_repeated(revised)
