import re
from collections import Counter
from pathlib import Path


def test_every_key_is_in_the_reference(user):
    reference = (Path(__file__).parents[2] / "docs/keys.md").read_text("utf-8")
    keys = {action.shortcut().toString() for action in user.window.commands.actions.values()}
    assert [key for key in keys if not re.fullmatch(r"|Ctrl\+[2-8]", key) and f"`{key}`" not in reference] == []


def test_no_key_has_two_commands(user):
    """Qt would run neither."""
    actions = user.window.commands.actions.values()
    uses = Counter(key for action in actions for key in {each.toString() for each in action.shortcuts()})
    assert [key for key, count in uses.items() if count > 1] == []
