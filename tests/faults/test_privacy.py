"""Clients' text stays on the machine, out of the log, and goes when the client is erased."""

import subprocess
import sys
from pathlib import Path

from workbench.checks.spelling.word_list import WordList
from workbench.clients import Owner
from workbench.morphology.picks import remember_pick
from workbench.storage.error_log import log_error
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

MERGER = "اندماج"
# An audit hook cannot be removed, so it gets a process of its own, with the service inside it.
ORDINARY_WORK = """
import os, sys

sys.path.append(sys.argv[1])

def watch(event, arguments):
    if event.startswith(("socket.connect", "socket.send", "socket.getaddrinfo", "socket.gethostby", "urllib.")):
        print("went online:", event, file=sys.stderr, flush=True)
        os._exit(1)

sys.addaudithook(watch)
from pathlib import Path
from PySide6.QtWidgets import QApplication
from tests.service_thread import in_this_process
from workbench.cli.main import workbench
from workbench.gui.application import open_window
from workbench.storage.home import Home
from workbench.service.workspace import Workspace

Path("a.txt").write_text("Open the file.\\nThe boy reads a book.")
Path("a.tmx").write_text(
    '<!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx><body><tu><tuv lang="en"><seg>Book</seg></tuv>'
    '<tuv lang="ar"><seg>&#1603;&#1578;&#1575;&#1576;</seg></tuv></tu></body></tmx>'
)
for command in ("memory import a.tmx", "job prepare a.txt", "job export a.txt -o b.txt", "models recommended"):
    assert not workbench(command.split(), standalone_mode=False), command
application, workspace = QApplication(), Workspace(Home.default())
window = open_window(workspace.home, in_this_process(workspace))
window.shell.failed.connect(lambda error: print("failed:", repr(error)))
for step in (lambda: window.session.reopen(workspace.jobs.recent()[0].path), lambda: window.commands.run("confirm")):
    step()
    while not window.is_idle:
        application.thread().msleep(5)
        application.processEvents()
print("confirmed:", window.session.job.tally.done_segments)
window.close()
workspace.close()
"""


def test_ordinary_work_opens_no_network_connection(home, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", ORDINARY_WORK, Path(__file__).parents[2]],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stderr
    assert "confirmed: 1" in done.stdout and "failed:" not in done.stdout


def test_the_log_has_the_code_of_an_error_but_not_its_message(home):
    try:
        int(MERGER)
    except ValueError as error:
        log = log_error(home, error).read_text("utf-8")
    assert "ValueError" in log and "int(MERGER)" in log and MERGER not in log


def test_erasing_a_client_leaves_none_of_their_words_anywhere(cli, workspace, home, tmp_path):
    workspace.memories.create("Acme").confirm(TaggedText("merger"), TaggedText(MERGER), LanguagePair())
    for name in ("sound.txt", "damaged.txt"):
        (tmp_path / name).write_text("merger")
        job = cli("job", "prepare", tmp_path / name, "--memory", "Acme").stdout.strip()
    damaged = home.folder("jobs") / f"{job}.sqlite"
    damaged.write_bytes(b"ruined" + damaged.read_bytes())
    cli("terms", "add", "merger", MERGER, "--memory", "Acme")
    remember_pick(workspace.choices, Owner("Acme"), workspace.morphology.readings(MERGER)[0])
    workspace.pivot.transliterator("Acme").prefer("merger", MERGER)
    workspace.pivot.own_words.path.write_text(f"مرجر\t{MERGER}\tacme\n", "utf-8")
    WordList(workspace.memories, "Acme").change(add=["merger"])

    def holders():
        files = (path for path in home.root.rglob("*") if path.is_file() and "cache" not in path.parts)
        return {path for path in files if any(word.encode() in path.read_bytes() for word in ("merger", MERGER))}

    assert len({path.relative_to(home.root).parts[0] for path in holders()}) >= 3
    workspace.erase_client("Acme")
    assert not holders()
