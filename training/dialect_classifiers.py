"""Train the classifiers in models/dialect. Run it again after a change to the lists in resources/dialect.

python -m training.dialect_classifiers SHARED_DATA_FOLDER
"""

import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from training.arabizi import real_arabizi, statistical_reader
from training.arabizi_rules import EAST, EGYPT, MAGHREB, romanised
from training.corpora import read_bitext, read_text
from training.dialect_sentences import Speaker, Words
from workbench.dialect.arabizi.candidates import STATISTICS
from workbench.dialect.arabizi.script import in_script
from workbench.dialect.identification import (
    ARABIZI,
    BIAS,
    NGRAM_VALUE,
    SPOKEN,
    WEIGHTS,
    Dialect,
    arabic_keys,
    latin_keys,
    ngrams,
    word_pairs,
)
from workbench.dialect.tables import read_table, write_table
from workbench.text.tagged import TaggedText

MESSAGES = Path(__file__).with_name("dialect_messages")

_STEPS, _RATE, _LEAST_WEIGHT = 80, 0.25, 0.15
_REGIONS = {Dialect.EGYPTIAN: EGYPT, Dialect.LEVANTINE: EAST, Dialect.GULF: EAST, Dialect.MAGHREBI: MAGHREB}
_PLAIN_WORD = re.compile("[\u0621-\u063a\u0641-\u064a]+")
_MADE = 6000
"""How many sentences made by rule each dialect counts as having, whatever the length of its list."""
_WRITTEN = 10
"""How many sentences made by rule one written message is worth."""


class Sample(NamedTuple):
    label: str
    sentences: Sequence[Words]
    weight: float = 1


def fit(samples: Sequence[Sample], labels: Sequence[str], l2: float = 0.15) -> None:
    """Write a classifier of each label against the rest, found by Adam on the whole of the data."""
    rows = [(sample, words) for sample in samples for words in sample.sentences if words]
    # A term is a word or a pair of words. Features add up to terms, and terms to sentences.
    sentences = [[*words, *word_pairs(words)] for _, words in rows]
    seen = Counter(term for sentence in sentences for term in sentence)
    terms = {term: at for at, term in enumerate(term for term in seen if seen[term] > 2 or " " not in term)}
    features: dict[str, int] = defaultdict(lambda: len(features))
    parts = [[term] if " " in term else [f"={term}", *ngrams(term)] for term in terms]
    feature_at = np.array([features[part] for each in parts for part in each])
    feature_of = np.repeat(np.arange(len(terms)), list(map(len, parts)))
    values = np.array([NGRAM_VALUE if at else 1 for each in parts for at in range(len(each))])
    found = [[terms[term] for term in sentence if term in terms] for sentence in sentences]
    term_at, term_of = np.concatenate(found), np.repeat(np.arange(len(rows)), list(map(len, found)))
    scales = np.array([1 / math.sqrt(len(words)) for _, words in rows])
    importance = np.array([sample.weight for sample, _ in rows])
    for label in labels:
        truth = np.array([sample.label == label for sample, _ in rows])
        weights, mean, square = np.zeros((3, len(features) + 1))  # the last is the bias
        for step in range(1, _STEPS + 1):
            of_terms = np.bincount(feature_of, weights[feature_at] * values)
            odds = weights[-1] + scales * np.bincount(term_of, of_terms[term_at])
            errors = importance * ((1 + np.tanh(odds / 2)) / 2 - truth)
            by_term = np.bincount(term_at, (errors * scales)[term_of], len(terms))
            gradient = np.bincount(feature_at, by_term[feature_of] * values) + l2 * weights[:-1]
            gradient = np.append(gradient, errors.sum())
            mean, square = 0.8 * mean + 0.2 * gradient, 0.95 * square + 0.05 * gradient**2
            weights -= _RATE * min(1, 2 - 2 * step / _STEPS) * mean / (np.sqrt(square) + 0.02)
        kept = {name: weight for name, weight in zip(features, weights, strict=False) if abs(weight) > _LEAST_WEIGHT}
        table = {name: f"{weight:.1f}" for name, weight in (kept | {BIAS: weights[-1]}).items()}
        write_table(WEIGHTS / f"{label}.tsv.xz", table)


def _messages(name: str) -> list[str]:
    return (MESSAGES / f"{name}.txt").read_text("utf-8").splitlines()


def _piece(words: Words, longest: int, random: Random) -> Words:
    size = random.randint(1, longest)
    start = random.randint(0, max(0, len(words) - size))
    return words[start : start + size]


def _in_script(texts: Sequence[str]) -> list[Words]:
    reader = statistical_reader()
    return [arabic_keys(in_script(TaggedText(text), reader.words(text)).text) for text in texts]


