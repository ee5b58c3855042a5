"""Runs every benchmark, or with `--speed` a selection of their timings, and ends with the targets that were missed."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.harness import MISSED
from benchmarks.workload import KEPT

RECORD = Path(__file__).parent.parent / "build" / "benchmarks"
"""What each benchmark printed, and the workload that they share."""

# Each is what follows `python -m benchmarks.`.
SPEED = [
    "window starting typing",
    "features",
    "preview",
    "engines translating",
    "engines completing --sentences 6",
    "memory speed",
    "memory peer --units 100000 --omegat 15",
    "checks speed",
    "morphology speed",
    "syntax speed",
    "schemes speed --words 50000",
    "terms speed",
    "office",
    "formats speed",
    "evaluation scores",
    "dialect speed",
    "adaptation speed",
]
# These count, or compare processor times with each other, so they run one to a core. The longest are first.
UNTIMED = [
    "soak",
    "phrases experiment --moving-verbs D3",
    "adaptation editing unrelated",
    "phrases experiment --from en --techniques mada",
    "repair editing --segments 1000",
    "repair matches --count 150 --skip 4000",
    "repair imported --lines 300",
    "repair omissions --lines 500",
    "scans",
    "schemes",
    "faults",
    "faults window_kills --kills 1000",
    "clients --sequences 8 --steps 50",
    "checks false_alarms planted typos learners_errors",
    "drafts whole",
    "drafts codes --every 10",
    "drafts terms --every 30",
    "drafts names --every 5",
    "names checking growth",
    "names drafting --every 5",
    "strings --every 8",
    "facts",
    "documents",
    "replies",
    "engines doubting --sentences 250",
    "engines aligning --sentences 30",
    "large_models completing --sentences 20",
    "dialect words tweets messages pivot translation corrections",
    "memory recall",
    "terms accuracy",
    "morphology accuracy reliability roots",
    "syntax attachment clauses vowelling marks",
    "evaluation effort typing",
    "formats contract",
    "delivery",
    "pdfs printed",
    "direction",
]
TIMED = [
    "window starting typing bulk",
    "window whole --segments 5000",
    "features",
    "preview",
    "installed",
    "formats speed",
    "office",
    "pdfs real",
    "memory speed peer --omegat 24",
    "memory peer --units 100000 --omegat 24",
    "terms speed",
    "alignment",
    "morphology speed",
    "syntax speed",
    "engines translating",
    "engines completing --sentences 70",
    "large_models aids --sentences 5",
    "large_models widened opus_big",
    "checks speed",
    "evaluation scores",
    "dialect speed",
    "adaptation speed",
    "phrases",
]


def output_of(benchmark: str, commit: str) -> tuple[str, bool]:
    """What it printed, now or earlier in this run, and whether it finished."""
    kept = RECORD / f"{benchmark.replace(' ', '_')}.txt"
    if kept.exists():
        return kept.read_text("utf-8"), True
    heading, start = f"== {benchmark} (at {commit}, load average {os.getloadavg()[0]:.1f})", time.monotonic()
    command = [sys.executable, "-m", *f"benchmarks.{benchmark}".split()]
    done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    output = f"{heading}\n{done.stdout}({time.monotonic() - start:.0f} s)\n"
    if not done.returncode:
        kept.write_text(output, "utf-8")
    return output, not done.returncode


def misses(output: str) -> Iterator[str]:
    heading = ""
    for line in output.splitlines():
        # An indented figure says more about the one above it.
        above = f"{heading} / " if line.startswith(" ") else ""
        heading = heading if above else line.split("  ")[0]
        if line.rstrip().endswith(MISSED):
            yield f"{above}{' '.join(line.split())}"


def run_all(benchmarks: list[str], at_once: int) -> Iterator[str]:
    """Print the figures of each, and give those that miss their targets."""
    commit = subprocess.check_output(["git", "describe", "--always", "--dirty"], cwd=RECORD, text=True).strip()
    with ThreadPoolExecutor(at_once) as threads:
        outputs = threads.map(partial(output_of, commit=commit), benchmarks)
        for benchmark, (output, has_finished) in zip(benchmarks, outputs, strict=True):
            print(output, flush=True)
            yield from (f"{benchmark.split()[0]}: {miss}" for miss in misses(output))
            if not has_finished:
                yield f"{benchmark}: DID NOT FINISH"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only the benchmarks of these names")
    parser.add_argument("--speed", action="store_true", help="about 20 minutes on 2 idle cores, in place of hours")
    parser.add_argument("--resume", action="store_true", help="go on with a run that was stopped")
    options = parser.parse_args()
    stages = [(SPEED, 1)] if options.speed else [(UNTIMED, os.cpu_count() or 1), (TIMED, 1)]
    if unknown := set(options.names) - {each.split()[0] for listed, _ in stages for each in listed}:
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    if not options.resume:
        shutil.rmtree(RECORD, ignore_errors=True)
    RECORD.mkdir(parents=True, exist_ok=True)
    Path(os.environ.setdefault(KEPT, str(RECORD / "workload"))).mkdir(exist_ok=True)
    missed = []
    for listed, at_once in stages:
        missed += run_all([each for each in listed if not options.names or each.split()[0] in options.names], at_once)
    print(f"== Targets missed: {len(missed)}", *missed, sep="\n")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
