"""The window keeps the preferences that release 0.1.0 saved."""

import shutil
from pathlib import Path

from PySide6.QtGui import QAction

SAVED = Path(__file__).parent.parent / "jobs/fixtures/release-0.1.0/preferences.ini"


def test_switches_stand_as_they_were_left(home, start):
    shutil.copy(SAVED, home.root)
    switches = {action.text(): action.isChecked() for action in start().window.findChildren(QAction)}
    left = {
        **dict.fromkeys(["Dark theme", "Show invisible characters", "Move the caret in typing order"], True),
        **dict.fromkeys(["Offer completions while typing", "Underline doubtful words", "Record effort"], False),
    }
    assert {text: switches[text] for text in left} == left
