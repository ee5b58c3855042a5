"""Keeping the open job's phrase engine trained and its model tuned, without being asked."""

import time
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from workbench.errors import UserError
from workbench.gui.desk import Desk
from workbench.gui.old_background import Background
from workbench.gui.wording import explanation, tr
from workbench.progress import Progress

if TYPE_CHECKING:
    from workbench.learning.tuning.tuned_copy import Record

_LANE = "training"
_PAUSE_MS = 10_000
# A deleted unit leaves the engine at once. Its words leave the files at the next training, which waits so long.
_FORGETTING_SECONDS = 600


class Trainer(QObject):
    tuned = Signal()

    def __init__(self, window: QWidget, desk: Desk) -> None:
        super().__init__(window)
        self._desk = desk
        # Its own, since the window is idle however long this takes.
        self.background = Background(self)
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._last_trained = -float(_FORGETTING_SECONDS)
        self._has_failed = False
        self.pause.timeout.connect(self._look)
        desk.job_changed.connect(self.restart)
        desk.resources_changed.connect(self._start_afresh)
        desk.moved.connect(self._look_soon)
        window.installEventFilter(self)

    def train_now(self) -> None:
        from workbench.gui.features.learning import child, tasks

        desk, job = self._desk, self._desk.job
        self.background.cancel(_LANE)

        def done(units: int) -> None:
            desk.say(tr("The phrase engine is trained. Units: {count}", count=units))
            desk.resources_changed.emit()

        task = partial(tasks.train, job.memory_name, job.languages)
        desk.work(tr("Training the phrase engine"), partial(child.in_child, desk.workspace.home, task), done)

    def tune_now(self) -> None:
        from workbench.gui.features.learning import child, tasks

        desk, job = self._desk, self._desk.job
        self.background.cancel(_LANE)

        def done(record: "Record") -> None:
            desk.say(explanation(record.outcome()))
            self.tuned.emit()

        task = partial(tasks.tune, job.memory_name, job.languages, job.engine_name)
        desk.work(tr("Tuning the model"), partial(child.in_child, desk.workspace.home, task), done)

    def restart(self) -> None:
        """Drop the work in hand, which may no longer be wanted."""
        self.background.cancel(_LANE)
        self._start_afresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The window hides itself when it closes; the system's hiding, on minimising, is spontaneous.
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.pause.stop()
            self.background.close()
        return False

    def _start_afresh(self) -> None:
        self._has_failed = False
        self._look_soon()

    def _look_soon(self) -> None:
        if not self.pause.isActive() and not self._has_failed:
            self.pause.start()

    def _look(self) -> None:
        if not self._desk.has_job or self.background.is_busy():
            return
        workspace, client, languages = self._desk.workspace, self._desk.job.memory_name, self._desk.job.languages
        forgetting, model = time.monotonic() - self._last_trained > _FORGETTING_SECONDS, self._desk.job.engine_name

        def train(progress: Progress) -> bool:
            """Whether there is a new engine."""
            if not workspace.learning.due(client, languages, forgetting=forgetting):
                return False
            from workbench.gui.features.learning import child, tasks

            was_trained = workspace.learning.is_trained(client, languages)
            child.in_child(workspace.home, partial(tasks.catch_up, client, languages), progress)
            self._last_trained = time.monotonic()
            return not was_trained

        def tune(progress: Progress) -> bool:
            if not workspace.tuning.is_due(client, languages, model):
                return False
            from workbench.gui.features.learning import child, tasks

            return child.in_child(workspace.home, partial(tasks.tune, client, languages, model), progress).is_in_use

        def trained(is_new: bool) -> None:
            if is_new:
                self._desk.resources_changed.emit()
            self.background.run(_LANE, tune, self._announce_tuning, failed=self._give_up)

        self.background.run(_LANE, train, trained, failed=self._give_up)

    def _announce_tuning(self, is_in_use: bool) -> None:
        if is_in_use:
            self.tuned.emit()

    def _give_up(self, error: Exception) -> None:
        self._has_failed = True
        if isinstance(error, UserError):
            self._desk.say(tr("Nothing was learned from the memory. {problem}", problem=explanation(error)))
        else:
            self._desk.report(error)
