"""The translation memory's speed and size, beside OmegaT on the same memory and queries.

usage: python -m benchmarks.memory [UNITS] [OMEGAT_SECONDS] [FOLDER]

OMEGAT_SECONDS of 0 leaves OmegaT out. FOLDER keeps the made memory for the next run.
"""

import os
import random
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from benchmarks.harness import SHARED, fresh_home, percentile, report, run, seconds
from workbench.memory.concordance import Mode
from workbench.memory.memories import Memories
from workbench.memory.scoring import LEAST_SCORE, Wording
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText
from workbench.text.words import word_texts
from workbench.workspace import Workspace

DIRECTIONS = LanguagePair("en", "ar"), LanguagePair("ar", "en")
_SCANNED_AT_ONCE = 50_000


def main(units: int, omegat_seconds: int, folder: Path) -> None:
    if not (folder / "memory.tmx").exists():
        run(SHARED / "tools/make_memory.py", units, folder, program=sys.executable)
    print(f"{units:,} units; load average {os.getloadavg()[0]:.1f}")
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        imported = run("memory", "import", folder / "memory.tmx")
        report("import, indexes included", imported.seconds, "s", most=15 * units / 100_000)
        report("import, CPU", imported.cpu_seconds, "s")
        report("import, peak memory", imported.peak_mb, "MB", most=500)
        queries = {pair: _lines(folder / f"queries.{pair.source}.txt") for pair in DIRECTIONS}
        # Before this process grows, since a child's peak memory starts from its parent's.
        for pair in DIRECTIONS:
            _command(pair, queries[pair])
        for pair in DIRECTIONS:
            ours = _look_ups(workspace.memories, pair, queries[pair])
            if omegat_seconds:
                _omegat(folder, pair, omegat_seconds, ours)
        print(f"load average {os.getloadavg()[0]:.1f}")
        workspace.morphology.prepare()
        for pair in DIRECTIONS:
            _concordance(workspace.memories, pair.source, queries[pair])
        _confirms(workspace.memories, *queries.values())
        for pair in DIRECTIONS:
            _full_scan(workspace.memories, pair, queries[pair] + _unseen(pair.source))


def _lines(path: Path) -> list[str]:
    return path.read_text("utf-8").splitlines()


def _unseen(language: str) -> list[str]:
    """Sentences with no planted match: the slowest to look up, and the hardest to agree with a full scan on."""
    return _lines(SHARED / f"data/systems/flores-dev.{language}")[:200]


def _command(pair: LanguagePair, queries: list[str]) -> None:
    search = "memory", "search", "-", "--json", "--from", pair.source
    report(f"{pair} start the command and show the first match", run(*search, text=queries[0]).seconds, "s", most=2)
    report(f"{pair} peak memory of 200 look-ups", run(*search, text="\n".join(queries)).peak_mb, "MB", most=500)
    rare = run("memory", "concordance", queries[0], "--by", "lemma")
    report(f"{pair} peak memory of a concordance through every unit", rare.peak_mb, "MB", most=500)


def _look_ups(memories: Memories, pair: LanguagePair, queries: list[str]) -> float:
    def times(lines: list[str]) -> list[float]:
        return [1000 * seconds(partial(memories.search, None, TaggedText(line), pair)) for line in lines]

    near = times(queries)
    report(f"{pair} look-up, median", median(near), "ms")
    report(f"{pair} look-up, p95", percentile(near, 95), "ms", most=25)
    report(f"{pair} look-up of unseen sentences, p95", percentile(times(_unseen(pair.source)), 95), "ms", most=25)
    short = [" ".join(line.split()[:4]) for line in queries]
    report(f"{pair} look-up of four words, p95", percentile(times(short), 95), "ms", most=25)
    return median(near)


