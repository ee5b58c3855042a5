"""Runs every benchmark, or with `--speed` a selection of their timings, and ends with the targets that were missed."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.harness import MISSED
from benchmarks.workload import KEPT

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
EVERYTHING = [
    "window",
    "features",
    "preview",
    "direction",
    "formats",
    "delivery",
    "office",
    "memory",
    "terms",
    "alignment",
    "morphology",
    "syntax",
    "schemes",
    "engines",
    "large_models",
    "drafts",
    "replies",
    "facts",
    "names",
    "strings",
    "repair",
    "checks",
    "evaluation",
    "dialect",
    "adaptation",
    "phrases",
    "phrases experiment --moving-verbs D3",
    "phrases experiment --from en --techniques mada",
    "clients",
    "faults",
    "pdfs",
    "scans",
    "installed",
    "soak",
]


def misses(benchmark: str) -> Iterator[str]:
    """Run it, and pass on what it prints."""
    print(f"\n== {benchmark} (load average {os.getloadavg()[0]:.1f})", flush=True)
    start, command = time.monotonic(), [sys.executable, "-um", *f"benchmarks.{benchmark}".split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        heading = ""
        for line in process.stdout:
            print(line, end="", flush=True)
            # An indented figure says more about the one above it.
            above = f"{heading} / " if line.startswith(" ") else ""
            heading = heading if above else line.split("  ")[0]
            if line.rstrip().endswith(MISSED):
                yield f"{benchmark.split()[0]}: {above}{' '.join(line.split())}"
    print(f"({time.monotonic() - start:.0f} s)")
    if process.returncode:
        yield f"{benchmark}: DID NOT FINISH"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="only the benchmarks of these names")
    parser.add_argument("--speed", action="store_true", help="about 20 minutes on 2 idle cores, in place of hours")
    options = parser.parse_args()
    listed = SPEED if options.speed else EVERYTHING
    if unknown := set(options.names) - {each.split()[0] for each in listed}:
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    chosen = [each for each in listed if not options.names or each.split()[0] in options.names]
    with TemporaryDirectory() as folder:
        os.environ.setdefault(KEPT, folder)
        missed = [miss for benchmark in chosen for miss in misses(benchmark)]
    print(f"\n== Targets missed: {len(missed)}", *missed, sep="\n")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
