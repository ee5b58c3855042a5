"""What the judges said: means, how far they agree, and how far the metrics agree with them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from statistics import correlation, fmean

from workbench.errors import Phrase
from workbench.evaluation.bootstrap import mean
from workbench.evaluation.comparison import Comparison
from workbench.evaluation.marks import Mark, marks_section
from workbench.evaluation.metrics import Metric
from workbench.evaluation.report import NOTHING, Bars, Estimate, Report, Section, Text, figure, with_margin
from workbench.research.ratings.campaign import Campaign
from workbench.research.ratings.pack import GRADES, Scale
from workbench.text.words import count_words

SCALE_NAMES = {Scale.FLUENCY: Phrase("Fluency"), Scale.ADEQUACY: Phrase("Adequacy")}
_GAPS = range(len(GRADES))


class Results:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._grades: dict[Scale, dict[tuple[str, int], list[int]]] = {scale: defaultdict(list) for scale in Scale}
        self._marks: dict[str, list[Mark]] = {system: [] for system in campaign.trial.outputs}
        self._words_read = dict.fromkeys(campaign.trial.outputs, 0)
        for hand in campaign.hands.values():
            for card, system, segment in hand:
                if answer := campaign.answers.get(card):
                    for scale, grade in answer.grades.items():
                        self._grades[scale][system, segment].append(grade)
                    self._marks[system] += answer.marks
                    self._words_read[system] += count_words(campaign.trial.outputs[system][segment])

    @cached_property
    def means(self) -> dict[Scale, dict[str, Estimate]]:
        """The mean grades of the systems that have any. Two grades of an item are not independent, and count as one."""
        items: dict[Scale, dict[str, list[float]]] = {scale: defaultdict(list) for scale in Scale}
        for scale in Scale:
            for (system, _), grades in sorted(self._grades[scale].items()):
                items[scale][system].append(fmean(grades))
        return {scale: {system: mean(values) for system, values in items[scale].items()} for scale in Scale}

    def agreement(self, scale: Scale) -> list[float | None]:
        """For n from 0 to 4, the share of the items graded twice whose grades are at most n apart."""
        gaps = [max(grades) - min(grades) for grades in self._grades[scale].values() if len(grades) > 1]
        return [sum(gap <= most for gap in gaps) / len(gaps) if gaps else None for most in _GAPS]

    def system_correlation(self, scale: Scale, metric: Metric) -> float | None:
        means, systems = self.means[scale], self._comparison.systems
        return _pearson([each.value for each in means.values()], [systems[system][metric].score for system in means])

    def segment_correlation(self, scale: Scale, metric: Metric) -> float | None:
        grades = self._grades[scale]
        scores = {system: each[metric].segment_scores.tolist() for system, each in self._comparison.systems.items()}
        return _pearson(list(map(fmean, grades.values())), [scores[system][segment] for system, segment in grades])

    def as_json(self) -> dict[str, object]:
        scales = {
            scale.value: {
                "means": {system: vars(estimate) for system, estimate in self.means[scale].items()},
                "agreement": self.agreement(scale),
                "system_correlation": {metric.key: self.system_correlation(scale, metric) for metric in Metric},
                "segment_correlation": {metric.key: self.segment_correlation(scale, metric) for metric in Metric},
            }
            for scale in Scale
        }
        return {**scales, "errors": {system: list(map(vars, marks)) for system, marks in self._marks.items()}}

    def report(self) -> Report:
        campaign = self._campaign
        given, asked = campaign.grades_given, campaign.grades_asked
        findings = [Phrase("Grades collected: {given} of {asked}.", given=given, asked=asked)]
        if late := [j for j, hand in campaign.hands.items() if not all(self._is_graded(card.id) for card in hand)]:
            findings.append(Phrase("Still awaited from: {judges}.", judges=", ".join(late)))
        sections = [self._mean_section(), self._agreement_section(), self._correlation_section()] if given else []
        if any(self._marks.values()):
            sections.append(
                marks_section([(name, self._marks[name], self._words_read[name]) for name in self._ranking])
            )
        return Report(Phrase("Ratings: {name}", name=campaign.name), findings, sections)

    @cached_property
    def _comparison(self) -> Comparison:
        return Comparison.of(self._campaign.trial)

    @property
    def _ranking(self) -> list[str]:
        def standing(system: str) -> list[float]:
            return [self.means[scale].get(system, Estimate(0)).value for scale in reversed(Scale)]

        return sorted(self._campaign.trial.outputs, key=standing, reverse=True)

    def _is_graded(self, card: str) -> bool:
        return card in self._campaign.answers and len(self._campaign.answers[card].grades) == len(Scale)

    def _mean_section(self) -> Section:
        rows: list[list[Text]] = [[Phrase("System"), *SCALE_NAMES.values(), *(metric.value for metric in Metric)]]
        for system in self._ranking:
            means = [with_margin(each[system], 2) if system in each else NOTHING for each in self.means.values()]
            rows.append([system, *means, *(figure(each.score) for each in self._comparison.systems[system].values())])
        charts = [
            Bars(SCALE_NAMES[scale], [(name, means[name]) for name in self._ranking if name in means], 2)
            for scale, means in self.means.items()
            if means
        ]
        return Section(Phrase("Mean grades"), rows, charts, [Phrase("From 1 to 5, with 95% intervals by bootstrap.")])

    def _agreement_section(self) -> Section:
        rows: list[list[Text]] = [[Phrase("Grades apart, at most"), *map(str, _GAPS)]]
        rows += [[SCALE_NAMES[scale], *(figure(share, 2) for share in self.agreement(scale))] for scale in Scale]
        note = Phrase("n-agreement: the share of items whose two grades are at most n apart.")
        return Section(Phrase("Agreement between judges"), rows, notes=[note])

    def _correlation_section(self) -> Section:
        rows: list[list[Text]] = [[Phrase("Pearson's r"), *(metric.value for metric in Metric)]]
        for scale, name in SCALE_NAMES.items():
            for level, of in (
                (Phrase("{scale}, by system", scale=name), self.system_correlation),
                (Phrase("{scale}, by segment", scale=name), self.segment_correlation),
            ):
                rows.append([level, *(figure(of(scale, metric), 2) for metric in Metric)])
        note = Phrase("By system it needs three systems. TER counts edits, so it agrees when r is negative.")
        return Section(Phrase("Correlation with the metrics"), rows, notes=[note])


def _pearson(one: Sequence[float], other: Sequence[float]) -> float | None:
    """Two points always lie on a line, and a constant correlates with nothing."""
    return correlation(one, other) if len(one) > 2 and len(set(one)) > 1 and len(set(other)) > 1 else None
