import pytest

from workbench.gui.text.tooltips import tooltip
from workbench.jobs.adapting import unadapted
from workbench.service.request import Resource

TEXT = "He bought a new book.\nThe book is old.\nGood morning.\nGood night.\nRead this book today."
BOOK, VOLUME = "كتاب", "مجلد"


@pytest.fixture
def drafts(user):
    """The drafts as they were before the first was corrected and confirmed."""
    user.open(TEXT)
    drafts = user.targets
    assert all(BOOK in drafts[at] for at in (0, 1, 4))
    user.retype(drafts[0].replace(BOOK, VOLUME))
    return drafts


def confirm(user):
    user.press("Ctrl+Return")
    user.wait_until(lambda: VOLUME in user.targets[1])
    user.wait()


def test_a_correction_reaches_later_drafts_visibly_and_undo_takes_it_back(user, drafts):
    confirm(user)
    assert user.targets[1:] == [draft.replace(BOOK, VOLUME) for draft in drafts[1:]]
    assert user.states[1] == "machine"
    [mark] = [mark for mark in user.texts.editor.highlights if drafts[1] in mark.tooltip]
    assert VOLUME in user.targets[1][mark.start : mark.end]
    assert user.window.grid.painter.raised_flags(user.session.job.segments[4])
    user.press("Ctrl+Z")
    user.wait_until(lambda: user.targets[1:] == drafts[1:])
    assert not any(map(unadapted, user.session.job.segments))


def test_an_edited_draft_is_left_alone_and_one_key_brings_back_the_models_own(user, drafts):
    user.navigator.go_to(4)
    user.type("!")
    edited = user.targets[4]
    user.navigator.go_to(0)
    confirm(user)
    assert user.targets[4] == edited
    user.press("Ctrl+Shift+O")
    user.shell.service.changed.emit(Resource.MEMORY)
    user.wait()
    assert user.targets[1] == drafts[1]
    user.press("Ctrl+Shift+O")
    user.wait_until(lambda: VOLUME in user.targets[1])


def test_removing_a_correction_from_the_list_takes_it_out_of_the_drafts(user, drafts):
    confirm(user)
    user.window.commands.run("corrections")
    table = user.dialog.table
    user.wait_until(lambda: table.rows)
    assert [row.source for row in table.rows] == ["book"]
    assert table.card_at(table.model().index(0, 2)).tooltip == tooltip(table.rows[0].example)
    user.press("Del")
    assert not table.rows
    user.wait_until(lambda: user.targets[1:] == drafts[1:])
