"""Learns the weights that rank a repair's options, from real fuzzy matches in the manuals' training documents.

Every eighth of those documents is translated, with the others as the memory. An option is worth the chrF that it
gives against the published translation, and the weights maximise the worth that is expected under their softmax.
"""

import random
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace

import numpy as np
from sacrebleu import CHRF

from benchmarks.corpora import DIRECTIONS, FIRST_MEASURED, manuals
from benchmarks.harness import fresh_home
from benchmarks.repair import fuzzy_matches, remember
from workbench.drafting.drafts import machine_translations
from workbench.drafting.repair.bitext import Linker
from workbench.drafting.repair.case import Case
from workbench.drafting.repair.features import Features
from workbench.drafting.repair.ranking import WEIGHTS, Stage
from workbench.drafting.repair.repairer import Repairer, Rival
from workbench.drafting.repair.work import Work
from workbench.memory.cooccurrence import Cooccurrence
from workbench.service.workspace import Workspace

_CHRF = CHRF(beta=1)
"""The usual chrF favours recall, and would teach a repair to leave stale words in."""
_HIGH = 300
_STEPS, _RATE, _DECAY = 400, 0.05, 0.01
_MOST_REGRET = 15
"""In chrF. A short sentence swings further than that on one word, and would outweigh all the others."""

Contest = list[tuple[Features, float]]
"""The features and the worth of each option for one change."""


@dataclass(frozen=True)
class Recorder(Repairer):
    """It goes on from the best option of each shortlist, so that one mistake does not spoil the later examples."""

    references: dict[str, str] = field(default_factory=dict)
    contests: dict[Stage, list[Contest]] = field(default_factory=dict)

    def shortlist(self, work: Work, rivals: Sequence[Rival]) -> list[Rival]:
        self._note(Stage.SHORTLIST, work, _best(rivals))
        return super().shortlist(work, rivals)

    def choose(self, work: Work, rivals: Sequence[Rival]) -> Rival:
        rivals = _best(rivals)
        if rivals[0].score:
            self._note(Stage.FINAL, work, rivals)
        return max(rivals, key=lambda rival: self._worth(work, rival))

    def _note(self, stage: Stage, work: Work, rivals: Sequence[Rival]) -> None:
        if len(rivals) > 1:
            contest = [(dict(rival.features), self._worth(work, rival)) for rival in rivals]
            self.contests.setdefault(stage, []).append(contest)

    def _worth(self, work: Work, rival: Rival) -> float:
        return _CHRF.sentence_score(rival.option.text, [self.references[work.case.source]]).score


def _best(rivals: Sequence[Rival]) -> list[Rival]:
    """Only these are told apart by their features."""
    least = min(rival.lapses for rival in rivals)
    return [rival for rival in rivals if rival.lapses == least]


def learned(contests: Sequence[Contest], names: Sequence[str]) -> np.ndarray:
    """By Adam, from zero."""
    rows = np.array([[features.get(name, 0) for name in names] for own in contests for features, _ in own], float)
    owners = np.repeat(range(len(contests)), list(map(len, contests)))
    starts = np.flatnonzero(np.diff(owners, prepend=-1))
    worths = np.array([worth for own in contests for _, worth in own])
    regrets = np.minimum(np.maximum.reduceat(worths, starts)[owners] - worths, _MOST_REGRET)
    weights, mean, square = np.zeros((3, len(names)))
    for _ in range(_STEPS):
        merits = rows @ weights
        shares = np.exp(merits - np.maximum.reduceat(merits, starts)[owners])
        shares /= np.add.reduceat(shares, starts)[owners]
        expected = np.add.reduceat(shares * regrets, starts)[owners]
        gradient = (shares * (regrets - expected)) @ rows / len(contests) + 2 * _DECAY * weights
        mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
        weights -= _RATE * mean / (np.sqrt(square) + 1e-8)
    return weights


def write(contests: dict[Stage, list[Contest]]) -> None:
    names = sorted({name for own in contests.values() for contest in own for each, _ in contest for name in each})
    columns = [learned(contests[stage], names) for stage in Stage]
    rows = [[name, *(f"{weight:.2f}" for weight in weights)] for name, *weights in zip(names, *columns, strict=True)]
    WEIGHTS.write_text("".join("\t".join(row) + "\n" for row in [["feature", *Stage], *rows]), "utf-8")


def main() -> None:
    pairs = manuals(lambda document: document < FIRST_MEASURED and document % 8 == 3)
    random.Random(1).shuffle(pairs)
    contests: dict[Stage, list[Contest]] = {}
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        memory = remember(workspace, manuals(lambda document: document < FIRST_MEASURED and document % 8 != 3))
        for languages in DIRECTIONS:
            engine = workspace.engines.engine(languages)
            high, low = fuzzy_matches(memory, pairs, languages, _HIGH)
            found = high + low
            drafts = machine_translations(engine, [each.source for each in found], languages)
            cases = [
                Case(each.source, each.match.source.text, each.match.target.text, draft)
                for each, draft in zip(found, drafts, strict=True)
            ]
            linker = Linker(languages, workspace.morphology, [Cooccurrence(memory, languages)])
            references = {each.source: each.reference for each in found}
            for guide, own in ((engine, cases), (None, [replace(case, draft="") for case in cases])):
                Recorder(linker, guide, references=references, contests=contests)(own)
    write(contests)


if __name__ == "__main__":
    main()
