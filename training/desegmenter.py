"""Count the desegmenter's table and language models from Arabic text, as the ranker reads it.

usage: python -m training.desegmenter wikipedia-ar.txt.xz open-bitext.tsv.xz

The lexicon is the default one in WORKBENCH_HOME. The shipped statistics were counted with calima-msa-r13.
"""

import lzma
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from workbench.morphology.analysis import Morphology
from workbench.morphology.reading import Reading
from workbench.morphology.schemes.notation import Normalisation
from workbench.morphology.schemes.segmenting import READING_KEY
from workbench.morphology.schemes.spellings import other_unit
from workbench.morphology.schemes.table import STATISTICS, Body, body_of, write_table
from workbench.statistics.ngrams import NgramModel
from workbench.storage.home import Home
from workbench.text.script import letters_for_presentation_forms
from workbench.text.words import token_texts

HELD_OUT = 4000
"""Wikipedia's first sentences, which are kept for choosing among designs."""
_SHORTEST_SENTENCE = 4


class Word(NamedTuple):
    units: tuple[str, ...]
    body: Body | None
    pos: str
    is_guess: bool


def sentences(wikipedia: Path, bitext: Path) -> list[str]:
    articles, pairs = (lzma.decompress(path.read_bytes()).decode().split("\n") for path in (wikipedia, bitext))
    arabic = [cells[1] for row in pairs if len(cells := row.split("\t")) > 1]
    return [line for line in dict.fromkeys(articles[HELD_OUT:] + arabic) if len(line.split()) >= _SHORTEST_SENTENCE]


def analysed(morphology: Morphology, lines: Iterable[str]) -> Iterator[list[Word]]:
    known: dict[object, Word] = {}
    for readings in morphology.best_readings(token_texts(letters_for_presentation_forms(line)) for line in lines):
        yield [known.get(key := READING_KEY(each)) or known.setdefault(key, _word(each)) for each in readings]


def _word(reading: Reading) -> Word:
    if unit := other_unit(reading.word):
        return Word((unit,), None, reading.pos, False)
    proclitics, body = body_of(reading)
    return Word(body.units(proclitics), body, reading.pos, reading.is_guess)


def build(corpus: list[list[Word]], folder: Path) -> None:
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
    unknown = sorted({word.body.base for word in words if word.body and word.is_guess})
    NgramModel.train(unknown, 4, min_count=3).save(folder / "letters.npz")


if __name__ == "__main__":
    build(list(analysed(Morphology(Home.default()), sentences(*map(Path, sys.argv[1:])))), STATISTICS)
