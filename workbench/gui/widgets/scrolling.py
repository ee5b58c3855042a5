"""A place in a long list whose items are measured only when they come into sight."""

from collections.abc import Callable
from typing import NamedTuple

Heights = Callable[[int], int]


class Scroll(NamedTuple):
    top: int = 0
    """The first item in sight."""
    hidden: int = 0
    """How many pixels of it are scrolled away."""

    def within(self, count: int, height: Heights, room: int) -> "Scroll":
        """The same place, counted from the item that is in sight there, and no further than the list's ends."""
        top, hidden = self
        while hidden < 0 < top:
            top -= 1
            hidden += height(top)
        while top < count - 1 and hidden >= height(top):
            hidden -= height(top)
            top += 1
        last_hidden = max(0, height(top) - room // 2)
        return Scroll(top, max(0, min(hidden, last_hidden) if top == count - 1 else hidden))

    def filling(self, count: int, height: Heights, room: int) -> "Scroll":
        """As `within`, and back by as much as would be left empty after the last item."""
        top, hidden = start = self.within(count, height, room)
        empty = room + hidden
        for item in range(top, count):
            if (empty := empty - height(item)) <= 0:
                return start
        return Scroll(top, hidden - empty).within(count, height, room)
