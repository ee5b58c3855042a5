"""The neural engine: a model run by CTranslate2 and SentencePiece."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

import ctranslate2
import regex
import sentencepiece

from workbench.engines.model import Model, damaged
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair
from workbench.text.script import (
    DIACRITICS,
    DIRECTION_MARKS,
    FATHATAN,
    KASHIDA,
    deletion_table,
    letters_for_presentation_forms,
)

BEAM = 4
# Models are trained on sentences of about this many pieces at most, and drop clauses from longer ones.
MAX_PIECES = 110
_BATCH_PIECES = 900
_UNSEEN_BY_MODELS = deletion_table(DIRECTION_MARKS + KASHIDA + DIACRITICS.replace(FATHATAN, ""))
_CUTS = [regex.compile(pattern) for pattern in (r"[.!?؟;؛:]$", r"[,،]$")]
_WORD_START = "\N{LOWER ONE EIGHTH BLOCK}"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class NeuralEngine:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._workers = cores()
        try:
            self._source_pieces, self._target_pieces = (
                sentencepiece.SentencePieceProcessor(model_proto=(model.folder / name).read_bytes())
                for name in (model.source_pieces, model.target_pieces)
            )
            # Single-threaded workers are the quickest. The spare one answers the translator while a job is drafted.
            self._translator = ctranslate2.Translator(
                str(model.folder), compute_type="int8", inter_threads=self._workers + 1, intra_threads=1
            )
        except (OSError, RuntimeError, ValueError) as error:
            raise damaged(model.folder) from error

    @property
    def name(self) -> str:
        return self.model.name

    def translate(self, texts: Sequence[str], languages: LanguagePair, progress: Progress = unreported) -> list[str]:
        parts = [list(_short_enough(self._pieces(text))) for text in texts]
        token = self.model.targets[languages.target]
        inputs = [[token, *part] if token else part for text_parts in parts for part in text_parts]
        outputs = iter(self._translate_pieces(inputs, progress))
        return [" ".join(self._text(next(outputs)) for _ in text_parts) for text_parts in parts]

    def _pieces(self, text: str) -> list[str]:
        clean = letters_for_presentation_forms(text).translate(_UNSEEN_BY_MODELS)
        return list(self._source_pieces.encode(clean, out_type=str))

    def _text(self, pieces: list[str]) -> str:
        # A joint vocabulary can give pieces that the target's own SentencePiece model leaves undecoded.
        return " ".join(self._target_pieces.decode_pieces(pieces).replace(_WORD_START, " ").split())

    def _translate_pieces(self, inputs: list[list[str]], progress: Progress) -> list[list[str]]:
        outputs: list[list[str]] = [[] for _ in inputs]
        running: deque[tuple[list[int], Any]] = deque()
        done = 0

        def collect() -> None:
            nonlocal done
            batch, results = running.popleft()
            for index, result in zip(batch, results, strict=True):
                outputs[index] = result.result().hypotheses[0]
            done += len(batch)
            progress(done, len(inputs))

        for batch in _batches(inputs, self._workers):
            if len(running) == self._workers:
                collect()
            running.append((batch, self._submit([inputs[index] for index in batch])))
        while running:
            collect()
        return outputs

    def _submit(self, batch: list[list[str]]) -> Any:
        return self._translator.translate_batch(
            batch,
            asynchronous=True,
            beam_size=BEAM,
            max_input_length=0,
            max_decoding_length=3 * len(batch[0]) + 12,
            disable_unk=True,
        )


def _batches(inputs: list[list[str]], workers: int) -> Iterator[list[int]]:
    """Indexes in batches of like length, longest first, and small enough that every worker gets one."""
    budget = min(_BATCH_PIECES, max(200, sum(map(len, inputs)) // workers))
    order = sorted(range(len(inputs)), key=lambda index: -len(inputs[index]))
    start = 0
    while start < len(order):
        size = max(1, budget // len(inputs[order[start]]))
        yield order[start : start + size]
        start += size


def _short_enough(pieces: list[str]) -> Iterator[list[str]]:
    """The pieces in parts that a model can take, cut after a clause if possible and else before a word."""
    start = 0
    while len(pieces) - start > MAX_PIECES:
        latest_first = range(start + MAX_PIECES, start + MAX_PIECES // 4, -1)
        word_starts = [at for at in latest_first if pieces[at].startswith(_WORD_START)]
        clause_starts = [at for ending in _CUTS for at in word_starts if ending.search(pieces[at - 1])]
        cut = next(iter(clause_starts or word_starts or latest_first))
        yield pieces[start:cut]
        start = cut
    if start < len(pieces):
        yield pieces[start:]
