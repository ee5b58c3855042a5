"""Labelled and unlabelled sentences as the arrays that the disambiguator is trained on."""

import multiprocessing
import re
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import cache
from pathlib import Path

import numpy as np

from training import morphology_labels as labels
from training.lexicon_sources import calima
from workbench.language.letters import letters_of
from workbench.morphology import builtin
from workbench.morphology.candidates import Candidates, Found, lemma_clue, lemma_name, stem_clues, tag_clues
from workbench.morphology.database import read_database
from workbench.morphology.english import English, GlossMatch
from workbench.morphology.enrichment import enriched
from workbench.morphology.entries import lex_of
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.network import clue_slot
from workbench.morphology.reading import Source
from workbench.morphology.vowels import has_vowels

ROW = 64
"""Sentences are packed into rows of this many tokens, with a boundary (word 0) around each."""
FOLDS = 4
_RULED_OUT = 7.0
_UNTRANSLATED = 2.5


class Kind(IntEnum):
    PLAIN = 0
    TRANSLATED = 1
    VOWELLED = 2
    TREEBANK = 3


_READERS: dict[Kind, Callable[[Path], Iterator[labels.Sentence]]] = {
    Kind.PLAIN: labels.plain,
    Kind.TRANSLATED: labels.translated,
    Kind.VOWELLED: labels.vowelled,
    Kind.TREEBANK: labels.treebank,
}


def treebank_frequencies(data: Path) -> dict[str, float]:
    """calima-msa-r13's natural log of each lemma's frequency."""
    found: dict[str, float] = {}
    for lemma, pos, logarithm in re.findall(r" lex:(\S+) .* pos:(\S+) .* pos_lex_logprob:(-\d\S*)", calima(data)):
        name = lemma_name(lex_of(lemma), pos)
        found[name] = max(found.get(name, -np.inf), float(logarithm) * np.log(10))
    return found


@cache
def _lexicon(data: Path, number: int) -> Lexicon:
    return Lexicon(enriched(read_database(calima(data) if number else builtin.database())))


def _judged(
    sentence: labels.Sentence, place: int, found: Found, candidates: Candidates, english: English
) -> tuple[list[float], list[int], list[int]]:
    """Each reading's cost, its gloss match, and its marks: 1 for the right lemma and 2 for the right class."""
    word, nothing = sentence.words[place], [0] * len(found.stems)
    by_stem = {stem: english.match(candidates.stems[stem][0].gloss) for stem in set(found.stems) if sentence.english}
    matches = [int(by_stem[stem]) for stem in found.stems] if by_stem else nothing
    gold = sentence.gold.get(place)
    if not gold and (sentence.english or not has_vowels(word)):
        # The English labels the word here, so it must not be a clue too.
        weak = not sentence.gold and max(matches) >= GlossMatch.INFLECTED
        return [_UNTRANSLATED * (weak and match < GlossMatch.PART) for match in matches], nothing, nothing
    readings = [candidates.reading(word, *numbers) for numbers in zip(found.stems, found.inflections, strict=True)]
    distances = [gold.distance(reading) if gold else reading.typed_disagreement for reading in readings]
    marks = [4 + gold.has_lemma(reading) + 2 * gold.has_class(reading) for reading in readings] if gold else nothing
    least = min(distances)
    return [_RULED_OUT * (distance > least + 0.15) for distance in distances], matches, marks


def _shard(data: Path, kind: Kind, lexicon: int, sentences: list[tuple[int, labels.Sentence]]) -> dict:
    candidates = Candidates(_lexicon(data, lexicon))
    numbers: dict[str, int] = {}
    words = [candidates.of(".")]
    rows: list[list[tuple[int, int]]] = []
    folds: list[int] = []
    judged: tuple[list[float], list[int], list[int]] = ([], [], [])
    for fold, sentence in sentences:
        english, tokens = English(sentence.english), []
        for place, text in enumerate(sentence.words):
            number = numbers.setdefault(letters_of(text) or text, len(words))
            if number == len(words):
                words.append(candidates.of(letters_of(text) or text))
            start = -1
            if kind is not Kind.PLAIN:
                verdicts = _judged(sentence, place, words[number], candidates, english)
                if any(verdicts[0]) or any(verdicts[2]):
                    start = len(judged[0])
                    for column, values in zip(judged, verdicts, strict=True):
                        column.extend(values)
            tokens.append((number, start))
        for start in range(0, len(tokens), ROW - 2):
            piece = [*tokens[start : start + ROW - 2], (0, -1)]
            if not rows or len(rows[-1]) + len(piece) > ROW or folds[-1] != fold:
                rows.append([(0, -1)])
                folds.append(fold)
            rows[-1] += piece
    tags = {features: number for number, features in enumerate({each.features for each in candidates.inflections})}
    tag_of = np.array([tags[inflection.features] for inflection in candidates.inflections])
    return {
        "rows": np.array([row + [(0, -1)] * (ROW - len(row)) for row in rows]),
        "groups": np.array([(kind, lexicon, fold) for fold in folds]),
        "sizes": np.array([len(word.stems) for word in words]),
        "stems": np.array([stem for word in words for stem in word.stems]),
        "tags": tag_of[[inflection for word in words for inflection in word.inflections]],
        "flaws": np.array([flaw for word in words for flaw in word.flaws]),
        "costs": np.array(judged[0], np.float32),
        "matches": np.array(judged[1], np.int64),
        "marks": np.array(judged[2], np.int64),
        "slots": np.array([list(map(clue_slot, stem_clues(*stem))) for stem in candidates.stems]),
        "guessed": np.array([source is Source.GUESS for _, source in candidates.stems]),
        "lemmas": [lemma_clue(*stem) for stem in candidates.stems],
        "tag_clues": [tuple(tag_clues(features)) for features in tags],
    }


def _read_shard(data: Path, kind: Kind, lexicon: int, part: int, parts: int) -> dict:
    numbered = [(number % FOLDS * (kind is Kind.TREEBANK), each) for number, each in enumerate(_READERS[kind](data))]
    return _shard(data, kind, lexicon, sorted(numbered[part::parts], key=lambda pair: pair[0]))


def examples(data: Path, workers: int) -> dict:
    """Gold sentences are read with both lexicons, and the rest with each in turn."""
    parts = max(2, workers // 8 * 3)
    jobs = [(data, kind, part % 2, part, parts) for kind in (Kind.PLAIN, Kind.TRANSLATED) for part in range(parts)]
    jobs += [(data, kind, lexicon, 0, 1) for kind in (Kind.VOWELLED, Kind.TREEBANK) for lexicon in (0, 1)]
    with multiprocessing.Pool(workers) as pool:
        shards = pool.starmap(_read_shard, jobs, chunksize=1)
    words = stems = verdicts = 0
    tags: dict[tuple[str, ...], int] = {}
    for shard in shards:
        shard["rows"] += np.where(shard["rows"] > [0, -1], [words, verdicts], 0)
        shard["stems"] += stems
        shard["tags"] = np.array([tags.setdefault(clues, len(tags)) for clues in shard.pop("tag_clues")])[shard["tags"]]
        words, stems, verdicts = (
            words + len(shard["sizes"]),
            stems + len(shard["slots"]),
            verdicts + len(shard["costs"]),
        )
    names: dict[str, int] = {}
    for shard in shards:
        shard["lemmas"] = np.array([names.setdefault(name, len(names)) for name in shard["lemmas"]])
    joined = {name: np.concatenate([shard[name] for shard in shards]) for name in shards[0]}
    return joined | {"lemma_names": list(names), "tag_clues": list(tags), "frequencies": treebank_frequencies(data)}
