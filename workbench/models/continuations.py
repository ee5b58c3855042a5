"""The likeliest ways to go on with one sentence's translation, from any point of it, even the middle of a word."""

import heapq
import weakref
from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial
from typing import Any

from workbench.models.runtime import MOST_PIECES, Runtime
from workbench.text.languages import LanguagePair

Path = tuple[str, ...]
"""The pieces of a translation so far."""

# A list of next pieces costs one pass over the path, and a little for each piece on it.
_SHORT_LIST, _LONG_SHOTS = 32, 24
_OFF_THE_LIST = 2.5
"""In natural logs: how much less likely than the list's last piece one that is not on it is expected to be."""
_MOST_BRANCHINGS = 8
_EVEN_ODDS = -0.7


class Spellings:
    """A model's vocabulary, ordered so that the pieces which fit some letters are found at once."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self._known = frozenset(vocabulary)
        self._sorted = sorted(self._known)
        self._bans = [[piece] for piece in self._sorted]

    def has(self, pieces: Sequence[str]) -> bool:
        return self._known.issuperset(pieces)

    def fitting(self, letters: str) -> set[str]:
        """The pieces that the letters start with, and those that start with the letters."""
        longer = self._sorted[bisect_left(self._sorted, letters) : bisect_left(self._sorted, letters + "\U0010ffff")]
        return {*longer, *self._known.intersection(letters[:end] for end in range(1, len(letters)))}

    def bans_on_all_but(self, pieces: Collection[str]) -> list[list[str]]:
        return [ban for ban in self._bans if ban[0] not in pieces]


class Continuations:
    """What the model answers is kept, since each keystroke asks nearly what the last one did."""

    def __init__(self, runtime: Runtime, source: list[str], languages: LanguagePair) -> None:
        self._runtime = runtime
        self._input = runtime.input(source, languages)
        self._opening = runtime.output_opening(languages)
        self._is_sentence = source[-1][-1] in ".!?؟"
        self.longest = min(MOST_PIECES, 3 * len(source) + 12)
        # Bound weakly, so that a sentence's answers are freed with it and not at the next full collection.
        self.branches = lru_cache(256)(partial(Continuations._branches, weakref.proxy(self)))
        self._found: Callable[[Path], dict[str, float]] = lru_cache(64)(lambda path: {})

    def spell(self, path: Path, letters: str, spellings: Spellings) -> Path | None:
        """The likeliest pieces after `path` whose text starts with `letters`, if a best-first search finds any."""
        # Each: the cost expected, the pieces, the letters left, whether the short list was tried, the cost so far.
        frontier: list[tuple[float, Path, str, bool, float]] = [(0.0, (), letters, False, 0.0)]
        for _ in range(_MOST_BRANCHINGS):
            if not frontier or not frontier[0][2]:
                break
            _, pieces, left, listed, cost = heapq.heappop(frontier)
            short_list = {rest[0]: score for rest, score in self.branches(path + pieces, _SHORT_LIST) if rest}
            if listed:
                steps = self._off_the_list(path + pieces, left, short_list, spellings)
            else:
                steps = {piece: score for piece, score in short_list.items() if _fits(piece, left)}
                heapq.heappush(
                    frontier, (cost - min(short_list.values(), default=0) + _OFF_THE_LIST, pieces, left, True, cost)
                )
            for piece, score in steps.items():
                heapq.heappush(frontier, (cost - score, (*pieces, piece), left[len(piece) :], False, cost - score))
        return next((pieces for _, pieces, left, _, _ in sorted(frontier) if not left), None)

    def ends(self, path: Path) -> bool:
        """Whether the translation is likelier to stop here than to go on, which `branches` never shows."""
        if not path or (self._is_sentence and path[-1][-1].isalnum()):
            return False
        (result,) = self._runtime.translator.score_batch([self._input], [[*self._opening, *path]], max_input_length=0)
        return bool(result.log_probs[-1] > _EVEN_ODDS)

    def _branches(self, path: Path, count: int, length: int = 1, **options: object) -> list[tuple[Path, float]]:
        """The likeliest next pieces, each continued to `length` pieces or the end, with their log probabilities."""
        # Asking for alternatives makes CTranslate2 take the whole path in one pass, and not a piece at a time.
        result = self._decode(
            path, length, return_alternatives=True, num_hypotheses=count, return_scores=True, **options
        )
        start = len(self._opening) + len(path)
        return [(tuple(pieces[start:]), score) for pieces, score in zip(result.hypotheses, result.scores, strict=True)]

    def _off_the_list(
        self, path: Path, letters: str, listed: dict[str, float], spellings: Spellings
    ) -> dict[str, float]:
        """The likeliest pieces that fit the letters and are not `listed`, with their log probabilities."""
        fitting, found = spellings.fitting(letters) - listed.keys(), self._found(path)
        # What was found for the word's first letters serves as long as one of those pieces still holds them all.
        if listed and fitting - found.keys() and not any(piece.startswith(letters) for piece in found):
            wanted = fitting - found.keys()
            # The scores are shared out among the pieces that are not banned, so one of known score gives their scale.
            known = max(listed, key=listed.__getitem__)
            bans = spellings.bans_on_all_but({known, *wanted})
            scores = dict(self._branches(path, 1 + min(len(wanted), _LONG_SHOTS), suppress_sequences=bans))
            shift = listed[known] - scores.pop((known,), 0)
            found.update({pieces[0]: score + shift for pieces, score in scores.items() if pieces})
        return {piece: found[piece] for piece in fitting & found.keys()}

    def _decode(self, path: Path, length: int, **options: object) -> Any:
        prefix = [*self._opening, *path]
        return self._runtime.translator.translate_batch(
            [self._input],
            [prefix],
            beam_size=1,
            length_penalty=0,
            max_input_length=0,
            max_decoding_length=len(prefix) + length,
            disable_unk=True,
            **options,
        )[0]


def _fits(piece: str, letters: str) -> bool:
    return piece.startswith(letters) or letters.startswith(piece)
