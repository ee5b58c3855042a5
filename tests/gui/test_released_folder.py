"""The window takes up a data folder where release 0.1.0 left it."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QAction


@pytest.fixture
def user(home, start):
    shutil.copytree(Path(__file__).parent.parent / "jobs/fixtures/release-0.1.0", home.root, dirs_exist_ok=True)
    return start()


def test_switches_stand_as_they_were_left(user):
    switches = {action.text(): action.isChecked() for action in user.window.findChildren(QAction)}
    left = {
        **dict.fromkeys(["Dark theme", "Show invisible characters", "Move the caret in typing order"], True),
        **dict.fromkeys(["Offer completions while typing", "Underline doubtful words", "Record effort"], False),
    }
    assert {text: switches[text] for text in left} == left


def test_a_job_opens_where_it_was_left_and_the_memory_gets_what_it_missed(user, workspace):
    def stored():
        return {unit.source.text for unit in workspace.memories.open("Acme").units()}

    before = stored()
    user.session.reopen(workspace.jobs.named("guide.html").path)
    user.wait()
    assert user.navigator.segment.source.text == "The flag is on the box."
    user.wait_until(lambda: stored() != before)
    assert stored() - before == {"Switch off the printer at night."}


def test_a_job_of_the_release_has_its_preview(user, workspace):
    user.session.reopen(workspace.jobs.named("guide.html").path)
    user.wait()
    user.press("F5")
    assert user.places.of(user.navigator.segment.key).block == 3
    user.wait_until(lambda: user.window.features.preview.rects(user.navigator.segment.key))
