"""Ordering a word's readings."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.morphology.entries import letters_of
from workbench.morphology.lexicon import Lexicon, readings_of
from workbench.morphology.lexicons import Variety
from workbench.morphology.other_tokens import other_reading
from workbench.morphology.reading import Reading, Source
from workbench.shipped import MODELS


class Summary(NamedTuple):
    lemmas: tuple[str, ...]
    roots: tuple[str, ...]
    is_exact: bool


class Ranker:
    def __init__(self, lexicons: dict[Variety, Lexicon]) -> None:
        self.lexicons = lexicons
        rows = [line.split("\t") for line in (MODELS / "disambiguator/counts.tsv").read_text("utf-8").splitlines()]
        self._counts = {(lex, verb == "v"): int(count) for lex, verb, count in rows}
        self.summary = lru_cache(200_000)(self._summary)
        self._scored = lru_cache(50_000)(self._score)

    def frequency(self, lex: str, pos: str) -> float:
        return math.log(self._counts.get((lex, pos == "verb"), 0) + 0.5)

    def rank(self, words: Sequence[str], english: str) -> list[list[tuple[Reading, float]]]:
        return [list(self._scored(word)) for word in words]

    def best(self, sentences: Iterable[Sequence[str]]) -> Iterator[list[Reading]]:
        return ([self._scored(word)[0][0] for word in words] for words in sentences)

    def readings(self, word: str) -> tuple[Reading, ...]:
        return tuple(reading for reading, _ in self._scored(word))

    def _score(self, word: str) -> list[tuple[Reading, float]]:
        if other := other_reading(word):
            return [(other, 1.0)]
        standard = self.lexicons[Variety.STANDARD]
        found = standard.readings(word) or readings_of(word, standard.guesses(letters_of(word)), Source.GUESS)
        readings = list({reading.id: reading for reading in found}.values())
        weights = [
            math.exp(self.frequency(r.lex, r.pos) + 15 * r.is_exact + r.is_guess * (r.pos == "noun_prop") * 2
                     + r.is_guess * (3 * (r.prc0 == "Al_det") + (r.prc2 == "wa_conj") - len(r.suffix.key)))
            * (0.5 if r.prc2 in ("wa_part", "wa_sub") or r.vox == "p" or r.per in "12" or r.enc0[0] in "12" else 1)
            for r in readings
        ]  # fmt: skip
        total = sum(weights)
        return sorted(((r, w / total) for r, w in zip(readings, weights, strict=True)), key=lambda pair: -pair[1])

    def _summary(self, word: str) -> Summary:
        letters = letters_of(word)
        stems = [
            (
                any(prefix.letters + stem.letters + suffix.letters == letters for prefix, suffix in affixes),
                self._counts.get((stem.lex, stem.category[1:2] == "V"), 0),
                stem,
            )
            for stem, affixes in self.lexicons[Variety.STANDARD].matches(letters)
        ]
        stems.sort(key=lambda found: found[:2], reverse=True)
        lemmas = dict.fromkeys(stem.lex for *_, stem in stems)
        roots = dict.fromkeys(stem.root for *_, stem in stems if stem.root)
        return Summary(tuple(lemmas), tuple(roots), bool(stems) and stems[0][0])
