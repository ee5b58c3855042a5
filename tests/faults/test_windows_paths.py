"""Paths that are long, Arabic or on a share, and names that Windows keeps for itself."""

import ntpath
import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import hunspell
import pytest

from tests.models.tiny import spelled, write_release
from tests.windows import ON_WINDOWS
from workbench.errors import UserError
from workbench.jobs.assignment import Assignment
from workbench.jobs.export import destinations_in
from workbench.jobs.opening import open_job
from workbench.jobs.source_file import SourceFile
from workbench.language import english_words
from workbench.storage.file_names import UNLIMITED, is_on_share, portable, reachable
from workbench.storage.files import write_file
from workbench.storage.held_files import remove_folder
from workbench.storage.shares import on_one_computer

USER = "محمد"  # Muhammad
# Wine has no limit on a path's length, and Windows may be set to have none, so the commands are held to it here.
LIMITED = """
import os, shlex, sys
from workbench.cli.main import workbench

def refuse_long(event, arguments):
    if event == "open" or event.startswith(("os.", "shutil.")):
        for path in (os.fspath(each) for each in arguments if isinstance(each, str | os.PathLike)):
            if len(path) > (247 if event == "os.mkdir" else 259) and not path.startswith("\\\\\\\\?\\\\"):
                sys.exit(f"too long for {event}: {ascii(path)}")

if sys.platform == "win32":
    sys.addaudithook(refuse_long)
for line in sys.stdin.buffer:
    assert not workbench(shlex.split(line.decode()), standalone_mode=False), line
"""


@pytest.mark.parametrize("depth", [pytest.param(0, marks=pytest.mark.windows), 3])
def test_a_days_work_is_done_in_long_arabic_paths(workspace, new_home, tmp_path, depth):
    folder = tmp_path.joinpath(USER, *["a folder with a rather long name, as clients give them"] * depth)
    documents, client = folder / ("d" * 200), "CON: " + "?" * 35 + "."
    reachable(documents).mkdir(parents=True)
    write_file(documents / "letter.txt", b"the cat sat.")
    write_file(documents / "table.csv", "en,ar\nOpen the door.,افتح الباب.".encode())
    for language, text in {"en": "This is a new book.", "ar": "هذا كتاب جديد."}.items():
        reachable(deep := folder / language / documents.name).mkdir(parents=True)
        write_file(deep / "book.txt", text.encode())
    # So that the lexicon is compiled once for all tests.
    workspace.morphology.prepare()
    new_home(folder / "home")
    release = write_release(tmp_path / f"{'m' * 100}.zip")
    commands = f"""models add '{release}'
        memory import '{documents / "table.csv"}' --memory '{client}'
        job prepare '{documents / "letter.txt"}' --memory '{client}'
        job export letter.txt -o '{documents / "letter.ar.txt"}'
        memory align '{folder / "en"}' '{folder / "ar"}' -o '{documents / "pairs.tmx"}'
        backup '{documents / "all.zip"}'
        memory erase '{client}' --yes
        restore '{documents / "all.zip"}' --replace
        memory export '{documents / "out.tmx"}' --memory '{client}'"""
    try:
        environment = os.environ | {"WORKBENCH_HOME": str(folder / "home"), "PYTHONIOENCODING": "utf-8"}
        command = [sys.executable, "-c", LIMITED]
        done = subprocess.run(command, input=commands.encode(), capture_output=True, env=environment, check=False)
        assert done.returncode == 0, done.stderr.decode()
        assert reachable(documents / "letter.ar.txt").read_text("utf-8").endswith(spelled("the cat sat."))
        assert "Open the door." in reachable(documents / "out.tmx").read_text("utf-8")
    finally:
        remove_folder(tmp_path / USER)


@pytest.mark.windows
def test_english_is_spelled_where_the_workbench_is_installed_for_a_user_with_an_arabic_name(tmp_path, monkeypatch):
    installed = Path(hunspell.__file__).with_name("dictionaries")
    (moved := tmp_path / USER / "dictionaries").mkdir(parents=True)
    for path in installed.glob("en_US.*"):
        shutil.copy(path, moved)
    monkeypatch.setattr(hunspell, "__file__", str(moved.with_name("__init__.py")))
    monkeypatch.setenv("HUNSPELL_DATA", str(moved))
    dictionary = english_words._dictionary.__wrapped__()
    assert dictionary.spell("door") and not dictionary.spell("dooor")


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("report.docx", "report.docx"),
        ("console.txt", "console.txt"),
        ("con.tmx", "_con.tmx"),
        ("LPT1 .tar.gz", "_LPT1 .tar.gz"),
        ("Q1: why?.docx", "Q1_ why_.docx"),
        ("Acme Ltd.", "Acme Ltd_"),
    ],
)
def test_a_name_is_changed_only_as_far_as_windows_needs(name, allowed):
    assert portable(name) == allowed == portable(allowed)


@pytest.mark.windows
def test_a_job_from_another_system_is_exported_under_names_that_windows_allows(workspace, tmp_path):
    files = [SourceFile(name, b"12") for name in ("aux.txt", "Q1: why?.txt")]
    with closing(open_job(workspace.jobs, workspace.drafter, Assignment(files))[0]) as job:
        assert [path.name for path in destinations_in(job, tmp_path).values()] == ["_aux.ar.txt", "Q1_ why_.ar.txt"]


@ON_WINDOWS
@pytest.mark.parametrize("name", ["con.txt", "letter: final.txt", "letter."])
@pytest.mark.windows
def test_nothing_is_written_to_a_device_or_into_another_files_hidden_stream(tmp_path, name):
    with pytest.raises(UserError, match="Windows allows no file of this name"):
        write_file(tmp_path / name, b"text")
    assert not list(tmp_path.iterdir())


@ON_WINDOWS
@pytest.mark.windows
def test_a_share_is_known_by_its_path_however_long(monkeypatch):
    monkeypatch.setattr(Path, "resolve", lambda path: path)
    share, disk = (Path(ntpath.join(top, "a" * 250)) for top in (r"\\server\share", "C:\\"))
    assert str(reachable(share)) == rf"{UNLIMITED}UNC\server\share\{'a' * 250}"
    assert [is_on_share(path) for path in (share, reachable(share), disk, reachable(disk))] == [1, 1, 0, 0]


@pytest.mark.windows
def test_a_data_folder_on_a_share_serves_one_computer_at_a_time(cli, home, monkeypatch):
    monkeypatch.setattr("workbench.service.workspace.is_on_share", lambda _: True)
    monkeypatch.setattr(socket, "gethostname", lambda: "office")
    with on_one_computer(home):
        cli("job", "list")
        monkeypatch.setattr(socket, "gethostname", lambda: "laptop")
        assert "in use on the computer office" in cli("job", "list", status=1).stderr
    (home.folder(".computers") / "crashed office").touch()
    cli("job", "list")
    assert not list(home.folder(".computers").iterdir())
