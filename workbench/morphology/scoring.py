"""Scoring the readings of words, alone and in their sentences, many at a time."""

from collections.abc import Iterable, Sequence
from enum import IntFlag, auto
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.language.letters import letters_of
from workbench.morphology.candidates import FLAWS, Candidates, Found, lemma_clue, stem_bias, tag_clues
from workbench.morphology.entries import NO_CLITIC, Features
from workbench.morphology.network import WIDTH, ContextNetwork, Floats
from workbench.morphology.reading import Source
from workbench.morphology.vowels import has_vowels
from workbench.text.buckwalter import to_arabic
from workbench.text.script import KASHIDA

Numbers = NDArray[np.intp]

_WRONG_VOWEL = 20.0
_NEGLIGIBLE = -7.0
"""A reading whose log probability is below this adds nothing to what the network sees of its word."""
_LONGEST_SENTENCE = 150
_WRONG_MOOD = 5.0
_MOODS = ("i", "s", "j", "u")
_GOVERNORS = {
    to_arabic(conjunction + particle): _MOODS.index(mood) + 1
    for mood, particles in (("s", "ln >n l>n b>n ky lky"), ("j", "lm"))
    for particle in particles.split()
    for conjunction in ("", "w", "f")
}
_SHORTCUTS = np.array([flaw in ("A>", "A<", "A|", "Yy", "hp") for flaw in FLAWS])
_RESPELLING = np.array([0] + [3 if flaw[0] in "Ahy" else 8 for flaw in FLAWS[1:]], np.float32)
"""What a reading that changes a word's spelling pays, besides its flaw's weight, when another keeps it. Writers drop
a hamza or dots far more readily than they add them or choose an alif maqsura."""
_DOUBTED_PASSIVE = 3.0
_SWORN_ENERGETIC, _BARE_ENERGETIC = 6.0, 11.0
"""What the energetic mood pays, which the network never met. Without the lam of an oath it is rarer still."""
_EXCUSED = np.array([-1.0 if flaw.startswith("A") else -3.0 for flaw in FLAWS], np.float32)
"""The most that each shortcut costs in a sentence that already has one."""


class Trait(IntFlag):
    """What the rules of context ask about a reading."""

    NAME = auto()
    PREFIXED = auto()
    """With a conjunction, a preposition or the article."""
    PERSON = auto()
    THING = auto()
    OWNED = auto()
    YOUR = auto()
    """With the pronoun of one person who is spoken to."""
    OBLIQUE_DUAL = auto()
    ENERGETIC = auto()
    SWORN = auto()
    SINGULAR = auto()
    PUNCTUATION = auto()


class Scored(NamedTuple):
    """The readings of a run of tokens, end to end. Those of token n start at `starts[n]`."""

    starts: Numbers
    stems: Numbers
    inflections: Numbers
    flaws: Numbers
    scores: Floats

    def best(self) -> Numbers:
        peaks = np.repeat(np.maximum.reduceat(self.scores, self.starts[:-1]), np.diff(self.starts))
        tops = np.flatnonzero(self.scores >= peaks)
        return tops[np.searchsorted(tops, self.starts[:-1])]


class _Column:
    """An array that grows at its end."""

    def __init__(self, kind: type[np.generic], *shape: int) -> None:
        self.values = np.zeros((256, *shape), kind)
        self.size = 0

    def extend(self, values: Sequence[float] | NDArray[np.generic]) -> None:
        end = self.size + len(values)
        if end > len(self.values):
            grown = np.zeros((2 * end, *self.values.shape[1:]), self.values.dtype)
            grown[: self.size] = self.values[: self.size]
            self.values = grown
        self.values[self.size : end] = values
        self.size = end

    def __getitem__(self, index: Numbers) -> NDArray[Any]:
        return self.values.take(index, axis=0)


