"""Sentences to learn from: the treebank's, those whose typed vowels give their endings, and plain ones."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.corpora import FIRST_MEASURED
from training.corpora import read_bitext, read_text
from training.parser.treebank import Part, treebank
from training.usage import is_held_out
from workbench.checks.vocabulary import members
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.inflection.reinflection import reinflect
from workbench.morphology.reading import Reading
from workbench.morphology.vowels import Marks, disagreement, has_vowels, marks_of
from workbench.syntax.clues import clues_of
from workbench.syntax.tags import TAGS, tags_of
from workbench.syntax.words import Word, words_of
from workbench.text.script import has_arabic
from workbench.text.words import Token, token_texts

_LONGEST = 50
_BREAK = re.compile(r"(?<=[.!?\N{ARABIC QUESTION MARK}])\s+|\s\s+:")
_SHARES = {
    "wikipedia": 0.55,
    "qatar_laws": 0.08,
    "manuals": 0.08,
    "tatoeba": 0.1,
    "mt_mmlu_acegpt": 0.07,
    "aquifer_study_notes": 0.04,
    "wikipedia_geneval": 0.04,
    "debian-handbook": 0.02,
    "mozilla-org": 0.02,
}
"""Of the plain text's tokens."""


Opinion = list[np.ndarray]
"""The teacher's likeliest heads of each word, their probabilities, and those of the relations and the tags."""


@dataclass
class Example:
    words: list[Word]
    tags: list[dict[str, str]] = field(default_factory=list)
    """For each word, the values that each tag may have."""
    heads: list[int] = field(default_factory=list)
    relations: list[str] = field(default_factory=list)


def gold(data: Path, morphology: Morphology, part: Part) -> list[Example]:
    return [
        Example(each.words(morphology), each.tags(), [r.head for r in each.rows], [r.relation for r in each.rows])
        for each in treebank(data, part)
    ]


def vowelled_sentences(data: Path) -> list[list[str]]:
    """The tokens of the sentences that are vowelled throughout. CATT's are left out, to measure with."""
    texts = read_text(data / "morphology/tashkeela-msa/aljazeera.txt.xz").splitlines()
    for path in sorted((data / "morphology/wild-diacritics").glob("*.xz")):
        rows = (line.split("\t") for line in read_text(path).splitlines()[1:])
        texts += [f"{before} {word} {after}" for genre, after, _, before, word, *_ in rows if genre != "Poetry"]
    pieces = (token_texts(piece) for text in texts for piece in _BREAK.split(text))
    sentences = {tuple(map(letters_of, tokens)): tokens for tokens in pieces}
    return [
        tokens
        for tokens in sentences.values()
        if 2 <= len(tokens) <= _LONGEST and sum(map(has_vowels, tokens)) > 0.7 * sum(map(has_arabic, tokens)) > 0
    ]


def vowelled(data: Path, morphology: Morphology) -> Iterator[Example]:
    for tokens in vowelled_sentences(data):
        example = Example([])
        bare = [Token(letters_of(token) or token, place, place) for place, token in enumerate(tokens)]
        for token, analysed in zip(tokens, morphology.analyse_tokens(bare), strict=True):
            words = words_of(analysed.best)
            tags = _typed_tags(marks_of(token), analysed.readings) if analysed.best.is_arabic else {}
            example.words += words
            example.tags += [{} if word.clitic else tags for word in words]
        yield example


@cache
def _marks(reading: Reading) -> Marks:
    return marks_of(reading.vowelled)


def _typed_tags(typed: Marks, readings: Sequence[Reading]) -> dict[str, str]:
    """What the vowels leave open. Writers differ about a stem's vowels, so its ending alone may have to do."""
    if not (suiting := _suiting(typed, readings)):
        best = readings[0]
        inner = len(best.prefix.letters) + len(best.stem.letters) - 1
        ending = (*[(False, "")] * inner, *typed[inner:])
        suiting = _suiting(ending, [each for each in readings if each.stem is best.stem]) * (best.pos != "verb")
    found = [tags_of(each.features) for each in suiting]
    return {name: values for name in TAGS if (values := "".join({each.get(name, "") for each in found}))}


def _suiting(typed: Marks, readings: Sequence[Reading]) -> list[Reading]:
    """The readings of the best stem that has these vowels. A verb's last kasra may be a helping vowel."""
    helped = (*typed[:-1], (False, "o")) if typed[-1:] == ((False, "i"),) else typed

    def suits(reading: Reading) -> bool:
        return disagreement(helped if reading.pos == "verb" else typed, _marks(reading)) < 0.2

    first = next(filter(suits, readings), None)
    return [each for each in readings if first and each.stem is first.stem and suits(each)]


def plain(data: Path, morphology: Morphology, size: int) -> Iterator[Example]:
    """About `size` tokens of Wikipedia, laws, manuals and everyday sentences, shuffled."""
    texts = {"wikipedia": read_text(data / "text/wikipedia-ar.txt.xz").splitlines()}
    for _, arabic, source in read_bitext(data / "bitext/open-bitext.tsv.xz"):
        texts.setdefault(source, []).append(arabic)
    manuals = read_bitext(data / "bitext/business-manuals.tsv.xz")
    texts["manuals"] = [arabic for _, arabic, document in manuals if int(document) < FIRST_MEASURED]
    chance = random.Random(0)
    sentences = [each for name, share in _SHARES.items() for each in _sample(texts[name], share * size, chance)]
    chance.shuffle(sentences)
    split = cache(words_of)
    return (Example([word for each in best for word in split(each)]) for best in morphology.best_readings(sentences))


def _sample(texts: Iterable[str], size: float, chance: random.Random) -> Iterator[list[str]]:
    """The sentences that are held out are left for the checks, which weigh the parser's evidence on them."""
    different = list(dict.fromkeys(texts))
    chance.shuffle(different)
    for text in islice(different, int(size)):
        tokens = [letters_of(token) or token for token in token_texts(text)]
        if 3 <= len(tokens) <= _LONGEST and not is_held_out(text) and sum(map(has_arabic, tokens)) > 0.6 * len(tokens):
            yield tokens
            if (size := size - len(tokens)) <= 0:
                return


def other_genders(examples: Iterable[Example], morphology: Morphology) -> dict[tuple[str, ...], tuple[str, ...]]:
    """The clues of each singular adjective, verb and pronoun that agrees, and those that its other gender has."""
    words = {clues_of(word): word for word in {word for example in examples for word in example.words}}
    found = ((clues, word, _other_gender(word.reading, morphology)) for clues, word in words.items() if not word.clitic)
    return {
        clues: clues_of(next(each for each in words_of(other) if not each.clitic))
        for clues, word, other in found
        if other and other.spelling != word.reading.spelling
    }


def _other_gender(reading: Reading, morphology: Morphology) -> Reading | None:
    if reading.pos in ("pron_dem", "pron_rel"):
        kind = "demonstrative" if reading.pos == "pron_dem" else "relative"
        masculine, feminine = members(f"{kind} ms"), members(f"{kind} fs")
        other = dict(zip([*masculine, *feminine], [*feminine, *masculine], strict=False)).get(reading.stem.letters)
        return morphology.readings(other)[0] if other else None
    agrees = reading.pos in ("adj", "adj_num") or (reading.pos, reading.per) == ("verb", "3")
    if not agrees or reading.is_guess or reading.num != "s" or reading.gen not in ("m", "f"):
        return None
    other = reinflect(morphology, reading, gen="f" if reading.gen == "m" else "m")
    return other and replace(other, word=other.spelling)
