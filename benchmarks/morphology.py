"""Readiness, speed, accuracy and vowelling of the analyser, with each lexicon."""

import gzip
import itertools
import re
import runpy
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing

from benchmarks.corpora import CALIMA, lexicons, lines, zaebuc
from benchmarks.harness import SHARED, WORKBENCH, command_line, milliseconds_each, percentile, report, run
from workbench.language.letters import letters_of
from workbench.morphology.analysis import Morphology
from workbench.morphology.entries import lex_of
from workbench.morphology.reading import Reading
from workbench.morphology.vowels import disagreement, marks_of
from workbench.syntax.sentences import sentence as parsed
from workbench.text.script import has_arabic
from workbench.text.words import Token, token_texts, word_texts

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


def _lemmas_and_classes(name: str, technique: Technique) -> None:
    gold = [[row for row in sentence if len(row["word"].split()) == 1] for sentence in zaebuc()]
    ours = technique([[row["word"].strip() for row in sentence] for sentence in gold if sentence])
    pairs = [pair for pair in zip(itertools.chain(*gold), itertools.chain(*ours), strict=True) if pair[1].is_arabic]
    for label, feature, simplified in (("lemma", "lex", SCORER["bare"]), ("word class", "pos", SCORER["word_class"])):
        right = sum(simplified(row[f"gold_{feature}"]) == simplified(getattr(ours, feature)) for row, ours in pairs)
        report(f"  {name}: {label}", 100 * right / len(pairs), "%")


def _vowelling(name: str, technique: Technique) -> None:
    """A word is right when it has every vowel and shadda that the gold text gives it."""
    gold = list(map(token_texts, lines("morphology/catt-benchmark/CATT_data_gt.txt.xz")))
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


def speed(morphology: Morphology) -> None:
    ready = run("analyze", "-", text="\N{ARABIC LETTER MEEM}\N{ARABIC LETTER NOON}")
    report("  start to first analysis", ready.cpu_seconds, "CPU s", most=1)
    report("  the same: memory", ready.peak_mb, "MB", most=200)
    morphology.prepare()
    words = word_texts(" ".join(lines("systems/flores-dev.ar")))
    segments = (" ".join(words[at : at + SEGMENT_WORDS]) for at in range(0, 200 * SEGMENT_WORDS, SEGMENT_WORDS))
    times = milliseconds_each(morphology.analyse, segments, time.process_time)
    report("  a new 30-word segment, every reading: median", percentile(times, 50), "CPU ms", most=20)
    report("  the same: 95th percentile", percentile(times, 95), "CPU ms", most=20)


def accuracy(morphology: Morphology) -> None:
    lemma, word_class = SCORER["score"](WORKBENCH, SCORER["ZAEBUC"])
    report("  score_morphology.py: lemma", lemma, "%", least=96.5)
    report("  score_morphology.py: word class", word_class, "%", least=94.5)
    for name, technique in techniques(morphology).items():
        _lemmas_and_classes(name, technique)
        _vowelling(name, technique)


def reliability(morphology: Morphology) -> None:
    """The probability that is given to the best reading's lemma and class, and how often ZAEBUC has them."""
    shown = []

    def named(lex: str, pos: str) -> tuple[str, str]:
        return SCORER["bare"](lex), SCORER["word_class"](pos)

    for sentence in zaebuc():
        rows = [row for row in sentence if len(row["word"].split()) == 1]
        analysed = morphology.analyse_tokens([Token(row["word"].strip(), at, at) for at, row in enumerate(rows)])
        for row, word in zip(rows, parsed(analysed).words, strict=True):
            if word.best.is_arabic:
                names = [named(each.lex, each.pos) for each in word.readings]
                share = sum(score for name, score in zip(names, word.scores, strict=True) if name == names[0])
                shown.append((share, names[0] == named(row["gold_lex"], row["gold_pos"])))
    for low, high in itertools.pairwise((0, 0.5, 0.7, 0.8, 0.9, 0.97, 1.01)):
        if band := [each for each in shown if low <= each[0] < high]:
            said, right = (100 * sum(column) / len(band) for column in zip(*band, strict=True))
            report(f"  {len(band)} words shown at {said:.0f}%: right", right, "%")


def roots(morphology: Morphology) -> None:
    """On PADT's news. A word is native if calima-msa-r13 does not mark its lemma as a loan."""
    listed = gzip.decompress(CALIMA.read_bytes()).decode()
    loans = {lex_of(lemma) for lemma in re.findall(r" lex:(\S+) .* root:NTWS", listed)}
    news = lines("morphology/ud-padt/ar_padt-um-dev.conllu.xz")
    texts = [token_texts(line.removeprefix("# text = ")) for line in news if line.startswith("# text = ")]
    readings = itertools.chain.from_iterable(morphology.best_readings(texts))
    content = [each for each in readings if each.pos in ("noun", "adj", "adj_comp", "verb")]
    native = [each for each in content if each.lex not in loans]
    report("  native content words with a root", 100 * sum(bool(e.root) for e in native) / len(native), "%", least=98)
    report("  the same, with loans", 100 * sum(bool(each.root) for each in content) / len(content), "%")


def main() -> None:
    parts = command_line(speed, accuracy, reliability, roots).parts
    for _, home in lexicons():
        with closing(Morphology(home)) as morphology:
            for part in parts:
                part(morphology)


if __name__ == "__main__":
    main()
