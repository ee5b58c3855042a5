"""Adding models and lexicons one after another in the background. It goes on when the dialog is closed."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from workbench.gui.desk import Desk
from workbench.gui.wording import tr
from workbench.progress import Progress
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.models.library import Library

_LANE = "adding a model"


class Installation(QObject):
    changed = Signal()
    """What is in hand, or what is installed."""
    progressed = Signal(str, int, int)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self.queue: list[tuple[str | Path, LanguagePair | None]] = []
        """The first is in hand."""
        self.state = "", 0, 0

    def library(self) -> "Library":
        """For the background: it imports the lexicon's code."""
        from workbench.models.library import Library

        workspace = self._desk.workspace
        return Library(workspace.home, workspace.engines, lambda: workspace.morphology.lexicons)

    def add(self, what: str | Path, languages: LanguagePair | None = None) -> None:
        if (what, languages) not in self.queue:
            self.queue.append((what, languages))
            if len(self.queue) == 1:
                self._start()
            self.changed.emit()

    def change(self, change: Callable[["Library"], object]) -> None:
        self._desk.errands.run(change, lambda _: change(self.library()), lambda _: self._announce())

    def cancel(self) -> None:
        self._desk.errands.cancel(_LANE)
        self.queue.clear()
        self._end()

    def _start(self) -> None:
        what, languages = self.queue[0]
        name = Path(what).name

        def work(progress: Progress) -> str:
            # In kilobytes, which fit Qt's integers. A total of 0 tells that the download is over.
            return self.library().add(
                what,
                languages,
                downloading=lambda done, total: progress(done // 1000, max(total, done, 1000) // 1000),
                installing=lambda done, total: progress(0, 0),
            )

        def report(done: int, total: int) -> None:
            text = tr("Installing {name}", name=name)
            if total:
                text = tr("Downloading {name}: {done} of {total} MB", name=name, done=done // 1000, total=total // 1000)
            if self.state[:2] != (text, done // 1000):
                self.state = text, done // 1000, total // 1000
                self.progressed.emit(*self.state)
                self._desk.progressed.emit(tr("Adding a model"), *self.state[1:])

        def done(added: str) -> None:
            self._desk.say(tr("Added {name}.", name=added))
            self._end()

        def fail(error: Exception) -> None:
            self._end()
            self._desk.report(error)

        report(0, 0)
        self._desk.errands.run(_LANE, work, done, progress=report, failed=fail)

    def _end(self) -> None:
        del self.queue[:1]
        self.state = "", 0, 0
        self._desk.progressed.emit(tr("Adding a model"), -1, 0)
        if self.queue:
            self._start()
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self._desk.resources_changed.emit()
