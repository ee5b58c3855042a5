"""Starting the workbench again while it runs, with a real process for each start."""

import json
import os
import stat
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from workbench.gui.launch import Launch
from workbench.gui.single_instance import ADDRESS_FILE

CONTRACT = "عقد البيع.txt"  # the contract of sale
PATIENCE_SECONDS = 300
# `workbench`, with the patience that its first argument gives.
PATIENT = """
import sys
from workbench.cli.main import main
from workbench.gui import single_instance

single_instance._ANSWER_MS, single_instance._START_SECONDS = int(sys.argv.pop(1)), 300
main()
"""
# The same, whose window runs each line of its input and prints the value.
OBEYING = """
import gc, json, os, queue, sys, threading
from PySide6.QtCore import QTimer
from workbench.gui import application, single_instance

def open_window(home, open_it=application.open_window):
    windows.append(window := open_it(home))
    session, opened = window.session, []
    session.opened.connect(lambda: opened.append(session.job.name))
    window.banner.shown.connect(lambda message: print(message, file=sys.stderr))
    names = {**globals(), **locals()}
    def obey():
        if window is windows[-1] and not orders.empty():
            print(json.dumps(eval(orders.get(), names)), flush=True)
    QTimer(window, interval=10, timeout=obey).start()
    if not reader.is_alive():
        reader.start()
    return window

def read():
    # On Windows a read that waits on standard input holds up whatever else touches it, as loading a library does.
    for line in open(orders_handle, encoding="utf-8"):
        orders.put(line)

def is_listening():
    return any(each._server for each in gc.get_objects() if type(each) is single_instance.SingleInstance)

def hang():
    print("null", flush=True)
    orders.get()

windows = []
orders_handle, orders, reader = os.dup(0), queue.SimpleQueue(), threading.Thread(target=read, daemon=True)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
application.open_window = open_window
"""


class Start:
    def __init__(self, process):
        self.process = process

    def ask(self, expression):
        """Fails if this start has no window."""
        self.tell(expression)
        return json.loads(self.process.stdout.readline())

    def tell(self, expression):
        print(expression, file=self.process.stdin, flush=True)

    def until(self, expression):
        wait_until(lambda: self.ask(f"bool({expression})"))
        return self

    def has_handed_over(self):
        return self.process.wait(PATIENCE_SECONDS) == 0


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def run(home, tmp_path, monkeypatch):
    """Starts `workbench` in a folder that holds the files named."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]), prepend=os.pathsep)

    def start(*arguments, obeys=True, folder=tmp_path, answer_ms=PATIENCE_SECONDS * 1000):
        for name in arguments:
            if name.endswith(".txt"):
                (folder / name).write_text("12", "utf-8")
        command = [sys.executable, "-c", OBEYING * obeys + PATIENT, str(answer_ms), *arguments]
        process = stack.enter_context(
            subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        )
        stack.callback(process.kill)
        return Start(process)

    with ExitStack() as stack:
        yield start
    if sys.platform != "win32" and (home.root / ADDRESS_FILE).exists():
        socket_of(home).unlink(missing_ok=True)


def socket_of(home):
    return Path((home.root / ADDRESS_FILE).read_text())


@pytest.mark.windows
def test_a_second_start_opens_its_file_in_the_running_window_with_its_options(run, workspace, home, tmp_path):
    workspace.memories.create("Acme")
    first = run().until("window.isVisible()")
    first.ask("window.showMinimized()")
    assert run(obeys=False).has_handed_over()
    first.until("not window.isMinimized()")
    (folder := tmp_path / "ملفات").mkdir()  # files
    assert run(CONTRACT, "--from", "ar", "--memory", "Acme", obeys=False, folder=folder).has_handed_over()
    shown = first.until("opened").ask("opened, session.client, session.job.languages.source")
    assert shown == [[CONTRACT], "Acme", "ar"]
    if sys.platform != "win32":
        assert not socket_of(home).stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def test_of_starts_at_the_same_moment_one_gets_the_window_and_every_file_a_job(run):
    starts = [run(name) for name in ("a.txt", "b.txt", "c.txt")]
    wait_until(lambda: [each.process.poll() for each in starts].count(0) == 2)
    (first,) = (each for each in starts if each.process.poll() is None)
    assert first.until("len(opened) == 3").ask("sorted(opened)") == ["a.txt", "b.txt", "c.txt"]


def test_a_second_window_can_be_asked_for_and_takes_the_files_once_the_first_has_crashed(run, home):
    first = run().until("window.isVisible()")
    second = run("--new-window").until("window.isVisible()")
    known_to_others = socket_of(home)
    first.process.kill()
    second.until("is_listening()")
    assert socket_of(home) != known_to_others and not known_to_others.exists()
    assert run("a.txt", obeys=False).has_handed_over()
    second.until("opened == ['a.txt']")


def test_a_window_that_hangs_is_passed_over_and_does_not_open_the_file_when_it_wakes(run):
    first = run()
    first.ask("hang()")
    run("a.txt", answer_ms=200).until("opened == ['a.txt']")
    first.ask("'wake'")
    assert run("b.txt", obeys=False).has_handed_over()
    assert first.until("opened").ask("opened, window.banner.message.text()") == [["b.txt"], ""]


def test_a_file_that_meets_a_closing_window_gets_a_new_one(run):
    first = run()
    first.ask("window.close(), hang()")
    second = run("a.txt")
    first.tell("'finish closing'")
    assert first.process.wait(PATIENCE_SECONDS) == 0
    second.until("opened == ['a.txt']")


def test_a_file_that_is_still_waiting_when_the_window_is_closed_gets_a_new_one(run):
    first = run()
    first.ask("window.commands.run('settings')")
    first.until("application.QApplication.activeModalWidget()")
    assert run("a.txt", obeys=False).has_handed_over()
    first.ask("application.QApplication.closeAllWindows()")
    first.until("opened == ['a.txt']")


def test_a_start_with_another_temporary_folder_finds_the_window(run, tmp_path, monkeypatch):
    first = run().until("window.isVisible()")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    assert run("a.txt", obeys=False).has_handed_over()
    first.until("opened == ['a.txt']")


def test_another_data_folder_has_a_window_of_its_own(run, tmp_path, monkeypatch):
    run().until("window.isVisible()")
    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path / "بيانات"))  # data
    other = run()
    assert other.ask("window.shell.home.root.name") == "بيانات"
    other.ask("window.close()")
    assert other.process.wait(PATIENCE_SECONDS) == 0


def test_a_launch_crosses_the_socket_whole(tmp_path):
    launch = Launch((tmp_path / CONTRACT, tmp_path / "a\nb\udcff"), "ar", None, "شركة", None, tmp_path / "ar.json")
    assert launch.as_line().count(b"\n") == 1 and Launch.from_line(launch.as_line()) == launch


@pytest.mark.parametrize("line", [b"", b"\xff", b"[]", b"{}", Launch().as_line().replace(b"client", b"newer")])
def test_what_is_no_launch_is_refused(line):
    with pytest.raises(ValueError):
        Launch.from_line(line)
