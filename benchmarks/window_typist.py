"""A simulated translator in the window, whose timings `benchmarks.window` reports."""

import resource
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTextEdit, QWidget

from benchmarks.driving import Heartbeat, Script, drive, open_every_pane, press
from workbench.gui.window import Window

# And the president will end his tour with a visit.
_TYPED = " وسينهي الرئيس جولته بزيارة"
_KEY_GAP_MS, _READING_MS = 70, 400


class Typist:
    def __init__(self, launched: float, segments: int, waits_for_the_end: bool) -> None:
        self._launched, self._segments, self._waits_for_the_end = launched, segments, waits_for_the_end
        self._figures: dict[str, list[float]] = defaultdict(list)

    def work(self, window: Window) -> Script:
        figures, shown = self._figures, time.time()
        while not (window.session.has_job and window.grid.visible_rows):
            yield 2
        window.grid.viewport().repaint()
        figures["rows"].append(time.time() - shown)
        figures["typing"].append(time.time() - self._launched)
        figures["segments"].append(len(window.session.job.segments))
        open_every_pane(window)
        heartbeat, waiting = Heartbeat(window), _undrafted(window)
        while window.navigator.segment.awaits_draft or not window.features.morphology.has_analyses:
            yield 2
        figures["analyses"].append(time.time() - self._launched)
        for _ in range(self._segments):
            yield from self._typing(window.texts.editor, "keys", _TYPED)
            yield from self._timed("confirms", _KEY_GAP_MS, lambda: window.commands.run("confirm"))
            yield _READING_MS
        while self._waits_for_the_end and not window.is_idle:
            yield _READING_MS
        figures["stall"].append(heartbeat.longest_stall())
        figures["drafted"].append(waiting - _undrafted(window))
        if self._segments:
            bare = QTextEdit()
            bare.show()
            yield _READING_MS
            yield from self._typing(bare, "baseline", _TYPED * 4)
            bare.close()
        figures["own peak"].append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**10)
        return figures

    def _typing(self, widget: QWidget, figure: str, text: str) -> Script:
        for letter in text:
            # A pause between words lets the panes start on the text, so that the next keys meet their work.
            yield from self._timed(figure, _KEY_GAP_MS * (2 if letter == " " else 1), partial(press, widget, letter))

    def _timed(self, figure: str, gap: int, act: Callable[[], object]) -> Script:
        """From when the key was due, so that waiting for a busy window counts, until its effect is painted."""
        due = time.perf_counter() + gap / 1000
        yield gap
        act()
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        self._figures[figure].append(1000 * (time.perf_counter() - due))


def _undrafted(window: Window) -> int:
    return sum(segment.awaits_draft for segment in window.session.job.segments)


if __name__ == "__main__":
    _, path, launched, segments, waits = sys.argv
    drive(Typist(float(launched), int(segments), waits == "True").work, path)