class Scorer:
    """Keeps every word that it has met, ready for the network. Not safe to share between threads."""

    def __init__(self, candidates: Candidates, network: ContextNetwork) -> None:
        self.candidates = candidates
        self.words: dict[str, int] = {}
        self._network = network
        self._tag_numbers: dict[Features, int] = {}
        self._firsts, self._inputs = _Column(np.intp), _Column(np.float32, WIDTH)
        self._firsts.extend([0])
        self._stems, self._inflections = _Column(np.int32), _Column(np.int32)
        self._flaws, self._priors = _Column(np.int8), _Column(np.float32)
        self._lemma_rows, self._stem_biases = _Column(np.intp), _Column(np.float32)
        self._guessed, self._governed, self._moods = _Column(np.bool_), _Column(np.int8), _Column(np.int8)
        self._tags, self._tag_biases = _Column(np.intp), _Column(np.float32)
        self._passive, self._traits = _Column(np.bool_), _Column(np.int16)
        self._tag_vectors = [_Column(np.float32, part.shape[1]) for part in network.lemmas]

    def alone(self, words: Sequence[str]) -> Scored:
        """Log probabilities out of context."""
        return self._listed(self._numbers(words))

    def in_context(self, sentences: Sequence[Sequence[str]]) -> tuple[Scored, Floats]:
        """The scores out of context, and what the context adds to each."""
        words = self._numbers(list(chain.from_iterable(sentences)))
        lengths = _piece_lengths(sentences)
        expected = self._network.expectations(self._inputs[words], lengths)
        scored = self._listed(words)
        context = self._agreement(scored, expected)
        return scored, context + self._leniency(scored, lengths) + self._government(scored, words, lengths)

    def traits(self, scored: Scored) -> NDArray[np.int16]:
        return self._traits[self._tags[scored.inflections]]

    def fits(self, sentence: Sequence[str], trials: Sequence[tuple[int, str]]) -> Floats:
        """For each place and word, how much likelier the sentence's other words make that word there, as a log."""
        inputs = self._inputs[self._numbers(sentence)]
        expected = self._network.expectations(inputs, _piece_lengths([sentence]), blind=True)
        scored = self.alone([word for _, word in trials])
        scores = scored.scores + self._agreement(scored, expected[[place for place, _ in trials]])
        return np.asarray(np.logaddexp.reduceat(scores, scored.starts[:-1]))

    def _agreement(self, scored: Scored, expected: Floats) -> Floats:
        vectors = self._vectors(1, scored.stems, scored.inflections)
        return np.asarray(np.einsum("ij,ij->i", vectors, np.repeat(expected, np.diff(scored.starts), axis=0)))

    def _government(self, scored: Scored, words: Numbers, lengths: list[int]) -> Floats:
        """A particle such as `lan` or `lam` settles the mood of the verb after it."""
        wanted = np.roll(self._governed[words], 1)
        wanted[np.cumsum([0, *lengths[:-1]])] = 0
        wanted, moods = np.repeat(wanted, np.diff(scored.starts)), self._moods[self._tags[scored.inflections]]
        return np.asarray(-_WRONG_MOOD * ((wanted > 0) & (moods > 0) & (moods != wanted)), np.float32)

    def _leniency(self, scored: Scored, lengths: list[int]) -> Floats:
        """A sentence with one plain misspelling is likely to have more, so they cost less in it."""
        firsts = np.cumsum([0, *lengths])
        is_careless = np.logical_or.reduceat(_SHORTCUTS[scored.flaws[scored.best()]], firsts[:-1])
        excused = np.repeat(is_careless, np.diff(scored.starts[firsts])) & _SHORTCUTS[scored.flaws]
        paid = self._network.flaws[scored.flaws] - self._respelling(scored)
        refunds = excused * np.maximum(0, _EXCUSED[scored.flaws] - paid)
        # An undotted ya is all that tells `yunohaY` from `yunohiy`, so here it is no evidence of a passive.
        may_lack_dots = np.logical_or.reduceat(excused & (scored.flaws == FLAWS.index("Yy")), scored.starts[:-1])
        doubted = np.repeat(may_lack_dots, np.diff(scored.starts)) & self._passive[self._tags[scored.inflections]]
        return np.asarray(refunds - _DOUBTED_PASSIVE * doubted, np.float32)

    def _respelling(self, scored: Scored) -> Floats:
        is_listed_exactly = (scored.flaws == 0) & ~self._guessed[scored.stems]
        has_exact = np.logical_or.reduceat(is_listed_exactly, scored.starts[:-1])
        return np.asarray(np.repeat(has_exact, np.diff(scored.starts)) * _RESPELLING[scored.flaws])

    def _listed(self, words: Numbers) -> Scored:
        firsts = self._firsts[words]
        sizes = self._firsts[words + 1] - firsts
        starts = np.concatenate([[0], np.cumsum(sizes)])
        places = np.arange(starts[-1]) + np.repeat(firsts - starts[:-1], sizes)
        return Scored(starts, self._stems[places], self._inflections[places], self._flaws[places], self._priors[places])

    def _numbers(self, words: Sequence[str]) -> Numbers:
        if new := [word for word in dict.fromkeys(words) if word not in self.words]:
            self._learn(new, [self.candidates.of(word) for word in new])
        return np.fromiter(map(self.words.__getitem__, words), np.intp, len(words))

    def _learn(self, words: list[str], found: list[Found]) -> None:
        self._describe_new_parts()
        stems, inflections, flaws = (_joined(column) for column in zip(*found, strict=True))
        sizes = [len(each.stems) for each in found]
        starts = np.cumsum([0, *sizes])
        tags = self._tags[inflections]
        affinities = self._network.lemmas[2][self._lemma_rows[stems]] * self._tag_vectors[2][tags]
        scores = self._stem_biases[stems] + self._tag_biases[tags] + self._network.flaws[flaws] + affinities.sum(1)
        scores -= self._respelling(Scored(starts, stems, inflections, flaws, scores))
        for word, start, each in zip(words, starts, found, strict=False):
            span = slice(start, start + len(each.stems))
            if has_vowels(word):
                scores[span] -= _WRONG_VOWEL * self._wrong_vowels(word, each)
            if word.endswith(KASHIDA):  # a proclitic on its own, before a number or a foreign word
                scores[span] -= _WRONG_VOWEL * (flaws[span] > 0)
        scores -= np.repeat(np.maximum.reduceat(scores, starts[:-1]), sizes)
        scores -= np.repeat(np.log(np.add.reduceat(np.exp(scores), starts[:-1])), sizes)
        likely = np.flatnonzero(scores > _NEGLIGIBLE)
        inputs = self._vectors(0, stems[likely], inflections[likely]) * np.exp(scores[likely, None])
        self._inputs.extend(np.add.reduceat(inputs, np.searchsorted(likely, starts[:-1])))
        self._firsts.extend(starts[1:] + self._stems.size)
        self._stems.extend(stems)
        self._inflections.extend(inflections)
        self._flaws.extend(flaws)
        self._priors.extend(scores)
        self._governed.extend([_GOVERNORS.get(letters_of(word), 0) for word in words])
        self.words.update(zip(words, range(len(self.words), len(self.words) + len(words)), strict=True))

    def _wrong_vowels(self, word: str, found: Found) -> Floats:
        readings = (self.candidates.reading(word, *pair) for pair in zip(found.stems, found.inflections, strict=True))
        return np.array([reading.typed_disagreement for reading in readings], np.float32)

    def _vectors(self, part: int, stems: Numbers, inflections: Numbers) -> Floats:
        vectors = self._network.lemmas[part].take(self._lemma_rows[stems], axis=0)
        vectors += self._tag_vectors[part][self._tags[inflections]]
        return vectors

    def _describe_new_parts(self) -> None:
        network, candidates = self._network, self.candidates
        stems = candidates.stems[self._lemma_rows.size :]
        self._lemma_rows.extend([network.lemma_rows.get(lemma_clue(*stem), 0) for stem in stems])
        self._stem_biases.extend([stem_bias(network, *stem) for stem in stems])
        self._guessed.extend([source is Source.GUESS for _, source in stems])
        self._tags.extend([self._tag(each.features) for each in candidates.inflections[self._tags.size :]])

    def _tag(self, features: Features) -> int:
        number = self._tag_numbers.setdefault(features, len(self._tag_numbers))
        if number == self._tag_biases.size:
            rows = [row for clue in tag_clues(features) if (row := self._network.tag_rows.get(clue))]
            traits = _traits(features)
            rarity = _SWORN_ENERGETIC if traits & Trait.SWORN else _BARE_ENERGETIC
            self._tag_biases.extend([self._network.tag_biases[rows].sum() - rarity * bool(traits & Trait.ENERGETIC)])
            self._moods.extend(
                [_MOODS.index(features.mod) + 1 if features.asp == "i" and features.mod in _MOODS else 0]
            )
            self._passive.extend([features.vox == "p"])
            self._traits.extend([traits])
            vector = self._network.tags[rows].sum(0, keepdims=True)
            for column, start in zip(self._tag_vectors, (0, WIDTH, 2 * WIDTH), strict=True):
                column.extend(vector[:, start : start + WIDTH])
        return number


