"""A sentence and its translation, as the numbers that a Marian model reads and writes."""

import json
from dataclasses import dataclass

from workbench.models.model import Model, vocabulary
from workbench.models.pieces import Pieces
from workbench.models.runtime import MOST_PIECES
from workbench.text.languages import LanguagePair


@dataclass(frozen=True)
class Example:
    source: list[int]
    target: list[int]
    """From the start token to the end token."""
    weight: float = 1.0


class Examples:
    def __init__(self, model: Model, languages: LanguagePair) -> None:
        settings = json.loads((model.folder / "config.json").read_bytes())
        self._start, self._end, self._unknown = (settings[f"{name}_token"] for name in ("decoder_start", "eos", "unk"))
        self._openings = model.targets[languages.target].split(), [self._start]
        self._pieces = [Pieces(model.folder / name) for name in (model.source_pieces, model.target_pieces)]
        self._numbers = [
            {piece: number for number, piece in enumerate(vocabulary(model.folder, side))}
            for side in ("source", "target")
        ]

    def __call__(self, pair: tuple[str, str], weight: float = 1.0) -> Example:
        source, target = (
            [numbers.get(piece, numbers[self._unknown]) for piece in (*opening, *cut.of(text)[:MOST_PIECES], self._end)]
            for text, opening, cut, numbers in zip(pair, self._openings, self._pieces, self._numbers, strict=True)
        )
        return Example(source, target, weight)
