"""Count the statistical Arabizi model and the word statistics into models/arabizi.

    python -m training.arabizi WORDFREQ_DATA_FOLDER WORDS.tsv SHARED_DATA_FOLDER OUT_WORDS.tsv

The model first learns from rule-made Arabizi. It then reads real Arabizi, for which no Arabic script is given, and its
own readings join the word statistics. OUT_WORDS.tsv, with those words, is what the network trains on.
"""

import csv
import io
import math
import sys
import tarfile
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, islice
from pathlib import Path
from random import Random

from training.arabizi_rules import ListedWord, entries, sampled
from training.arabizi_words import frequencies
from training.corpora import read_bitext, read_text
from workbench.clients import Owner
from workbench.dialect.arabizi.candidates import STATISTICS, Method, Speller
from workbench.dialect.arabizi.corrections import Corrections
from workbench.dialect.arabizi.letters import place_of
from workbench.dialect.arabizi.listed import listed_forms
from workbench.dialect.arabizi.transliterator import Transliterator
from workbench.dialect.arabizi.typed import key_of
from workbench.dialect.tables import write_table
from workbench.morphology.analysis import Morphology
from workbench.statistics.ngrams import NgramModel
from workbench.storage.choices import Choices
from workbench.storage.home import Home
from workbench.text.script import fold
from workbench.text.words import word_texts

_PAIRS, _FOREIGN_WORDS, _MOROCCAN_SENTENCES, _SHIPPED_WORDS = 250_000, 30_000, 2500, 200_000
_REAL_SHARE = 0.15


def narabizi(path: Path) -> Iterator[list[list[str]]]:
    """Each sentence's rows, without those that stand for several words."""
    for block in read_text(path).split("\n\n"):
        if rows := [row for line in block.split("\n") if (row := line.split("\t"))[0].isdigit()]:
            yield rows


def real_arabizi(data: Path) -> list[str]:
    algerian = narabizi(data / "dialect/narabizi-arabic-script/train_NArabizi.conllu.xz")
    with tarfile.open(data / "dialect/doda-2023-mit/doda.tar.xz") as archive:
        table = archive.extractfile("doda-2023-mit/sentences.csv")
        assert table
        moroccan = [row[-1] for row in islice(csv.reader(io.TextIOWrapper(table, "utf-8")), 1, _MOROCCAN_SENTENCES)]
    return [" ".join(row[1] for row in rows) for rows in algerian] + moroccan


def _write_scores(name: str, chances: Mapping[str, float]) -> None:
    write_table(STATISTICS / name, {key: f"{math.log(chance):.1f}" for key, chance in chances.items()})


def _count_typing(words: Sequence[ListedWord]) -> None:
    typed: Counter[tuple[str, str, str]] = Counter()
    chances: Counter[tuple[str, str]] = Counter()
    for word, chunks in sampled(words, _PAIRS, Random(0)):
        at = 0
        for arabic, latin in chunks:
            typed[place_of(at, at + len(arabic), len(word)), latin, arabic] += 1
            chances[place_of(at, at + 1, len(word)), arabic] += len(arabic) == 1
            at += len(arabic)
        # Several letters can be typed as one wherever they stand together, whether or not they were this time.
        spans = ((start, end) for start in range(len(word)) for end in range(start + 2, min(start + 4, len(word)) + 1))
        chances.update((place_of(start, end, len(word)), word[start:end]) for start, end in spans)
    _write_scores("typing.tsv.xz", {" ".join(key): n / chances[key[0], key[2]] for key, n in typed.items() if n > 1})


def _drawn(chances: Mapping[str, float], count: int) -> list[str]:
    """Words as often as the square root of their frequency: these models speak for the rare ones."""
    return Random(0).choices(list(chances), cum_weights=list(accumulate(map(math.sqrt, chances.values()))), k=count)


def _count_words(words: Counter[str], sentences: Sequence[Sequence[str]]) -> None:
    _write_scores("words.tsv.xz", dict(words.most_common(_SHIPPED_WORDS)))
    NgramModel.train(_drawn(words, 600_000), 5, min_count=2).save(STATISTICS / "letters.npz")
    counts = Counter(word for sentence in sentences for word in sentence)
    common = ([word for word in sentence if counts[word] > 3] for sentence in sentences)
    NgramModel.train(common, 2, min_count=2).save(STATISTICS / "sentences.npz")


def _count_foreign(wordfreq: Path) -> None:
    foreign: Counter[str] = Counter()
    for language in ("fr", "en"):
        for word, chance in islice(frequencies(wordfreq, language).items(), _FOREIGN_WORDS):
            foreign[key_of(word)] += chance / 2 if key_of(word).replace("'", "").isalpha() else 0
    foreign = +foreign
    _write_scores("foreign.tsv.xz", foreign)
    NgramModel.train(_drawn(foreign, 150_000), 4, min_count=2).save(STATISTICS / "foreign-letters.npz")


def _sentences(data: Path) -> list[list[str]]:
    spoken = [arabic for _, arabic, source in read_bitext(data / "bitext/open-bitext.tsv.xz") if source == "tatoeba"]
    egyptian, standard = (read_text(data / f"text/wikipedia-{code}.txt.xz").split("\n") for code in ("arz", "ar"))
    return [word_texts(fold(text)) for text in spoken + egyptian + standard[::8]]


def statistical_reader() -> Transliterator:
    home = Home.default()
    return Transliterator(Speller(Morphology(home).is_known, Method.STATISTICAL), Corrections(Choices(home), Owner()))


def main(wordfreq: Path, listed: Path, data: Path, output: Path) -> None:
    base = entries(listed)
    vowels = {entry.word: entry.vowelled for entry in base}
    words = Counter({entry.word: entry.frequency for entry in base})
    usual = {fold(entry.word): entry.word for entry in reversed(base)}
    for form, chance in listed_forms():
        is_settled = form in words or not (form.startswith("ا") or form.endswith(("ه", "ة")))
        words[form if is_settled else usual.get(fold(form), form)] += chance
    _count_typing(base)
    _count_foreign(wordfreq)
    sentences, real = _sentences(data), real_arabizi(data)
    _count_words(words, sentences)
    reader = statistical_reader()
    readings = [[word for word in reader.words(text) if not word.is_kept] for text in real]
    seen = Counter(word.spellings[0] for reading in readings for word in reading)
    words.update({word: _REAL_SHARE * (times - 0.9) / seen.total() for word, times in seen.items()})
    _count_words(words, sentences + [[fold(word.spellings[0]) for word in reading] for reading in readings])
    lines = (f"{word}\t{chance:.3g}\t{vowels.get(word, '')}\n" for word, chance in words.most_common())
    output.write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:5]))
