import re
from collections import Counter
from pathlib import Path

from workbench.gui.features.manual.pages import contents


def test_every_key_is_in_the_reference(user):
    reference = (Path(__file__).parents[2] / "docs/keys.md").read_text("utf-8")
    keys = {action.shortcut().toString() for action in user.window.commands.actions.values()}
    assert [key for key in keys if not re.fullmatch(r"|Ctrl\+[2-8]", key) and f"`{key}`" not in reference] == []


def test_no_key_has_two_commands(user):
    """Qt would run neither."""
    actions = user.window.commands.actions.values()
    uses = Counter(key for action in actions for key in {each.toString() for each in action.shortcuts()})
    assert [key for key, count in uses.items() if count > 1] == []


def leads_somewhere(menu, text):
    """Whether the text opens with a command of the menu, or with a submenu and any path through that."""
    for action in menu.actions():
        title = action.text().replace("&", "").rstrip("…")
        if action.menu() and text.startswith(f"{title} → "):
            return leads_somewhere(action.menu(), text.removeprefix(f"{title} → "))
        if title and text.startswith(title):
            return True
    return False


def test_every_menu_path_in_the_manual_is_in_the_menus(user):
    manual = " ".join(" ".join(page.read_text("utf-8").split()) for page in contents())
    paths = re.findall(r"(?=((?:File|Edit|Segment|Arabic|Memory|Tools|View|Help) → [A-Z].{90}))", manual)
    assert len(paths) > 40
    assert [path for path in paths if not leads_somewhere(user.window.menuBar(), path)] == []
