"""What any part of the window may need with no job open: its look, the service, and a way to tell the user."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from workbench.errors import UserError
from workbench.gui.look import Look
from workbench.gui.requests import Requests, Service
from workbench.service.process import Starter
from workbench.service.request import Request
from workbench.storage.home import Home

_Result = TypeVar("_Result")


class Shell(QObject):
    said = Signal(str)
    failed = Signal(BaseException)
    progressed = Signal(str, int, int)
    """What is being done, how much and of how much (0 if unknown). Done of -1 ends it."""

    def __init__(self, home: Home, start: Starter, preferences: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self.home, self.preferences = home, preferences
        self.service = Service(home, start, self)
        self.errands = Requests(self.service, self.report)
        """For work that outlives a job, such as an import or a download."""
        self.look = Look(preferences)
        self.stops: dict[str, Callable[[], object]] = {}
        """By its title, how to stop work whose progress is shown."""

    def say(self, message: str) -> None:
        self.said.emit(message)

    def report(self, error: BaseException) -> None:
        self.failed.emit(error)

    def attempt(self, call: Callable[[], object]) -> None:
        """Make a call on the user's behalf, and tell them of a problem that they can mend."""
        try:
            call()
        except UserError as error:
            self.report(error)

    def show_progress(self, title: str, done: int = 0, total: int = 0) -> None:
        self.progressed.emit(title, done, total)

    def end_progress(self, title: str) -> None:
        self.stops.pop(title, None)
        self.progressed.emit(title, -1, 0)

    def work(self, title: str, request: Request[_Result], done: Callable[[_Result], object]) -> None:
        """Run an errand, with its title and progress in the status bar."""

        def end(then: Callable[[], object]) -> None:
            self.end_progress(title)
            then()

        self.show_progress(title)
        self.errands.ask(
            title,
            request,
            lambda result: end(lambda: done(result)),
            progress=lambda so_far, total: self.show_progress(title, so_far, total),
            failed=lambda error: end(lambda: self.report(error)),
        )
