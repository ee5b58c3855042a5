"""Count the desegmenter's table and language models from Arabic text, as the ranker reads it.

usage: python -m training.desegmenter wikipedia-ar.txt.xz open-bitext.tsv.xz

The lexicon is the default one in WORKBENCH_HOME. The shipped statistics were counted with calima-msa-r13.
"""

import lzma
import random
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.corpora import read_bitext, read_text
from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.cues import choice_of, cues, levelled
from workbench.morphology.schemes.notation import Normalisation
from workbench.morphology.schemes.segmenting import READING_KEY
from workbench.morphology.schemes.spellings import letter_units, other_unit
from workbench.morphology.schemes.table import STATISTICS, Body, body_of, write_table
from workbench.statistics.ngrams import NgramModel
from workbench.storage.files import write_file
from workbench.storage.home import Home
from workbench.text.script import letters_for_presentation_forms
from workbench.text.words import token_texts

HELD_OUT = 4000
"""Wikipedia's first sentences, which are kept for choosing among designs."""
_SHORTEST_SENTENCE = 4
_EPOCHS, _RATE, _SCALE = 4, 0.1, 10

Example = tuple[list[str], str]


class CorpusWord(NamedTuple):
    text: str
    units: tuple[str, ...]
    body: Body | None
    is_guess: bool
    is_slip: bool


def sentences(wikipedia: Path, bitext: Path) -> list[str]:
    articles, arabic = read_text(wikipedia).split("\n"), [row[1] for row in read_bitext(bitext)]
    return [line for line in dict.fromkeys(articles[HELD_OUT:] + arabic) if len(line.split()) >= _SHORTEST_SENTENCE]


def analysed(morphology: Morphology, lines: Iterable[str]) -> Iterator[list[CorpusWord]]:
    known: dict[object, CorpusWord] = {}
    for readings in morphology.best_readings(token_texts(letters_for_presentation_forms(line)) for line in lines):
        yield [known.get(key := READING_KEY(each)) or known.setdefault(key, _word(each)) for each in readings]


def _word(reading: Reading) -> CorpusWord:
    if unit := other_unit(reading.word):
        return CorpusWord(reading.word, (unit,), None, False, False)
    proclitics, body = body_of(reading)
    return CorpusWord(reading.spelling, body.units(proclitics), body, reading.is_guess, not reading.is_exact)


def is_careful(sentence: list[CorpusWord]) -> bool:
    """A writer who made one plain slip has made others, which pass for names or for other words."""
    return not any(word.is_slip for word in sentence)


def build(corpus: list[list[CorpusWord]], folder: Path) -> None:
    words = Counter(word for sentence in corpus for word in sentence)
    bodies: Counter[Body] = Counter()
    units: Counter[str] = Counter()
    for word, count in words.items():
        if word.body:
            bodies[word.body] += count
        for unit in word.units:
            units[unit] += count
    reduced = cache(Normalisation.FULLY_REDUCED.apply)
    rivals = Counter(reduced(unit) for unit, count in units.items() if count > 1)
    write_table(folder / "table.tsv.xz", bodies)
    NgramModel.train(
        ([unit if units[unit] > 1 else "" for word in sentence for unit in word.units] for sentence in corpus),
        min_count=2,
        about=lambda unit: rivals[reduced(unit)] > 1,
    ).save(folder / "tokens.npz")
    unknown = sorted({letter_units(word.units, word.body) for word in words if word.body and word.is_guess})
    NgramModel.train(unknown, 4, min_count=2).save(folder / "letters.npz")


def examples(morphology: Morphology, corpus: list[list[CorpusWord]]) -> list[Example]:
    chosen = [sentence for sentence in corpus if any(choice_of(word.body) for word in sentence)]
    levels = ([levelled(word.text, word.body) for word in sentence] for sentence in chosen)
    return [
        (cues(readings, index, word.body), choice_of(word.body))
        for sentence, readings in zip(chosen, morphology.best_readings(levels), strict=True)
        for index, word in enumerate(sentence)
        if word.body and choice_of(word.body)
    ]


def learn_cues(data: list[Example], path: Path) -> None:
    """Logistic regression by AdaGrad, with weights stored as whole numbers."""
    counts = Counter(cue for found, _ in data for cue in found)
    numbers = {cue: number for number, cue in enumerate(cue for cue, count in counts.items() if count > 1)}
    sides = sorted({side for _, side in data})
    rows = [
        (np.array([numbers[cue] for cue in found if cue in numbers], int), sides.index(side)) for found, side in data
    ]
    weights, squares = np.zeros((len(numbers), len(sides))), np.full((len(numbers), len(sides)), 0.1)
    order = random.Random(0)
    for _ in range(_EPOCHS):
        for found, side in order.sample(rows, len(rows)):
            scores = weights[found].sum(0)
            gradient = np.exp(scores - scores.max())
            gradient /= gradient.sum()
            gradient[side] -= 1
            squares[found] += gradient**2
            weights[found] -= _RATE * gradient / np.sqrt(squares[found])
    lines = (
        "\t".join([cue, *(f"{side}\t{weight}" for side, weight in zip(sides, row, strict=True) if weight)])
        for cue, row in sorted(zip(numbers, np.rint(weights * _SCALE).astype(int).tolist(), strict=True))
        if any(row)
    )
    write_file(path, lzma.compress("\n".join(lines).encode()))


def main(wikipedia: Path, bitext: Path) -> None:
    morphology = Morphology(Home.default())
    corpus = list(filter(is_careful, analysed(morphology, sentences(wikipedia, bitext))))
    build(corpus, STATISTICS)
    learn_cues(examples(morphology, corpus), STATISTICS / "cues.tsv.xz")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
