"""An experiment on a memory, its winner, and its report."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from workbench.errors import Phrase, UserError
from workbench.evaluation.bootstrap import SIGNIFICANT
from workbench.evaluation.metrics import Measurement, combined, oracle_choices
from workbench.evaluation.report import Curves, Report, Section, Text, figure, with_margin
from workbench.learning.phrases.recipe import Recipe
from workbench.learning.phrases.training import current_units
from workbench.memory.memory import Memory
from workbench.morphology.analysis import Morphology
from workbench.morphology.schemes.scheme import Technique, find_scheme, load_schemes
from workbench.progress import Progress, unreported
from workbench.research.schemes.design import Data, Texts, default_schemes, recipes
from workbench.research.schemes.experiment import Experiment, Result, Score
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair


@dataclass(frozen=True)
class Plan:
    languages: LanguagePair
    most_units: int
    schemes: Sequence[str] = ()
    """The paper's, if none is named."""
    techniques: Sequence[Technique] = (Technique.MADA, Technique.BAMA, Technique.REGEX)
    moves_verbs: bool = False
    """Whether to try each recipe with verbs moved too."""
    other_test: Texts = ()


@dataclass(frozen=True)
class Outcome:
    results: Sequence[Result]
    sizes: dict[int, int]
    """The pairs trained on at each share."""
    test_sizes: Sequence[int]

    @classmethod
    def of(cls, data: Data, results: Sequence[Result]) -> Outcome:
        return cls(results, {each.share: data.size(each.share) for each in results}, list(map(len, data.tests)))

    @property
    def recipes(self) -> list[Recipe]:
        return list(dict.fromkeys(result.recipe for result in self.results))

    @property
    def winner(self) -> Recipe:
        """The best on the held-out test, with all the data."""
        return max(self.recipes, key=lambda recipe: self.score(recipe, max(self.sizes)).bleu.score)

    def score(self, recipe: Recipe, share: int, test: int = 0) -> Score:
        return next(each.scores[test] for each in self.results if (each.recipe, each.share) == (recipe, share))

    def oracle(self, share: int, test: int = 0) -> Measurement:
        """The paper's oracle combination, over the schemes by one technique."""
        bleus = [self.score(recipe, share, test).bleu for recipe in self._by_first_technique]
        return combined(bleus, oracle_choices(bleus))

    def rows(self) -> Iterator[dict[str, object]]:
        """The results for JSON: a row for each system and test."""
        winner = self.winner
        for result in self.results:
            for test, score in zip(("held-out", "other"), result.scores, strict=False):
                yield json.loads(result.recipe.as_json()) | {
                    "share": result.share,
                    "pairs": self.sizes[result.share],
                    "test": test,
                    "bleu": score.bleu.score,
                    "interval": score.bleu.estimate.interval,
                    "unknown": score.unknown,
                    "perplexity": score.perplexity,
                    "winner": result.recipe == winner,
                }

    def report(self, name: str) -> Report:
        sections = [section for test in range(len(self.test_sizes)) for section in self._sections(test)]
        return Report(Phrase("Which scheme suits {name}?", name=name), list(self._findings()), sections)

    @property
    def _by_first_technique(self) -> list[Recipe]:
        first = self.recipes[0]
        return [
            each for each in self.recipes if (each.technique, each.moves_verbs) == (first.technique, first.moves_verbs)
        ]

    def _findings(self) -> Iterator[Phrase]:
        share, winner = max(self.sizes), self.winner
        best = self.score(winner, share).bleu
        yield Phrase(
            "The best is {scheme}, with a BLEU of {score}.", scheme=name_of(winner), score=with_margin(best.estimate)
        )
        chances = {each: best.p_against(self.score(each, share).bleu) for each in self.recipes if each != winner}
        if close := [str(name_of(each)) for each, p in chances.items() if p is None or p >= SIGNIFICANT]:
            yield Phrase("Its lead over these may be chance: {schemes}.", schemes=", ".join(close))
        yield Phrase(
            "Taking the best scheme for each sentence would give {score}.", score=figure(self.oracle(share).score)
        )

    def _sections(self, test: int) -> Iterator[Section]:
        def table(cell: Callable[[Score], str]) -> list[list[Text]]:
            heading: list[Text] = [Phrase("Scheme"), *(f"{share}% ({size:,})" for share, size in self.sizes.items())]
            return [heading, *([name_of(r), *(cell(self.score(r, s, test)) for s in self.sizes)] for r in self.recipes)]

        series = [(r.scheme, [self.score(r, s, test).bleu.score for s in self.sizes]) for r in self._by_first_technique]
        oracle = [with_margin(self.oracle(share, test).estimate) for share in self.sizes]
        count = self.test_sizes[test]
        yield Section(
            Phrase("BLEU on the other test. Sentences: {count}", count=count)
            if test
            else Phrase("BLEU on held-out units. Sentences: {count}", count=count),
            [*table(lambda score: with_margin(score.bleu.estimate)), [Phrase("Oracle"), *oracle]],
            [Curves(Phrase("BLEU by the share of the data"), [f"{share}%" for share in self.sizes], series)],
            [Phrase("The margins are 95% intervals. The columns give the pairs trained on.")],
        )
        yield Section(Phrase("Unknown Arabic tokens"), table(lambda score: figure(score.unknown, unit="%")))
        yield Section(
            Phrase("Perplexity of the Arabic"),
            table(lambda score: figure(score.perplexity, 0)),
            notes=[Phrase("It is per token, so it falls as a scheme splits more.")],
        )


def name_of(recipe: Recipe) -> Text:
    return Phrase("{scheme}, verbs moved", scheme=str(recipe)) if recipe.moves_verbs else str(recipe)


def try_schemes(
    home: Home, morphology: Morphology, memory: Memory, plan: Plan, progress: Progress = unreported
) -> Outcome:
    usual, known = default_schemes(plan.languages), load_schemes(home)
    schemes = list(dict.fromkeys(find_scheme(name, known) for name in plan.schemes or usual))
    tried = recipes(schemes, plan.techniques)
    if not tried:
        raise UserError(
            "{scheme} needs an analysis, which REGEX does not give. Use BAMA or MADA.", scheme=schemes[0].name
        )
    if plan.moves_verbs:
        tried += recipes(schemes, plan.techniques, moves_verbs=True)
    pairs = ((source, target) for _, source, target in current_units(memory, plan.languages))
    data = Data.split(pairs, plan.most_units, [plan.other_test] if plan.other_test else [])
    return Outcome.of(data, list(Experiment(home, morphology, plan.languages, data).run(tried, progress)))
