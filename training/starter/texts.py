"""The sentence pairs that the starter learns from, each with how often it is drawn."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpora import OPEN_BITEXT, lines, rows
from workbench.models.guided import Decoding
from workbench.models.model import Model
from workbench.models.neural import NeuralEngine
from workbench.shipped import MODELS
from workbench.text.languages import ARABIC, LanguagePair
from workbench.text.script import bare, has_arabic

_BACK_INTO_ARABIC, _BACK_INTO_ENGLISH = 1.5, 1.0
_MOST_WORDS_ALONE = 50


@dataclass(frozen=True)
class Pair:
    english: str
    arabic: str
    into_arabic: float = 1.0
    """Its sampling weight in that direction."""
    into_english: float = 1.0


def bitext(*sources: str) -> Iterator[Pair]:
    """The open bitext, or its rows from these sources, weighted as the model's `SOURCES.tsv` says."""
    with (MODELS / "starter/SOURCES.tsv").open(encoding="utf-8", newline="") as file:
        weights = {row["name"]: float(row["sampling_weight"]) for row in csv.DictReader(file, dialect="excel-tab")}
    for english, arabic, source in rows(f"bitext/{OPEN_BITEXT}"):
        if not sources or source in sources:
            yield Pair(english, arabic, weights[source], weights[source])


def news() -> Iterator[Pair]:
    """The Parallel Universal Dependencies' sentences of news and Wikipedia, whose Arabic has Latin commas."""
    table = "\n".join(lines("morphology/ud-pud/ar_pud-ud-test.conllu.xz"))
    for arabic, english in re.findall(r"(?m)^# original_text = (.*)\n# text_en = (.*)", table):
        if _is_whole(arabic, english):
            yield Pair(english, re.sub(r",(?!\d)", "\N{ARABIC COMMA}", arabic))


def back_translated(model: Path, sentences: Sequence[str], language: str) -> Iterator[Pair]:
    """Sentences of one language with the model's translations, which teach only the direction into that language."""
    languages = LanguagePair().reversed() if language == ARABIC else LanguagePair()
    sentences = [sentence for sentence in sentences if 0 < len(sentence.split()) <= _MOST_WORDS_ALONE]
    found = NeuralEngine(Model.read(model)).hypotheses(sentences, languages, Decoding(beam=1))
    for real, (made, *_) in zip(sentences, found, strict=True):
        words = made.text.split()
        # A translation that is cut short, or that loops, would teach the model to invent.
        if _is_whole(made.text, real) and len(set(words)) > 0.55 * len(words):
            is_arabic = language == ARABIC
            yield (
                Pair(made.text, real, _BACK_INTO_ARABIC, 0)
                if is_arabic
                else Pair(real, made.text, 0, _BACK_INTO_ENGLISH)
            )


def without(held_out: Iterable[tuple[str, str]], pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Each pair once, and none that shares a side with a test."""
    banned, seen = {_key(side) for pair in held_out for side in pair}, set()
    for pair in pairs:
        keys = _key(pair.english), _key(pair.arabic)
        if pair not in seen and banned.isdisjoint(keys) and has_arabic(pair.arabic):
            seen.add(pair)
            yield pair


def _is_whole(translation: str, source: str) -> bool:
    return len(translation) >= 0.6 * len(source)


def _key(text: str) -> str:
    return re.sub(r"[\W_]+", "", bare(text).lower())
