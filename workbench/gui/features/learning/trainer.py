"""Keeping the open job's phrase engine trained and its model tuned, without being asked."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.errors import UserError
from workbench.gui.features.learning.fragments import LEARNED_FROM
from workbench.gui.requests import Requests
from workbench.gui.window import Window
from workbench.gui.wording import explanation, tr
from workbench.service.request import Resource
from workbench.service.requests import learning

_LANE = "training"
_PAUSE_MS = 10_000
# A deleted unit leaves the engine at once. Its words leave the files at the next training, which waits so long.
_FORGETTING_SECONDS = 600


class Trainer(QObject):
    tuned = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._shell, self._session = window, window.shell, window.session
        # Not the shell's errands, since the window is idle however long this takes.
        self._requests = Requests(window.shell.service, window.shell.report)
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._last_trained = -float(_FORGETTING_SECONDS)
        self._has_failed = False
        self.pause.timeout.connect(self._look)
        window.session.job_changed.connect(self.restart)
        window.navigator.moved.connect(self._look_soon)
        window.shell.service.on_change(LEARNED_FROM, self._start_afresh)

    def train_now(self, choice: learning.SchemeChoice) -> None:
        setup = self._session.setup
        self._requests.cancel(_LANE)
        self._shell.work(
            tr("Training the phrase engine"),
            learning.train(setup.client, setup.languages, choice),
            lambda trained: self._shell.say(tr("The phrase engine is trained. Units: {count}", count=trained.units)),
        )

    def tune_now(self) -> None:
        def done(tuned: learning.Tuned) -> None:
            self._shell.say(explanation(tuned.outcome))
            self.tuned.emit()

        setup = self._session.setup
        self._requests.cancel(_LANE)
        self._shell.work(tr("Tuning the model"), learning.tune(setup.client, setup.languages, setup.engine), done)

    def restart(self) -> None:
        """Drop the work in hand, which may no longer be wanted."""
        self._requests.cancel(_LANE)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._has_failed = False
        self._look_soon()

    def _look_soon(self) -> None:
        if not self.pause.isActive() and not self._has_failed:
            self.pause.start()

    def _look(self) -> None:
        # A window that was closed with typing unsaved still has its job, but no service.
        if not self._session.has_job or not self._window.isVisible() or self._requests.is_busy():
            return
        setup, forgetting = self._session.setup, time.monotonic() - self._last_trained > _FORGETTING_SECONDS

        def trained(is_first: bool | None) -> None:
            if is_first is not None:
                self._last_trained = time.monotonic()
            if is_first:
                self._shell.service.changed.emit(Resource.MODELS)
            tuning = learning.tune_if_due(setup.client, setup.languages, setup.engine)
            self._requests.ask(_LANE, tuning, self._announce_tuning, failed=self._give_up)

        training = learning.train_if_due(setup.client, setup.languages, forgetting=forgetting)
        self._requests.ask(_LANE, training, trained, failed=self._give_up)

    def _announce_tuning(self, is_in_use: bool) -> None:
        if is_in_use:
            self.tuned.emit()

    def _give_up(self, error: Exception) -> None:
        self._has_failed = True
        if isinstance(error, UserError):
            self._shell.say(tr("Nothing was learned from the memory. {problem}", problem=explanation(error)))
        else:
            self._shell.report(error)
