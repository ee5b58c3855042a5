"""How quickly the real window starts, opens a job, types and confirms, with every pane open and everything on.

It uses the screen in DISPLAY, such as Xvfb's, and Qt's offscreen platform if there is none. The baseline is Qt's
own text editor, timed in the same process under the same load. `whole` waits until a long job is drafted and checked.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks import office
from benchmarks.corpora import sentences
from benchmarks.harness import command_line, fresh_home, percentile, report, run
from benchmarks.workload import furnished_home, workload
from workbench.storage.home import Home

_TYPED_SEGMENTS = 20


def _measure(path: Path, typed_segments: int = 0, *, to_the_end: bool = False) -> dict[str, list[float]]:
    done = run("-m", "benchmarks.window_typist", path, time.time(), typed_segments, to_the_end, program=sys.executable)
    return {**json.loads(done.output), "peak": [done.peak_mb], "seconds": [done.seconds]}


def _text_file(home: Home, size: int) -> Path:
    path = home.root / f"{size}.txt"
    path.write_text("\n".join(sentences(size)), "utf-8")
    return path


@contextmanager
def _compiled_home() -> Iterator[Home]:
    with fresh_home() as home:
        run("analyze", "-")
        yield home


def starting(made: Path, size: int) -> None:
    with fresh_home() as home:
        first = _measure(_text_file(home, 30))
        report("First run, compiling the lexicon: translation and analyses", first["analyses"][0], "s")
    with furnished_home(made) as home:
        figures = _measure(_text_file(home, 30))
        report("Launch to taking typing", figures["typing"][0], "s", most=1.5)
        report("Launch to the first translation and analyses", figures["analyses"][0], "s", most=3)
        for pages in (office.PAGES // 10, office.PAGES):
            path = home.root / f"{pages}.docx"
            path.write_bytes(office.document(pages))
            report(f"A Word document of {pages} pages: the first rows", _measure(path)["rows"][0], "s", most=3)


def typing(made: Path, size: int) -> None:
    homes = {"empty folder": _compiled_home, "everything on": partial(furnished_home, made)}
    for setting, each in (("empty folder", size), ("everything on", size // 10), ("everything on", size)):
        with homes[setting]() as home:
            figures = _measure(path := _text_file(home, each), _TYPED_SEGMENTS)
            name = f"{int(figures['segments'][0]):,} segments, {setting}:"
            report(f"{name} opening the file to the first rows", figures["rows"][0], "s", most=2)
            report(f"{name} the same when the job is reopened", _measure(path)["rows"][0], "s", most=2)
        report(f"{name} keystroke to paint, median", percentile(figures["keys"], 50), "ms")
        report(f"{name} keystroke to paint, p95", percentile(figures["keys"], 95), "ms", most=16)
        report(f"{name} the same in a bare QTextEdit, p95", percentile(figures["baseline"], 95), "ms")
        report(f"{name} confirm to the next segment painted, p95", percentile(figures["confirms"], 95), "ms", most=50)
        _report_load(name, figures)


def whole(made: Path, size: int) -> None:
    with furnished_home(made) as home:
        figures = _measure(_text_file(home, size), to_the_end=True)
    name = f"All of {int(figures['segments'][0]):,} segments:"
    report(f"{name} drafted and checked in", figures["seconds"][0] / 60, "minutes")
    _report_load(name, figures)


def _report_load(name: str, figures: dict[str, list[float]]) -> None:
    report(f"{name} longest stall while translating", figures["stall"][0], "ms", most=100)
    report(f"{name} segments translated meanwhile", figures["drafted"][0])
    report(f"{name} peak memory", figures["own peak"][0], "MB", most=700)
    report(f"{name} the same, or the tuning process's if that is more", figures["peak"][0], "MB")


if __name__ == "__main__":
    options = command_line(starting, typing, whole, segments=50_000)
    with workload() as folder:
        for part in options.parts:
            part(folder, options.segments)
