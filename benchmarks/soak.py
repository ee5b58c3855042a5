"""A long sitting in the real window, with every pane open and everything switched on, must not go on taking memory.

Each segment is drafted, given its human translation, looked over by every pane and confirmed. Needs Linux.
"""

import json
import os
import sys
from functools import partial
from itertools import islice
from statistics import linear_regression, median

from PySide6.QtCore import QObject

from benchmarks.corpora import OPEN_BITEXT, rows
from benchmarks.driving import Script, drive, megabytes, open_every_pane, press
from benchmarks.harness import command_line, report, run
from benchmarks.workload import furnished_home, workload
from workbench.gui.window import Window

_SAMPLES = 20
_AWAITED_LANES = "analysis", "checks", "fragments", "matches", "terms"
_TRANSLATIONS = "WORKBENCH_SOAK_TRANSLATIONS"


def confirm_all(translations: dict[str, str], window: Window) -> Script:
    """Returns the median memory of the window and its service, in MB, over each twentieth of the confirmations.

    One reading swings by 50 MB, with whatever the model is working on.
    """
    while not window.session.has_job:
        yield 10
    open_every_pane(window)
    sizes, readings, count = [], [], len(translations)
    for done in range(1, count + 1):
        # A correction of a draft teaches more than a translation from nothing.
        while window.navigator.segment.awaits_draft:
            yield 5
        window.texts.editor.replace(
            0, len(window.texts.editor.tagged.text), translations.get(window.navigator.segment.source.text, "نص")
        )
        press(window.texts.editor, " ")
        window.navigator.go_to(window.navigator.index)
        yield from _looking_over(window)
        window.commands.run("confirm")
        readings.append(sum(megabytes().values()))
        if done * _SAMPLES % count < _SAMPLES:
            sizes.append(median(readings))
            readings.clear()
            print(f"{done:,} confirmed: {sizes[-1]:.0f} MB, {megabytes()}", file=sys.stderr, flush=True)
    return sizes, window.session.job.tally.done_segments, sum(megabytes("VmHWM").values())


def _looking_over(window: Window) -> Script:
    """The model's work goes on meanwhile, and is cut short as it is for a translator in a hurry."""
    has_settled = []
    connection = window.navigator.settled.connect(lambda: has_settled.append(True))
    while not has_settled or any(map(window.session.background.is_busy, _AWAITED_LANES)):
        yield 5
    QObject.disconnect(connection)


def sentence_pairs(count: int) -> dict[str, str]:
    """From all through the open bitext, so that new words keep coming."""
    usual = (
        (english, arabic)
        for english, arabic, _ in islice(rows(f"bitext/{OPEN_BITEXT}"), 0, None, 7)
        if 8 <= len(english.split()) <= 35 and "." not in english[:-1] and english.replace(" ", "")[:-1].isalnum()
    )
    pairs = list(dict(usual).items())
    return dict(pairs[:: max(1, len(pairs) // count)][:count])


def main(confirmations: int) -> None:
    with workload() as folder, furnished_home(folder) as home:
        pairs, document = sentence_pairs(confirmations), home.root / "soak.txt"
        document.write_text("\n".join(pairs), "utf-8")
        os.environ[_TRANSLATIONS] = "1"
        done = run("-m", "benchmarks.soak", document, text=json.dumps(pairs), program=sys.executable)
    sizes, confirmed, peak = json.loads(done.output)
    report("Segments confirmed", confirmed, least=confirmations)
    report("Memory after a twentieth of them", sizes[0], "MB")
    report("  at the end", sizes[-1], "MB")
    half = sizes[_SAMPLES // 2 :]
    growth = linear_regression(range(len(half)), half).slope * _SAMPLES / confirmations * 1000
    report("  growth for each 1,000 confirmations of the second half", growth, "MB", most=5)
    report("  peak", peak, "MB", most=800)


if __name__ == "__main__":
    if os.environ.get(_TRANSLATIONS):
        drive(partial(confirm_all, json.load(sys.stdin)), sys.argv[1])
    else:
        main(command_line(confirmations=5000).confirmations)
