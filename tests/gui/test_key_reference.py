import re
from pathlib import Path


def test_every_key_is_in_the_reference(user):
    reference = (Path(__file__).parents[2] / "docs/keys.md").read_text("utf-8")
    keys = {action.shortcut().toString() for action in user.window.commands.actions.values()}
    assert [key for key in keys if not re.fullmatch(r"|Ctrl\+[2-8]", key) and f"`{key}`" not in reference] == []
