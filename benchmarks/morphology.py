"""Accuracy, vowelling, readiness and speed of the analyser, with each lexicon.

usage: python -m benchmarks.morphology
"""

import csv
import itertools
import lzma
import runpy
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing

from benchmarks.harness import SHARED, WORKBENCH, fresh_home, percentile, report, run
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import letters_of
from workbench.morphology.reading import Reading
from workbench.morphology.vowels import disagreement, marks_of
from workbench.text.script import has_arabic
from workbench.text.words import token_texts, word_texts

SCORER = runpy.run_path(str(SHARED / "tools/score_morphology.py"))
SEGMENT_WORDS = 30

Technique = Callable[[Sequence[list[str]]], Iterable[list[Reading]]]


def techniques(morphology: Morphology) -> dict[str, Technique]:
    def each_word(choose: Callable[[tuple[Reading, ...]], Reading]) -> Technique:
        return lambda sentences: ([choose(morphology.readings(word)) for word in words] for words in sentences)

    return {
        "first in sorted order (BAMA)": each_word(lambda readings: min(readings, key=lambda reading: reading.id)),
        "likeliest out of context": each_word(lambda readings: readings[0]),
        "in context (MADA)": morphology.best_readings,
    }


def accuracy(name: str, technique: Technique) -> None:
    with lzma.open(SCORER["ZAEBUC"], "rt", encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if len(row["word"].split()) == 1]
    sentences = [[row["word"].strip() for row in s] for _, s in itertools.groupby(rows, lambda r: r["sentence_index"])]
    pairs = [pair for pair in zip(rows, itertools.chain(*technique(sentences)), strict=True) if pair[1].is_arabic]
    for label, feature, simplified in (("lemma", "lex", SCORER["bare"]), ("word class", "pos", SCORER["word_class"])):
        right = sum(simplified(row[f"gold_{feature}"]) == simplified(getattr(ours, feature)) for row, ours in pairs)
        report(f"  {name}: {label}", 100 * right / len(pairs), "%")


def vowelling(name: str, technique: Technique) -> None:
    """A word is right when it has every vowel and shadda that the gold text gives it."""
    with lzma.open(SHARED / "data/morphology/catt-benchmark/CATT_data_gt.txt.xz", "rt", encoding="utf-8") as file:
        gold = [token_texts(line) for line in file]
    ours = technique([[letters_of(word) or word for word in words] for words in gold])
    pairs = [
        (marks_of(word), marks_of(reading.vowelled), len(marks_of(word)) - 1 - _pronoun_letters(reading))
        for word, reading in zip(itertools.chain(*gold), itertools.chain(*ours), strict=True)
        if has_arabic(word)
    ]
    whole = sum(disagreement(typed, vowelled) < 0.2 for typed, vowelled, _ in pairs)
    stems = sum(disagreement(typed[:ending], vowelled) < 0.2 for typed, vowelled, ending in pairs)
    report(f"  {name}: vowelled right", 100 * whole / len(pairs), "%")
    report(f"  {name}: the same, but for the ending", 100 * stems / len(pairs), "%")


def _pronoun_letters(reading: Reading) -> int:
    last = reading.morphemes[-1]
    return last.end - last.start if reading.enc0[0] in "123" else 0


def segment_times(morphology: Morphology) -> None:
    words = word_texts((SHARED / "data/systems/flores-dev.ar").read_text("utf-8"))
    times = []
    for start in range(0, 200 * SEGMENT_WORDS, SEGMENT_WORDS):
        began = time.process_time()
        morphology.analyse(" ".join(words[start : start + SEGMENT_WORDS]))
        times.append(1000 * (time.process_time() - began))
    report("  a new 30-word segment, every reading: median", percentile(times, 50), "CPU ms", most=20)
    report("  the same: 95th percentile", percentile(times, 95), "CPU ms", most=20)


def main() -> None:
    for added in (SHARED / "data/lexicons/calima-msa-r13", None):
        with fresh_home() as home, closing(Morphology(home)) as morphology:
            print(added.name if added else "the built-in lexicon")
            compiling = run("models", "add", added) if added else run("analyze", "-")
            report("  compiling", compiling.cpu_seconds, "CPU s")
            ready = run("analyze", "-", text="\N{ARABIC LETTER MEEM}\N{ARABIC LETTER NOON}")
            report("  start to first analysis", ready.cpu_seconds, "CPU s", most=1)
            report("  the same: memory", ready.peak_mb, "MB", most=200)
            lemma, word_class = SCORER["score"](WORKBENCH, SCORER["ZAEBUC"])
            report("  score_morphology.py: lemma", lemma, "%", least=96.5 if added else 95.5)
            report("  score_morphology.py: word class", word_class, "%", least=94.5 if added else 93.5)
            morphology.prepare()
            segment_times(morphology)
            for name, technique in techniques(morphology).items():
                accuracy(name, technique)
                vowelling(name, technique)


if __name__ == "__main__":
    main()
