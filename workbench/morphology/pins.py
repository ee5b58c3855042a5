"""The readings that a user has pinned in a segment, kept so that they outlive edits to its other words."""

from collections.abc import Mapping
from typing import Any

from workbench.text.differences import unchanged_places
from workbench.text.script import bare
from workbench.text.words import tokens

Pins = Mapping[int, str]
"""`Reading.id` by the offset at which its token starts."""

PINS = "pins"
"""The name of the segment's annotation."""


def stored_pins(text: str, pins: Pins) -> dict[str, Any]:
    """The annotation for pins in the Arabic side's plain text. It is empty if there are none."""
    words = tokens(text)
    readings = [[place, pins[word.start]] for place, word in enumerate(words) if word.start in pins]
    return {"words": [bare(word.text) for word in words], "readings": readings} if readings else {}


def repinned(text: str, annotations: Mapping[str, Any], changes: Mapping[int, str | None]) -> tuple[str, object]:
    """The annotation's name and value, with some pins set and those given as None taken out."""
    pins = {**pins_in(text, annotations), **changes}
    return PINS, stored_pins(text, {start: reading for start, reading in pins.items() if reading})


def pins_in(text: str, annotations: Mapping[str, Any]) -> Pins:
    """A segment's pins, for `Morphology.analyse` of the text as it is now. A word that was changed loses its pin."""
    if not (stored := annotations.get(PINS)):
        return {}
    words = tokens(text)
    old, new = stored["words"], [bare(word.text) for word in words]
    places = unchanged_places(old, new)
    pins = {}
    for place, reading in stored["readings"]:
        if place in places:
            pins[words[places[place]].start] = reading
        elif old.count(old[place]) == new.count(old[place]) == 1:  # the word was moved
            pins[words[new.index(old[place])].start] = reading
    return pins
