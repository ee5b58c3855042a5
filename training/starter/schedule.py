"""How long and how fast a round of training learns."""

from typing import NamedTuple


class Rate(NamedTuple):
    peak: float
    warm_up: int
    """The steps before the peak."""


class Schedule(NamedTuple):
    seconds: float
    batch_pieces: int
    encoder: Rate = Rate(4e-4, 600)
    """It starts out trained, and is moved gently."""
    the_rest: Rate = Rate(1e-3, 300)
