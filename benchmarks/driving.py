"""Running the real program with a script inside its window, and timing what holds the window's thread."""

import json
import os
import sys
import time
import traceback
from collections.abc import Callable, Generator
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from workbench.cli.main import main
from workbench.gui import application
from workbench.gui.window import Window

Script = Generator[int, None, object]
"""It yields how many milliseconds to wait before it goes on."""

_HEARTBEAT_MS = 5


def drive(script: Callable[[Window], Script], *arguments: str, shares_script: bool = False) -> None:
    """Run `workbench ARGUMENTS`, and print what the script returns as JSON. The window's errors are raised in it."""
    if not shares_script:
        # A spawned process imports its parent's main module, and the real program's has no Qt in it.
        sys.modules["__main__"].__spec__ = find_spec(main.__module__)
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        qInstallMessageHandler(
            lambda _, __, message: "This plugin does not support" in message or print(message, file=sys.stderr)
        )
    open_window = application.open_window

    def open_with_script(home):
        window = open_window(home)
        errors: list[BaseException] = []
        window.shell.failed.connect(errors.append)
        steps, timer = script(window), QTimer(window, singleShot=True, timerType=Qt.TimerType.PreciseTimer)

        def step() -> None:
            try:
                timer.start(steps.throw(errors.pop()) if errors else next(steps))
            except StopIteration as end:
                print(json.dumps(end.value))
                window.close()
            except Exception:
                traceback.print_exc()
                os._exit(1)

        timer.timeout.connect(step)
        step()
        return window

    application.open_window = open_with_script
    sys.argv[1:] = arguments
    main()


def open_every_pane(window: Window) -> None:
    for dock in window.panes.docks.values():
        dock.show()


def megabytes(measure: str = "VmRSS") -> dict[str, float]:
    """Resident memory, or with `VmHWM` its peak. `service` counts multiprocessing's own small helper. Needs Linux."""

    def of(process: int | str) -> float:
        return int(Path(f"/proc/{process}/status").read_text().partition(f"{measure}:")[2].split()[0]) / 2**10

    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    return {"window": of("self"), "service": sum(map(of, children))}


def press(widget: QWidget, letter: str) -> None:
    QApplication.sendEvent(
        widget, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, letter)
    )


class Heartbeat(QTimer):
    """How late the window's thread has been for a timer, at the worst."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, timerType=Qt.TimerType.PreciseTimer, interval=_HEARTBEAT_MS)
        self._last, self._longest = time.perf_counter(), 0.0
        self.timeout.connect(self._beat)
        self.start()

    def longest_stall(self) -> float:
        """In milliseconds, since it was last asked."""
        self._beat()
        longest, self._longest = self._longest, 0.0
        return longest

    def _beat(self) -> None:
        now = time.perf_counter()
        self._last, self._longest = now, max(self._longest, 1000 * (now - self._last) - _HEARTBEAT_MS)
