"""BLEU, chrF and TER with sacrebleu's default settings, segment by segment, so that they can be resampled."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np
from sacrebleu.metrics import base
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from workbench.evaluation.bootstrap import Estimate, Table, paired_p, resampled_sums
from workbench.evaluation.character_ngrams import match_counts
from workbench.evaluation.edit_rate import QuickTER
from workbench.progress import Progress, unreported

Lines = Sequence[str]
_AT_ONCE = 50


class Metric(Enum):
    BLEU = "BLEU"
    CHRF = "chrF"
    TER = "TER"
    """The only one for which lower is better."""

    @property
    def key(self) -> str:
        return self.name.lower()

    def scorer(self, *, for_sentences: bool = False) -> base.Metric:
        if self is Metric.BLEU:
            return BLEU(effective_order=for_sentences)
        return CHRF() if self is Metric.CHRF else QuickTER()


@dataclass(frozen=True, eq=False)
class Measurement:
    """One output under one metric."""

    metric: Metric
    counts: Table
    """A row for each segment. The score follows from their sum."""

    @cached_property
    def score(self) -> float:
        return float(self._scores(self.counts.sum(axis=0, keepdims=True))[0])

    @property
    def estimate(self) -> Estimate:
        return Estimate.of(self.score, self._resampled)

    @property
    def segment_scores(self) -> Table:
        return self._scores(self.counts, for_sentences=True)

    def on(self, segments: Sequence[int]) -> "Measurement":
        return Measurement(self.metric, self.counts[list(segments)])

    def p_against(self, other: "Measurement") -> float | None:
        """By paired bootstrap, against another output of the same segments. None if they are too few."""
        return paired_p(self.score - other.score, self._resampled - other._resampled)

    @cached_property
    def _resampled(self) -> Table:
        return self._scores(resampled_sums(self.counts))

    def _scores(self, rows: Table, *, for_sentences: bool = False) -> Table:
        scorer = self.metric.scorer(for_sentences=for_sentences)
        return np.array([scorer._compute_score_from_stats(row).score for row in rows.tolist()], np.float64)


def measure(
    metric: Metric, outputs: Sequence[Lines], references: Sequence[Lines], progress: Progress = unreported
) -> list[Measurement]:
    """Each output against all the references. All have the same number of lines, and at least one."""
    count, total = _character_counts if metric is Metric.CHRF else _word_counts, len(references[0])
    parts = []
    for start in range(0, total, _AT_ONCE):
        progress(start, total)
        some = ([lines[start : start + _AT_ONCE] for lines in side] for side in (outputs, references))
        parts.append(count(metric.scorer(), *some))
    return [Measurement(metric, counts) for counts in np.concatenate(parts, axis=1)]


def _word_counts(scorer: base.Metric, outputs: Sequence[Lines], references: Sequence[Lines]) -> Table:
    """By output and segment."""
    rows = []
    for expected, *lines in zip(scorer._cache_references(references), *outputs, strict=True):
        counts = {
            line: scorer._compute_segment_statistics(scorer._preprocess_segment(line), expected) for line in set(lines)
        }
        rows.append([counts[line] for line in lines])
    return np.array(rows, np.float64).swapaxes(0, 1)


def _character_counts(scorer: base.Metric, outputs: Sequence[Lines], references: Sequence[Lines]) -> Table:
    """Each segment is held against the reference that gives it the best score."""

    def best(rows: Sequence[Table]) -> Table:
        return max(rows, key=lambda row: scorer._compute_score_from_stats(row.tolist()).score) if rows[1:] else rows[0]

    tables = ([match_counts(output, reference) for reference in references] for output in outputs)
    return np.array([list(map(best, zip(*own, strict=True))) for own in tables])


def oracle_choices(bleus: Sequence[Measurement]) -> list[int]:
    """For each segment, which output has the highest sentence-level BLEU: the best that combining them could do."""
    return list(map(int, np.argmax([bleu.segment_scores for bleu in bleus], axis=0)))


def combined(measurements: Sequence[Measurement], choices: Sequence[int]) -> Measurement:
    """The measurement of the output that takes each segment from the chosen one of these."""
    counts = np.array([measurement.counts for measurement in measurements])
    return Measurement(measurements[0].metric, counts[list(choices), np.arange(len(choices))])
