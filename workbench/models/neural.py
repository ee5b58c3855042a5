"""The neural engine: a model run by CTranslate2 and SentencePiece."""

import math
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Any

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from workbench.models.continuations import Continuations, Path, Spellings
from workbench.models.guided import USUAL, Decoding, GuidedEngine, Hypothesis, Score, begun_word, narrow
from workbench.models.model import Model, vocabulary
from workbench.models.pieces import WORD_START, short_enough
from workbench.models.runtime import MOST_PIECES, Runtime
from workbench.progress import Progress, unreported
from workbench.text.languages import LanguagePair
from workbench.text.words import words as words_in

_PIECES_IN_A_WORD = 3
_MOST_REMEMBERED = 1100
"""In searches: two for each sentence of a batch of drafts, and their retries."""
# Scoring holds the whole vocabulary's scores for every piece of the target at once, and small batches are no slower.
_WEIGHT_OF_SCORING = 2


class NeuralEngine(GuidedEngine):
    def __init__(
        self,
        model: Model,
        smaller: Callable[[LanguagePair], GuidedEngine | None] = lambda _: None,
        *,
        low_priority: bool = False,
    ) -> None:
        self.model, self._smaller = model, smaller
        self._runtime = runtime = Runtime(model, low_priority=low_priority)
        self._source, self._target = runtime.source_pieces, runtime.target_pieces
        # The later steps of drafting find a search's n-best list and its attention here.
        self._n_best = LRUCache[tuple[str, LanguagePair, Decoding], list[Hypothesis]](_MOST_REMEMBERED)
        self._attention = LRUCache[str, NDArray[np.float16]](_MOST_REMEMBERED // 2)
        self._lock = threading.Lock()
        self._spellings = spellings = cache(lambda: Spellings(vocabulary(model.folder, "target")))
        self._continuations = lru_cache(1)(
            lambda source, languages: Continuations(runtime, spellings(), runtime.source_pieces.of(source), languages)
        )

    @property
    def name(self) -> str:
        return self.model.name

    @property
    def device(self) -> str:
        return str(self._runtime.translator.device)

    def smaller(self, languages: LanguagePair) -> GuidedEngine:
        return self._smaller(languages) or self

    def hypotheses(
        self,
        texts: Sequence[str],
        languages: LanguagePair,
        decoding: Decoding = USUAL,
        *,
        prefixes: Sequence[str] | None = None,
        progress: Progress = unreported,
    ) -> list[list[Hypothesis]]:
        if prefixes:
            return self._search(texts, languages, decoding, prefixes, progress)
        with self._lock:
            known = {text: self._n_best.get((text, languages, decoding), []) for text in texts}
        new = [text for text, n_best in known.items() if not n_best]
        known.update(zip(new, self._search(new, languages, decoding, None, progress) if new else (), strict=True))
        with self._lock:
            self._n_best.update(((text, languages, decoding), known[text]) for text in new)
        return [list(known[text]) for text in texts]

    def _search(
        self,
        texts: Sequence[str],
        languages: LanguagePair,
        decoding: Decoding,
        prefixes: Sequence[str] | None,
        progress: Progress,
    ) -> list[list[Hypothesis]]:
        runtime, opening = self._runtime, self._runtime.output_opening(languages)
        prefixes = prefixes or [""] * len(texts)
        # A prefix may reach into any part of its text, which is therefore cut only where it has to be.
        parts = [
            list(short_enough(self._source.of(text), MOST_PIECES if prefix else decoding.longest_part))
            for text, prefix in zip(texts, prefixes, strict=True)
        ]
        inputs = [runtime.input(part, languages) for own in parts for part in own]
        forced = [
            opening + (self._target.of(prefix)[-MOST_PIECES // 2 :] if prefix and not at else [])
            for own, prefix in zip(parts, prefixes, strict=True)
            for at in range(len(own))
        ]

        keeps_attention = decoding == narrow(languages)
        # A shortlist has no place for what is forced or banned, and on a GPU it would disturb the calls after it.
        is_shortlisted = not (any(forced) or decoding.banned) and self.device == "cpu"

        def submit(batch: list[int]) -> Any:
            longest = 3 * len(inputs[batch[0]]) + 12 + max(len(forced[index]) for index in batch)
            return runtime.translator.translate_batch(
                [inputs[index] for index in batch],
                [forced[index] or None for index in batch] if any(forced[index] for index in batch) else None,
                asynchronous=True,
                beam_size=decoding.beam,
                num_hypotheses=decoding.beam,
                length_penalty=decoding.length_penalty,
                coverage_penalty=decoding.coverage_penalty,
                repetition_penalty=decoding.repetition_penalty,
                no_repeat_ngram_size=decoding.no_repeat_pieces,
                suppress_sequences=self._bans(decoding) or None,
                max_input_length=0,
                max_decoding_length=min(MOST_PIECES, longest),
                disable_unk=True,
                return_scores=True,
                return_attention=keeps_attention,
                use_vmap=is_shortlisted,
            )

        progress(0, len(inputs))
        found = runtime.in_batches(list(map(len, inputs)), submit, progress, decoding.beam / USUAL.beam)
        with self._lock:
            for given, result in zip(inputs, found, strict=True):
                if keeps_attention:
                    rows = np.array(result.attention[0], np.float16)
                    # In a batch, CTranslate2 gives a sentence the first row of another.
                    rows[:1] = 0
                    self._attention[_key(given, result.hypotheses[0])] = rows
        results = zip(found, forced, strict=True)
        return [
            self._joined(prefix, list(islice(results, len(own)))) for prefix, own in zip(prefixes, parts, strict=True)
        ]

    def score(
        self, pairs: Sequence[tuple[str, str]], languages: LanguagePair, progress: Progress = unreported
    ) -> list[Score]:
        runtime, opening = self._runtime, self._runtime.output_opening(languages)
        owned = {target: self._target.with_owners(target) for target in {target for _, target in pairs}}
        sides = [(self._source.of(source), owned[target][0]) for source, target in pairs]
        parts = [[(source[one], target[other]) for one, other in _parts(source, target)] for source, target in sides]
        inputs = [(runtime.input(source, languages), opening + target) for own in parts for source, target in own]

        def submit(batch: list[int]) -> Any:
            sources, targets = ([inputs[index][side] for index in batch] for side in (0, 1))
            return runtime.translator.score_batch(sources, targets, asynchronous=True, max_input_length=0)

        lengths = [len(source) + len(target) for source, target in inputs]
        results = iter(runtime.in_batches(lengths, submit, progress, _WEIGHT_OF_SCORING))
        scores = []
        for (_, target), own in zip(pairs, parts, strict=True):
            logs = [result.log_probs[len(opening) :] for result in islice(results, len(own))]
            _, owners, count = owned[target]
            tokens = [0.0] * count
            for owner, log in zip(owners, (log for part in logs for log in part[:-1]), strict=False):
                tokens[owner] += log
            scores.append(Score(tuple(tokens), logs[-1][-1] if logs[-1] else 0.0, len(owners)))
        return scores

    def complete(self, source: str, typed: str, languages: LanguagePair, words: int | None = None) -> str:
        if not self._can_follow(source, typed):
            return ""
        self._runtime.note_typing()
        continuations = self._continuations(source, languages)
        cut = len(typed) - len(begun_word(typed))
        path, begun = tuple(self._target.of(typed[:cut])), tuple(self._target.of(typed[cut:]))
        if not begun and continuations.ends(path):
            return ""
        if words == 0:
            continuations.prepare(path, "".join(begun))
            return ""
        spelled = continuations.spell(path, "".join(begun) or WORD_START) or begun
        room = max(_PIECES_IN_A_WORD, continuations.longest - len(path))
        length = min(room, _PIECES_IN_A_WORD * words) if words else room
        path += spelled
        rest = () if continuations.ends(path) else continuations.rest(path, length)
        offer = self._target.text(spelled + rest)[len(self._target.text(begun)) :]
        # Where the search was stopped, its last word may be unfinished.
        return offer if len(rest) < length else offer.rpartition(" ")[0]

    def next_words(self, source: str, typed: str, languages: LanguagePair, count: int = 8) -> list[Hypothesis]:
        if not self._can_follow(source, typed):
            return []
        continuations, path = self._continuations(source, languages), tuple(self._target.of(typed))
        branches = [pieces for pieces in continuations.branches(path, count + 4, 6) if _opens_word(pieces)]
        # One first piece, such as the article, can open many words.
        for first, *_ in [pieces for pieces in branches if pieces[1:] and not _opens_word(pieces[1:])][:3]:
            rests = continuations.branches((*path, first), count // 2 + 1, 5)
            branches += [(first, *rest) for rest in rests if rest and rest[0][0].isalpha()]
        texts = (self._target.text(pieces).partition(" ")[0] for pieces in branches)
        found = list({text[: inside[-1].end]: None for text in texts if (inside := words_in(text))})
        before, *scores = self.score([(source, f"{typed} {word}") for word in ("", *found)], languages)
        ranked = [
            Hypothesis(word, sum(score.tokens[len(before.tokens) :])) for word, score in zip(found, scores, strict=True)
        ]
        return sorted(ranked, key=lambda word: -word.score)[:count]

    def attention(
        self, source: str, target: str, languages: LanguagePair, *, rough: bool = False
    ) -> NDArray[np.float64]:
        runtime = self._runtime
        source_pieces, source_owners, width = self._source.with_owners(source)
        target_pieces, target_owners, height = self._target.with_owners(target)
        weights = np.zeros((height, width))
        left, opening = len(runtime.opening(languages)), runtime.output_opening(languages)
        for columns, rows in _parts(source_pieces, target_pieces):
            if source_pieces[columns] and target_pieces[rows]:
                given = runtime.input(source_pieces[columns], languages)
                seen = self._attention_of(given, opening + target_pieces[rows], rough)[len(opening) :, left:]
                cells = np.ix_(target_owners[rows], source_owners[columns])
                np.add.at(weights, cells, seen[:, : len(source_pieces[columns])])
        shares: NDArray[np.float64] = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
        return shares

    def _attention_of(self, given: list[str], output: list[str], rough: bool) -> NDArray[np.float64]:
        """A row for each piece of the output."""
        with self._lock:
            rows = self._attention.get(_key(given, output)) if rough else None
        if rows is None:
            (result,) = self._runtime.translator.translate_batch(
                [given],
                [output],
                beam_size=1,
                return_alternatives=True,
                return_attention=True,
                max_input_length=0,
                max_decoding_length=len(output) + 1,
            )
            rows = result.attention[0]
        return np.array(rows[: len(output)], np.float64)

    def _can_follow(self, source: str, typed: str) -> bool:
        return 0 < len(self._source.of(source)) <= MOST_PIECES and len(self._target.of(typed)) < MOST_PIECES - 20

    def _bans(self, decoding: Decoding) -> list[list[str]]:
        return [pieces for pieces in map(self._target.of, decoding.banned) if pieces and self._spellings().has(pieces)]

    def _joined(self, prefix: str, parts: list[tuple[Any, list[str]]]) -> list[Hypothesis]:
        """The best of every part put together, then the second best of every part, and so on."""
        found: dict[str, float] = {}
        for rank in range(min((len(result.hypotheses) for result, _ in parts), default=1)):
            pieces = [piece for result, forced in parts for piece in result.hypotheses[rank][len(forced) :]]
            space = " " * (_opens_word(tuple(pieces)) and bool(prefix[-1:].strip()))
            score = sum(result.scores[rank] for result, _ in parts) / max(1, len(parts))
            found.setdefault(prefix + space + self._target.text(pieces), score)
        return [Hypothesis(text, score) for text, score in found.items()]


def _key(given: list[str], output: list[str]) -> str:
    return " ".join([*given, "", *output])


def _opens_word(pieces: Path) -> bool:
    return bool(pieces) and pieces[0].startswith(WORD_START)


def _parts(source: list[str], target: list[str]) -> Iterator[tuple[slice, slice]]:
    """Both sides in as many equal parts as the model's positions demand, which is nearly always one."""
    count = max(1, math.ceil(max(len(source), len(target)) / MOST_PIECES))
    for at in range(count):
        one, other = (slice(len(side) * at // count, len(side) * (at + 1) // count) for side in (source, target))
        yield one, other
