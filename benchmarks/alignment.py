"""Alignment F1 and speed through `workbench memory align`, beside alignment by length alone.

With `--fit`, searches for the aligner's weights on the open bitext instead. TICO-19 is only ever measured.
"""

import random
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import fields, replace
from statistics import mean

from lxml import etree

from benchmarks.corpora import OPEN_BITEXT, Pairs, bitext, tico
from benchmarks.harness import Run, fresh_home, report, run
from workbench.aligner.alignment import Weights, align
from workbench.aligner.pairs import DOUBTFUL, Sentence
from workbench.morphology.analysis import Morphology
from workbench.morphology.lexicon import Lexicon
from workbench.storage.home import Home
from workbench.text.tagged import TaggedText

Case = tuple[list[str], list[str], Pairs]

PROSE = ("qatar_laws", "debian-handbook", "eff_ssd", "wikipedia_geneval", "opensource-guide", "tatoeba", "moodle")


def disturbed(pairs: Pairs, seed: int, share: float = 0.1) -> Case:
    """Both sides' lines and the true pairs, after merging or dropping a share of the sentences on either side."""
    chance = random.Random(seed)
    sides: tuple[list[str], list[str]] = [], []
    truth = []
    waiting = [tuple(" ".join(side.split()) for side in pair) for pair in reversed(pairs)]
    while waiting:
        pair, side = waiting.pop(), chance.randrange(2)
        lines = [[pair[0]], [pair[1]]]
        if (luck := chance.random()) < share / 2:
            lines[side] = []
        elif luck < share and waiting:
            lines = [list(both) for both in zip(pair, waiting.pop(), strict=True)]
            lines[side] = [" ".join(lines[side])]
        sides[0].extend(lines[0])
        sides[1].extend(lines[1])
        if all(lines):
            truth.append((" ".join(lines[0]), " ".join(lines[1])))
    return *sides, truth


def f1(found: Pairs, truth: Pairs) -> float:
    """A pair counts only if both its sides are exactly right."""
    return 2 * len(set(found) & set(truth)) / (len(set(found)) + len(set(truth)))


def in_process(case: Case, lexicon: Lexicon | None, weights: Weights) -> float:
    sources, targets = ([Sentence(TaggedText(line)) for line in side] for side in case[:2])
    pairs = align(sources, targets, lexicon, weights=weights)
    return f1([(pair.source.text, pair.target.text) for pair in pairs if pair.is_kept], case[2])


def by_command(home: Home, sides: Sequence[list[str]]) -> tuple[dict[tuple[str, str], float], Run]:
    paths = [home.root / name for name in ("a.txt", "b.txt", "out.tmx")]
    for path, lines in zip(paths, sides, strict=False):
        path.write_text("\n".join(lines), "utf-8")
    ran = run("memory", "align", *paths[:2], "-o", paths[2])
    units = etree.parse(paths[2]).iter("tu")
    return {tuple(u.xpath("tuv/seg/text()")): float(u.findtext("prop[@type='x-confidence']")) for u in units}, ran


def fit(lexicon: Lexicon | None) -> None:
    cases = [disturbed(bitext(OPEN_BITEXT, source)[200:700], 1, 0.2) for source in PROSE]
    best = Weights()
    score = mean(in_process(case, lexicon, best) for case in cases)
    for factor in (1.5, 1.2):
        for name in (field.name for field in fields(Weights)):
            for tried in (replace(best, **{name: round(getattr(best, name) * by, 2)}) for by in (factor, 1 / factor)):
                if (reached := mean(in_process(case, lexicon, tried) for case in cases)) > score:
                    best, score = tried, reached
                    print(f"{score:.4f} {best}", flush=True)
                    break


def measure(home: Home) -> None:
    pairs = tico()
    for seed in (1, 2, 3):
        *sides, truth = case = disturbed(pairs, seed)
        if seed == 3:
            sides, truth = sides[::-1], [(arabic, english) for english, arabic in truth]
        found, ran = by_command(home, sides)
        report(f"TICO-19, seed {seed}: F1", 100 * f1(list(found), truth), "%", least=97)
        report("  by length alone", 100 * in_process(case, None, Weights(words=0)), "%")
        wrong = set(found) - set(truth)
        report("  pairs called doubtful", 100 * mean(sure < DOUBTFUL for sure in found.values()), "%")
        report("  wrong pairs called doubtful", 100 * mean(found[pair] < DOUBTFUL for pair in wrong), "%")
        report("  processor time", ran.cpu_seconds, "s")
    *sides, truth = disturbed(pairs[:600] + pairs[900:], 4)
    sides[0][500:500] = [english for english, _ in pairs[600:900]]
    report(
        "TICO-19 with 300 sentences in a row untranslated: F1", 100 * f1(list(by_command(home, sides)[0]), truth), "%"
    )
    prose = bitext(OPEN_BITEXT, "aquifer_study_notes")
    small, large = (by_command(home, disturbed(prose[:size], 5)[:2])[1] for size in (3_000, 30_000))
    report("30,000 sentences: processor time", large.cpu_seconds, "s")
    report("  beside 3,000", large.cpu_seconds / small.cpu_seconds, "times", most=12)
    report("  peak memory", large.peak_mb, "MB")


if __name__ == "__main__":
    with fresh_home() as scratch, closing(Morphology(scratch)) as morphology:
        if "--fit" in sys.argv:
            fit(morphology.lexicon())
        else:
            morphology.prepare()
            measure(scratch)
