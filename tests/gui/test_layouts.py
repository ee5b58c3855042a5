"""Room for the text: the two layouts, the tabs, and where the current row stands."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QTabBar

from workbench.gui.features.models.offer_bar import OfferBar

# Each fills two lines on either side: "The supplier shall deliver the goods to the customer's premises within…"
SOURCE = "The supplier shall deliver the goods to the premises of the customer within {} days of the date of the order."
TARGET = "يسلّم المورد البضائع إلى مقر العميل خلال {} يومًا من تاريخ أمر الشراء."
JOB = "\n".join(["en,ar", *(f"{SOURCE},{TARGET}".format(number, number) for number in range(11, 51))])


@pytest.fixture(params=["en", "ar"])
def on_a_small_screen(request, start):
    """A screen of 1366×768, less a title bar and a task bar."""
    if request.param == "ar":
        start().window.commands.run("interface_language")
    user = start()
    user.window.resize(1366, 705)
    user.open(JOB, "job.csv")
    return user


def whole_rows(grid):
    return [row for row in grid.visible_rows if grid.viewport().rect().contains(row.rect)]


def test_post_editing_shows_nine_rows_of_two_lines_and_no_tab_is_cut(on_a_small_screen):
    user = on_a_small_screen
    grid, line = user.window.grid, user.window.features.morphology.line
    user.press("F12")
    user.wait()
    user.navigator.go_to(20)
    assert {typeset.line_count for typeset in grid.painter.typesets(1, grid.current_row.source.width())} == {2}
    assert len(whole_rows(grid)) >= 9
    assert line.isVisible() and line.height() < 40
    for name in ("terms", "checks", "comments"):
        user.window.panes.count(name, 12)
    user.wait()
    [bar] = [bar for bar in user.window.findChildren(QTabBar) if bar.isVisible() and bar.count() > 1]
    user.wait_until(lambda: bar.sizeHint().width() <= bar.width())
    assert bar.elideMode() is Qt.TextElideMode.ElideNone and bar.rect().contains(bar.tabRect(bar.count() - 1))


def test_inspecting_shows_four_rows_of_two_lines_whatever_the_bars_have_to_say(on_a_small_screen):
    user, window = on_a_small_screen, on_a_small_screen.window
    user.open(JOB.replace(" of the date of the order", ""), "shorter.csv")
    grid, offer = window.grid, window.findChild(OfferBar)
    offer._say("A better model can be had.", ("Download it", print))
    window.banner.propose("This file resembles a job.", window.commands.actions["undo"])
    user.wait()
    assert {typeset.line_count for typeset in grid.painter.typesets(1, grid.current_row.source.width())} == {2}
    assert window.banner.isVisible() and not offer.isVisible() and len(whole_rows(grid)) >= 4
    window.banner.hide()
    user.wait()
    assert offer.isVisible() and len(whole_rows(grid)) >= 4


def test_the_word_line_follows_the_caret_and_the_readings_are_a_key_away(user):
    user.open("en,ar\nHe wrote the letter.,كتب الرسالة\n", "job.csv")
    line, docks = user.window.features.morphology.line, user.window.panes.docks
    user.press("F12", "Ctrl+End")
    user.wait_until(lambda: "ر س ل" in line.text)
    user.press("Ctrl+Home")
    user.wait_until(lambda: "ك ت ب" in line.text)
    user.press("Ctrl+I")
    user.wait_until(lambda: docks["analyses"].isVisible() and docks["analyses"].height() > 150)
    user.press("Esc")
    assert not docks["analyses"].isVisible()
    user.press("Ctrl+I")
    user.press("F12", "F12")
    assert [name for name in ("words", "analyses", "word", "preview") if docks[name].isVisible()] == ["word", "preview"]


def test_each_layout_remembers_its_preview_and_the_next_window_has_the_last_layout(start):
    user = start()
    user.open("Good morning.")
    user.press("F12", "F5", "F12", "F12")
    assert not user.window.panes.docks["preview"].isVisible()
    user.window.close()
    user = start()
    user.open("Good morning.")
    docks = user.window.panes.docks
    assert user.window.commands.actions["word_panes"].isChecked() and not docks["words"].isVisible()
    user.press("F12")
    assert docks["words"].isVisible() and not docks["word"].isVisible()


def test_the_current_row_stays_near_the_middle_unless_it_was_clicked(user):
    user.open(JOB, "job.csv")
    user.press("F12")
    user.wait()
    grid = user.window.grid
    room = grid.viewport().height()
    user.press(*["Alt+Down"] * 15)
    assert 0.3 * room < grid.current_row.rect.center().y() < 0.6 * room
    last = whole_rows(grid)[-2]
    user.qtbot.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=last.target.center())
    assert grid.current_row.rect == last.rect
    user.press("Ctrl+PgDown")
    assert grid.current_row.rect.bottom() == room - 1


def test_segments_of_only_numbers_are_filtered_and_confirmed_together_where_they_agree(user):
    units = [("Total", ""), ("12,500.00", ""), ("15%", "١٥٪"), ("48.5", "4.85"), ("3 days", "")]
    body = "".join(
        f'<trans-unit id="{at}"><source>{source}</source><target state="needs-review-translation">{target}</target>'
        "</trans-unit>"
        for at, (source, target) in enumerate(units)
    )
    head = '<xliff version="1.2"><file original="a" source-language="en" target-language="ar" datatype="plaintext">'
    user.open(f"{head}<body>{body}</body></file></xliff>", "job.xlf")
    user.window.filter_bar.choose("Only numbers")
    user.wait()
    assert list(user.navigator.rows) == [1, 2, 3]
    user.press("Alt+Del")
    before = user.states
    user.window.commands.run("confirm_numbers")
    user.wait()
    assert [state == "confirmed" for state in user.states] == [False, True, True, False, False]
    assert user.targets[1:4] == ["12,500.00", "١٥٪", "4.85"]
    assert user.window.statusBar().currentMessage().endswith("differs: 1.")
    user.press("Ctrl+Z")
    user.wait()
    assert user.states == before


@pytest.mark.parametrize("keys", [(), ("F12",)], ids=["inspecting", "post-editing"])
def test_the_tree_has_room_for_its_arcs_and_gives_it_back(on_a_small_screen, keys):
    user = on_a_small_screen
    grid, view = user.window.grid, user.window.features.syntax.view
    user.press(*keys)
    user.wait()
    before = grid.height()
    user.press("Ctrl+Alt+I")
    user.wait_until(lambda: user.window.features.syntax.is_current and view.viewport().height() > 140)
    assert view.verticalScrollBar().maximum() == 0
    user.press("Ctrl+Alt+I")
    user.wait_until(lambda: abs(grid.height() - before) < 10)
    assert user.texts.editor.hasFocus()
    user.press("Ctrl+Alt+I", "F12")
    assert not view.isVisible()


def test_the_layout_outlasts_a_change_of_the_interfaces_language(start):
    user = start()
    user.open("Good morning.")
    user.press("F12")
    user.window.commands.run("interface_language")
    user = start()
    user.open("Good morning.")
    user.wait_until(lambda: user.window.panes.word_line.isVisible())
    assert not user.window.panes.docks["words"].isVisible()


@pytest.mark.parametrize(("height", "is_maximised"), [(728, True), (1040, False)])
def test_on_windows_a_first_window_fills_a_screen_that_it_would_overflow(start, monkeypatch, height, is_maximised):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "windows")
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, height))
    assert start().window.isMaximized() == is_maximised