def _traits(f: Features) -> int:
    is_noun = f.pos == "noun"
    held = {
        Trait.NAME: f.pos == "noun_prop" and f.enc0 in NO_CLITIC,
        Trait.PREFIXED: any(clitic not in NO_CLITIC for clitic in (f.prc2, f.prc1, f.prc0)),
        Trait.PERSON: is_noun and f.rat == "r" and f.num == "s",
        Trait.THING: is_noun and f.rat != "r" and f.enc0 in NO_CLITIC,
        Trait.OWNED: f.enc0.endswith("poss"),
        Trait.YOUR: f.enc0.startswith(("2ms", "2fs")),
        Trait.OBLIQUE_DUAL: f.num == "d" and f.cas in ("a", "g") and f.prc1 in NO_CLITIC,
        Trait.ENERGETIC: f.mod in ("e", "x"),
        Trait.SWORN: f.prc1 == "la_emph",
        Trait.SINGULAR: f.num == "s",
        Trait.PUNCTUATION: f.pos == "punc",
    }
    return sum(trait for trait, is_held in held.items() if is_held)


def _piece_lengths(sentences: Sequence[Sequence[str]]) -> list[int]:
    return [
        min(_LONGEST_SENTENCE, len(sentence) - start)
        for sentence in sentences
        for start in range(0, len(sentence), _LONGEST_SENTENCE)
    ]


def _joined(lists: Iterable[list[int]]) -> Numbers:
    return np.fromiter(chain.from_iterable(lists), np.intp)
