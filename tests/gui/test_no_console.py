"""`workbench-window`, which a desktop starts with no standard streams."""

import subprocess
import sys

import pytest

WITHOUT_STREAMS = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from workbench.cli.main import window

def look():
    if box := QApplication.activeModalWidget():
        print(box.text(), file=report)
        box.close()
    for top in QApplication.topLevelWidgets():
        if top.isVisible() and hasattr(top, "session") and top.session.has_job:
            print(top.session.job.name, file=report)
            top.close()

report = open(1, "w", encoding="utf-8")
sys.stdin = sys.stdout = sys.stderr = None
application = QApplication()
timer = QTimer(interval=20, timeout=look)
timer.start()
window()
"""


def start(*arguments):
    command = [sys.executable, "-c", WITHOUT_STREAMS, *arguments]
    ended = subprocess.run(command, input="", capture_output=True, encoding="utf-8", timeout=300, check=False)
    return ended.returncode, ended.stdout.splitlines()


def test_the_file_that_was_named_opens_though_its_name_reads_as_a_pattern(home, tmp_path):
    for name in ("عقد [1].txt", "عقد 1.txt"):  # contract
        (tmp_path / name).write_text("12", "utf-8")
    assert start(tmp_path / "عقد [1].txt") == (0, ["عقد [1].txt"])


@pytest.mark.parametrize("argument", ["missing.docx", "--colour"])
def test_a_bad_argument_is_named_in_a_box(home, argument):
    status, (text,) = start(argument)
    assert status == 1 and argument in text


def test_a_data_folder_that_cannot_be_opened_is_named_in_one_box(tmp_path, monkeypatch):
    (tmp_path / "taken").write_text("")
    monkeypatch.setenv("WORKBENCH_HOME", str(tmp_path / "taken"))
    status, (text,) = start()
    assert status == 1 and "taken" in text
