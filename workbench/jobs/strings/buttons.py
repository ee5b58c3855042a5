"""A word such as "Book" or "Post" names an action where the string's key or comment says that it is on a button."""

import re
from functools import cache

from workbench.jobs.segment import Segment
from workbench.shipped import resource_rows

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_CUES = {"btn", "button", "buttons", "action", "actions", "cta", "verb"}


def as_a_button(segment: Segment, text: str) -> str | None:
    """The Arabic of its text, which is given without any access key."""
    action = _actions().get(text.lower())
    words = {word.lower() for word in _WORD.findall(" ".join((segment.place, *segment.notes)))} if action else set()
    return action if words & _CUES and "noun" not in words else None


@cache
def _actions() -> dict[str, str]:
    return dict(resource_rows("strings/buttons.tsv"))
