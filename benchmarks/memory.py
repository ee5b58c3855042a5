"""The translation memory's speed and size, beside OmegaT on the same memory and queries.

`--omegat` is the seconds that OmegaT has for its look-ups in each direction.
"""

import os
import random
import subprocess
import sys
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from benchmarks.corpora import DIRECTIONS, lines
from benchmarks.harness import SHARED, command_line, fresh_home, milliseconds_each, percentile, report, run
from workbench.memory.hits import Mode
from workbench.memory.match import LEAST_SCORE
from workbench.memory.memories import Memories
from workbench.memory.scoring import FuzzyText
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText
from workbench.text.words import word_texts

_SCANNED_AT_ONCE = 50_000


class Trial:
    """A memory that has just been imported, and near misses of its units in each direction."""

    def __init__(self, workspace: Workspace, units: int, omegat_seconds: int) -> None:
        self.workspace, self.units, self.omegat_seconds = workspace, units, omegat_seconds
        self.folder = folder = workspace.home.root / "made"
        run(SHARED / "tools/make_memory.py", units, folder, program=sys.executable)
        imported = run("memory", "import", folder / "memory.tmx")
        report(f"Import of {units:,} units, indexes included", imported.seconds, "s", most=15 * max(1, units / 100_000))
        report("  its CPU time", imported.cpu_seconds, "s")
        report("  its peak memory", imported.peak_mb, "MB", most=500)
        self.queries = {
            pair: (folder / f"queries.{pair.source}.txt").read_text("utf-8").splitlines() for pair in DIRECTIONS
        }

    def speed(self) -> None:
        for pair, queries in self.queries.items():
            _command(pair, queries)
            _look_ups(self.workspace.memories, pair, queries)
        self.workspace.morphology.prepare()
        for pair, queries in self.queries.items():
            _concordance(self.workspace.memories, pair.source, queries)
        _confirms(self.workspace.memories, *self.queries.values())

    def peer(self) -> None:
        for pair, queries in self.queries.items():
            ours = median(_search_times(self.workspace.memories, pair, queries))
            theirs = _omegat(self.folder, pair, self.omegat_seconds)
            report(
                f"{pair} look-up speed against OmegaT's",
                theirs / ours,
                "times",
                least=100 if self.units >= 10**6 else 2,
            )

    def recall(self) -> None:
        for pair, queries in self.queries.items():
            _full_scan(self.workspace.memories, pair, queries + _unseen(pair.source))


def _unseen(language: str) -> list[str]:
    """Sentences with no planted match: the slowest to look up, and the hardest to agree with a full scan on."""
    return list(islice(lines(f"systems/flores-dev.{language}"), 200))


def _command(pair: LanguagePair, queries: list[str]) -> None:
    search = "memory", "search", "-", "--json", "--from", pair.source
    report(f"{pair} start the command and show the first match", run(*search, text=queries[0]).seconds, "s", most=2)
    report(f"{pair} peak memory of 200 look-ups", run(*search, text="\n".join(queries)).peak_mb, "MB", most=500)
    rare = run("memory", "concordance", queries[0], "--by", "lemma")
    report(f"{pair} peak memory of a concordance through every unit", rare.peak_mb, "MB", most=500)


def _search_times(memories: Memories, pair: LanguagePair, queries: list[str]) -> list[float]:
    return milliseconds_each(lambda query: memories.search(None, TaggedText(query), pair), queries)


def _look_ups(memories: Memories, pair: LanguagePair, queries: list[str]) -> None:
    times = partial(_search_times, memories, pair)
    near = times(queries)
    report(f"{pair} look-up, median", median(near), "ms")
    report(f"{pair} look-up, p95", percentile(near, 95), "ms", most=25)
    report(f"{pair} look-up of unseen sentences, p95", percentile(times(_unseen(pair.source)), 95), "ms", most=25)
    short = [" ".join(line.split()[:4]) for line in queries]
    report(f"{pair} look-up of four words, p95", percentile(times(short), 95), "ms", most=25)


