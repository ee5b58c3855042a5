"""Systems ranked by their scores, with which differences are real and what combining them could gain."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from workbench.errors import Phrase
from workbench.evaluation.bootstrap import FEWEST_SEGMENTS, SIGNIFICANT
from workbench.evaluation.metrics import Measurement, Metric, combined, oracle_choices
from workbench.evaluation.preparation import Preparation
from workbench.evaluation.report import NOTHING, Bars, Report, Section, Text, figure, with_margin
from workbench.evaluation.scoring import measure_trial
from workbench.evaluation.trial import Trial
from workbench.progress import Progress, unreported

Scores = Mapping[Metric, Measurement]

# It counts characters, so a right stem with a wrong clitic still earns something.
DECIDING = Metric.CHRF


@dataclass(frozen=True)
class Comparison:
    trial: Trial
    systems: Mapping[str, Scores]

    @classmethod
    def of(cls, trial: Trial, progress: Progress = unreported, cores: int = 1) -> "Comparison":
        return cls(trial, measure_trial(trial, progress, cores))

    @property
    def ranking(self) -> list[str]:
        return sorted(self.systems, key=lambda name: -self.systems[name][DECIDING].score)

    def p_value(self, name: str, metric: Metric) -> float | None:
        """Against the best system. None for that one, and when the segments are too few."""
        best = self.ranking[0]
        return None if name == best else self.systems[name][metric].p_against(self.systems[best][metric])

    def oracle(self) -> Scores:
        choices = oracle_choices([scores[Metric.BLEU] for scores in self.systems.values()])
        return {metric: combined([scores[metric] for scores in self.systems.values()], choices) for metric in Metric}

    def as_json(self, *, with_oracle: bool) -> Iterator[dict[str, object]]:
        """An object for each system."""
        for name, scores in self.systems.items():
            chances = {metric.key: self.p_value(name, metric) for metric in Metric}
            yield {**_figures(scores), "system": name, **({"p": chances} if any(chances.values()) else {})}
        if with_oracle:
            yield {**_figures(self.oracle()), "system": None, "oracle": True}

    def report(self, preparation: Preparation) -> Report:
        sections = [self._scores(preparation)]
        if len(self.systems) > 1:
            sections.append(self._significance())
            if len(self.trial.independent) >= FEWEST_SEGMENTS:
                sections.append(self._independent_scores())
        return Report(Phrase("Comparison of systems"), list(self._findings()), sections)

    def _findings(self) -> Iterator[Phrase]:
        best, *others = self.ranking
        if others:
            chances = {name: self.p_value(name, DECIDING) for name in others}
            close = [name for name, chance in chances.items() if chance is not None and chance >= SIGNIFICANT]
            if None in chances.values():
                yield Phrase("The segments are too few to tell which is best.")
            elif close:
                yield Phrase("No clear winner by chrF. Too close to call: {names}.", names=", ".join([best, *close]))
            elif best in self.trial.edited_from:
                yield Phrase("{name} comes closest by chrF, but it had a head start.", name=best)
            else:
                yield Phrase("{name} is best by chrF, by more than chance would explain.", name=best)
        yield Phrase("Segments scored: {count}.", count=len(self.trial))
        for name, count in self.trial.edited_from.items():
            yield Phrase("References post-edited from {name}, which favours it: {count}.", name=name, count=count)

    def _scores(self, preparation: Preparation) -> Section:
        ranked: list[tuple[Text, Scores]] = [(name, self.systems[name]) for name in self.ranking]
        notes = [
            Phrase(
                "{preparation}. Higher is better for BLEU and chrF, and lower for TER.", preparation=preparation.name
            ),
            Phrase("± gives the 95% interval by bootstrap, from ten segments up."),
        ]
        if len(ranked) > 1:
            ranked.append((Phrase("Oracle"), self.oracle()))
            notes.append(Phrase("The oracle takes each segment from the system with the best BLEU for it."))
        rows = [[name, *(with_margin(each.estimate) for each in scores.values())] for name, scores in ranked]
        chart = Bars(Phrase("Scores by chrF"), [(name, scores[DECIDING].estimate) for name, scores in ranked])
        return Section(Phrase("Scores"), [_heading(), *rows], [chart], notes)

    def _independent_scores(self) -> Section:
        segments = self.trial.independent
        rows = [
            [name, *(with_margin(each.on(segments).estimate) for each in self.systems[name].values())]
            for name in self.ranking
        ]
        note = Phrase("Segments whose references favour no system: {count}.", count=len(segments))
        return Section(Phrase("Without the post-edits"), [_heading(), *rows], notes=[note])

    def _significance(self) -> Section:
        best, *others = self.ranking

        def difference(name: str, metric: Metric) -> str:
            gap = self.systems[name][metric].score - self.systems[best][metric].score
            chance = self.p_value(name, metric)
            return f"{gap:+.1f} (p = {figure(chance, 3) if chance else NOTHING})"

        return Section(
            Phrase("Against {name}", name=best),
            [_heading(), *([name, *(difference(name, metric) for metric in Metric)] for name in others)],
            notes=[Phrase("By paired bootstrap. A difference is unlikely to be chance when p is under 0.05.")],
        )


def _figures(scores: Scores) -> dict[str, object]:
    intervals = {metric.key: each.estimate.interval for metric, each in scores.items()}
    return {**{metric.key: each.score for metric, each in scores.items()}, "intervals": intervals}


def _heading() -> list[Text]:
    return [Phrase("System"), *(metric.value for metric in Metric)]
