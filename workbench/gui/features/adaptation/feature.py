"""Drafts that follow the translator's corrections: their marks, the way back, and the list of what was learned."""

from PySide6.QtCore import QObject

from workbench.gui.features.adaptation.dialog import ReplacementsDialog
from workbench.gui.features.adaptation.following import Following
from workbench.gui.features.learning.trainer import Trainer
from workbench.gui.text.typeset import Highlight
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.adapting import toggled, unadapted
from workbench.jobs.segment import Segment
from workbench.text.differences import differences

_NAME = "adaptation"


class Adapting(QObject):
    def __init__(self, window: Window, trainer: Trainer) -> None:
        super().__init__(window)
        self._window, self._navigator = window, window.navigator
        self._following = Following(window.navigator)
        self._trainer = trainer
        self._trainer.tuned.connect(self._following.take_new_model)
        add = window.commands.add
        add("unadapt", tr("Undo or redo this draft's adaptation"), self._toggle, "Ctrl+Shift+O")
        add("corrections", tr("Learned corrections…"), self._list)
        window.grid.painter.flags.append(_flag)
        self._is_marked = False
        for signal in (window.navigator.moved, window.session.segments_changed):
            signal.connect(self._mark)

    def _mark(self) -> None:
        segment, marks = self._navigator.segment, []
        if plain := unadapted(segment):
            keys = self._window.commands.keys_of("unadapt")
            why = tr("Adapted to the memory. {keys} brings back the model's draft: {text}", keys=keys, text=plain.text)
            marks = [
                Highlight(*span, "added", tooltip=why) for span in differences(plain.text, segment.target.text).added
            ]
        if marks or self._is_marked:
            self._window.texts.editor.set_highlights(_NAME, marks)
        self._is_marked = bool(marks)

    def _toggle(self) -> None:
        self._following.reconsider(self._navigator.segment.key)
        self._window.session.editing.change([toggled(self._navigator.segment)])

    def _list(self) -> None:
        dialog = ReplacementsDialog(self._window, self._window.session)
        dialog.tuning.clicked.connect(self._trainer.restart)
        dialog.open()


def _flag(segment: Segment) -> tuple[str, str] | None:
    return ("machine", tr("Adapted to the memory")) if segment.annotations and unadapted(segment) else None
