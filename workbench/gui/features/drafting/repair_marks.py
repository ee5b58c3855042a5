"""The marks on a repaired match: the words that were changed, and those that are in doubt."""

from PySide6.QtCore import QObject

from workbench.gui.text.typeset import Highlight, Stroke
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.repair_note import changed_words, doubtful_words, is_in_doubt
from workbench.jobs.segment import Segment

_NAME = "repair"


class RepairMarks(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._navigator, self._editor = window.navigator, window.texts.editor
        self._is_marked = False
        window.grid.painter.flags.append(_flag)
        for signal in (window.navigator.moved, window.session.segments_changed):
            signal.connect(self._mark)

    def _mark(self) -> None:
        marks = marks_of(self._navigator.segment)
        if marks or self._is_marked:
            self._editor.set_highlights(_NAME, marks)
        self._is_marked = bool(marks)


def marks_of(segment: Segment) -> list[Highlight]:
    changed = tr("Changed from the stored translation.")
    doubt = tr("The source differs from the stored sentence about here, and this could not be repaired.")
    return [
        *(Highlight(*span, "added", tooltip=changed) for span in changed_words(segment)),
        *(Highlight(*span, "removed", tooltip=doubt) for span in doubtful_words(segment)),
        *(Highlight(*span, "danger", Stroke.DOTTED) for span in doubtful_words(segment)),
    ]


def _flag(segment: Segment) -> tuple[str, str] | None:
    return ("danger", tr("A match that is not fully repaired")) if is_in_doubt(segment) else None
