"""How far a figure would move on another sample of segments."""

import numpy as np
from numpy.typing import NDArray

from workbench.evaluation.report import Estimate

Table = NDArray[np.float64]

SAMPLES = 1000
FEWEST_SEGMENTS = 10
"""Fewer segments than this resample into so few different sets that an interval would mislead."""
SIGNIFICANT = 0.05
# sacrebleu's, so that the intervals are the ones that it prints.
_SEED = 12345


def estimated(value: float, resampled: Table) -> Estimate:
    if not len(resampled):
        return Estimate(value)
    ordered, tail = np.sort(resampled), len(resampled) // 40
    return Estimate(value, (float(ordered[tail]), float(ordered[-tail - 1])))


def resampled_sums(rows: Table) -> Table:
    """The column sums of each resampling of the rows. Tables of one length are resampled alike, and so in pairs."""
    count = len(rows)
    if count < FEWEST_SEGMENTS:
        return rows[:0]
    random = np.random.default_rng(_SEED)
    return np.array([np.bincount(random.integers(count, size=count), minlength=count) @ rows for _ in range(SAMPLES)])


def mean(values: list[float]) -> Estimate:
    return estimated(float(np.mean(values)), resampled_sums(np.array(values, np.float64)) / len(values))


def paired_p(difference: float, resampled_differences: Table) -> float | None:
    """How often chance alone would give so large a difference. Unlike sacrebleu's, it is 1 for equal outputs."""
    if not len(resampled_differences):
        return None
    sizes = np.abs(resampled_differences)
    return (int(np.sum(sizes - sizes.mean() >= abs(difference))) + 1) / (len(sizes) + 1)
