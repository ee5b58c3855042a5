"""What the words round a capitalised English word say of it."""

import re
from collections.abc import Collection

from workbench.facts.names.cues import cues, ends_with
from workbench.facts.names.line import Line

_CITATION = re.compile(r",? et al\b| \((?:19|20)\d\d[a-z]?\)")
_JOINING = "and", "or"


def acts_at(line: Line, at: int) -> bool:
    """Whether a verb that people do stands here: "said", "will bring", "has already signed"."""
    while line.following(at) in cues("en before a verb"):
        at += 1
        if line.following(at) in cues("en person act"):
            return True
    return line.following(at) in cues("en person verb")


def is_cited(line: Line, first: int, end: int) -> bool:
    is_credited = not line.gaps[first] and ends_with(line.letters, first, "en credit")
    return bool(is_credited or _CITATION.match(line.text, line.tokens[end - 1].end))


def is_next_in_list(line: Line, at: int, last: int) -> bool:
    """`last` is the index of the word after the last name."""
    return line.gaps[at] == "&" if at == last else at == last + 1 and last > 0 and line.letters[last] in _JOINING


def is_among_places(line: Line, first: int, end: int, places: Collection[int]) -> bool:
    """After "the town of", or in a list or a route with a known place. `places` are the starts of their words."""

    def is_place(at: int) -> bool:
        return 0 <= at < len(line) and line.tokens[at].start in places

    before, after = line.preceding(first), line.following(end)
    if ends_with(line.letters, first, "en town") or after in cues("en district"):
        return True
    is_due = before in cues("en place preposition", "en leaving")
    leads = (after in (*_JOINING, "to", "for") and is_place(end + 1)) or (line.gaps[end] == "," and is_place(end))
    return (is_due and leads) or (before in (*_JOINING, "to") and is_place(first - 2))
