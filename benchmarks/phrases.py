"""The phrase engine: its training and decoding, its word alignment, and Habash and Sadat's experiment."""

import argparse
import csv
import gc
import random
import time
from contextlib import closing
from functools import partial

from benchmarks.corpora import OPEN_BITEXT, Pairs, aligned_words, bitext, facing, flores
from benchmarks.harness import fresh_home, percentile, report, run, seconds
from workbench.aligner.word_alignment import WordAligner
from workbench.evaluation.report import with_margin
from workbench.learning.phrases.recipe import Recipe
from workbench.morphology.schemes.scheme import Technique, find_scheme
from workbench.research.schemes.design import SHARES, Data, default_schemes, recipes
from workbench.research.schemes.experiment import Experiment
from workbench.research.schemes.outcome import Outcome, name_of
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair, language_pair
from workbench.text.tagged import TaggedText


def sampled(count: int) -> Pairs:
    """A fixed sample of the rows that are sentences rather than dictionary entries or labels."""
    return random.Random(1).sample([row for row in bitext(OPEN_BITEXT) if 4 <= len(row[0].split()) <= 40], count)


def engine(workspace: Workspace, options: argparse.Namespace) -> None:
    languages, table = language_pair(options.source, None), workspace.home.root / "bitext.csv"
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("en", "ar"), *sampled(options.pairs)])
    run("memory", "import", table)
    training = run("learn", "train", "--from", languages.source)
    report(f"Training on {options.pairs:,} pairs, {languages}", training.seconds, "s", most=180)
    report("  its CPU time", training.cpu_seconds, "s")
    report("  its peak memory", training.peak_mb, "MB", most=2000)
    report("Loading the model", seconds(lambda: workspace.learning.of(None, languages)), "s")
    phrases = workspace.engines.engine(languages, "phrases")
    pairs = [pair for pair in facing(flores(), languages) if 23 <= len(pair[0].split()) <= 27]
    phrases.translate([pairs.pop()[0]], languages)
    start = time.process_time()
    times = [1000 * seconds(partial(phrases.translate, [source], languages)) for source, _ in pairs[:50]]
    report("Translating a FLORES sentence of 23 to 27 words, median", percentile(times, 50), "ms", most=300)
    report("  95th percentile", percentile(times, 95), "ms", most=300)
    report("  mean CPU time", 1000 * (time.process_time() - start) / len(times), "ms")
    times = []
    for source, target in pairs[50:90]:
        workspace.memories.open().confirm(TaggedText(source), TaggedText(target), languages)
        times.append(1000 * seconds(lambda: workspace.learning.of(None, languages)))
    report("A confirmation joins the model, 95th percentile", percentile(times, 95), "ms", most=200)
    alignment(workspace, languages)


def alignment(workspace: Workspace, languages: LanguagePair) -> None:
    """The gold has pairs of words rather than places, and every link is sure, so the error is 1 - F1."""
    rows = aligned_words()
    pairs, learned = facing([row[:2] for row in rows], languages), workspace.learning.of(None, languages)
    assert learned
    by_place = (WordAligner(languages).align(*pair) for pair in pairs)
    systems = {
        "position and spelling (the baseline)": [
            {(found.source[i].text, found.target[j].text) for i, j in found.links} for found in by_place
        ],
        "the memory's model": [
            {(source[slice(*here)], target[slice(*there)]) for here, there in learned.links([(source, target)])[0]}
            for source, target in pairs
        ],
    }
    golds = [set(facing(links, languages)) for *_, links in rows]
    for name, found in systems.items():
        right = sum(len(ours & gold) for ours, gold in zip(found, golds, strict=True))
        report(f"Alignment error: {name}", 100 - 200 * right / sum(map(len, [*found, *golds])), "%")


def experiment(workspace: Workspace, options: argparse.Namespace) -> None:
    """Each line has BLEU, unknown tokens and perplexity on held-out pairs, and then on FLORES."""
    languages = language_pair(options.source, None)
    pairs = facing(sampled(options.pairs * 11 // 10 + 500), languages)
    data = Data.split(pairs, options.pairs, [facing(flores()[::5], languages)])
    schemes = [find_scheme(name) for name in options.schemes or default_schemes(languages)]
    tried = recipes(schemes, list(map(Technique, options.techniques)))
    tried += [Recipe(name, moves_verbs=True) for name in options.moving_verbs]
    results = []
    for result in Experiment(workspace.home, workspace.morphology, languages, data, options.shares).run(tried):
        results.append(result)
        cells = (f"{with_margin(s.bleu.estimate):>12} {s.unknown:5.1f}% {s.perplexity:6.0f}" for s in result.scores)
        print(f"{name_of(result.recipe)!s:<22} {data.size(result.share):>7,}", *cells, sep="  |", flush=True)
    outcome = Outcome.of(data, results)
    for test, name in enumerate(("held-out", "FLORES")):
        for share in outcome.sizes:
            report(f"Oracle at {share}%, {name}", outcome.oracle(share, test).score, "BLEU")
            for scheme in set(options.moving_verbs) & {each.name for each in schemes}:
                moved, plain = (outcome.score(Recipe(scheme, moves_verbs=it), share, test).bleu for it in (True, False))
                report(
                    f"  moving verbs in {scheme}, p = {moved.p_against(plain):.2f}", moved.score - plain.score, "BLEU"
                )
    print(*outcome.report("the bitext").findings, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("engine", "experiment"), default="engine")
    parser.add_argument("--pairs", type=int, default=100_000)
    parser.add_argument("--from", dest="source", choices=("ar", "en"), default="ar")
    parser.add_argument("--shares", nargs="+", type=int, default=SHARES, metavar="PERCENT")
    parser.add_argument("--schemes", nargs="*")
    parser.add_argument("--techniques", nargs="*", default=["mada", "regex", "bama"])
    parser.add_argument("--moving-verbs", nargs="*", default=[], metavar="SCHEME")
    options = parser.parse_args()
    gc.set_threshold(20_000, 20, 10_000)
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        workspace.morphology.prepare()
        (engine if options.part == "engine" else experiment)(workspace, options)


if __name__ == "__main__":
    main()
