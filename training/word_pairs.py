"""Learns which English and Arabic stems translate each other, by aligning the open bitext."""

import lzma
from collections import Counter, defaultdict
from functools import cache

import numpy as np

from benchmarks.corpora import OPEN_BITEXT, rows
from workbench.language.stems import forms, stem_and_skeleton
from workbench.language.word_pairs import SUREST, TABLE
from workbench.statistics.corpus import Corpus
from workbench.statistics.word_alignment import align
from workbench.text.script import has_arabic

# No one source may outweigh the others, and TICO-19 is kept for measuring.
_MOST_WORDS_OF_A_SOURCE, _LEFT_OUT = 250_000, "tico19_dev"
_LONGEST = 50
_SURE, _LEAST = 0.25, 0.05
"""The geometric mean of the two probabilities, with each count lessened by a half."""


def main() -> None:
    stem = cache(lambda form: stem_and_skeleton(form)[0])
    taken, pairs = Counter[str](), []
    for english, arabic, name in rows(f"bitext/{OPEN_BITEXT}"):
        if name != _LEFT_OUT and taken[name] < _MOST_WORDS_OF_A_SOURCE:
            pair = [tuple(map(stem, forms(side))) for side in (english, arabic)]
            if all(0 < len(side) <= _LONGEST for side in pair):
                taken[name] += len(pair[0])
                pairs.append(pair)
    english, arabic = (Corpus.of(side) for side in zip(*pairs, strict=True))
    _, found = align(english, arabic)
    ids = np.divmod(found.keys, len(arabic.tokens))
    shares = (found.counts - 0.5) / np.sqrt(english.frequencies[ids[0]] * arabic.frequencies[ids[1]])
    table = defaultdict(list)
    for at in np.flatnonzero(shares >= _LEAST):
        one, other = english.tokens[ids[0][at]], arabic.tokens[ids[1][at]]
        if one.isascii() and one.isalpha() and has_arabic(other):
            table[one].append(f"{other}{round(SUREST * min(1, shares[at] / _SURE))}")
    TABLE.write_bytes(lzma.compress("".join(f"{one}\t{' '.join(table[one])}\n" for one in sorted(table)).encode()))
    print(f"{len(pairs):,} sentence pairs gave {sum(map(len, table.values())):,} pairs of stems")


if __name__ == "__main__":
    main()
