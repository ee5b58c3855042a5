"""How soon the preview follows a keystroke in a long Word document, and what it costs the typing.

Machine translation is off, so that the preview's cost stands alone. `benchmarks.window` types beside everything.
"""

import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from benchmarks import office
from benchmarks.driving import Script, drive, press
from benchmarks.harness import command_line, fresh_home, percentile, report
from workbench.gui.window import Window
from workbench.jobs.filling import Fill, Filling
from workbench.service.requests import drafts
from workbench.service.workspace import Workspace

_STOPS = 6
_TYPED = office.ARABIC[:25]
_KEY_GAP_MS, _READING_MS = 60, 300

Times = dict[str, list[float]]


def typing(window: Window) -> Script:
    times: Times = defaultdict(list)
    window.resize(1366, 705)
    while not window.places.files:
        yield _READING_MS
    window.commands.run("word_panes")
    while not window.is_idle:
        yield _READING_MS
    count = len(window.session.job.segments)
    for stop in range(2 * _STOPS):
        window.panes.docks["preview"].setVisible(is_shown := bool(stop % 2))
        yield _READING_MS
        go = partial(window.navigator.go_to, count * stop // (2 * _STOPS))
        yield from _timed(window, times, "jump" if is_shown else "hidden jump", go)
        yield _READING_MS
        for letter in _TYPED:
            key = partial(press, window.texts.editor, letter)
            yield from _timed(window, times, "key" if is_shown else "hidden key", key)
            yield _KEY_GAP_MS
        assert not is_shown or _TYPED in window.features.preview.text
    _report(times)
    return count


def _timed(window: Window, times: Times, name: str, act: Callable[[], object]) -> Script:
    """Until the grid is painted, and then until the preview is."""
    start, cpu = time.perf_counter(), time.thread_time()
    act()
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    times[f"{name}: grid, CPU"].append(1000 * (time.thread_time() - cpu))
    cpu = time.thread_time()
    while not window.features.preview.is_current:
        yield 4
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    times[f"{name}: preview"].append(1000 * (time.perf_counter() - start))
    times[f"{name}: preview, CPU"].append(1000 * (time.thread_time() - cpu))


def _report(times: Times) -> None:
    report("Keystroke to the preview painted, median", percentile(times["key: preview"], 50), "ms")
    report("  p95", percentile(times["key: preview"], 95), "ms", most=200)
    report("  the window's work meanwhile, p95", percentile(times["key: preview, CPU"], 95), "CPU ms")
    report("A jump to the preview painted, median", percentile(times["jump: preview"], 50), "ms", most=200)
    shown, hidden = (percentile(times[f"{name}: grid, CPU"], 50) for name in ("key", "hidden key"))
    report("Keystroke to the grid painted, median", shown, "CPU ms")
    report("  against that with no preview", shown / hidden, "times", most=1.2)


if __name__ == "__main__":
    pages = command_line(pages=office.PAGES).pages
    with fresh_home() as home:
        drafts.set_filling(None, Filling.of(Fill.NOTHING)).answer(workspace := Workspace(home))
        workspace.close()
        (path := home.root / "long.docx").write_bytes(office.document(pages))
        drive(typing, str(path))
