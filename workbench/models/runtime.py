"""A model as it runs: loaded by CTranslate2 on the best device, and fed in batches that keep every core busy."""

import json
import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import ctranslate2

from workbench.models.machine import cores, give_back_memory
from workbench.models.model import Family, Model, damaged
from workbench.models.pieces import Pieces
from workbench.models.weights import with_start_token
from workbench.progress import Progress
from workbench.storage.file_names import UNLIMITED
from workbench.text.languages import LanguagePair

MOST_PIECES = 480
"""The most pieces on either side. Models have 512 positions, and fail beyond them."""
_BATCH_PIECES, _LOW_PRIORITY_BATCH_PIECES, _GPU_BATCH_PIECES = 1100, 200, 4000
_LARGE_MODEL_BATCH_PIECES = 400
# Each sentence's scores for the whole vocabulary take as much memory as this many pieces do.
_OVERHEAD_PIECES = 8
_SMALL_BATCH_PIECES = 250
_FEW = 8
# They answer the translator, with a completion and a look-up at once, while a job is drafted.
_SPARE_WORKERS = 2
_TYPING_SECONDS = 3


class Runtime:
    _last_typed = -math.inf
    """When any model was last asked for a completion. They all share the cores."""

    def __init__(self, model: Model, *, low_priority: bool = False) -> None:
        """At low priority it works beside someone who is typing, and leaves them time and memory."""
        self.model, self._low_priority = model, low_priority
        try:
            self.source_pieces = Pieces(model.folder / model.source_pieces)
            shared = model.target_pieces == model.source_pieces
            self.target_pieces = self.source_pieces if shared else Pieces(model.folder / model.target_pieces)
            settings = json.loads((model.folder / "config.json").read_bytes())
            self.end_piece, self.unknown_piece = settings.get("eos_token", "</s>"), settings.get("unk_token", "<unk>")
            self._end = [] if settings.get("add_source_eos") else [self.end_piece]
            # Single-threaded workers are the quickest on a CPU.
            self.translator = self._on_gpu() or self._load(
                compute_type="int8", inter_threads=cores() + _SPARE_WORKERS, intra_threads=1
            )
        except (OSError, RuntimeError, ValueError, MemoryError) as error:
            raise damaged(model.folder) from error
        self._workers, self._batch_pieces = cores(), _LOW_PRIORITY_BATCH_PIECES if self._low_priority else _BATCH_PIECES
        if model.is_large:
            self._batch_pieces = min(self._batch_pieces, _LARGE_MODEL_BATCH_PIECES)
        if self.translator.device != "cpu":
            self._workers, self._batch_pieces = 1, _GPU_BATCH_PIECES

    def opening(self, languages: LanguagePair) -> list[str]:
        """What comes before a sentence's own pieces in the input."""
        model = self.model
        if model.family is Family.M2M100:
            return [model.source_tokens[languages.source]]
        request = model.targets[languages.target]
        return self.source_pieces.of(request) if model.family is Family.T5 else [request] * bool(request)

    def input(self, pieces: Sequence[str], languages: LanguagePair) -> list[str]:
        return [*self.opening(languages), *pieces, *self._end]

    def output_opening(self, languages: LanguagePair) -> list[str]:
        return [self.model.targets[languages.target]] if self.model.family is Family.M2M100 else []

    @staticmethod
    def note_typing() -> None:
        """For the next few seconds, batches at low priority leave a core free."""
        Runtime._last_typed = time.monotonic()

    def in_batches(
        self, lengths: Sequence[int], submit: Callable[[list[int]], Any], progress: Progress, weight: float = 1
    ) -> list[Any]:
        """The result for each input. `submit` starts the work on some indexes, of which the first is the longest.

        `weight` is the memory that a piece of this work takes, against a piece of an ordinary translation.
        """
        results: list[Any] = [None] * len(lengths)
        running: deque[tuple[list[int], Any]] = deque()
        done = 0

        def collect() -> None:
            nonlocal done
            batch, pending = running.popleft()
            for index, result in zip(batch, pending, strict=True):
                results[index] = result.result()
            done += len(batch)
            if self._low_priority and len(lengths) > _FEW:
                give_back_memory()
            progress(done, len(lengths))

        for batch in self._batches(lengths, max(1, weight)):
            while len(running) >= self._most_running():
                collect()
            running.append((batch, submit(batch)))
        while running:
            collect()
        return results

    def _most_running(self) -> int:
        if self._low_priority:
            return max(1, self._workers - (time.monotonic() < Runtime._last_typed + _TYPING_SECONDS))
        # Results are awaited in order, so without a batch to spare a core idles whenever a later one ends first.
        return self._workers + 1

    def _batches(self, lengths: Sequence[int], weight: float) -> Iterator[list[int]]:
        """Indexes in batches of like length, longest first, and small enough that every worker gets one."""
        budget = min(
            int(self._batch_pieces / weight),
            max(_SMALL_BATCH_PIECES, (sum(lengths) + _OVERHEAD_PIECES * len(lengths)) // self._workers),
        )
        order = sorted(range(len(lengths)), key=lambda index: -lengths[index])
        start = 0
        while start < len(order):
            size = max(1, budget // (lengths[order[start]] + _OVERHEAD_PIECES))
            yield order[start : start + size]
            start += size

    def _load(self, **options: object) -> Any:
        folder = self.model.folder
        # Installing gives a model its start token. One that was copied into place gets it here.
        if files := with_start_token(folder):
            files = {path.name: path.read_bytes() for path in folder.glob("*_vocabulary.*")} | files
        # CTranslate2 would put a slash before each name, which Windows refuses in a path of this form.
        if not files and str(folder).startswith(UNLIMITED):
            files = {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
        return ctranslate2.Translator(str(folder), files=files or None, **options)

    def _on_gpu(self) -> Any:
        # A driver is not enough: that cuBLAS is missing, or the memory full, shows only when the model first runs.
        with suppress(RuntimeError, ValueError):
            if ctranslate2.get_cuda_device_count():
                translator = self._load(device="cuda", compute_type="auto", inter_threads=_SPARE_WORKERS)
                translator.translate_batch([self.source_pieces.of("1 2")], max_decoding_length=2)
                return translator
        return None
