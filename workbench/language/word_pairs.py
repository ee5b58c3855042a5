"""English and Arabic stems that translate each other in a large parallel corpus. It fills the gaps in the glosses."""

import lzma
from collections.abc import Mapping
from functools import cache, lru_cache

from workbench.shipped import MODELS

TABLE = MODELS / "repair" / "word-pairs.tsv.xz"
SUREST = 9
"""A pair's strength is stored as one digit."""


@lru_cache(4096)
def arabic_stems(english_stem: str) -> Mapping[str, float]:
    """Each with a strength from 0 to 1."""
    return {entry[:-1]: int(entry[-1]) / SUREST for entry in _rows().get(english_stem, "").split()}


@cache
def _rows() -> dict[str, str]:
    lines = lzma.decompress(TABLE.read_bytes()).decode().splitlines()
    return {english: arabic for english, _, arabic in (line.partition("\t") for line in lines)}
