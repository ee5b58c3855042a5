"""Runs `workbench FILE` with a simulated translator inside, and prints the timings for `benchmarks.window`."""

import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QTextEdit, QWidget

from workbench.cli.main import main
from workbench.documents.document import State
from workbench.gui import application
from workbench.gui.window import Window

# And the president will end his tour with a visit.
TYPED = " وسينهي الرئيس جولته بزيارة"
KEY_GAP_MS, READING_MS, HEARTBEAT_MS = 70, 400, 5
figures: dict[str, list[float]] = defaultdict(list)


def translator(window: Window, work: bool) -> Iterator[int]:
    """Yields how many milliseconds to wait before the next step."""
    desk, launched, shown = window.desk, float(os.environ["LAUNCHED"]), time.time()
    while not (desk.has_job and window.grid.visible_rows):
        yield 2
    window.grid.viewport().repaint()
    figures["rows"].append(time.time() - shown)
    figures["typing"].append(time.time() - launched)
    figures["segments"].append(len(desk.job.segments))
    if work:
        heartbeat = watch_for_stalls()
    while desk.segment.awaits_draft or not window.features["morphology"].has_analyses:
        yield 2
    figures["analyses"].append(time.time() - launched)
    if work:
        for _ in range(20):
            yield from typing(desk.editor, "keys", TYPED)
            yield from timed("confirms", KEY_GAP_MS, lambda: window.commands.run("confirm"))
            yield READING_MS
        heartbeat.stop()
        figures["drafted"].append(sum(segment.state is not State.NEW for segment in desk.job.segments))
        bare = QTextEdit()
        bare.show()
        yield READING_MS
        yield from typing(bare, "baseline", TYPED * 4)
        bare.close()
    print(json.dumps(figures))
    window.close()


def typing(widget: QWidget, figure: str, text: str) -> Iterator[int]:
    for letter in text:
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, letter)
        # A pause between words lets the panes start on the text, so that the next keys meet their work.
        gap = KEY_GAP_MS * (2 if letter == " " else 1)
        yield from timed(figure, gap, lambda event=event: QApplication.sendEvent(widget, event))


def timed(figure: str, gap: int, act: Callable[[], object]) -> Iterator[int]:
    """From when the key was due, so that waiting for a busy window counts, until its effect is painted."""
    due = time.perf_counter() + gap / 1000
    yield gap
    act()
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    figures[figure].append(1000 * (time.perf_counter() - due))


def watch_for_stalls() -> QTimer:
    last = time.perf_counter()

    def beat() -> None:
        nonlocal last
        figures["stalls"].append(1000 * (time.perf_counter() - last) - HEARTBEAT_MS)
        last = time.perf_counter()

    heartbeat = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=HEARTBEAT_MS)
    heartbeat.timeout.connect(beat)
    heartbeat.start()
    return heartbeat


def probe(path: str, work: bool) -> None:
    open_window = application.open_window

    def open_with_translator(workspace):
        window = open_window(workspace)
        window.desk.failed.connect(lambda error: sys.exit(f"the window failed: {error!r}"))
        steps, timer = translator(window, work), QTimer(window, singleShot=True, timerType=Qt.TimerType.PreciseTimer)

        def step() -> None:
            if (pause := next(steps, None)) is not None:
                timer.start(pause)

        timer.timeout.connect(step)
        step()
        return window

    application.open_window = open_with_translator
    sys.argv[1:] = [path]
    main()


if __name__ == "__main__":
    probe(sys.argv[1], sys.argv[2] == "True")
