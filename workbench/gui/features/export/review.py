"""The review document: out to a reviewer, and back."""

from pathlib import Path

from workbench.errors import UserError
from workbench.gui.widgets.dialogs import ask_destination, ask_files
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.segment import Segment
from workbench.service.pages import Pages
from workbench.service.requests import export


class Review:
    def __init__(self, window: Window) -> None:
        self._window, self._shell, self._session = window, window.shell, window.session
        window.commands.add("send_review", tr("Export for review…"), self._ask_where)
        window.commands.add("take_review", tr("Take the reviewer's edits…"), self._ask_which)

    def send(self, path: Path) -> None:
        shell, request = self._shell, export.for_review(self._session.path, path)
        done = tr("Exported to {path}", path=path)
        self._session.when_saved(lambda: shell.work(tr("Exporting"), request, lambda _: shell.say(done)))

    def take(self, path: Path) -> None:
        session = self._session
        session.when_saved(lambda: session.background.ask(Review, export.reviewed(session.path, path), self._place))

    def _ask_where(self) -> None:
        suggestion = Path(f"{Path(self._session.job.name).stem}.review.docx")
        ask_destination(self._window, self._shell, tr("Export for review"), suggestion, self.send)

    def _ask_which(self) -> None:
        title = tr("Take the reviewer's edits")
        ask_files(self._window, self._shell, title, "Word (*.docx)", lambda paths: self.take(paths[0]))

    def _place(self, review: tuple[Pages[Segment], UserError | None]) -> None:
        (changed, complaint), job = review, self._session.job

        def tell(_: int) -> None:
            self._shell.say(tr("Segments that the reviewer edited or commented on: {count}", count=len(changed)))
            if complaint:
                self._shell.report(complaint)

        if changed:
            self._window.navigator.go_to(job.index(next(iter(changed)).key))
        placed = (new for new in changed if (old := job.find(new.key)) and old.source == new.source)
        self._session.perform(
            self._session.editing.save_all(new if new != job.find(new.key) else None for new in placed), tell
        )
