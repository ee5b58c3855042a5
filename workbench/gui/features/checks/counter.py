"""How much of its room the current translation takes, counted at each keystroke."""

from workbench.documents.room import Fit, Unit
from workbench.gui.widgets.controls import label
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.fitting import fit_of


class Counter:
    def __init__(self, window: Window) -> None:
        self._session, self._navigator, self._look = window.session, window.navigator, window.shell.look
        self.label = label(role="note")
        self.label.setContentsMargins(8, 0, 8, 0)
        self.label.hide()
        self._is_over = False
        window.statusBar().insertPermanentWidget(0, self.label)
        for signal in (self._navigator.moved, self._session.segments_changed, self._session.job_changed):
            signal.connect(self._show)

    def _show(self) -> None:
        job = self._session.job if self._session.has_job else None
        fit = fit_of(job.segments, job.index(self._navigator.segment.key)) if job else None
        self.label.setVisible(fit is not None)
        self.label.setText(_told(fit) if fit else "")
        if fit and fit.is_over != self._is_over:
            self._is_over = fit.is_over
            self.label.setStyleSheet(f"color: {self._look.colours.danger}; font-weight: bold" if fit.is_over else "")


def _told(fit: Fit) -> str:
    if fit.unit is Unit.CHARACTERS:
        return tr("Characters: {used} of {allowed}", used=fit.used, allowed=fit.allowed)
    if fit.unit is Unit.LINES:
        return tr("Lines in the box: {used} of {allowed}", used=fit.used, allowed=fit.allowed)
    if fit.unit is Unit.WIDTH:
        return tr("A word is too wide for its column")
    return tr("Bytes: {used} of {allowed}", used=fit.used, allowed=fit.allowed)
