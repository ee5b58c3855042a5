"""Fit the weights of the ranker's rules, and the calibration of its probabilities. It takes about half a minute.

usage: python -m training.ranking_rules DATA

The rules start from the weights below, and move as far as the treebank and the vowelled text bear out. The network has
seen both, so it is calibrated on CATT's sentences, which it has not. Calibration changes no reading's rank.
"""

import sys
from collections.abc import Iterable
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from training import morphology_labels as labels
from workbench.language.letters import letters_of
from workbench.morphology.candidates import Candidates, passive_clues
from workbench.morphology.context_rules import rule_clues
from workbench.morphology.lexicons import BUILT_IN, Lexicons
from workbench.morphology.network import RULES, ContextNetwork, rule_weights
from workbench.morphology.reading import Source
from workbench.morphology.scoring import Scorer
from workbench.morphology.typed import contradicted
from workbench.storage.home import Home
from workbench.text.words import token_texts

_FIRST = {
    "derived passive": -1.0,
    "often passive": 0.6,
    "name after a title": 3.0,
    "name after a person's verb": 1.0,
    "name after a name": 1.0,
    "name before a name": 1.0,
    "name in a line of descent": 8.0,
    "thing after a title or a person's verb": -3.0,
    "oblique dual that opens a clause": -6.0,
    "person said of a person": 5.0,
    "energetic after a ban": 5.0,
    "energetic said to one person": 9.0,
}
_FIRMNESS = 2.0
_VOWELLED_SENTENCES = 2500


class Examples(NamedTuple):
    """The readings of labelled words, end to end, with their scores but for the rules."""

    owners: np.ndarray
    scores: np.ndarray
    clues: np.ndarray
    is_right: np.ndarray
    is_guess: np.ndarray


def examples(scorer: Scorer, sentences: Iterable[labels.Sentence], *, with_endings: bool = True) -> Examples:
    sentences, candidates = [each for each in sentences if each.words], scorer.candidates
    bare = [[letters_of(word) or word for word in sentence.words] for sentence in sentences]
    scored, context = scorer.in_context(bare)
    clues = rule_clues(bare, scored._replace(scores=scored.scores + context), scorer.traits(scored))
    totals = scored.scores + context
    of_stems = [passive_clues(stem) if ("vox", "p") in stem.values else {} for stem, _ in candidates.stems]
    for rule in _FIRST.keys() - clues.keys():
        clues[rule] = np.array([each.get(rule, 0.0) for each in of_stems])[scored.stems]
        totals -= rule_weights()[rule] * clues[rule]

    @cache
    def has_vowels(word: str, stem: int, inflection: int) -> bool:
        reading = candidates.reading(word, stem, inflection)
        ending = len(reading.prefix.letters + reading.stem.letters) - 1
        return all(place >= ending and not with_endings for place in contradicted(word, reading.vowelled))

    is_right, owners = np.zeros(len(totals), bool), np.full(len(totals), -1)
    tokens = ((sentence, place, word) for sentence in sentences for place, word in enumerate(sentence.words))
    for number, (sentence, place, word) in enumerate(tokens):
        span = slice(*scored.starts[number : number + 2])
        pairs = zip(scored.stems[span].tolist(), scored.inflections[span].tolist(), strict=True)
        if gold := sentence.gold.get(place):
            readings = [candidates.reading(word, *pair) for pair in pairs]
            voice = gold.features.get("vox")
            is_right[span] = [gold.has_lemma(r) and gold.has_class(r) and voice in (None, r.vox) for r in readings]
        elif not sentence.gold and len(word) > 1.4 * len(letters_of(word)) > 0:
            is_right[span] = [has_vowels(word, *pair) for pair in pairs]
        else:
            continue
        owners[span] = number
    kept = owners >= 0
    is_guess = np.array([source is Source.GUESS for _, source in candidates.stems])[scored.stems]
    table = np.stack([clues[rule][kept] for rule in _FIRST], axis=1).astype(float)
    return Examples(
        np.unique(owners[kept], return_inverse=True)[1], totals[kept], table, is_right[kept], is_guess[kept]
    )


def shares(scores: np.ndarray, owners: np.ndarray) -> np.ndarray:
    weights = np.exp(np.clip(scores, -300, 300))
    return weights / np.maximum(np.bincount(owners, weights), 1e-300)[owners]


def fitted_rules(data: Examples) -> np.ndarray:
    """By Newton's method, one weight at a time."""
    is_told = (np.bincount(data.owners, data.is_right) > 0) & (np.bincount(data.owners, abs(data.clues).sum(1)) > 0)
    owners, scores, clues, is_right, _ = (column[is_told[data.owners]] for column in data)
    first = np.array(list(_FIRST.values()))
    weights = first.copy()
    for _ in range(60):
        totals = scores + clues @ weights
        ours, right = shares(totals, owners), shares(np.where(is_right, totals, -300), owners)
        slope = (right - ours) @ clues - _FIRMNESS * (weights - first)
        weights += 0.5 * slope / ((ours * (1 - ours)) @ clues**2 + _FIRMNESS)
    return weights


def calibration(data: Examples, weights: np.ndarray) -> dict[str, float]:
    """The temperature that makes the right readings likeliest."""
    totals = data.scores + data.clues @ weights
    has_right = np.bincount(data.owners, data.is_right) > 0

    def loss(temperature: float) -> float:
        right = np.bincount(data.owners, shares(totals / temperature, data.owners) * data.is_right)
        return float(-np.log(right[has_right] + 1e-3).mean())

    return {"temperature": min(np.arange(0.7, 2.5, 0.05).tolist(), key=loss)}


def coverage(data: Examples, *, guessed: bool) -> float:
    """How often a listed word, or else a guessed one, has a right reading at all."""
    has_right = np.bincount(data.owners, data.is_right) > 0
    is_guessed = np.bincount(data.owners, ~data.is_guess) == 0
    return float(has_right[is_guessed == guessed].mean())


def main(data: Path) -> None:
    lexicon = Lexicons(Home.default()).load(BUILT_IN)
    scorer = Scorer(Candidates(lexicon), ContextNetwork(RULES.with_name("weights.npz")))
    vowelled = islice(labels.vowelled(data), _VOWELLED_SENTENCES)
    weights = fitted_rules(examples(scorer, chain(labels.treebank(data), vowelled)))
    catt = labels.lines(data / "morphology/catt-benchmark/CATT_data_gt.txt.xz")
    unseen = examples(scorer, (labels.Sentence(token_texts(line)) for line in catt), with_endings=False)
    table = dict(zip(_FIRST, weights, strict=True)) | calibration(unseen, weights)
    # Vowels say nothing of a guess, which has none.
    table["listed"] = coverage(unseen, guessed=False)
    table["guessed"] = coverage(examples(scorer, labels.treebank(data)), guessed=True)
    rows = "".join(f"{rule}\t{weight:.3g}\n" for rule, weight in table.items())
    RULES.write_text(f"# Written by training/ranking_rules.py: a rule, and its weight.\n{rows}", "utf-8")
    print(rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
