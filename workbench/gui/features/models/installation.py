"""Adding models and lexicons one after another in the background. It goes on when the dialog is closed."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from workbench.gui.shell import Shell
from workbench.gui.wording import tr
from workbench.service.request import Resource
from workbench.service.requests import models
from workbench.text.languages import LanguagePair

_LANE = "adding a model"
_MEGABYTE = 1_000_000


class Installation(QObject):
    changed = Signal()
    """The queue, or what is installed, has changed."""
    progressed = Signal(str, int, int)
    failed = Signal(str)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shell = shell
        self.queue: list[tuple[str | Path, LanguagePair | None]] = []
        """The first is in hand."""
        self.state = "", 0, 0
        shell.service.on_change(Resource.MODELS | Resource.LEXICON, self.changed.emit)

    def add(self, what: str | Path, languages: LanguagePair | None = None) -> None:
        if (what, languages) not in self.queue:
            self.queue.append((what, languages))
            if len(self.queue) == 1:
                self._start()
            self.changed.emit()

    def cancel(self) -> None:
        self._shell.errands.cancel(_LANE)
        self.queue.clear()
        self._end()

    def _start(self) -> None:
        what, languages = self.queue[0]
        name = Path(what).name

        def report(done: int, total: int) -> None:
            text, done_mb, total_mb = tr("Installing {name}", name=name), done // _MEGABYTE, total // _MEGABYTE
            if total:
                text = tr("Downloading {name}: {done} of {total} MB", name=name, done=done_mb, total=total_mb)
            if self.state[:2] != (text, done_mb):
                self.state = text, done_mb, total_mb
                self.progressed.emit(*self.state)
                self._shell.show_progress(tr("Adding a model"), done_mb, total_mb)

        def done(added: str) -> None:
            self._shell.say(tr("Added {name}.", name=added))
            self._end()

        def fail(error: Exception) -> None:
            self._end()
            self._shell.report(error)
            self.failed.emit(name)

        report(0, 0)
        self._shell.errands.ask(_LANE, models.add(what, languages), done, progress=report, failed=fail)

    def _end(self) -> None:
        del self.queue[:1]
        self.state = "", 0, 0
        self._shell.end_progress(tr("Adding a model"))
        if self.queue:
            self._start()
        self.changed.emit()