def _omegat(folder: Path, pair: LanguagePair, limit: int) -> float:
    """Its median look-up, in milliseconds."""
    files = folder / "memory.tmx", folder / f"queries.{pair.source}.txt"
    output = subprocess.check_output(
        ["bash", SHARED / "tools/omegat_time.sh", *files, pair.source, pair.target],
        env={**os.environ, "MAX_SECONDS": str(limit)},
        text=True,
    )
    figures = {name: float(value) for name, value in (line.split("=") for line in output.split())}
    if figures["segments_timed"] < 5:
        sys.exit("OmegaT's first look-up fills its caches. Give it more seconds, so that its median is a fair one.")
    report(f"{pair} OmegaT look-up, median of {figures['segments_timed']:.0f}", figures["median_ms"], "ms")
    report(f"{pair} OmegaT first look-up", figures["first_ms"] / 1000, "s")
    report(f"{pair} OmegaT loading", figures["load_seconds"], "s")
    report(f"{pair} OmegaT peak memory", figures["peak_rss_mb"], "MB")
    return figures["median_ms"]


def _concordance(memories: Memories, language: str, texts: list[str]) -> None:
    chance = random.Random(1)
    for mode in Mode:
        phrases = []
        for words in map(word_texts, texts):
            start = chance.randrange(len(words))
            phrases.append(" ".join(words[start : start + (1 if mode is Mode.ROOT else chance.randint(1, 3))]))
        times = milliseconds_each(partial(memories.concordance, None, language=language, mode=mode), phrases)
        report(f"{language} concordance, {mode}, p95", percentile(times, 95), "ms", most=100)


def _full_scan(memories: Memories, pair: LanguagePair, texts: list[str]) -> None:
    """Take the edit distance to every unit, with no index, and score all that it leaves a chance."""
    letters: dict[int, str] = {}

    def spelled(text: FuzzyText) -> str:
        # One character for each symbol that a query has, and one for all others, which match nothing.
        return "".join([letters.get(symbol, " ") for symbol in text.symbols])

    queries = list(map(FuzzyText, texts))
    letters = {symbol: chr(33 + n) for n, symbol in enumerate({s for query in queries for s in query.symbols})}
    sources = [unit.source.text for unit in memories.open().units(pair)]
    best = [0] * len(texts)
    for start in range(0, len(sources), _SCANNED_AT_ONCE):
        stored = [spelled(FuzzyText(source)) for source in sources[start : start + _SCANNED_AT_ONCE]]
        likeness = process.cdist(list(map(spelled, queries)), stored, scorer=Levenshtein.normalized_similarity)
        for query, unit in np.argwhere(likeness >= LEAST_SCORE / 100 - 0.01):
            score = queries[query].score(FuzzyText(sources[start + unit]))
            best[query] = max(best[query], score if score >= LEAST_SCORE else 0)
    same = [memories.best_score(None, TaggedText(line), pair) == score for line, score in zip(texts, best, strict=True)]
    half = len(same) // 2
    report(f"{pair} same best score as a full scan", 100 * sum(same[:half]) / half, "%", least=99)
    report(f"{pair} same best score as a full scan, unseen sentences", 100 * sum(same[half:]) / half, "%", least=99)


def _confirms(memories: Memories, english: list[str], arabic: list[str]) -> None:
    pair, receipts = DIRECTIONS[0], []

    def confirm_and_find(source: str, target: str) -> None:
        receipts.append(memories.open().confirm(TaggedText(source), TaggedText(target), pair))
        assert target in [match.target.text for match in memories.search(None, TaggedText(f"{source} too"), pair)]

    times = milliseconds_each(lambda sides: confirm_and_find(*sides), zip(english, arabic, strict=True))
    report("confirm, then find it by a fuzzy look-up, median", median(times), "ms", most=20)
    report("confirm, then find it by a fuzzy look-up, p95", percentile(times, 95), "ms", most=20)
    for receipt in reversed(receipts):
        memories.open().retract(receipt)


if __name__ == "__main__":
    options = command_line(Trial.speed, Trial.peer, Trial.recall, units=1_000_000, omegat=100)
    with fresh_home() as home, closing(Workspace(home)) as opened:
        trial = Trial(opened, options.units, options.omegat)
        for part in options.parts:
            part(trial)
