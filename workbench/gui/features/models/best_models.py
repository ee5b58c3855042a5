"""The best models that are not yet installed, and the downloads of them that have failed."""

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.gui.features.models.installation import Installation
from workbench.gui.shell import Shell
from workbench.service.request import Resource
from workbench.service.requests import models
from workbench.service.requests.models import Download
from workbench.text.languages import LanguagePair


class BestModels(QObject):
    changed = Signal()

    def __init__(self, shell: Shell, installation: Installation) -> None:
        super().__init__(shell)
        self._shell, self._installation = shell, installation
        self.wanted: dict[LanguagePair, list[Download]] = {}
        """For each direction that only the starter translates, the best first."""
        self.failure: tuple[LanguagePair, Download] | None = None
        """The latest, until another download starts or it is dismissed."""
        shell.service.on_change(Resource.MODELS, self._ask)
        installation.changed.connect(self.changed)
        installation.failed.connect(self._note_failure)
        QTimer.singleShot(0, self, self._ask)

    def coming(self) -> list[LanguagePair]:
        queued = {what for what, _ in self._installation.queue}
        return [pair for pair, downloads in self.wanted.items() if any(each.name in queued for each in downloads)]

    def next_best(self) -> Download | None:
        """After the one that has failed."""
        if not self.failure:
            return None
        pair, failed = self.failure
        return next(iter(self.wanted[pair][self.wanted[pair].index(failed) + 1 :]), None)

    def get(self, download: Download) -> None:
        self.failure = None
        self._installation.add(download.name)

    def forget_failure(self) -> None:
        self.failure = None
        self.changed.emit()

    def _ask(self) -> None:
        self._shell.errands.ask(self, models.better(), self._take)

    def _take(self, wanted: dict[LanguagePair, list[Download]]) -> None:
        self.wanted = wanted
        if self.failure and self.failure[0] not in wanted:
            self.failure = None
        self.changed.emit()

    def _note_failure(self, name: str) -> None:
        for pair, downloads in self.wanted.items():
            self.failure = next(((pair, each) for each in downloads if each.name == name), self.failure)
        self.changed.emit()
