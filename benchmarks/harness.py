"""What all benchmarks share: the outside data, a fresh home, running the command, and printing a figure."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from workbench.storage.home import Home

SHARED = Path(os.environ.get("WORKBENCH_SHARED", Path(__file__).resolve().parents[2] / "shared"))
WORKBENCH = str(Path(sys.executable).with_name("workbench"))


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    cpu_seconds: float
    peak_mb: float


@contextmanager
def fresh_home() -> Iterator[Home]:
    """An empty data folder, which the commands that `run` starts use too."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORKBENCH_HOME"] = folder
        yield Home(Path(folder))


def run(*arguments: object, text: str = "", program: str = WORKBENCH) -> Run:
    """Run `workbench` (or another program) on `text`, and measure it. Needs a POSIX system."""
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as sink:
        source.write(text.encode())
        source.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen([program, *map(str, arguments)], stdin=source, stdout=sink)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        sink.seek(0)
        return Run(sink.read().decode(), seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]


def report(name: str, value: float, unit: str = "", *, least: float | None = None, most: float | None = None) -> None:
    """Print one figure, and whether it meets its target if it has one."""
    verdict = ""
    if least is not None:
        verdict = f"at least {least:g}: {'met' if value >= least else 'MISSED'}"
    if most is not None:
        verdict = f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    print(f"{name:<68} {value:>12,.2f} {unit:<8} {verdict}".rstrip(), flush=True)
