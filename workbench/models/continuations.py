"""The likeliest ways to go on with one sentence's translation, from any point of it, even the middle of a word.

CTranslate2 encodes the source again for every call, which is most of a call's cost. So each call is made to give the
scores of the whole vocabulary at as many points as it can, and those are kept for the next keystrokes.
"""

import heapq
import threading
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any

import ctranslate2
import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from workbench.models.runtime import MOST_PIECES, Runtime
from workbench.text.languages import LanguagePair

Path = tuple[str, ...]
"""The pieces of a translation so far."""

_MOST_BRANCHINGS = 8
_EVEN_ODDS = -0.7
_POINTS_KEPT = 32
# The scores at each point of a longer continuation would take much memory, and seldom be wanted.
_LONGEST_SCORED = 12
_FURTHER = 1.5
"""In natural logs: the least that one more piece is expected to cost. It spares calls that would seldom win."""
_FOR_A_LETTER = 2.0


class Spellings:
    """A model's vocabulary, ordered so that the pieces which fit some letters are found at once."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        order = sorted(range(len(vocabulary)), key=vocabulary.__getitem__)
        self._sorted, self._ids = [vocabulary[at] for at in order], np.array(order, np.int32)

    def id_of(self, piece: str) -> int | None:
        at = bisect_left(self._sorted, piece)
        return int(self._ids[at]) if self._sorted[at : at + 1] == [piece] else None

    def has(self, pieces: Sequence[str]) -> bool:
        return None not in map(self.id_of, pieces)

    def all_but(self, piece_id: int | None) -> list[int]:
        return [each for each in range(len(self._ids)) if each != piece_id]

    def fitting(self, letters: str, scores: NDArray[np.float32]) -> Iterator[tuple[str, float]]:
        """With their scores: the pieces that the letters start with, and the best of those that run past them."""
        for end in range(1, len(letters) + 1):
            if (piece_id := self.id_of(letters[:end])) is not None:
                yield letters[:end], float(scores[piece_id])
        first, last = (bisect_left(self._sorted, letters + bound) for bound in ("\0", "\U0010ffff"))
        if first < last:
            best = first + int(scores[self._ids[first:last]].argmax())
            yield self._sorted[best], float(scores[self._ids[best]])


class Continuations:
    def __init__(self, runtime: Runtime, spellings: Spellings, source: list[str], languages: LanguagePair) -> None:
        self._runtime, self._spellings = runtime, spellings
        self._input = runtime.input(source, languages)
        self._opening = runtime.output_opening(languages)
        self._is_sentence = source[-1][-1] in ".!?؟"
        self.longest = min(MOST_PIECES, 3 * len(source) + 12)
        self._logits = LRUCache[Path, Any](_POINTS_KEPT)
        self._rests = LRUCache[tuple[Path, int], Path](_POINTS_KEPT)
        self._lock = threading.Lock()

    def spell(self, path: Path, letters: str) -> Path | None:
        """The likeliest pieces after `path` whose text starts with `letters`, if a best-first search finds any."""
        # Each: the cost expected, the pieces, the letters left, the cost so far.
        frontier: list[tuple[float, Path, str, float]] = [(0.0, (), letters, 0.0)]
        for _ in range(_MOST_BRANCHINGS):
            if not frontier or not frontier[0][2]:
                break
            _, pieces, left, cost = heapq.heappop(frontier)
            for piece, score in self._spellings.fitting(left, self.scores(path + pieces)):
                longer, rest = (*pieces, piece), left[len(piece) :]
                further = _FURTHER if rest and path + longer not in self._logits else 0
                heapq.heappush(frontier, (cost - score + further, longer, rest, cost - score))
        return next((pieces for _, pieces, left, _ in sorted(frontier) if not left), None)

    def prepare(self, path: Path, letters: str) -> None:
        """Learn what one more letter is likeliest to need, in one call at most, since that letter may come any time."""
        while letters and path in self._logits:
            fitting = self._spellings.fitting(letters, self.scores(path))
            if not (within := {piece: score for piece, score in fitting if len(piece) <= len(letters)}):
                return
            # A piece that takes in more of the letters leaves fewer to pay for.
            piece = max(within, key=lambda piece: within[piece] + _FOR_A_LETTER * len(piece))
            path, letters = (*path, piece), letters[len(piece) :]
        self.scores(path)

    def ends(self, path: Path) -> bool:
        """Whether the translation is likelier to stop here than to go on, which `rest` and `branches` never show."""
        if not path or (self._is_sentence and path[-1][-1].isalnum()):
            return False
        return bool(self.scores(path)[self._spellings.id_of(self._runtime.end_piece)] > _EVEN_ODDS)

    def scores(self, path: Path) -> NDArray[np.float32]:
        """The log probability that each piece of the vocabulary comes next."""
        with self._lock:
            logits = self._logits.get(path)
        if logits is None:
            logits = self._logits_after([*self._opening, *path])
            with self._lock:
                self._logits[path] = logits
        raw = np.array(logits.to_device(ctranslate2.Device.cpu).to(ctranslate2.DataType.float32)).ravel()
        if (unknown := self._spellings.id_of(self._runtime.unknown_piece)) is not None:
            raw[unknown] = -np.inf
        raw -= raw.max()
        raw -= np.log(np.exp(raw).sum())
        return raw

    def rest(self, path: Path, length: int) -> Path:
        """The likeliest next piece, again and again, up to `length` pieces or the end."""
        with self._lock:
            if (rest := self._rests.get((path, length))) is not None:
                return rest
        prefix = [*self._opening, *path]
        result = self._decode(prefix, length, disable_unk=True, return_logits_vocab=length <= _LONGEST_SCORED)
        rest = tuple(result.hypotheses[0][len(prefix) :])
        with self._lock:
            self._rests[path, length] = rest
            for at, logits in enumerate(result.logits[0][1:] if result.logits else (), 1):
                self._logits[path + rest[:at]] = logits
        return rest

    def branches(self, path: Path, count: int, length: int) -> list[Path]:
        """The likeliest next pieces, each continued to `length` pieces or the end."""
        prefix = [*self._opening, *path]
        result = self._decode(prefix, length, num_hypotheses=count, disable_unk=True)
        return [tuple(pieces[len(prefix) :]) for pieces in result.hypotheses]

    def _logits_after(self, prefix: list[str]) -> Any:
        if not prefix:
            return self._decode([], 1, return_alternatives=False, return_logits_vocab=True).logits[0][0]
        # The first step of alternatives gives no logits, so it must be the one that writes the prefix's last piece.
        # That step may not end a translation, so it is left no choice if every other piece counts as an end.
        last = self._spellings.id_of(prefix[-1] if self._spellings.has(prefix[-1:]) else self._runtime.unknown_piece)
        result = self._decode(prefix[:-1], 2, end_token=self._spellings.all_but(last), return_logits_vocab=True)
        return result.logits[0][1]

    def _decode(self, prefix: list[str], length: int, *, return_alternatives: bool = True, **options: object) -> Any:
        """Asking for alternatives makes CTranslate2 take the whole prefix in one pass, and not a piece at a time."""
        return self._runtime.translator.translate_batch(
            [self._input],
            [prefix],
            beam_size=1,
            length_penalty=0,
            max_input_length=0,
            min_decoding_length=0,
            max_decoding_length=len(prefix) + length,
            return_alternatives=return_alternatives,
            **options,
        )[0]
