"""Line and bar charts, in the part of SVG that browsers and Qt draw alike."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from workbench.text.script import without_marks

Interval = tuple[float, float] | None
Bar = tuple[str, float, Interval]
"""A label, its value, and the value's interval."""
Series = tuple[str, Sequence[float | None]]
"""A name, and a value for each of the chart's labels. It is None where there is no point."""

_FONT = 12
_LETTER_WIDTH = 7
_BAR_ROW = 26
_LINE_HEIGHT = 220
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Ink:
    text: str = "#22272b"
    grid: str = "#e2e0d9"
    series: tuple[str, ...] = ("#0f6f70", "#9a6208", "#5a5fb0", "#bb3a30", "#2b7a45", "#a8559a", "#687076")


@dataclass(frozen=True)
class Style:
    width: int = 640
    ink: Ink = Ink()
    mirrored: bool = False
    """Bars grow, and time runs, from the right."""


PLAIN = Style()


def bar_chart(title: str, bars: Sequence[Bar], style: Style = PLAIN, decimals: int = 1) -> str:
    """Level bars from zero, each with its value and its interval. The title is for screen readers."""
    canvas = _Canvas(title, _BAR_ROW * len(bars) + 4, style)
    letters = min(max((len(label) for label, _, _ in bars), default=0), style.width // 3 // _LETTER_WIDTH)
    start = letters * _LETTER_WIDTH + 14
    reaches = [max((value, *(interval or ()))) for _, value, interval in bars]
    scale = (style.width - start - 64) / (max(reaches, default=0) or 1)
    for row, ((label, value, interval), reach) in enumerate(zip(bars, reaches, strict=True)):
        y = _BAR_ROW * row + 15
        canvas.text(start - 8, y, _shortened(label, letters), "end")
        canvas.line([(start, y), (start + value * scale, y)], style.ink.series[0], 16)
        if interval:
            low, high = (start + end * scale for end in interval)
            whisker = [(low, y - 4), (low, y + 4), (low, y), (high, y), (high, y - 4), (high, y + 4)]
            canvas.line(whisker, style.ink.text, 1.2)
        canvas.text(start + reach * scale + 6, y, f"{value:,.{decimals}f}")
    return canvas.svg()


def line_chart(title: str, labels: Sequence[str], series: Sequence[Series], style: Style = PLAIN) -> str:
    """Values from zero up, over evenly spaced labels, with a legend below."""
    name_letters = 24
    legend_width = min(name_letters, max((len(name) for name, _ in series), default=0)) * _LETTER_WIDTH + 40
    left, top, bottom = 52, 10, _LINE_HEIGHT - 26
    in_a_row = max(1, (style.width - left) // legend_width)
    canvas = _Canvas(title, _LINE_HEIGHT + 20 * math.ceil(len(series) / in_a_row), style)
    ticks = _ticks(max((value for _, values in series for value in values if value is not None), default=0))
    step = (style.width - left - 20) / max(1, len(labels))

    def point(place: float, value: float) -> tuple[float, float]:
        return left + step * (place + 0.5), bottom - (bottom - top) * value / ticks[-1]

    for tick in ticks:
        y = point(0, tick)[1]
        canvas.line([(left, y), (style.width - 20, y)], style.ink.grid, 1)
        canvas.text(left - 6, y, f"{tick:,g}", "end")
    every = math.ceil((max(map(len, labels), default=0) * _LETTER_WIDTH + 12) / step)
    for place in range(0, len(labels), every):
        canvas.text(point(place, 0)[0], bottom + 13, labels[place], "middle")
    for number, (name, values) in enumerate(series):
        colour = style.ink.series[number % len(style.ink.series)]
        points = [point(place, value) for place, value in enumerate(values) if value is not None]
        canvas.line(points, colour, 2)
        row, column = divmod(number, in_a_row)
        key = left + column * legend_width + 4, _LINE_HEIGHT + 20 * row + 8
        for x, y in (*points, key):
            canvas.dot(x, y, colour)
        canvas.text(key[0] + 10, key[1], _shortened(name, name_letters))
    return canvas.svg()


class _Canvas:
    def __init__(self, title: str, height: int, style: Style) -> None:
        self._style = style
        size = f'width="{style.width}" height="{height}" viewBox="0 0 {style.width} {height}"'
        self._parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" direction="ltr" font-size="{_FONT}"'
            f' font-family="sans-serif"><title>{_escaped(title)}</title>'
        ]

    def text(self, x: float, middle: float, text: str, anchor: str = "start") -> None:
        if self._style.mirrored:
            anchor = {"start": "end", "end": "start"}.get(anchor, anchor)
        place = f'x="{self._x(x)}" y="{middle + _FONT / 3:.1f}" text-anchor="{anchor}"'
        self._parts.append(f'<text {place} fill="{self._style.ink.text}">{_escaped(text)}</text>')

    def line(self, points: Sequence[tuple[float, float]], colour: str, width: float) -> None:
        if len(set(points)) > 1:
            path = " ".join(f"{self._x(x)},{y:.1f}" for x, y in points)
            self._parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>')

    def dot(self, x: float, y: float, colour: str) -> None:
        self._parts.append(f'<circle cx="{self._x(x)}" cy="{y:.1f}" r="3.5" fill="{colour}"/>')

    def svg(self) -> str:
        return "".join(self._parts) + "</svg>"

    def _x(self, x: float) -> str:
        return f"{self._style.width - x if self._style.mirrored else x:.1f}"


def _ticks(highest: float) -> list[float]:
    """Round numbers from zero to at least the highest value."""
    highest = highest or 1
    power = 10 ** math.floor(math.log10(highest / 5))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor * 5 >= highest)
    return [step * number for number in range(math.ceil(highest / step) + 1)]


def _shortened(text: str, letters: int) -> str:
    """Cut in the middle, since files' and models' names often differ only at the end."""
    text = without_marks(text) if len(text) > letters else text
    return text if len(text) <= letters else f"{text[: letters // 2]}…{text[len(text) - (letters - 1) // 2 :]}"


def _escaped(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text))
