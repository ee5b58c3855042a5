"""The effort report."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta

from workbench.errors import Phrase
from workbench.evaluation.effort.edits import EDIT_NAMES, EditKind
from workbench.evaluation.effort.log import IDLE_SECONDS
from workbench.evaluation.effort.summary import FEWEST_WORDS, Effort, Origin, Start, Total, origin_order
from workbench.evaluation.marks import marks_section
from workbench.evaluation.report import Bars, Curves, Estimate, Report, Section, Text, duration, figure

_START_NAMES = {
    Start.ENGINE: Phrase("Engines"),
    Start.MATCH: Phrase("Matches"),
    Start.FILE: Phrase("Drafts in the file"),
    Start.SCRATCH: Phrase("From scratch"),
}
# A day, a week by its Monday, and a month: the report takes the shortest that gives few enough.
_PERIODS: list[Callable[[date], str]] = [
    date.isoformat,
    lambda day: (day - timedelta(day.weekday())).isoformat(),
    lambda day: f"{day:%Y-%m}",
]
_MOST_PERIODS = 31
_MOST_JOBS = 50
# A speed over less time than this is noise, and would flatten the rest of a chart.
_BRIEFEST_SECONDS = 60


def effort_report(effort: Effort, name: str | None) -> Report:
    """`name` is the job's or the client's, or None for all jobs."""
    title = Phrase("Effort: {name}", name=name) if name else Phrase("Effort on all jobs")
    sections = [_origins(effort), *_edits(effort), *_over_time(effort), *_jobs(effort)] if effort.works else []
    if marked := sorted((origin for origin, marks in effort.marks.items() if marks), key=origin_order):
        groups = [(_name(each), effort.marks[each], effort.target_words[each]) for each in marked]
        sections.append(marks_section(groups))
    return Report(title, list(_findings(effort)), sections)


def _findings(effort: Effort) -> Iterator[Phrase]:
    yield Phrase(
        "Active time: {time}. Keystrokes: {keystrokes}. Words confirmed: {words}.",
        time=duration(sum(effort.seconds.values())),
        keystrokes=figure(effort.keystrokes, 0),
        words=figure(sum(work.cost.words for work in effort.works), 0),
    )
    if not effort.works:
        yield Phrase("Confirm segments in the window, and their speed and edits will show here.")
    for start in (Start.ENGINE, Start.MATCH):
        if (saved := effort.seconds_saved(start)) is not None:
            values = {"drafts": _START_NAMES[start], "time": duration(abs(saved))}
            if saved >= 0:
                yield Phrase("{drafts} saved about {time}, against your speed from scratch.", **values)
            else:
                yield Phrase("{drafts} cost about {time} more than translating from scratch.", **values)
    if any(work.origin.start is Start.ENGINE for work in effort.works) and effort.seconds_saved(Start.ENGINE) is None:
        yield Phrase(
            "To learn what the engines save you, clear some drafts and translate {words} words from scratch.",
            words=FEWEST_WORDS,
        )


def _origins(effort: Effort) -> Section:
    totals = [(_name(origin), total) for origin, total in effort.by_origin().items()]
    speeds = [(name, Estimate(total.words_an_hour)) for name, total in totals if total.words_an_hour]
    notes = [
        Phrase("Only segments confirmed one by one in the window count. Words are the source's."),
        Phrase("A pause of over {seconds} seconds is not counted.", seconds=IDLE_SECONDS),
        Phrase("The edit rate (HTER) is the words changed, added, removed or moved in every 100."),
    ]
    charts = [Bars(Phrase("Words an hour"), speeds, 0)]
    return Section(Phrase("By origin of the draft"), _table(Phrase("Origin"), totals), charts, notes)


def _edits(effort: Effort) -> Iterator[Section]:
    if totals := {origin: total.edits for origin, total in effort.by_origin().items() if total.edits}:
        rows: list[list[Text]] = [[Phrase("Edit"), *map(_name, totals)]]
        edits = sum((work.cost.edits for work in effort.works), Counter[EditKind]())
        rows += [
            [EDIT_NAMES[kind], *(figure(each[kind], 0) for each in totals.values())] for kind, _ in edits.most_common()
        ]
        shares = [(EDIT_NAMES[kind], Estimate(100 * count / edits.total())) for kind, count in edits.most_common()]
        yield Section(Phrase("What the edits were"), rows, [Bars(Phrase("Percent of all edits"), shares, 0)])


def _over_time(effort: Effort) -> Iterator[Section]:
    period = next((each for each in _PERIODS if len(set(map(each, effort.seconds))) <= _MOST_PERIODS), _PERIODS[-1])
    hours = dict.fromkeys(sorted(map(period, effort.seconds)), 0.0)
    if len(hours) < 2:
        return
    for day, seconds in effort.seconds.items():
        hours[period(day)] += seconds / 3600
    periods, totals = list(hours), effort.by(lambda work: (work.origin, period(work.day)))
    lines = {_name(origin): [totals.get((origin, each), Total()) for each in periods] for origin in effort.by_origin()}
    speeds = [
        (name, [total.words_an_hour if total.seconds >= _BRIEFEST_SECONDS else None for total in line])
        for name, line in lines.items()
    ]
    rates = [(name, [total.edit_rate for total in line]) for name, line in lines.items()]
    charts = [
        Curves(Phrase("Words an hour"), periods, _drawn(speeds)),
        Curves(Phrase("Edit rate"), periods, _drawn(rates)),
        Curves(Phrase("Active hours"), periods, [(Phrase("All work"), list(hours.values()))]),
    ]
    by_period = sorted(effort.by(lambda work: period(work.day)).items())
    yield Section(Phrase("Over time"), _table(Phrase("From"), by_period), [chart for chart in charts if chart.series])


def _drawn(series: Sequence[tuple[Text, list[float | None]]]) -> list[tuple[Text, list[float | None]]]:
    return [(name, values) for name, values in series if any(value is not None for value in values)]


def _jobs(effort: Effort) -> Iterator[Section]:
    if len(totals := list(effort.by(lambda work: work.job).items())) > 1:
        yield Section(Phrase("The latest jobs"), _table(Phrase("Job"), totals[:_MOST_JOBS]))


def _table(first_column: Phrase, totals: Sequence[tuple[Text, Total]]) -> list[list[Text]]:
    counts = [Phrase("Segments"), Phrase("Words"), Phrase("Keystrokes"), Phrase("Words an hour")]
    rows: list[list[Text]] = [[first_column, Phrase("Active time"), *counts, Phrase("Edit rate")]]
    for name, total in totals:
        figures = [figure(each, 0) for each in (total.segments, total.words, total.keystrokes, total.words_an_hour)]
        rows.append([name, duration(total.seconds), *figures, figure(total.edit_rate, unit="%")])
    return rows


def _name(origin: Origin) -> Text:
    return origin.engine or _START_NAMES[origin.start]
