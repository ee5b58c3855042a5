"""The chance that each word translates each other, for a batch of sentence pairs and in one direction.

`emissions[j, b, i]` is p(word j | word i) in pair b, and `nulls[j, b]` is p(word j | no word). In the padding of
shorter sentences an emission is 0 and a null is 1.
"""

from functools import cache

import numpy as np

from workbench.statistics.corpus import Array

_NULL = 0.15
_JUMP_DECAY = 1.8


def ibm_model_1(emissions: Array, nulls: Array, lengths: Array) -> Array:
    """IBM Model 1, which ignores word order. `lengths` are those of the sentences that emit."""
    totals = emissions.sum(axis=2) + nulls * (lengths * _NULL / (1 - _NULL)).astype(np.float32)
    posteriors: Array = emissions / totals[:, :, None]
    return posteriors


def hmm(emissions: Array, nulls: Array, lengths: Array) -> Array:
    """Vogel, Ney and Tillmann's hidden Markov model (1996): neighbours translate neighbours."""
    steps, _, width = emissions.shape
    opening, jumps = _jumps(width)
    present = (np.arange(width) < lengths[:, None]).astype(np.float32)
    leaving = (1 - _NULL) / (present @ jumps.T)
    staying = nulls[:, :, None] * np.float32(_NULL)
    linked, scales = np.empty_like(emissions), np.empty_like(staying)
    here = opening * present
    here /= here.sum(axis=1, keepdims=True)
    for step in range(steps):
        arriving = (here * leaving) @ jumps if step else here * (1 - _NULL)
        np.multiply(arriving, emissions[step], out=linked[step])
        here = linked[step] + here * staying[step]
        scales[step] = here.sum(axis=1, keepdims=True)
        here /= scales[step]
    ahead = present.copy()
    for step in reversed(range(steps)):
        ahead /= scales[step]
        linked[step] *= ahead
        ahead = ((emissions[step] * ahead) @ jumps.T) * leaving * present + ahead * staying[step]
    return linked


@cache
def _jumps(width: int) -> tuple[Array, Array]:
    """The weight of starting at each place, and of going from each place to each. One step on is the likeliest."""
    distances = np.arange(width) - np.arange(-1, width)[:, None]
    weights = ((1.0 + abs(distances - 1)) ** -_JUMP_DECAY).astype(np.float32)
    return weights[0], weights[1:]
