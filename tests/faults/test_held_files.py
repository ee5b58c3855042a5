"""Files that Word, a virus scanner or another workbench has open, which Windows neither replaces nor deletes."""

import stat
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tests.models.tiny import write_release
from tests.windows import ON_WINDOWS
from workbench.errors import UserError
from workbench.storage import held_files
from workbench.storage.client_folders import learning_lock
from workbench.storage.files import write_file

pytestmark = pytest.mark.windows

HELD = "is open in another program or window"
ANOTHER_WINDOW = """
import sys
from workbench.service.workspace import Workspace
from workbench.storage.home import Home

workspace = Workspace(Home.default())
for _ in sys.stdin:
    print(workspace.memories.open("Acme", create=True).count(), flush=True)
"""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(held_files, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(held_files, "ASKING_SECONDS", 0.1)


@pytest.fixture
def job(cli, tmp_path):
    """A job of the client Acme, whose memory has its one sentence."""
    (tmp_path / "table.csv").write_text("en,ar\nOpen the door.,افتح الباب.", "utf-8")
    (tmp_path / "letter.txt").write_text("Open the door.")
    cli("memory", "import", tmp_path / "table.csv", "--memory", "Acme")
    return cli("job", "prepare", tmp_path / "letter.txt", "--memory", "Acme").stdout.strip()


@ON_WINDOWS
def test_exporting_over_a_file_that_word_has_open_says_so_and_loses_nothing(cli, job, tmp_path, impatient):
    (delivery := tmp_path / "out" / "letter.ar.txt").parent.mkdir()
    delivery.write_bytes(b"earlier")
    with delivery.open("rb"):
        said = cli("job", "export", job, "-o", delivery, status=1).stderr
    assert said.endswith(f"workbench: {delivery} {HELD}. Close it there, and try again.\n")
    assert [path.read_bytes() for path in delivery.parent.iterdir()] == [b"earlier"]
    cli("job", "export", job, "-o", delivery)
    assert delivery.read_bytes() != b"earlier"


@ON_WINDOWS
def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_written(tmp_path, monkeypatch):
    (path := tmp_path / "a.txt").write_bytes(b"old")
    with path.open("rb") as scanner:
        monkeypatch.setattr(time, "sleep", lambda _: scanner.close())
        write_file(path, b"new")
    assert path.read_bytes() == b"new"


@ON_WINDOWS
def test_a_read_only_file_is_named_as_such_and_nothing_is_left_beside_it(tmp_path):
    (path := tmp_path / "a.txt").write_bytes(b"old")
    path.chmod(stat.S_IREAD)
    with pytest.raises(UserError, match=r"a\.txt is read-only"):
        write_file(path, b"new")
    assert list(tmp_path.iterdir()) == [path]


def test_a_client_is_erased_while_another_window_has_their_memory_open(cli, job, home):
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", ANOTHER_WINDOW], stdin=pipe, stdout=pipe, text=True) as window:
        print(file=window.stdin, flush=True)
        assert window.stdout.readline() == "1\n"
        cli("memory", "erase", "Acme", "--yes")
        assert not [path for path in home.root.rglob("*.sqlite*") if b"the door" in path.read_bytes()]
        assert window.communicate("\n")[0] == "0\n"


def test_a_client_is_erased_while_their_model_is_being_tuned(job, workspace):
    with learning_lock(workspace.memories.open("Acme").folder, "tuning").held():
        workspace.erase_client("Acme")
    assert workspace.memories.names() == ["Default"]


@ON_WINDOWS
@pytest.mark.parametrize("held", ["memory", "preview"])
def test_nothing_of_a_client_is_erased_unless_all_can_be(job, workspace, impatient, held):
    [summary], memory = workspace.jobs.recent(), workspace.memories.open("Acme")
    with closing(workspace.jobs.open(summary.path)) as opened:
        path = memory.store.path if held == "memory" else opened.scratch_folder() / "preview.docx"
    with path.open("ab"), pytest.raises(UserError, match=HELD):
        workspace.erase_client("Acme")
    assert workspace.jobs.recent() == [summary] and workspace.jobs.backups(summary.path)
    assert workspace.memories.open("Acme").count() == 1


@ON_WINDOWS
def test_a_model_that_is_being_read_stays_whole_when_it_cannot_be_removed_or_updated(cli, home, tmp_path, impatient):
    cli("models", "add", release := write_release(tmp_path / "tiny.zip"))
    files = sorted((folder := home.root / "models" / "tiny").iterdir())
    # Wine, unlike Windows, renames a folder in which a file is open.
    rename = Path.rename

    def as_windows_does(path, target):
        if held_files.held_file(path):
            raise PermissionError(13, "Access is denied", str(path), 5)
        return rename(path, target)

    with pytest.MonkeyPatch.context() as patch, (folder / "model.bin").open("rb"):
        patch.setattr(Path, "rename", as_windows_does)
        for command in (("remove", "tiny"), ("add", release)):
            assert f"model.bin {HELD}" in cli("models", *command, status=1).stderr
    assert sorted(folder.iterdir()) == files


def test_a_model_stays_when_its_update_cannot_be_put_in_place(cli, home, tmp_path, impatient, monkeypatch):
    cli("models", "add", release := write_release(tmp_path / "tiny.zip"))
    rename = Path.rename

    def refuse_the_new(path, target):
        if path.name == "model":
            raise PermissionError(13, "Access is denied")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", refuse_the_new)
    cli("models", "add", release, status=1)
    assert (home.root / "models" / "tiny" / "model.bin").exists()
