"""Typing on its way to the disk, which may be full or read-only for a while."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from workbench.errors import UserError
from workbench.jobs.segment import Key
from workbench.text.tagged import TaggedText

_RETRY_MS = 1000


class Unsaved(QObject):
    """What the disk refuses stays here, as it does in the editor, and is tried again until it is taken."""

    refused = Signal(BaseException)
    recovered = Signal()

    def __init__(self, store: Callable[[Key, TaggedText], object], parent: QObject) -> None:
        super().__init__(parent)
        self.typing: tuple[Key, TaggedText] | None = None
        self._store = store
        self._retrying = QTimer(self, interval=_RETRY_MS)
        self._retrying.timeout.connect(self._retry)

    def save(self) -> bool:
        """Whether all typing is now on disk."""
        try:
            self._save()
        except UserError as error:
            self._retrying.start()
            self.refused.emit(UserError("Your last typing is not saved yet. {problem}", problem=error))
        return self.typing is None

    def _retry(self) -> None:
        with suppress(UserError):
            self._save()

    def _save(self) -> None:
        if self.typing is not None:
            self._store(*self.typing)
            self.typing = None
            if self._retrying.isActive():
                self._retrying.stop()
                self.recovered.emit()
