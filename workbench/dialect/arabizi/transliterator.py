"""Arabizi in context: which words are Arabic, and the spelling of each."""

import math
from collections.abc import Sequence
from functools import cache

from workbench.dialect.arabizi.candidates import STATISTICS, Candidates, Speller
from workbench.dialect.arabizi.corrections import KEEP, Corrections
from workbench.dialect.arabizi.typed import Word, key_of, latin_words
from workbench.statistics.ngrams import NO_HISTORY, NgramModel
from workbench.text.script import fold

_CONTEXT_WEIGHT = 0.5
_SWITCH = -2.0
"""The price of a change of language between two words."""
_ARABIC_BONUS = 1.5
"""People spell more alike than the rules do, so an Arabic word is likelier than the character model says."""
_MODELS_SAY = 0.4
"""How many corrections the models' own opinion is worth."""
_TRIED = 5

_Path = tuple[float, tuple[str, "_Path"] | None]


class Transliterator:
    def __init__(self, speller: Speller, corrections: Corrections) -> None:
        self._speller, self._corrections = speller, corrections
        self._sentences = _sentence_model()

    def prepare(self, texts: Sequence[str]) -> None:
        """Work out these texts' words together, which is quicker than text by text."""
        self._speller.candidates([key_of(word.text) for text in texts for word in latin_words(text)])

    def words(self, text: str) -> list[Word]:
        tokens = latin_words(text)
        keys = [key_of(token.text) for token in tokens]
        padded = ["", *keys, ""]
        contexts = [f"{before} {after}" for before, after in zip(padded, padded[2:], strict=False)]
        options = list(map(self._options, keys, self._speller.candidates(keys)))
        fixed = map(self._corrections.in_context, keys, contexts)
        chosen = self._best_path([each if one is None else {one: 0} for each, one in zip(options, fixed, strict=True)])
        return [
            Word(token.text, token.start, token.end, _listed(token.text, first, each), context)
            for token, first, each, context in zip(tokens, chosen, options, contexts, strict=True)
        ]

    def typing(self, typed: str, after: str = "") -> list[str]:
        """The spellings of a word that is meant to be Arabic, best first. `after` is the Arabic word before it."""
        key = key_of(typed)
        options = self._options(key, self._speller.candidates([key])[0]) if key else {}
        options.pop(KEEP, None)
        return sorted(options, key=lambda word: -options[word] - self._affinity(after, word))

    def correct(self, word: Word, spelling: str) -> None:
        self._corrections.remember(key_of(word.typed), word.context, KEEP if spelling == word.typed else spelling)

    def prefer(self, typed: str, spelling: str) -> None:
        """Note a spelling that was picked while typing."""
        self._corrections.remember(key_of(typed), "", spelling)

    def _options(self, key: str, candidates: Candidates) -> dict[str, float]:
        arabic = candidates.arabic + _ARABIC_BONUS
        top = max(arabic, candidates.foreign)
        options = {word: score + arabic - top for word, score in candidates.spellings}
        options[KEEP] = candidates.foreign - top
        if counts := self._corrections.counts(key):
            options = {
                word: math.log(counts[word] + _MODELS_SAY * math.exp(max(options.get(word, -99), -99)))
                for word in (*options, *counts)
            }
        return options

    def _best_path(self, options: Sequence[dict[str, float]]) -> list[str]:
        paths: dict[str | None, _Path] = {None: (0, None)}
        for each in options:
            tried = sorted(each, key=lambda word: (word != KEEP, -each[word]))[: _TRIED + 1]
            paths = {
                word: max(
                    ((path[0] + each[word] + self._step(before, word), (word, path)) for before, path in paths.items()),
                    key=lambda path: path[0],
                )
                for word in tried
            }
        chosen, link = [], max(paths.values(), key=lambda path: path[0])[1]
        while link:
            chosen.append(link[0])
            link = link[1][1]
        return chosen[::-1]

    def _step(self, before: str | None, word: str) -> float:
        if before is None:
            return 0
        return _SWITCH if (before == KEEP) != (word == KEEP) else self._affinity(before, word)

    def _affinity(self, before: str, word: str) -> float:
        """How much likelier the word is after that one than anywhere."""
        model, word = self._sentences, fold(word)
        state = model.step(NO_HISTORY, fold(before))[1]
        return _CONTEXT_WEIGHT * (model.step(state, word)[0] - model.step(NO_HISTORY, word)[0])


@cache
def _sentence_model() -> NgramModel:
    return NgramModel.load(STATISTICS / "sentences.npz")


def _listed(typed: str, first: str, options: dict[str, float]) -> tuple[str, ...]:
    ranked = sorted(options, key=lambda word: (word == KEEP, -options[word]))
    return tuple(dict.fromkeys(word or typed for word in (first, *ranked)))
