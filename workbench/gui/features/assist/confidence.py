"""Light underlines under the model's doubtful words, and the most doubtful segments first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from workbench.gui.features.assist.asking import ask, assistant_maker, switch
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filtering import Filter
from workbench.jobs.segment import Segment
from workbench.text.words import Token, word_texts

if TYPE_CHECKING:
    from workbench.assist.confidence import Doubt

_LANE, _SORTING_LANE = "doubts", "sorting by doubt"
_Pair = tuple[str, str]


class Doubts(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._desk = desk = window.desk
        self._degrees: dict[_Pair, float] = {}
        self._title = tr("Most doubtful first")
        self._order = Filter(condition=_is_to_weigh, order=lambda segment: -self._degrees.get(_pair(segment), 0))
        self._switch = switch(window, "doubts", tr("Underline doubtful words"), self._look_up)
        window.commands.add("sort_by_doubt", self._title, lambda: window.filter_bar.choose(self._title))
        window.filter_bar.offer(self._title, self._order)
        desk.settled.connect(self._look_up)
        desk.rows_changed.connect(self._weigh_rows)
        for signal in (desk.job_changed, desk.resources_changed):
            signal.connect(self._degrees.clear)
        desk.job_changed.connect(lambda: desk.progressed.emit(tr("Weighing"), -1, 0))

    def _look_up(self) -> None:
        segment = self._desk.segment
        if self._switch.isChecked() and segment.is_open and segment.machine:
            # What the translator wrote is not second-guessed.
            drafted, pair = set(word_texts(segment.machine.text)), (self._desk.engine_source.text, segment.target.text)
            ask(
                self._desk,
                _LANE,
                lambda it, progress: it.doubts([pair], progress)[0],
                lambda doubt: self._underline([word for word in doubt.words if word.text in drafted]),
            )
        else:
            self._desk.background.cancel(_LANE)
            self._underline([])

    def _underline(self, words: Sequence[Token]) -> None:
        why = tr("The model is unsure of this word.")
        marks = [Highlight(word.start, word.end, "machine", Stroke.DOTTED, why) for word in words]
        self._desk.editor.set_highlights(_LANE, marks)

    def _weigh_rows(self) -> None:
        """The filter shows at once what it knows, and again when the rest has been weighed."""
        desk, title = self._desk, tr("Weighing")
        chosen, segments, assistant = desk.filter, desk.job.segments, assistant_maker(desk)
        desk.background.cancel(_SORTING_LANE)
        desk.progressed.emit(title, -1, 0)
        if chosen.order is not self._order.order:
            return
        pairs = [pair for pair in dict.fromkeys(_pair(segments[row]) for row in desk.rows) if pair not in self._degrees]

        def sort(found: "list[Doubt]") -> None:
            self._degrees.update(zip(pairs, (doubt.degree for doubt in found), strict=True))
            desk.show_rows(chosen, sorted(desk.rows, key=lambda row: -self._degrees.get(_pair(segments[row]), 0)))

        def fail(error: Exception) -> None:
            desk.progressed.emit(title, -1, 0)
            desk.report(error)

        if pairs:
            desk.background.run(
                _SORTING_LANE,
                lambda progress: assistant().doubts(pairs, progress),
                sort,
                progress=lambda done, total: desk.progressed.emit(title, done, total),
                failed=fail,
            )


def _pair(segment: Segment) -> _Pair:
    return segment.source.text, segment.target.text


def _is_to_weigh(segment: Segment) -> bool:
    return segment.is_open and bool(segment.target.text)