def _marked(sentences: Sequence[Words], standard: Counter[str]) -> list[Words]:
    """Those in which at least one word in six is far commoner than in Standard text. The rest may be Standard."""
    counts = Counter(word for words in sentences for word in words)
    scale = 15 * counts.total() / standard.total()
    marks = {word for word, times in counts.items() if times > 1 and times > scale * standard[word]}
    return [words for words in sentences if 6 * sum(word in marks for word in words) >= len(words) > 0]


def _made(dialect: Dialect, spoken: Sequence[Words], standard: Counter[str], random: Random) -> list[Words]:
    """Standard sentences put into a dialect, and each of its words among a few Standard ones."""
    speaker = Speaker(
        dialect, {word[2:] for word in standard if word.startswith("سي") and standard[word[1:]] > 5}, random
    )
    said = ((words, speaker.said(words)) for words in spoken[::2])
    made = [new for old, new in said if any(standard[word] < 10 for word in set(new) - set(old))]
    for form in speaker.vocabulary():
        if form and min(standard[word] for word in form) < 10:
            words = _piece(random.choice(spoken), 6, random)
            at = random.randint(0, len(words))
            made.append([*words[:at], *form, *words[at:]])
    return made


def _typed(words: Words, dialect: Dialect, english: Words, random: Random) -> Words:
    """In Arabizi, now and then with an English word."""
    plain = filter(_PLAIN_WORD.fullmatch, words)
    typed = ["".join(latin for _, latin in romanised(word, _REGIONS[dialect], random)) for word in plain]
    if len(typed) > 2 and random.random() < 0.3:
        typed.insert(random.randint(0, len(typed)), random.choice(english))
    return latin_keys(" ".join(typed))


def main(data: Path) -> None:
    random = Random(0)
    bitext = read_bitext(data / "bitext/open-bitext.tsv.xz")
    wikipedia = {code: read_text(data / f"text/wikipedia-{code}.txt.xz").split("\n") for code in ("ar", "arz")}
    spoken = [arabic_keys(arabic) for _, arabic, source in bitext if source == "tatoeba"]
    edited = [arabic for _, arabic, _ in random.sample(bitext, 25_000)] + random.sample(wikipedia["ar"], 15_000)
    written = list(map(arabic_keys, edited))
    standard = Counter(word for words in spoken + written for word in words)
    real = real_arabizi(data)
    found = {
        Dialect.EGYPTIAN: [_piece(arabic_keys(text), 20, random) for text in random.sample(wikipedia["arz"], 20_000)],
        Dialect.MAGHREBI: _in_script(real),
    }
    made = {dialect: _made(dialect, spoken, standard, random) for dialect in Dialect}
    dialects = [
        *(Sample(dialect, made[dialect], _MADE / len(made[dialect])) for dialect in Dialect),
        *(Sample(dialect, list(map(arabic_keys, _messages(dialect))), _WRITTEN) for dialect in Dialect),
        *(Sample(dialect, _marked(sentences, standard), 0.2) for dialect, sentences in found.items()),
    ]
    fit(dialects, list(Dialect), l2=1)
    fit(
        [
            *(sample._replace(label=SPOKEN) for sample in dialects),
            Sample("", spoken + [_piece(words, 30, random) for words in written]),
            Sample("", [_piece(words, 3, random) for words in written]),
            Sample("", list(map(arabic_keys, _messages("standard"))), _WRITTEN),
        ],
        [SPOKEN],
    )
    english = [latin_keys(text[:150]) for text, _, _ in random.sample(bitext, 25_000)]
    foreign = read_table(STATISTICS / "foreign.tsv.xz", float)
    drawn = random.choices(list(foreign), [math.exp(0.7 * score) for score in foreign.values()], k=60_000)
    names = [line.split("\t")[0] for line in read_text(data / "names/wikidata-names.tsv.xz").split("\n")]
    typed = [_typed(words, dialect, drawn, random) for dialect in Dialect for words in made[dialect][::5]]
    typed += [_typed(arabic_keys(text), each, drawn, random) for each in Dialect for text in _messages(each) * 4]
    fit(
        [
            Sample(ARABIZI, typed + list(map(latin_keys, real))),
            Sample(ARABIZI, list(map(latin_keys, _messages(ARABIZI))), _WRITTEN),
            Sample("", english + [_piece(drawn[at : at + 6], 6, random) for at in range(0, len(drawn), 6)]),
            Sample("", list(map(latin_keys, random.sample(names, 5000)))),
            Sample("", list(map(latin_keys, _messages("foreign"))), _WRITTEN),
        ],
        [ARABIZI],
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
