"""BLEU, chrF and TER with sacrebleu's default settings, segment by segment, so that they can be resampled."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

import numpy as np
from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.metrics.helpers import extract_all_char_ngrams
from sacrebleu.metrics.lib_ter import translation_edit_rate
from sacrebleu.metrics.ter import TER

from workbench.evaluation.bootstrap import Table, estimated, paired_p, resampled_sums
from workbench.evaluation.report import Estimate
from workbench.evaluation.trial import Lines

Counts = list[Sequence[float]]
"""What a metric counts in one segment, for each of its outputs."""

_BLEU, _TER = BLEU(effective_order=True), TER()
# TER's search for shifts takes seconds on a few hundred words.
_MOST_WORDS_SHIFTED = 100


class Metric(Enum):
    BLEU = "BLEU"
    CHRF = "chrF"
    TER = "TER"
    """The only one for which lower is better."""

    @property
    def key(self) -> str:
        return self.name.lower()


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
        return estimated(self.score, self._resampled)

    @property
    def segment_scores(self) -> Table:
        return self._scores(self.counts, for_sentences=True)

    def on(self, segments: Sequence[int]) -> "Measurement":
        return Measurement(self.metric, self.counts[list(segments)])

    def p_against(self, other: "Measurement") -> float | None:
        """The p-value by paired bootstrap against another output of the same segments. None if they are too few."""
        return paired_p(self.score - other.score, self._resampled - other._resampled)

    @cached_property
    def _resampled(self) -> Table:
        return self._scores(resampled_sums(self.counts))

    def _scores(self, rows: Table, *, for_sentences: bool = False) -> Table:
        if self.metric is Metric.BLEU:
            return _bleu(rows, for_sentences)
        return _chrf(rows) if self.metric is Metric.CHRF else _ter(rows)


def measure(metric: Metric, outputs: Sequence[Lines], references: Sequence[Lines]) -> list[Measurement]:
    """Measure each output against all the references. All have the same number of lines, and at least one."""
    segments = zip(zip(*outputs, strict=True), zip(*references, strict=True), strict=True)
    return measurements(metric, [segment_counts(metric, *segment) for segment in segments])


def segment_counts(metric: Metric, outputs: Lines, references: Lines) -> Counts:
    count = {Metric.BLEU: _bleu_counts, Metric.CHRF: _chrf_counts, Metric.TER: _ter_counts}[metric]
    distinct = list(set(outputs))
    counts = dict(zip(distinct, count(distinct, references), strict=True))
    return [counts[output] for output in outputs]


def measurements(metric: Metric, segments: Sequence[Counts]) -> list[Measurement]:
    """The measurement of each output, from the counts of every segment."""
    return [Measurement(metric, table) for table in np.array(segments, np.float64).swapaxes(0, 1)]


def count_edits(draft: list[str], target: list[str]) -> int:
    """TER's count of insertions, deletions, substitutions and shifts. A very long segment is given no shifts."""
    if draft == target or max(len(draft), len(target)) > _MOST_WORDS_SHIFTED:
        return Levenshtein.distance(draft, target)
    return translation_edit_rate(draft, target)[0]


def oracle_choices(bleus: Sequence[Measurement]) -> list[int]:
    """For each segment, which output has the highest sentence-level BLEU: the best that combining them could do."""
    return list(map(int, np.argmax([bleu.segment_scores for bleu in bleus], axis=0)))


def combined(outputs: Sequence[Measurement], choices: Sequence[int]) -> Measurement:
    """The measurement of the output that takes each segment from the chosen one of these."""
    counts = np.array([output.counts for output in outputs])
    return Measurement(outputs[0].metric, counts[list(choices), np.arange(len(choices))])


def _bleu_counts(outputs: Lines, references: Lines) -> Iterator[Sequence[float]]:
    """The counts of several outputs of one segment, as in `_chrf_counts` and `_ter_counts`."""
    for score in (_BLEU.sentence_score(output, references) for output in outputs):
        yield *score.counts, *score.totals, score.sys_len, score.ref_len


def _bleu(rows: Table, for_sentences: bool) -> Table:
    scores = (
        BLEU.compute_bleu(row[:4], row[4:8], row[8], row[9], _BLEU.smooth_method, effective_order=for_sentences)
        for row in rows.astype(int).tolist()
    )
    return np.array([each.score for each in scores])


def _chrf_counts(outputs: Lines, references: Lines) -> Iterator[Sequence[float]]:
    """sacrebleu gives out no counts for chrF. An output is held against the reference that scores it highest."""
    wanted = [extract_all_char_ngrams(reference, CHRF.CHAR_ORDER) for reference in references]
    for made in (extract_all_char_ngrams(output, CHRF.CHAR_ORDER) for output in outputs):
        rows = [[count for both in zip(made, each, strict=True) for count in _overlap(*both)] for each in wanted]
        yield rows[_chrf(np.array(rows)).argmax()] if rows[1:] else rows[0]


def _overlap(made: Counter[str], wanted: Counter[str]) -> tuple[int, int, int]:
    shared = sum(min(made[ngram], wanted[ngram]) for ngram in made.keys() & wanted.keys())
    return made.total() if wanted else 0, wanted.total(), shared


def _chrf(rows: Table) -> Table:
    """The F-score of the mean precision and recall, over the orders of n-gram that both sides have."""
    made, wanted, shared = (rows[:, column::3] for column in range(3))
    orders = np.maximum(np.count_nonzero(made, axis=1), 1)
    precision, recall = ((shared / np.maximum(each, 1)).sum(axis=1) / orders for each in (made, wanted))
    weighed = CHRF.BETA**2 * precision + recall
    return np.asarray(100 * ((1 + CHRF.BETA**2) * precision * recall / np.where(weighed, weighed, 1)))


def _ter_counts(outputs: Lines, references: Lines) -> Iterator[Sequence[float]]:
    for score in (_TER.sentence_score(output, references) for output in outputs):
        yield score.num_edits, score.ref_length


def _ter(rows: Table) -> Table:
    """Any output for an empty reference scores 100."""
    edits, lengths = rows.T
    return np.asarray(100 * (edits / np.where(lengths, lengths, np.maximum(edits, 1))))