def _omegat(folder: Path, pair: LanguagePair, limit: int, ours: float) -> None:
    files = folder / "memory.tmx", folder / f"queries.{pair.source}.txt"
    output = subprocess.check_output(
        ["bash", SHARED / "tools/omegat_time.sh", *files, pair.source, pair.target],
        env={**os.environ, "MAX_SECONDS": str(limit)},
        text=True,
    )
    figures = {name: float(value) for name, value in (line.split("=") for line in output.split())}
    if figures["segments_timed"] < 5:
        print("OmegaT's first look-up fills its caches. Give it more seconds, so that its median is a fair one.")
        return
    report(f"{pair} OmegaT look-up, median of {figures['segments_timed']:.0f}", figures["median_ms"], "ms")
    report(f"{pair} OmegaT first look-up", figures["first_ms"] / 1000, "s")
    report(f"{pair} OmegaT loading", figures["load_seconds"], "s")
    report(f"{pair} OmegaT peak memory", figures["peak_rss_mb"], "MB")
    report(f"{pair} look-up speed against OmegaT's", figures["median_ms"] / ours, "times", least=100)


def _concordance(memories: Memories, language: str, lines: list[str]) -> None:
    chance = random.Random(1)
    for mode in Mode:
        phrases = []
        for words in map(word_texts, lines):
            start = chance.randrange(len(words))
            phrases.append(" ".join(words[start : start + (1 if mode is Mode.ROOT else chance.randint(1, 3))]))
        times = [1000 * seconds(partial(memories.concordance, None, phrase, language, mode)) for phrase in phrases]
        report(f"{language} concordance, {mode}, p95", percentile(times, 95), "ms", most=100)


def _full_scan(memories: Memories, pair: LanguagePair, lines: list[str]) -> None:
    """Take the edit distance to every unit, with no index, and score all that it leaves a chance."""
    letters: dict[int, str] = {}

    def spelled(wording: Wording) -> str:
        # One character for each symbol that a query has, and one for all others, which match nothing.
        return "".join([letters.get(symbol, " ") for symbol in wording.symbols])

    queries = list(map(Wording, lines))
    letters = {symbol: chr(33 + n) for n, symbol in enumerate({s for query in queries for s in query.symbols})}
    sources = [unit.source.text for unit in memories.open().units(pair)]
    best = [0] * len(lines)
    for start in range(0, len(sources), _SCANNED_AT_ONCE):
        stored = [spelled(Wording(source)) for source in sources[start : start + _SCANNED_AT_ONCE]]
        likeness = process.cdist(list(map(spelled, queries)), stored, scorer=Levenshtein.normalized_similarity)
        for query, unit in np.argwhere(likeness >= LEAST_SCORE / 100 - 0.01):
            score = queries[query].score(Wording(sources[start + unit]))
            best[query] = max(best[query], score if score >= LEAST_SCORE else 0)
    same = [memories.best_score(None, TaggedText(line), pair) == score for line, score in zip(lines, best, strict=True)]
    half = len(same) // 2
    report(f"{pair} same best score as a full scan", 100 * sum(same[:half]) / half, "%", least=99)
    report(f"{pair} same best score as a full scan, unseen sentences", 100 * sum(same[half:]) / half, "%", least=99)


def _confirms(memories: Memories, english: list[str], arabic: list[str]) -> None:
    pair, receipts = DIRECTIONS[0], []

    def confirm_and_find(source: str, target: str) -> None:
        receipts.append(memories.open().confirm(TaggedText(source), TaggedText(target), pair))
        assert target in [match.target.text for match in memories.search(None, TaggedText(f"{source} too"), pair)]

    times = [1000 * seconds(partial(confirm_and_find, *sides)) for sides in zip(english, arabic, strict=True)]
    report("confirm, then find it by a fuzzy look-up, median", median(times), "ms", most=20)
    report("confirm, then find it by a fuzzy look-up, p95", percentile(times, 95), "ms", most=20)
    for receipt in reversed(receipts):
        memories.open().retract(receipt)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        given = dict(enumerate(sys.argv[1:]))
        main(int(given.get(0, 1_000_000)), int(given.get(1, 100)), Path(given.get(2, scratch)))
