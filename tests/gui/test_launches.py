"""Files that come from a later start wait until the translator is between things."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tests.gui.test_command_line_files import TMX
from workbench.gui.features.files import launches
from workbench.gui.launch import Launch

TYPED = "افتح الم"  # open the fi
DOUBLE_CLICK_ON_MACOS = """
from PySide6.QtGui import QFileOpenEvent
from workbench.gui.application import Application

application = Application()
application.launched.connect(lambda launch: print(launch.files[0].name))
application.sendEvent(application, QFileOpenEvent("folder/a.txt"))
"""


@pytest.fixture
def user(start, monkeypatch):
    monkeypatch.setattr(launches, "_READING_MS", 50)
    monkeypatch.setattr(launches, "_TYPING_PAUSE_MS", 50)
    return start()


def hand_over(user, name, text="12"):
    (path := user.folder / name).write_text(text, "utf-8")
    user.window.features.launches.take(Launch((path,)))


def stays_in(user, name):
    """Though the file is offered its turn."""
    user.window.features.launches._take_turn()
    return user.session.has_job and user.session.job.name == name


def wait_for(user, name):
    user.wait_until(lambda: user.session.has_job and user.session.job.name == name)


def test_a_file_waits_for_a_pause_in_the_typing_which_is_kept(user):
    user.open("Open the file.")
    user.retype(TYPED)
    hand_over(user, "next.txt")
    assert stays_in(user, "text.txt") and "next.txt" in user.window.statusBar().currentMessage()
    wait_for(user, "next.txt")
    user.open("Open the file.")
    assert user.targets == [TYPED]


def test_a_file_waits_for_an_input_method_and_for_a_dialog(user):
    user.open("12")
    QApplication.sendEvent(user.texts.editor, QInputMethodEvent("ka", []))
    hand_over(user, "next.txt")
    user.qtbot.wait(100)
    assert stays_in(user, "text.txt")
    user.window.commands.run("correct_source")
    QApplication.sendEvent(user.texts.editor, QInputMethodEvent("", []))
    user.qtbot.wait(100)
    assert stays_in(user, "text.txt")
    user.dialog.reject()
    wait_for(user, "next.txt")


def test_no_file_is_passed_over_for_a_table_or_a_bad_file_before_it(user):
    opened, problems = [], []
    user.session.opened.connect(lambda: opened.append(user.session.job.name))
    user.window.banner.shown.connect(problems.append)
    for name, text in (("empty.txt", ""), ("table.csv", "en,ar\nBook,كتاب\n"), ("last.txt", "12")):
        hand_over(user, name, text)
    wait_for(user, "last.txt")
    assert opened == ["table.csv", "last.txt"] and "empty.txt" in problems[0]


@pytest.mark.parametrize("agrees", [True, False])
def test_a_memory_goes_to_the_open_jobs_client_only_if_the_translator_agrees(user, workspace, agrees):
    workspace.memories.create("Acme")
    user.open("12", client="Acme")
    hand_over(user, "other client.tmx", TMX)
    box = user.dialog
    assert "Acme" in box.text()
    next(each for each in box.buttons() if (each is box.defaultButton()) != agrees).click()
    user.wait()
    assert (workspace.memories.open("Acme").count(), workspace.memories.open().count()) == (agrees, 0)


def test_a_file_that_macos_announces_is_a_launch():
    command = [sys.executable, "-c", DOUBLE_CLICK_ON_MACOS]
    assert subprocess.run(command, input=b"", capture_output=True, check=True).stdout.split() == [b"a.txt"]
