"""Train the network that says which gender a sentence wants of a word, on the genders that a corpus gives them.

usage: python -m training.gender wikipedia-ar.txt.xz open-bitext.tsv.xz

Run training.usage first. The lexicon is the default one in WORKBENCH_HOME; the shipped weights used the built-in one.
"""

import gc
import random
import sys
from array import array
from collections import defaultdict
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from training.corpora import read_bitext, read_text
from training.usage import is_held_out
from workbench.checks.grammar.gender import WEIGHTS, GenderNetwork
from workbench.checks.grammar.sites import clues, site_of, stands_to_agree
from workbench.checks.grammar.words import Words, word_of
from workbench.language.stems import forms
from workbench.service.workspace import Workspace
from workbench.storage.home import Home
from workbench.text.languages import LanguagePair
from workbench.text.words import token_texts

_WIKIPEDIA, _BITEXT = 130_000, 110_000
_SLOTS, _LEAST = 44, 12
_WIDTH, _HIDDEN, _BATCH, _EPOCHS, _RATE, _DROPPED = 40, 32, 512, 3, 0.05, 0.25


def sentences(wikipedia: Path, bitext: Path) -> list[tuple[str, str]]:
    lines = read_text(wikipedia).split("\n")
    pairs = [(english, arabic) for english, arabic, _ in read_bitext(bitext) if arabic.count(" ") >= 3]
    chance = random.Random(0)
    return [("", line) for line in chance.sample(lines, _WIKIPEDIA)] + chance.sample(pairs, _BITEXT)


def examples(pairs: list[tuple[str, str]]) -> tuple[list[str], Any, Any, Any]:
    """The clues' names, and for each site its clues' numbers, whether it is feminine and whether it is held out."""
    describe = cache(partial(word_of, Workspace(Home.default()).checker(LanguagePair(), None).context))
    site_at = cache(lambda text: site_of(describe(text)))
    numbers: defaultdict[str, int] = defaultdict(count(1).__next__)
    rows, labels, held = array("i"), [], []
    for english, arabic in pairs:
        texts, source, is_held = token_texts(arabic), forms(english), is_held_out(arabic)
        words = Words(map(describe, texts))
        for at, site in enumerate(map(site_at, texts)):
            if site and stands_to_agree(site, words, at):
                row = [numbers[clue] for clue in clues(site, words, at, source, counted=not is_held)]
                rows.extend((row + [0] * _SLOTS)[:_SLOTS])
                labels.append(site.is_feminine)
                held.append(is_held)
    table = np.array(rows).reshape(-1, _SLOTS)
    kept = np.bincount(table.ravel())[1:] >= _LEAST
    renumbered = np.concatenate([[0], np.cumsum(kept) * kept])
    names = [name for name, is_kept in zip(numbers, kept, strict=True) if is_kept]
    return names, renumbered[table], np.array(labels, np.float32), np.array(held)


def train(names: list[str], table: Any, labels: Any) -> GenderNetwork:
    """Train by Adagrad. Clues that name a word are often dropped, so that the network learns to do without them."""
    chance = np.random.default_rng(0)
    shapes = [(len(names) + 1, _WIDTH), (_WIDTH, _HIDDEN), (_HIDDEN,), (_HIDDEN,)]
    scaled = zip((0.02, 0.2, 0.01, 0.2), shapes, strict=True)
    network = GenderNetwork(*(chance.normal(0, scale, shape).astype(np.float32) for scale, shape in scaled))
    squares = [np.full(shape, 1.0, np.float32) for shape in shapes]
    is_lexical = np.array([False, *(" word " in name or " is " in name for name in names)])
    network.vectors[0] = 0
    for epoch in range(_EPOCHS):
        rate = _RATE / (1 + epoch)
        for batch in np.array_split(chance.permutation(len(table)), len(table) // _BATCH):
            rows = table[batch]
            rows = rows * ~(is_lexical[rows] & (chance.random(rows.shape) < _DROPPED))
            first, second, feminine = network.layers(network.vectors[rows].sum(1))
            error = feminine - labels[batch]
            at_second = np.outer(error, network.output) * (second > 0)
            at_first = at_second @ network.hidden.T * (first > 0)
            places, slots = np.nonzero(rows)
            order = np.argsort(rows[places, slots])
            used, starts = np.unique(rows[places, slots][order], return_index=True)
            gradients = [
                np.add.reduceat(at_first[places[order]], starts),
                first.T @ at_second,
                at_second.sum(0),
                error @ second,
            ]
            for weights, square, gradient, where in zip(
                network, squares, gradients, (used, ..., ..., ...), strict=True
            ):
                square[where] += gradient**2
                weights[where] -= rate * gradient / np.sqrt(square[where])
    return network


def report(network: GenderNetwork, names: list[str], table: Any, labels: Any) -> None:
    feminine = network.layers(network.vectors[table].sum(1))[-1]
    written = np.where(labels, feminine, 1 - feminine)
    roles = np.array(["", *(name[0] for name in names)])[table[:, 1]]
    for role in "avdr":
        shares = written[roles == role]
        for limit in (0.01, 0.02, 0.05):
            print(f"{role} of {len(shares)} at {limit}: {np.mean(shares < limit):.2%} doubted as written,", end=" ")
            print(f"{np.mean(1 - shares < limit):.1%} in the other gender")


def save(network: GenderNetwork, names: list[str]) -> None:
    weights: dict[str, Any] = {name: part.astype(np.float16) for name, part in network._asdict().items()}
    # Rounding lets the file compress to a third.
    weights["vectors"] = (np.round(network.vectors * 128) / 128).astype(np.float16)
    np.savez_compressed(WEIGHTS, clues=np.frombuffer("\n".join(names).encode(), np.uint8), **weights)


def main(wikipedia: Path, bitext: Path) -> None:
    gc.disable()
    names, table, labels, held = examples(sentences(wikipedia, bitext))
    network = train(names, table[~held], labels[~held])
    report(network, names, table[held], labels[held])
    save(network, names)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
