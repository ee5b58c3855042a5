"""What all benchmarks share: their options, a fresh home, running the command, timing, and printing a figure."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from workbench.storage.home import Home

SHARED = Path(os.environ.get("WORKBENCH_SHARED", Path(__file__).resolve().parents[2] / "shared"))
WORKBENCH = str(Path(sys.executable).with_name("workbench"))
MISSED = "MISSED"

_STOPWATCH = Path(__file__).with_name("stopwatch.py")
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    cpu_seconds: float
    peak_mb: float


def command_line(*parts: Callable[..., object], **sizes: int) -> argparse.Namespace:
    """`[PART...] [--SIZE N]...`. Its `parts` are those that were named, or else all."""
    by_name = {part.__name__: part for part in parts}
    parser = argparse.ArgumentParser(description=sys.modules["__main__"].__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(by_name))
    for name, default in sizes.items():
        parser.add_argument(f"--{name}", type=int, default=default, metavar="N", help=f"{default:,} unless given")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(by_name):
        parser.error(f"no such part: {', '.join(unknown)}")
    options.parts = [by_name[name] for name in options.parts or by_name]
    return options


@contextmanager
def fresh_home() -> Iterator[Home]:
    """An empty data folder, which the commands that `run` starts use too."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORKBENCH_HOME"] = folder
        yield Home(Path(folder))


def run(*arguments: object, text: str = "", program: str = WORKBENCH, folder: Path | None = None) -> Run:
    """Run `workbench` (or another program) on `text`, and measure it. Needs a POSIX system."""
    with tempfile.TemporaryDirectory() as scratch:
        source, sink, figures = (Path(scratch, name) for name in ("in", "out", "figures"))
        source.write_text(text, "utf-8")
        command = [sys.executable, "-IS", _STOPWATCH, figures, program, *map(str, arguments)]
        with source.open("rb") as stdin, sink.open("wb") as stdout:
            subprocess.run(command, stdin=stdin, stdout=stdout, cwd=folder, check=True)
        return Run(sink.read_bytes().decode(), *map(float, figures.read_text().split()))


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def cpu_seconds(work: Callable[[], object]) -> float:
    return seconds(work, time.process_time)


def milliseconds_each(
    work: Callable[[_Item], object], items: Iterable[_Item], clock: Callable[[], float] = time.perf_counter
) -> list[float]:
    return [1000 * seconds(partial(work, item), clock) for item in items]


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def report(name: str, value: float, unit: str = "", *, least: float | None = None, most: float | None = None) -> None:
    """Print one figure, and whether it meets its target if it has one."""
    verdict = ""
    if least is not None:
        verdict = f"at least {least:g}: {'met' if value >= least else MISSED}"
    if most is not None:
        verdict = f"at most {most:g}: {'met' if value <= most else MISSED}"
    print(f"{name:<68} {value:>12,.2f} {unit:<8} {verdict}".rstrip(), flush=True)
