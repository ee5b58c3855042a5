"""The frame: menus, the palette, the first screen and the room that each pane gets."""

import pytest

from workbench.gui.features.view import desktop_entry
from workbench.gui.menus import outlines


def test_every_menu_is_short_and_names_only_commands_that_exist_each_once(user):
    names = [name for outline in outlines([]) for name in outline.names()]
    lacking = set() if desktop_entry.IS_SUPPORTED else {"desktop_entry"}
    assert set(names) - set(user.window.commands.actions) == lacking
    assert len(names) == len(set(names))
    for title in user.window.menuBar().actions():
        assert sum(not action.isSeparator() for action in title.menu().actions()) <= 12


def test_the_palette_puts_first_what_begins_with_the_typed_word(user):
    user.press("F1")
    user.type("align")
    assert user.dialog.list.current_value == "align"


def test_the_first_screen_explains_itself_until_there_is_a_job_to_go_on_with(user):
    welcome = user.window.features.welcome
    user.wait()
    assert not welcome.recent.isVisible()
    user.open("Good morning.")
    user.press("Ctrl+W")
    user.wait()
    assert [card.title for card in welcome.recent.cards] == ["text.txt"]
    user.press("Return")
    user.wait()
    assert user.session.job.name == "text.txt"


@pytest.mark.parametrize("mirrored", [False, True])
def test_a_small_screen_has_room_for_terms_and_one_key_gives_the_grid_all_of_it(start, mirrored):
    if mirrored:
        start().window.commands.run("interface_language")
    user = start()
    user.window.resize(1366, 740)
    user.open("Good morning.")
    grid, docks = user.window.grid, user.window.panes.docks
    assert docks["terms"].widget().height() >= 140
    assert (docks["terms"].x() < grid.x()) == mirrored
    usual = grid.height()
    user.press("F12")
    user.wait_until(lambda: grid.height() > usual + 250)
    user.press("F12")
    user.wait_until(lambda: grid.height() == usual)


def test_a_tab_counts_the_comments_behind_it(user):
    user.open("Good morning.\nThank you.")
    user.press("Ctrl+M")
    user.type("why?")
    user.press("Return")
    user.wait()
    assert user.window.panes.docks["comments"].windowTitle() == "Comments 1"
    user.press("Alt+Down")
    user.wait()
    assert user.window.panes.docks["comments"].windowTitle() == "Comments"
