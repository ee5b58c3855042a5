"""The day's loop, by keyboard, with the real model, lexicon and database."""

import socket

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog

from workbench.text.script import has_arabic

TEXT = "The library opens on Sunday. It has four floors.\r\n\r\nGood morning.\r\n"
CORRECTION = "تفتح المكتبة أبوابها يوم الأحد."  # The library opens its doors on Sunday.


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    def refuse(*arguments, **options):
        raise AssertionError("ordinary work opened a connection")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)


def save_as(user, path):
    user.wait_until(lambda: isinstance(QApplication.activeModalWidget(), QFileDialog))
    user.dialog.findChild(object, "fileNameEdit").setText(str(path))
    user.press("Return")
    user.wait()


@pytest.mark.windows
def test_a_correction_is_exported_and_is_found_again_after_a_restart(start, workspace, tmp_path):
    user = start()
    original = user.open(TEXT)
    assert user.states == ["machine"] * 3
    assert all(map(has_arabic, user.targets))
    machine = user.targets[0]

    user.retype(CORRECTION)
    user.press("Ctrl+Return")
    assert (user.navigator.index, user.states[0]) == (1, "confirmed")
    user.retype("فيها أربعة")  # It has four
    user.press("Ctrl+Shift+E")
    user.dialog.accept()
    save_as(user, tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_bytes().decode() == f"{CORRECTION} فيها أربعة\r\n\r\n{user.targets[2]}\r\n"
    assert original.read_bytes() == TEXT.encode()
    user.window.close()

    user = start()
    user.wait()
    user.press("Return")
    user.wait()
    assert (user.navigator.index, user.texts.editor.tagged.text) == (1, "فيها أربعة")
    [unit] = workspace.memories.open().units()
    assert (unit.target.text, unit.machine.text) == (CORRECTION, machine)

    user.open("The library opens on Sunday.\nThe new library opens on Sunday.", "next.txt")
    assert (user.targets[0], user.states) == (CORRECTION, ["match", "machine"])
    user.press("Ctrl+Return")
    user.wait()
    user.press("Ctrl+1")
    assert (user.targets[1], user.states[1]) == (CORRECTION, "draft")


def test_arabic_is_translated_into_english_without_being_told(user):
    user.open("ذهب د. سامي إلى المدرسة. هل عاد؟ نعم.".encode("cp1256"))  # Dr Sami went to school. Is he back? Yes.
    assert len(user.targets) == 3
    assert "school" in user.targets[0]


def test_typing_before_the_draft_arrives_is_kept(user):
    user.session.job_changed.connect(lambda: user.session.has_job and user.texts.editor.insert("لي"))  # mine
    user.open(TEXT)
    assert (user.targets[0], user.states) == ("لي", ["draft", "machine", "machine"])


def test_export_never_replaces_the_original(user):
    original = user.open("Good morning.")
    user.press("Ctrl+Return")
    user.wait()
    user.press("Ctrl+Shift+E")
    user.wait_until(lambda: isinstance(QApplication.activeModalWidget(), QFileDialog))
    user.dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    save_as(user, original)
    assert "is the original" in user.window.banner.message.text()
    assert original.read_text() == "Good morning."


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "empty"), (b" \n\n", "no text"), (bytes(range(256)) * 8, "not text")]
)
def test_a_file_that_cannot_be_used_gets_a_plain_message(user, content, cause):
    user.open(content, "<b>bad.txt")
    assert user.window.banner.isVisible()
    assert user.window.banner.message.text().startswith("<b>bad.txt: ")
    assert cause in user.window.banner.message.text()
    assert not user.session.has_job


def test_pasted_text_and_dropped_files_and_samples_become_jobs(user, tmp_path):
    QGuiApplication.clipboard().setText("Good morning. Thank you.")
    user.press("Ctrl+Shift+V")
    user.wait()
    assert len(user.targets) == 2

    paths = [tmp_path / "one.txt", tmp_path / "two.txt"]
    for path in paths:
        path.write_text("Welcome.")
    dropped = QMimeData()
    dropped.setUrls(list(map(QUrl.fromLocalFile, paths)))
    event = QDropEvent(
        QPointF(), Qt.DropAction.CopyAction, dropped, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    )
    user.window.features.files.eventFilter(user.window, event)
    user.wait()
    assert list(user.session.job.file_names.values()) == ["one.txt", "two.txt"]

    user.press("Ctrl+W")
    user.window.features.welcome.buttons["ar"].click()
    user.wait()
    assert str(user.session.job.languages) == "ar-en"
