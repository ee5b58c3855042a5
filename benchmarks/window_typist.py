"""A simulated translator in the window, whose timings `benchmarks.window` reports."""

import re
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QTextEdit, QWidget

from benchmarks.corpora import flores
from benchmarks.driving import Heartbeat, Script, drive, megabytes, open_every_pane, press
from workbench.gui.window import Window

# And the president will end his tour with a visit.
_TYPED = " وسينهي الرئيس جولته بزيارة"
_KEY_GAP_MS, _READING_MS = 70, 400
_COMPLETIONS = 200
_TAKEN_BY_TAB = re.compile(r"\s*\S+\s?|\s+")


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
        waiting, began, heartbeat = _undrafted(window), time.time(), Heartbeat(window)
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
        figures["drafting"].append(time.time() - began)
        if self._segments:
            bare = QTextEdit()
            bare.show()
            yield _READING_MS
            yield from self._typing(bare, "baseline", _TYPED * 4)
            bare.close()
            yield from self._completing(window)
        figures.update({part: [peak] for part, peak in megabytes("VmHWM").items()})
        return figures

    def _completing(self, window: Window) -> Script:
        """The human translation is typed, with Tab wherever the next grey word is right, as in `benchmarks.engines`.

        Each key that leaves the window without an offer is timed until there is one, or until the model has none.
        """
        editor, references = window.texts.editor, dict(flores())
        window.activateWindow()
        window.commands.run("last")
        while len(self._figures["completions"]) < _COMPLETIONS:
            window.commands.run("previous")
            reference = references.get(window.navigator.segment.source.text, "")
            window.commands.run("clear_target")
            yield _READING_MS
            while len(typed := editor.tagged.text) < len(reference):
                word, asked = _TAKEN_BY_TAB.match(editor.offer), time.perf_counter()
                if word and reference.startswith(word[0], len(typed)):
                    editor.take_offer(whole=False)
                else:
                    press(editor, reference[len(typed)])
                if not editor.offer:
                    while not editor.offer and window.session.background.is_busy("completion"):
                        yield 1
                    self._figures["completions"].append(1000 * (time.perf_counter() - asked))
                yield _KEY_GAP_MS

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
