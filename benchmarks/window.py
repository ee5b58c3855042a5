"""How quickly the real window starts, opens a job, types and confirms, with every pane open and everything on.

It uses the screen in DISPLAY, such as Xvfb's, and Qt's offscreen platform if there is none. The baseline is Qt's
own text editor, timed in the same process under the same load. `bulk` takes actions on all of a long job that has
its translations, and `whole` waits until a long job is drafted and checked.
"""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

from benchmarks import office
from benchmarks.corpora import OPEN_BITEXT, flores, is_a_sentence, rows, sentences
from benchmarks.harness import command_line, fresh_home, percentile, report, run
from benchmarks.workload import furnished_home, workload
from workbench.documents.new_csv import new_csv
from workbench.storage.home import Home

_TYPED_SEGMENTS, _UNSEEN = 20, 20
_LONGEST_STALL_MS = 50
# The next action meets what is left of the last one's checking and storing.
_SECONDS_A_STEP = 3
_WITH_MANY_CODES = 250
# In order, as `benchmarks.window_steps` takes them.
_BULK_ACTIONS = {
    "Open": "open; file long.csv",
    "Lock all": "mark_all; lock",
    "Unlock all": "undo",
    "Replace everywhere": "replace; type في; accept",
    "Filter by text": "find; type the; to_target",
    "Split and merge": "first; other_side; caret 12; split; merge",
    "Next finding": "next_finding",
    "Export": "export; accept; file out.csv",
    "Confirm all": "mark_all; confirm",
    "Undo that": "undo",
    "Close and reopen": "close_job; open; file long.csv",
    "A segment with 500 codes": "open; file codes.html; copy_source; caret 900; type كتاب جديد; previous",
}


def measure(path: Path, typed_segments: int = 0, *, to_the_end: bool = False) -> dict[str, list[float]]:
    done = run("-m", "benchmarks.window_typist", path, time.time(), typed_segments, to_the_end, program=sys.executable)
    return {**json.loads(done.output), "peak": [done.peak_mb], "seconds": [done.seconds]}


def text_file(home: Home, size: int) -> Path:
    """It ends with sentences that the model has not seen, for the completions."""
    path, unseen = home.root / f"{size}.txt", [english for english, _ in flores()[::50][:_UNSEEN]]
    path.write_text("\n".join([*sentences(size - _UNSEEN), *unseen]), "utf-8")
    return path


@contextmanager
def _compiled_home() -> Iterator[Home]:
    with fresh_home() as home:
        run("analyze", "-")
        yield home


def starting(made: Path, size: int) -> None:
    with fresh_home() as home:
        first = measure(text_file(home, 30))
        report("First run, compiling the lexicon: translation and analyses", first["analyses"][0], "s")
    with furnished_home(made) as home:
        figures = measure(text_file(home, 30))
        report("Launch to taking typing", figures["typing"][0], "s", most=1.5)
        report("Launch to the first translation and analyses", figures["analyses"][0], "s", most=3)
        for pages in (office.PAGES // 10, office.PAGES):
            path = home.root / f"{pages}.docx"
            path.write_bytes(office.document(pages))
            report(f"A Word document of {pages} pages: the first rows", measure(path)["rows"][0], "s", most=3)


def typing(made: Path, size: int) -> None:
    homes, speeds = {"empty folder": _compiled_home, "everything on": partial(furnished_home, made)}, {}
    for setting, home_of in homes.items():
        with home_of() as home:
            figures = measure(path := text_file(home, size), _TYPED_SEGMENTS)
            name = f"{int(figures['segments'][0]):,} segments, {setting}:"
            report(f"{name} opening the file to the first rows", figures["rows"][0], "s", most=2)
            report(f"{name} the same when the job is reopened", measure(path)["rows"][0], "s", most=2)
        keys, bare = percentile(figures["keys"], 95), percentile(figures["baseline"], 95)
        report(f"{name} keystroke to paint, median", percentile(figures["keys"], 50), "ms")
        report(f"{name} keystroke to paint, p95", keys, "ms")
        report("  the same in a bare QTextEdit", bare, "ms")
        report("  against that", keys / bare, "times", most=1.5)
        report(f"{name} confirm to the next segment painted, p95", percentile(figures["confirms"], 95), "ms", most=50)
        report(f"{name} a completion, median", percentile(figures["completions"], 50), "ms", most=60)
        report("  p95", percentile(figures["completions"], 95), "ms")
        speeds[setting] = figures["drafted"][0] / figures["drafting"][0]
        report(f"{name} segments translated meanwhile", speeds[setting], "a second")
        _report_load(name, figures)
    report(
        "Drafting with everything on, against an empty folder",
        speeds["everything on"] / speeds["empty folder"],
        least=0.5,
    )


def bulk(made: Path, size: int) -> None:
    pairs = (row[:2] for row in rows(f"bitext/{OPEN_BITEXT}") if is_a_sentence(row[0]))
    words = filter(str.isalpha, " ".join(english for english, _ in flores()).lower().split())
    bold = " ".join(f"<b>{next(words)}</b> {next(words)}" for _ in range(_WITH_MANY_CODES))
    steps = json.dumps({name: each.split("; ") for name, each in _BULK_ACTIONS.items()})
    with furnished_home(made) as home:
        (home.root / "long.csv").write_bytes(new_csv([("en", "ar"), *islice(pairs, size)]))
        (home.root / "codes.html").write_text(f"<p>{bold}</p>", "utf-8")
        figures = json.loads(
            run("-m", "benchmarks.window_steps", home.root, _SECONDS_A_STEP, text=steps, program=sys.executable).output
        )
    report("Bulk actions that failed", len(_BULK_ACTIONS) - len(figures), most=0)
    for name, (_, stall) in figures.items():
        report(f"{name}: longest stall", stall, "ms", most=_LONGEST_STALL_MS)


def whole(made: Path, size: int) -> None:
    with furnished_home(made) as home:
        figures = measure(text_file(home, size), to_the_end=True)
    name = f"All of {int(figures['segments'][0]):,} segments:"
    report(f"{name} drafted and checked in", figures["seconds"][0] / 60, "minutes")
    _report_load(name, figures)


def _report_load(name: str, figures: dict[str, list[float]]) -> None:
    report(f"{name} longest stall while translating", figures["stall"][0], "ms", most=_LONGEST_STALL_MS)
    report(f"{name} peak memory of the window", figures["window"][0], "MB")
    report("  with that of its service", figures["window"][0] + figures["service"][0], "MB", most=800)
    report("  that of the largest process, which may be the tuner", figures["peak"][0], "MB")


if __name__ == "__main__":
    options = command_line(starting, typing, bulk, whole, segments=50_000)
    with workload() as folder:
        for part in options.parts:
            part(folder, options.segments)
