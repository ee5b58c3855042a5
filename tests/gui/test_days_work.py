"""A translator's keys, pressed in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from workbench.errors import UserError
from workbench.gui.widgets.cards import CardList
from workbench.service.request import Resource

REPEATS = "Good morning.\nThank you.\nGood morning.\nGood morning."
CODED = "<p>Press <b>Save</b> to keep %s.</p>"


def remembered(workspace, user):
    user.wait()
    return [unit.target.text for unit in workspace.memories.open().units()]


def test_a_confirmation_spreads_to_repetitions_but_not_over_a_confirmed_one_and_is_undone_as_one(user, workspace):
    user.open(REPEATS)
    machine = user.targets[0]
    user.press("Ctrl+PgDown")
    user.retype("أهلا")  # hello
    user.press("Ctrl+Return")
    assert user.navigator.index == 0
    user.retype("مرحبا")  # welcome
    user.press("Ctrl+Return")
    assert (user.targets[2:], user.states) == (["مرحبا", "أهلا"], ["confirmed", "machine", "match", "confirmed"])
    assert remembered(workspace, user) == ["أهلا", "مرحبا"]

    user.press("Ctrl+Z")
    assert (user.navigator.index, user.targets[2], remembered(workspace, user)) == (0, "أهلا", ["أهلا"])
    user.press("Ctrl+Y")
    assert remembered(workspace, user) == ["أهلا", "مرحبا"]
    while user.states != ["machine"] * 4:
        user.press("Ctrl+Z")
        assert not user.window.banner.isVisible()
    assert (user.targets[0], user.targets[3], remembered(workspace, user)) == (machine, machine, [])


def test_a_locked_segment_takes_no_typing_and_is_skipped(user):
    user.open(REPEATS)
    before = user.targets[1]
    user.press("Down", "Ctrl+L")
    user.type("x")
    user.press("Up", "Ctrl+Down")
    assert (user.targets[1], user.navigator.index) == (before, 2)


def test_codes_are_inserted_by_key_and_a_target_without_them_goes_nowhere(user):
    user.open(CODED, "page.html")
    user.retype("اضغط حفظ")  # press Save
    user.press("Ctrl+Return")
    assert (user.states, user.window.banner.message.text()[:16]) == (["draft"], "Missing tags: 1.")
    user.press("Ctrl+Shift+E")
    assert [card.badge for card in user.dialog.findChild(CardList).cards] == ["1"]
    user.press("Return")
    assert QApplication.activeModalWidget() is None
    user.press("Ctrl+Shift+Right", "F8", "F8", "Ctrl+Return")
    assert (user.targets, user.states) == (["اضغط <1>حفظ</1>%s"], ["confirmed"])


def test_the_source_is_copied_with_its_codes(user):
    user.open(CODED, "page.html")
    user.press("Ctrl+Ins")
    assert user.targets == ["Press <1>Save</1> to keep %s."]


def test_segments_are_split_merged_and_drafted_again(user):
    user.open("He came and she left. It rained.")
    user.press("F6", "Ctrl+Right", "Ctrl+Right", "Ctrl+E")
    user.wait()
    assert [segment.source.text for segment in user.session.job.segments] == ["He came", "and she left.", "It rained."]
    assert user.states == ["machine"] * 3
    user.press("Down", "Ctrl+J")
    assert user.navigator.segment.source.text == "and she left. It rained."
    user.press("Ctrl+Z", "Ctrl+Z")
    assert [segment.source.text for segment in user.session.job.segments] == ["He came and she left.", "It rained."]


def test_replace_ignores_diacritics_shows_a_preview_and_is_one_step(user):
    user.open("1\n2\n3", source="en")
    for text in ("كَتَبَ", "قرأ", "كتـــب هنا"):  # wrote, read, wrote here
        user.retype(text)
        user.press("Down")
    user.press("Ctrl+H")
    user.type("كتب")
    user.press("Tab")
    user.type("رسم")  # drew
    user.wait_until(lambda: [card.value.target.text for card in user.dialog.preview.cards] == ["رسم", "رسم هنا"])
    assert user.targets[0] == "كَتَبَ"
    user.press("Return")
    user.wait()
    assert user.targets == ["رسم", "قرأ", "رسم هنا"]
    user.press("Ctrl+Z")
    assert user.targets == ["كَتَبَ", "قرأ", "كتـــب هنا"]


def test_the_grid_is_filtered_by_text_and_by_state(user):
    user.open(REPEATS)
    user.press("Ctrl+F")
    user.type("THANK")
    user.wait_until(lambda: [row.index for row in user.window.grid.visible_rows] == [1])
    user.press("Return", "Ctrl+Return", "Ctrl+G")
    user.type("٣")
    user.press("Return")
    assert (user.navigator.index, user.window.filter_bar.field.text) == (2, "")
    user.window.filter_bar.choose("Unconfirmed")
    user.wait()
    assert [row.index for row in user.window.grid.visible_rows] == [0, 2, 3]


def test_marked_segments_are_confirmed_together(user):
    user.open("One.\nTwo.\nThree.")
    user.press("Alt+Shift+Down", "Ctrl+Return")
    assert user.states == ["confirmed", "confirmed", "machine"]
    assert user.window.features.job_bar.progress.text() == "2 of 3 words"


def test_comments_and_history_stay_with_their_segment(user):
    user.open("Good morning.")
    machine = user.targets[0]
    user.retype("أهلا")  # hello
    user.press("Ctrl+M")
    user.type("Too informal?")
    user.press("Return", "Ctrl+Shift+H")
    user.wait()
    history = user.window.features.notes.history
    assert user.navigator.segment.comments == ("Too informal?",)
    assert [line.text.text for line in history.cards[0].lines] == [machine, "أهلا"]
    history.setCurrentRow(len(history.cards) - 1)
    history.choose_current()
    assert user.targets == [machine]


def test_the_palettes_run_a_command_and_type_a_diacritic(user):
    user.open("Yes.")
    user.press("Ctrl+Shift+P")
    assert len(user.dialog.list.cards) == sum(action.isEnabled() for action in user.window.commands.actions.values())
    user.type("clear target")
    user.press("Return")
    user.type("ب")
    user.press("Ctrl+D", "Right", "Return")
    assert user.targets == ["بُ"]


def test_shortcuts_work_under_an_arabic_layout(user):
    user.open("Yes.")
    user.press("Ctrl+م")  # the L key
    assert user.navigator.segment.locked


def test_no_two_commands_share_a_key(user):
    keys = [key.toString() for action in user.window.commands.actions.values() for key in action.shortcuts()]
    assert [key for key in keys if keys.count(key) > 1] == []


def test_whatever_takes_the_keyboard_has_a_name_for_screen_readers(user):
    user.open("Yes.")
    focusable = [
        w for w in user.window.findChildren(QWidget) if w.isVisible() and w.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    assert user.texts.editor in focusable
    assert [w for w in focusable if not (w.accessibleName() or w.property("text") or w.inherits("QTabBar"))] == []


def test_a_long_job_scrolls_to_the_current_segment_and_a_click_lands_on_its_word(user):
    user.open("\n".join(f"{number} 100 200" for number in range(500)), source="en")
    user.press("Ctrl+PgDown")
    grid = user.window.grid
    assert grid.viewport().rect().contains(user.texts.editor.geometry())
    row = grid.visible_rows[-2]
    word = grid.painter.typesets(row.index, row.source.width())[0].rects(4, 7)[0]
    QTest.mouseClick(
        grid.viewport(), Qt.MouseButton.LeftButton, pos=(grid.painter.origin(row.source) + word.center()).toPoint()
    )
    assert (user.navigator.index, user.texts.source_view.offset) in ((498, 5), (498, 6))


def test_typing_that_the_disk_refuses_stays_on_screen_and_is_saved_when_it_can_be(user, monkeypatch):
    user.open("1\n2", source="en")
    with monkeypatch.context() as full_disk:
        full_disk.setattr(user.session.job.store, "save", lambda segments: raise_(UserError("The disk is full.")))
        user.press("End")
        user.type("5")
        user.press("Down")
        assert (user.navigator.index, user.texts.editor.tagged.text) == (0, "15")
        assert "The disk is full." in user.window.banner.message.text()
    user.wait_until(user.window.banner.isHidden)
    assert user.targets[0] == "15"


def test_a_confirmation_never_stores_the_text_from_before_the_disk_refused(user, workspace, monkeypatch):
    user.open("1\n2", source="en")
    with monkeypatch.context() as full_disk:
        full_disk.setattr(user.session.job.store, "save", lambda segments: raise_(UserError("The disk is full.")))
        user.retype("5")
    user.press("Ctrl+Return")
    assert remembered(workspace, user) == ["5"]


def test_a_draft_is_entered_at_its_start_and_ones_own_text_at_its_end(user):
    user.open(REPEATS)
    assert user.texts.editor.offset == 0
    user.retype("أهلا")  # hello
    user.press("Alt+Down")
    assert user.texts.editor.offset == 0
    user.press("Alt+Up")
    assert user.texts.editor.offset == 4


def test_an_import_reaches_the_machines_drafts_and_nothing_that_was_typed(user, workspace, tmp_path):
    user.open("Good morning.\nThank you.")
    user.retype("أهلا")  # hello
    table = tmp_path / "old.tsv"
    table.write_text("en\tar\nGood morning.\tصباح النور.\nThank you.\tبوركت.", "utf-8")  # bright morning; bless you
    workspace.memories.open().import_file(table)
    user.shell.service.changed.emit(Resource.IMPORTED)
    assert all(user.targets)
    user.wait()
    assert (user.targets, user.states) == (["أهلا", "بوركت."], ["draft", "match"])


def test_an_error_of_our_own_is_logged_without_the_clients_text(user, home):
    secret = "".join(["top", " secret"])
    with pytest.raises(ValueError) as raised:
        raise_(ValueError(secret))
    user.window.banner.show_error(raised.value)
    assert "errors.log" in user.dialog.text()
    log = (home.root / "errors.log").read_text()
    assert "ValueError" in log
    assert secret not in log


def raise_(error):
    raise error
