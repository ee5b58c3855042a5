"""Light underlines under the model's doubtful words, and the most doubtful segments first."""

from collections.abc import Callable, Iterator, Sequence

from workbench.gui.features.assist.asking import ask, switch
from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filtering import Filter
from workbench.jobs.repair_note import machine_words
from workbench.jobs.segment import Segment
from workbench.progress import batches, gathered
from workbench.service.request import Resource
from workbench.service.requests import assistance
from workbench.text.words import Token

_LANE, _SORTING_LANE = "doubts", "sorting by doubt"
_BATCH = 500
_Pair = tuple[str, str]


class Confidence:
    def __init__(self, window: Window) -> None:
        self._window, self._shell, self._session = window, window.shell, window.session
        self._degrees: dict[_Pair, float] = {}
        self._switch = switch(window, "doubts", tr("Underline doubtful words"), self._look_up)
        title = tr("Most doubtful first")
        order = Filter(condition=_is_to_weigh, order=lambda segment: -self._degrees.get(_pair(segment), 0))
        window.commands.add("sort_by_doubt", title, lambda: window.filter_bar.choose(title))
        window.filter_bar.offer(title, order, self._weigh)
        window.filter_bar.kinds.currentIndexChanged.connect(self._stop_weighing)
        window.navigator.rested.connect(self._look_up)
        self._session.job_changed.connect(self._stop_weighing)
        self._session.job_changed.connect(self._degrees.clear)
        self._shell.service.on_change(Resource.MODELS | Resource.SETUP, self._degrees.clear)

    def _look_up(self) -> None:
        window, segment = self._window, self._window.navigator.segment
        if self._switch.isChecked() and segment.is_open and segment.machine:
            # What the translator wrote is not second-guessed.
            drafted = set(machine_words(segment))
            request = assistance.doubtful_words(
                self._session.setup, window.texts.engine_source.text, segment.target.text
            )
            ask(window, _LANE, request, lambda words: self._underline([word for word in words if word.text in drafted]))
        else:
            self._session.background.cancel(_LANE)
            self._underline([])

    def _underline(self, words: Sequence[Token]) -> None:
        why = tr("The model is unsure of this word.")
        marks = [Highlight(word.start, word.end, "machine", Stroke.DOTTED, why) for word in words]
        self._window.texts.editor.set_highlights(_LANE, marks)

    def _weigh(self, then: Callable[[], object]) -> None:
        pairs = (_pair(each) if _is_to_weigh(each) else None for each in self._session.job.segments)

        def begin(found: list[_Pair | None]) -> None:
            unweighed = list({pair: None for pair in found if pair and pair not in self._degrees})
            go_on(batches(unweighed, _BATCH), 0, len(unweighed))

        def go_on(ahead: Iterator[list[_Pair]], done: int, total: int) -> None:
            def take(degrees: list[float]) -> None:
                self._degrees.update(zip(batch, degrees, strict=True))
                go_on(ahead, done + len(batch), total)

            if batch := next(ahead, []):
                self._shell.show_progress(tr("Weighing"), done, total)
                self._session.background.ask(
                    _SORTING_LANE, assistance.doubt(self._session.setup, batch), take, failed=fail
                )
            else:
                self._stop_weighing()
                then()

        def fail(error: Exception) -> None:
            self._stop_weighing()
            self._shell.report(error)

        self._session.slices.run(_SORTING_LANE, gathered(pairs, 500), begin)

    def _stop_weighing(self) -> None:
        self._session.slices.cancel(_SORTING_LANE)
        self._session.background.cancel(_SORTING_LANE)
        self._shell.end_progress(tr("Weighing"))


def _pair(segment: Segment) -> _Pair:
    return segment.source.text, segment.target.text


def _is_to_weigh(segment: Segment) -> bool:
    return segment.is_open and bool(segment.target.text)
