from contextlib import closing
from dataclasses import replace

import pytest

from workbench.errors import UserError
from workbench.jobs.store import JobStore
from workbench.progress import finished
from workbench.text.tagged import TaggedText


@pytest.fixture
def letter(tmp_path):
    (tmp_path / "letter.txt").write_text("Open the file.")
    return tmp_path / "letter.txt"


@pytest.fixture
def job_file(cli, home, letter):
    return home.root / "jobs" / f"{cli('job', 'prepare', letter).stdout.strip()}.sqlite"


def test_a_job_whose_making_was_killed_is_not_listed(cli, home, letter):
    JobStore(home.folder("jobs") / "killed.sqlite").close()
    cli("job", "prepare", letter)
    assert len(cli("job", "list").stdout.splitlines()) == 1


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
