"""A damaged job is listed, comes back with its drafts, and is never deleted along with another client."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from workbench.jobs.editing import Editing
from workbench.progress import finished
from workbench.text.tagged import TaggedText

SIGNED, DRAFTED, LATER = "وقعنا.", "مسودة", "دفعنا."  # We signed. A draft. We paid.
HARMS = {
    "emptied": lambda path: path.write_bytes(b""),
    "deleted": Path.unlink,
    "overwritten": lambda path: path.write_bytes(b"ruined" * 1000),
    "header": lambda path: path.write_bytes(b"?" * 100 + path.read_bytes()[100:]),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "zeroed after its head": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\0")),
    "garbled value": lambda path: path.write_bytes(path.read_bytes().replace(b"confirmed", b"confirmex")),
}


def write(editing, index, text, *, confirm):
    editing.type(editing.job.segments[index], TaggedText(text))
    if confirm:
        finished(editing.confirm([editing.job.segments[index]]))


@pytest.fixture
def letter(tmp_path):
    (tmp_path / "letter.txt").write_text("We signed.\nWe waited.\nWe paid.")
    return tmp_path / "letter.txt"


@pytest.fixture
def path(cli, workspace, letter, memory_queue):
    for client in ("Acme", "Bolt"):
        workspace.memories.create(client)
    cli("job", "prepare", letter, "--memory", "Bolt")
    with closing(workspace.jobs.open(workspace.jobs.named("letter.txt").path)) as job:
        write(Editing(job, memory_queue), 0, SIGNED, confirm=True)
        write(Editing(job, memory_queue), 1, DRAFTED, confirm=False)
    return job.store.path


def work_in(workspace, path):
    with workspace.jobs.reading(path) as job:
        return job.client, [(each.target.text, each.state.value) for each in job.segments if not each.is_untouched]


def listed(cli):
    return [
        (job["client"], job["damaged"]) for job in map(json.loads, cli("job", "list", "--json").stdout.splitlines())
    ]


@pytest.mark.parametrize("harm", HARMS)
def test_it_outlives_another_client_and_its_document_brings_it_back(cli, workspace, letter, path, harm):
    HARMS[harm](path)
    cli("memory", "erase", "Acme", "--yes")
    assert listed(cli) == [("Bolt", harm != "garbled value")]
    prepared = cli("job", "prepare", letter)
    assert prepared.stdout.strip() == path.stem and "was damaged" in prepared.stderr
    assert work_in(workspace, path) == ("Bolt", [(SIGNED, "confirmed"), (DRAFTED, "draft")])
    assert listed(cli) == [("Bolt", False)] and not cli("job", "prepare", letter).stderr


@pytest.mark.parametrize(("harm", "draft"), [("overwritten", DRAFTED), ("header", "أحدث")])  # newer
def test_work_since_the_last_backup_comes_back_too(cli, workspace, path, memory_queue, harm, draft):
    # As in the window, which is killed before the service backs the job up.
    with closing(finished(workspace.jobs.opening(path))) as job:
        write(Editing(job, memory_queue), 1, "أحدث", confirm=False)
        write(Editing(job, memory_queue), 2, LATER, confirm=True)
    HARMS[harm](path)
    cli("job", "restore", "letter.txt")
    assert work_in(workspace, path)[1] == [(SIGNED, "confirmed"), (draft, "draft"), (LATER, "confirmed")]


def test_a_damaged_backup_gives_way_to_an_older_one(cli, workspace, path):
    for damaged in (path, workspace.jobs.backups(path)[0].path):
        HARMS["overwritten"](damaged)
    cli("job", "restore", "letter.txt")
    assert work_in(workspace, path) == ("Bolt", [(SIGNED, "confirmed")])


def test_a_job_of_the_last_release_has_no_backup_but_a_damaged_header_is_mended(cli, workspace, home, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "jobs/fixtures/release-0.1.0", home.root, dirs_exist_ok=True)
    HARMS["header"](home.root / "jobs/bc70a27aaeea6e55.sqlite")
    cli("memory", "erase", "Archive", "--yes")
    assert ("Acme", True) in listed(cli)
    cli("job", "export", "guide.html", "-o", tmp_path / "guide.html")
    assert "افتح الدرج" in (tmp_path / "guide.html").read_text("utf-8")  # a draft: Open the tray


def test_a_job_that_nothing_can_restore_is_kept_until_it_is_deleted_by_name(cli, workspace, path):
    shutil.rmtree(path.with_name("backups"))
    HARMS["overwritten"](path)
    assert "kept: 1" in cli("memory", "erase", "Default", "--yes").stderr
    assert listed(cli) == [(None, True)] and "no backup" in cli("job", "restore", path.stem, status=1).stderr
    cli("job", "delete", path.stem)
    assert not [each for each in path.parent.rglob("*") if each.is_file()]


def test_erasing_its_own_client_takes_the_damaged_file_and_the_backups(cli, path):
    HARMS["cut short"](path)
    cli("memory", "erase", "Bolt", "--yes")
    assert not [each for each in path.parent.rglob("*") if each.is_file()]


def test_going_back_to_a_backup_can_be_undone(cli, workspace, path):
    now = work_in(workspace, path)
    assert len(cli("job", "backups", "letter.txt").stdout.splitlines()) >= 2
    cli("job", "restore", "letter.txt", 2)
    assert work_in(workspace, path) == ("Bolt", [])
    cli("job", "restore", "letter.txt", 1)
    assert work_in(workspace, path) == now
