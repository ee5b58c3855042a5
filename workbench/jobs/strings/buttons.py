"""A word such as "Book" or "Post" names an action where the string's key or comment says that it is on a button."""

import re
from functools import cache

from workbench.jobs.segment import Segment
from workbench.language.english_stems import spelling
from workbench.language.english_words import is_listed
from workbench.shipped import resource_rows

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_OBJECT = re.compile(r"([A-Z][a-z]+) ((?:[A-Z]?[a-z]+ ){0,2}[A-Z]?[a-z]+)")
_CUES = {"btn", "button", "buttons", "action", "actions", "cta", "verb"}


def as_a_button(segment: Segment, text: str) -> str | None:
    """The Arabic of its text, which is given without any access key."""
    action = _actions().get(text.lower())
    return action if action and _is_on_a_button(segment) else None


def as_an_order(segment: Segment, text: str) -> str:
    """A button's text with the article that it leaves out, or "Book Appointment" is the appointment of a book."""
    found = _OBJECT.fullmatch(text)
    if not found or (verb := found[1].lower()) not in _actions():
        return text
    from workbench.language.english_classes import tagged

    order = f"{found[1]} the {found[2].lower()}"
    tags = [word.tag for word in tagged(found[2].lower())]
    is_a_thing = all(tag.startswith(("NN", "AJ", "VVB", "VVI")) for tag in tags)
    # "Order history" is a page that a button opens.
    if not is_a_thing or order.rpartition(" ")[2] in _page_names() or _has_a_name(found[2]):
        return text
    return order if _is_on_a_button(segment) or segment.place.endswith(f".{verb}") else text


def _has_a_name(text: str) -> bool:
    return not all(is_listed(spelling(word)) for word in text.lower().split())


def _is_on_a_button(segment: Segment) -> bool:
    words = {word.lower() for word in _WORD.findall(" ".join((segment.place, *segment.notes)))}
    return bool(words & _CUES) and "noun" not in words


@cache
def _actions() -> dict[str, str]:
    return dict(resource_rows("strings/buttons.tsv"))


@cache
def _page_names() -> list[str]:
    return resource_rows("strings/page_names.tsv")[0][0].split()
