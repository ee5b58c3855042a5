"""Takes the steps of `benchmarks.features` in the window, and prints each feature's seconds and longest stall.

A step is the name of one of the window's actions, `file NAME` in a file chooser, `type TEXT`, `caret OFFSET`,
`click BUTTON`, `accept` for a dialog, or `client NAME` to start a short job for that client.
It lasts until the window has no work left, or for at most the seconds given after the folder, while that work goes on.
A feature that fails is left out.
"""

import json
import math
import sys
import time
import traceback
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QPushButton

from benchmarks.driving import Heartbeat, Script, drive, open_every_pane, press
from workbench.gui.window import Window
from workbench.jobs.assignment import Assignment
from workbench.jobs.source_file import SourceFile
from workbench.service.requests import jobs

_POLL_MS, _LONGEST_PAUSE_MS, _PATIENCE_SECONDS = 5, 1000, 900
_MOST_SECONDS = float(sys.argv[2]) if sys.argv[2:] else math.inf


def take_all(features: dict[str, list[str]], folder: Path, window: Window) -> Script:
    figures, heartbeat = {}, Heartbeat(window)
    for name, steps in features.items():
        try:
            figures[name] = yield from _timed(window, heartbeat, folder, steps)
            print(f"{name}: {figures[name][0]:.1f} s, {figures[name][1]:.0f} ms", file=sys.stderr, flush=True)
        except Exception:
            traceback.print_exc()
        while dialog := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            dialog.close()
        open_every_pane(window)
        window.activateWindow()
        window.texts.editor.setFocus()
        yield from _finishing(window)
    return figures


def _timed(
    window: Window, heartbeat: Heartbeat, folder: Path, steps: list[str]
) -> Generator[int, None, tuple[float, float]]:
    seconds = longest_stall = 0.0
    for step in steps:
        heartbeat.longest_stall()
        start = time.perf_counter()
        _take(window, folder, *step.split(" ", 1))
        spent = time.perf_counter() - start
        spent += yield from _finishing(window, partial(_is_unanswered, window, step))
        stall = heartbeat.longest_stall()
        # Most systems show a file chooser of their own.
        if not isinstance(QApplication.activeModalWidget(), QFileDialog) and not step.startswith("client"):
            seconds, longest_stall = seconds + spent, max(longest_stall, stall)
    return seconds, longest_stall


def _take(window: Window, folder: Path, verb: str, what: str = "") -> None:
    front = QApplication.activeModalWidget() or window
    match verb:
        case "file":
            assert isinstance(front, QFileDialog), f"nothing asked for {what}"
            front.setDirectory(str(folder))
            front.focusWidget().setText(what)
            front.accept()
        case "type":
            for letter in what:
                press(front.focusWidget(), letter)
        case "caret":
            window.texts.active_view.select(int(what), int(what))
        case "click":
            next(button for button in front.findChildren(QPushButton) if button.text() == what).click()
        case "accept":
            front.accept()
        case "client":
            window.shell.errands.ask(what, jobs.client_for_job(what))
            window.session.open(Assignment([SourceFile("short.txt", b"Read the book.")], client=what))
        case _:
            assert window.commands.actions[verb].isEnabled(), f"{verb} is disabled"
            window.commands.run(verb)


def _is_unanswered(window: Window, step: str) -> bool:
    """An export lasts until it has asked its question, and then until its file is written."""
    if step == "export":
        return not QApplication.activeModalWidget()
    return step.startswith("file out") and window.shell.errands.is_busy()


def _finishing(window: Window, is_unanswered: Callable[[], bool] = bool) -> Generator[int, None, float]:
    """The seconds of work. Some starts only after a pause in typing, which is waited out and does not count."""
    start = last = time.perf_counter()
    seconds, is_working = 0.0, True
    while (is_working or _is_pausing(window)) and (
        last - start < _MOST_SECONDS or window.session.is_saving or window.session.is_opening or is_unanswered()
    ):
        yield _POLL_MS
        now = time.perf_counter()
        seconds += (now - last) * is_working
        last, is_working = now, not window.is_idle
        assert now - start < _PATIENCE_SECONDS, "the window never came to rest"
    return seconds


def _is_pausing(window: Window) -> bool:
    timers = window.findChildren(QTimer)
    return any(each.isActive() and each.isSingleShot() and each.interval() <= _LONGEST_PAUSE_MS for each in timers)


if __name__ == "__main__":
    drive(partial(take_all, json.load(sys.stdin), Path(sys.argv[1])))
