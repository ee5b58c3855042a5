"""The linear models that rank a change's options. `training/repair.py` learns them."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from workbench.shipped import MODELS

WEIGHTS = MODELS / "repair" / "weights.tsv"
_LEANING = 0.7


class Stage(StrEnum):
    SHORTLIST = "shortlist"
    """It asks the engine nothing about an option, and is the only one when there is no engine."""
    FINAL = "final"


def merit(stage: Stage, features: Mapping[str, float]) -> float:
    weights = _weights()[stage]
    # The client's own words go before an engine's by more than chrF alone would teach.
    return _LEANING * features["from_memory"] + sum(weights.get(name, 0) * value for name, value in features.items())


@cache
def _weights() -> dict[Stage, dict[str, float]]:
    (_, *stages), *rows = (line.split("\t") for line in WEIGHTS.read_text("utf-8").splitlines())
    return {Stage(stage): {row[0]: float(row[at]) for row in rows} for at, stage in enumerate(stages, 1)}
