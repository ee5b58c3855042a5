"""The neural character model: a small Transformer from a word's Latin letters to its Arabic ones."""

from collections.abc import Sequence

import ctranslate2

from workbench.shipped import MODELS

_BEAM = 6


class CharacterTransformer:
    def __init__(self) -> None:
        self._model = ctranslate2.Translator(str(MODELS / "arabizi" / "network"), compute_type="int8", intra_threads=1)

    def spellings(self, keys: Sequence[str]) -> list[dict[str, float]]:
        """For each word, its likeliest few spellings, each with ln P(spelling | word)."""
        results = self._model.translate_batch(
            list(map(list, keys)),
            max_batch_size=32,
            beam_size=_BEAM,
            num_hypotheses=_BEAM,
            length_penalty=0,
            max_decoding_length=16,
            return_scores=True,
            disable_unk=True,
        )
        return [dict(zip(map("".join, result.hypotheses), result.scores, strict=True)) for result in results]
