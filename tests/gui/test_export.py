"""What the translator is told before delivery, and the preview."""

from pathlib import Path

from PySide6.QtGui import QDesktopServices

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


def test_a_catalogue_is_previewed_as_a_word_table_that_goes_when_the_job_is_closed(user, monkeypatch):
    viewed = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: viewed.append(Path(url.toLocalFile())) or True)
    user.open(CATALOGUE, name="app.po", source="en")
    user.press("Ctrl+P")
    user.wait()
    assert (viewed[0].suffix, viewed[0].exists()) == (".docx", True)
    user.press("Ctrl+W")
    assert not viewed[0].exists()
