"""What every report is made of, whether a window, a page or a terminal shows it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from workbench.errors import Phrase
from workbench.evaluation.charts import Interval, Style, bar_chart, line_chart

Text = Phrase | str
"""A `Phrase` is the interface's own; a string is a figure or a user's text."""
Say = Callable[[Text], str]
"""Puts a text into the reader's language."""

NOTHING = "–"


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: Interval = None
    """Where 95% of resampled values fall."""


@dataclass(frozen=True)
class Bars:
    title: Phrase
    bars: Sequence[tuple[Text, Estimate]]
    decimals: int = 1

    def svg(self, say: Say, style: Style) -> str:
        bars = [(say(label), each.value, each.interval) for label, each in self.bars]
        return bar_chart(say(self.title), bars, style, self.decimals)


@dataclass(frozen=True)
class Curves:
    title: Phrase
    labels: Sequence[str]
    series: Sequence[tuple[Text, Sequence[float | None]]]

    def svg(self, say: Say, style: Style) -> str:
        series = [(say(name), values) for name, values in self.series]
        return line_chart(say(self.title), self.labels, series, style)


@dataclass(frozen=True)
class Section:
    heading: Phrase
    rows: Sequence[Sequence[Text]] = ()
    """A table, whose first row names its columns and whose first column names its rows."""
    charts: Sequence[Bars | Curves] = ()
    notes: Sequence[Text] = ()

    @property
    def telling_charts(self) -> list[Bars | Curves]:
        """One bar compares nothing."""
        return [chart for chart in self.charts if isinstance(chart, Curves) or len(chart.bars) > 1]


@dataclass(frozen=True)
class Report:
    title: Phrase
    findings: Sequence[Phrase]
    """The answer, in a few sentences."""
    sections: Sequence[Section] = ()


def figure(value: float | None, decimals: int = 1, unit: str = "") -> str:
    return NOTHING if value is None else f"{value:,.{decimals}f}{unit}"


def with_margin(estimate: Estimate, decimals: int = 1) -> str:
    if estimate.interval is None:
        return figure(estimate.value, decimals)
    low, high = estimate.interval
    return f"{figure(estimate.value, decimals)} ± {figure((high - low) / 2, decimals)}"


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
