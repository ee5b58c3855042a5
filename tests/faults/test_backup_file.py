"""Everything goes into one file, and comes back on another computer."""

import json
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from workbench.service.workspace import Workspace
from workbench.storage.archive import MANIFEST
from workbench.storage.home import Home

ACME, NOOR = ("--memory", "Acme"), ("--memory", "دار النور/Noor")  # House of Light


@pytest.fixture
def archive(cli, home, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "jobs/fixtures/release-0.1.0", home.root, dirs_exist_ok=True)
    cli("backup", tmp_path / "all.zip")
    return tmp_path / "all.zip"


@pytest.fixture
def elsewhere(monkeypatch, tmp_path):
    def move():
        monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path / "other computer"))
        return Home.default()

    return move


def everything(cli):
    commands = [("job", "list"), ("memory", "list"), ("terms", "list", *ACME), ("style", *ACME), ("models", "list")]
    commands += [
        ("ratings", "report", "Spring trial"),
        ("effort", "guide.html"),
        ("memory", "concordance", "cover", *ACME),
    ]
    return [cli(*command).stdout for command in commands]


def files_in(home):
    return {path: path.read_bytes() for path in home.root.rglob("*") if path.is_file() and path.stat().st_size}


def test_all_of_it_is_there_on_another_computer(cli, archive, elsewhere):
    before, home = everything(cli), elsewhere()
    cli("memory", "stats")
    assert json.loads(cli("restore", archive, "--json").stdout) == {"jobs": 3, "clients": 4, "replaced": 0}
    assert everything(cli) == before
    with closing(Workspace(home)) as workspace:
        assert workspace.pivot.corrections(NOOR[1]).counts("2alam")
        assert all(workspace.jobs.backups(job.path) for job in workspace.jobs.recent())


def test_work_is_replaced_only_when_asked_and_is_backed_up_first(cli, archive):
    cli("terms", "add", "stapler", "دباسة", *ACME)
    cli("terms", "add", "nail", "مسمار", "--memory", "Newcomer")
    cli("job", "client", "guide.html", "Newcomer")
    assert "--replace" in cli("restore", archive, status=1).stderr
    assert "stapler" in cli("terms", "list", *ACME).stdout
    cli("restore", archive, "--replace")
    assert "stapler" not in cli("terms", "list", *ACME).stdout
    assert "nail" in cli("terms", "list", "--memory", "Newcomer").stdout
    assert cli("memory", "stats", "--memory", "Newcomer").stdout == "Newcomer: 0 units\n"
    cli("terms", "restore", 1, *ACME)
    assert "stapler" in cli("terms", "list", *ACME).stdout


def test_nothing_is_restored_while_one_of_its_jobs_is_open(cli, archive, workspace):
    cli("terms", "add", "stapler", "دباسة", *ACME)
    with closing(workspace.jobs.open(workspace.jobs.named("guide.html").path)):
        assert "open in another window" in cli("restore", archive, "--replace", status=1).stderr
    assert "stapler" in cli("terms", "list", *ACME).stdout


def with_member(name, data):
    def harm(archive):
        with zipfile.ZipFile(archive) as old:
            members = {each: old.read(each) for each in old.namelist()} | {name: data}
        with zipfile.ZipFile(archive, "w") as new:
            for each, content in members.items():
                new.writestr(each, content)

    return harm


def flip_a_byte(archive):
    data = bytearray(archive.read_bytes())
    data[len(data) // 2] ^= 0xFF
    archive.write_bytes(data)


@pytest.mark.parametrize(
    "harm",
    [
        flip_a_byte,
        lambda archive: archive.write_bytes(archive.read_bytes()[:-500]),
        lambda archive: zipfile.ZipFile(archive, "w").close(),
        with_member("../outside.txt", "x"),
        with_member("termbases/terms.sqlite", "no database" * 100),
        with_member(MANIFEST, '{"format": 99}'),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(cli, archive, elsewhere, harm):
    harm(archive)
    home = elsewhere()
    assert str(archive) in cli("restore", archive, status=1).stderr
    assert not files_in(home) and not (home.root.parent / "outside.txt").exists()


def test_a_damaged_memory_goes_in_as_its_newest_backup(cli, archive, home, elsewhere):
    (home.root / "memories/client-Acme/memory.sqlite").write_bytes(b"ruined" * 1000)
    assert "client-Acme/memory.sqlite is damaged" in cli("backup", archive).stderr
    elsewhere()
    cli("restore", archive)
    assert cli("memory", "stats", *ACME).stdout == "Acme: 2 units\n"


def test_the_data_folder_is_no_place_for_it(cli, home):
    assert "in the data folder" in cli("backup", home.root / "all.zip", status=1).stderr
