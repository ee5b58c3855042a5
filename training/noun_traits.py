"""Learn which of Buckwalter's noun stems are plural, feminine or rational, with calima-msa-r13 as the teacher.

usage: python -m training.noun_traits PATH/morphology.db.gz
"""

import gzip
import math
import random
import sys
import zlib
from collections import defaultdict
from pathlib import Path

from workbench.morphology import builtin
from workbench.morphology.database import read_database
from workbench.morphology.entries import lex_of
from workbench.morphology.lexicon import Lexicon
from workbench.morphology.stems import TRAITS, clues
from workbench.shipped import RESOURCES
from workbench.text.buckwalter import to_buckwalter

_LABELS = [("num", "p"), ("gen", "f"), ("gen", "m"), ("rat", "r")]
_EPOCHS, _RATE, _LEAST = 6, 0.5, 0.35

Example = tuple[str, list[str], list[bool]]


def examples(teacher: Lexicon) -> list[Example]:
    known = {
        (to_buckwalter(stem.lex), to_buckwalter(stem.diac), stem.category, stem.gloss[:3]): dict(stem.values)
        for stem in teacher.all_stems()
        # The database leaves these undescribed.
        if ("rat", "y") not in stem.values
    }
    found = {
        (stem.lemma_id, stem.diac, stem.category): (stem.lemma_id, clues(stem, lemma), labels)
        for lemma in builtin.lemmas()
        for stem in lemma
        if stem.category.startswith("N")
        and (values := known.get((lex_of(stem.lemma_id), stem.diac, stem.category, stem.gloss[:3])))
        and (labels := [values.get(name) == value for name, value in _LABELS])
    }
    return list(found.values())


def learn(data: list[Example], trait: int) -> dict[str, int]:
    """Logistic regression by AdaGrad, with weights that are whole numbers and mostly zero."""
    weights: dict[str, float] = defaultdict(float)
    squares: dict[str, float] = defaultdict(lambda: 0.1)
    order = random.Random(trait)
    for _ in range(_EPOCHS):
        for _, found, labels in order.sample(data, len(data)):
            error = labels[trait] - (1 + math.tanh(sum(weights[clue] for clue in found) / 2)) / 2
            for clue in found:
                squares[clue] += error**2
                weights[clue] += _RATE * error / math.sqrt(squares[clue])
    return {clue: round(weight * 10) for clue, weight in weights.items() if abs(weight) > _LEAST}


def main(database: Path) -> None:
    data = examples(Lexicon(read_database(gzip.decompress(database.read_bytes()).decode())))
    held_out = [example for example in data if zlib.crc32(example[0].encode()) % 10 == 0]
    rest = [example for example in data if zlib.crc32(example[0].encode()) % 10]
    for trait, name in enumerate(TRAITS):
        weights = learn(rest, trait)
        said = [(sum(weights.get(clue, 0) for clue in found) > 0, labels[trait]) for _, found, labels in held_out]
        right = said.count((True, True))
        precision, recall = right / sum(ours for ours, _ in said), right / sum(theirs for _, theirs in said)
        print(f"{name}: precision {precision:.1%}, recall {recall:.1%} on {len(held_out)} held-out stems")
    learned = [learn(data, trait) for trait in range(len(TRAITS))]
    rows = [[clue, *(str(weights.get(clue, 0)) for weights in learned)] for clue in sorted(set().union(*learned))]
    header = f"# Written by training/noun_traits.py: a clue, and its weight for {', '.join(TRAITS)}.\n"
    table = header + "".join("\t".join(row) + "\n" for row in rows)
    (RESOURCES / "morphology/buckwalter-traits.tsv").write_text(table, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
