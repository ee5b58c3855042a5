"""How quickly the real window starts, opens a job, types and confirms, with every pane open.

    python -m benchmarks.window [SEGMENTS...]

It uses the screen in DISPLAY, such as Xvfb's, and Qt's offscreen platform if there is none. The baseline is Qt's
own text editor, timed in the same process under the same load.
"""

import json
import lzma
import os
import sys
import time
from itertools import islice
from pathlib import Path

from benchmarks.harness import SHARED, fresh_home, percentile, report, run


def sentences(count: int) -> list[str]:
    with lzma.open(SHARED / "data/bitext/open-bitext.tsv.xz", "rt", encoding="utf-8", newline="\n") as rows:
        english = (row.split("\t")[0] for row in rows)
        single = (
            text for text in english if 8 <= len(text.split()) <= 35 and "." not in text[:-1] and text.isprintable()
        )
        return list(islice(single, 0, 3 * count, 3))


def measure(path: Path, *, work: bool) -> dict[str, list[float]]:
    os.environ["LAUNCHED"] = str(time.time())
    done = run("-m", "benchmarks.window_probe", path, work, program=sys.executable)
    return {**json.loads(done.output), "peak": [done.peak_mb]}


def main(sizes: list[int]) -> None:
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with fresh_home() as home:
        small = home.root / "small.txt"
        small.write_text("\n".join(sentences(30)), "utf-8")
        report(
            "First run, compiling the lexicon: translation and analyses", measure(small, work=False)["analyses"][0], "s"
        )
        small = small.rename(home.root / "second.txt")
        figures = measure(small, work=False)
        report("Launch to taking typing", figures["typing"][0], "s", most=1.5)
        report("Launch to the first translation and analyses", figures["analyses"][0], "s", most=3)
        for size in sizes:
            path = home.root / f"{size}.txt"
            path.write_text("\n".join(sentences(size)), "utf-8")
            figures = measure(path, work=True)
            name = f"{int(figures['segments'][0]):,} segments:"
            report(f"{name} opening the file to the first rows", figures["rows"][0], "s", most=2)
            report(f"{name} the same when the job is reopened", measure(path, work=False)["rows"][0], "s", most=2)
            report(f"{name} keystroke to paint, median", percentile(figures["keys"], 50), "ms")
            report(f"{name} keystroke to paint, p95", percentile(figures["keys"], 95), "ms", most=16)
            report(f"{name} the same in a bare QTextEdit, p95", percentile(figures["baseline"], 95), "ms")
            report(
                f"{name} confirm to the next segment painted, p95", percentile(figures["confirms"], 95), "ms", most=50
            )
            report(f"{name} longest stall while translating", max(figures["stalls"]), "ms", most=100)
            report(f"{name} segments translated meanwhile", figures["drafted"][0])
            report(f"{name} peak memory", figures["peak"][0], "MB", most=700)


if __name__ == "__main__":
    main(list(map(int, sys.argv[1:])) or [5_000, 50_000])
