"""What the translator is told before delivery, and the preview."""

import threading
from functools import wraps
from pathlib import Path

import pytest
from PySide6.QtGui import QDesktopServices

from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile
from workbench.service.requests import checks

CUES = "1\n00:00:01,000 --> 00:00:02,000\n10\n\n2\n00:00:03,000 --> 00:00:06,000\n20\n"
CATALOGUE = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "10"\nmsgstr ""\n'


def test_a_subtitle_too_fast_to_read_is_flagged_and_listed_once_before_the_unconfirmed(user):
    user.open(CUES, name="film.srt", source="en")
    user.press("Alt+Down")
    user.retype("20 " * 30)
    assert user.window.grid.painter.raised_flags(user.navigator.segment)
    user.press("Ctrl+Shift+E")
    listed = user.dialog.listed
    assert [(card.badge, card.title == "Not confirmed") for card in listed.cards] == [("2", False), ("1", True)]
    listed.setCurrentRow(1)
    listed.choose_current()
    assert user.navigator.index == 0


def test_a_quoted_word_that_no_check_flags_is_listed_before_export(user):
    user.open("en,ar\nPress “Start”.,اضغط “Start”.\n", name="job.csv")  # press
    user.press("Ctrl+Shift+E")
    assert [card.title for card in user.dialog.listed.cards] == ["In the source's script: Start"]


@pytest.fixture
def held_checks(user, monkeypatch):
    """A job is open, whose checks beyond the current segment wait until the event is set."""
    released, sweep = threading.Event(), checks.sweep.function

    def held(workspace, progress, setup, off, segments):
        if any(each.segment.key.passage for each in segments):
            released.wait(60)
        return sweep(workspace, progress, setup, off, segments)

    monkeypatch.setattr(checks.sweep, "function", wraps(sweep)(held))
    (path := user.folder / "job.csv").write_text("en,ar\nRoom 1,الغرفة 1\nRoom 2,الغرفة 2\nRoom 3,الغرفة 8\n", "utf-8")
    user.session.open(Assignment([SourceFile.at(path)]))
    user.wait_until(lambda: user.session.has_job and user.window.features.checks.watch.current is not None)
    yield released
    released.set()


def test_the_list_before_export_opens_while_the_job_is_being_checked_and_keeps_up(user, held_checks):
    user.press("Ctrl+Shift+E")
    dialog = user.dialog
    assert "still being checked: 2" in dialog.totals.text()
    assert "Errors" not in dialog.totals.text()
    dialog.listed.setCurrentRow(1)
    held_checks.set()
    user.wait_until(lambda: "still being checked" not in dialog.totals.text())
    assert "Errors, such as" in dialog.totals.text()
    assert [card.badge for card in dialog.listed.cards] == ["3", "1", "2"]
    assert dialog.listed.currentRow() == 2


def test_the_export_does_not_wait_for_the_checks(user, held_checks, tmp_path):
    user.press("Ctrl+Shift+E")
    user.dialog.accept()
    user.dialog.findChild(object, "fileNameEdit").setText(str(path := tmp_path / "out.csv"))
    user.dialog.accept()
    user.wait_until(path.exists)
    assert "الغرفة 8" in path.read_text("utf-8")
    assert user.window.features.checks.watch.findings.known(user.session.job.segments[2]) is None


def test_a_catalogue_is_previewed_as_a_word_table_that_goes_when_the_job_is_closed(user, monkeypatch):
    viewed = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: viewed.append(Path(url.toLocalFile())) or True)
    user.open(CATALOGUE, name="app.po", source="en")
    user.press("Ctrl+P")
    user.wait()
    assert (viewed[0].suffix, viewed[0].exists()) == (".docx", True)
    user.press("Ctrl+W")
    assert not viewed[0].exists()
