"""A scan may be askew, on its side or upside down. Layout needs the places that its words would have upright."""

from cmath import phase, rect
from itertools import pairwise
from math import cos, sin
from statistics import median

from workbench.documents.pages.page import Box, Page
from workbench.text.script import has_arabic


class Levelling:
    def __init__(self, page: Page) -> None:
        self._angle = _angle(page) if page.is_scanned else 0
        self._cos, self._sin = abs(cos(self._angle)), abs(sin(self._angle))
        self._middle = complex(page.width, page.height) / 2
        self.width, self.height = (page.width, page.height) if self._cos > self._sin else (page.height, page.width)

    def box(self, shown: Box) -> Box:
        """The upright box that `shown` was drawn round."""
        if not self._angle:
            return shown
        middle = (complex(shown.x, shown.y) - self._middle) * rect(1, -self._angle) + complex(
            self.width, self.height
        ) / 2
        scale = 2 * (self._cos**2 - self._sin**2)
        across = max(0, (shown.width * self._cos - shown.height * self._sin) / scale)
        down = max(0, (shown.height * self._cos - shown.width * self._sin) / scale)
        return Box(middle.real - across, middle.imag - down, middle.real + across, middle.imag + down)


def _angle(page: Page) -> float:
    """The skew of its lines, clockwise, by the steps from each word to the next in the same script."""
    steps = [
        complex(second.box.x - first.box.x, second.box.y - first.box.y) * (-1 if has_arabic(first.text) else 1)
        for line in page.lines
        for first, second in pairwise(line)
        if first.text[:1].isalpha() and second.text[:1].isalpha() and has_arabic(first.text) == has_arabic(second.text)
    ]
    if not (usual := sum(step / abs(step) for step in steps if step)):
        return 0
    angle = phase(usual) + median(phase(step / usual) for step in steps if step)
    # Near the diagonal, a box says nothing of what it was drawn round.
    return angle if abs(cos(2 * angle)) > 0.5 else 0
