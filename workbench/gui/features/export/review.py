"""Out to a reviewer or a colleague and back, and bilingual files that come back from the client."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from workbench.errors import UserError
from workbench.gui.features.checks.watch import Watch
from workbench.gui.widgets.dialogs import ask_destination, ask_files
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.filtering import Filter
from workbench.jobs.returned import awaits_answer, is_conflict, is_news, returned
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.service.pages import Pages
from workbench.service.request import Request
from workbench.service.requests import export, jobs


class Review:
    def __init__(self, window: Window, watch: Watch) -> None:
        self._watch = watch
        self._window, self._shell, self._session = window, window.shell, window.session
        add = window.commands.add
        add("send_review", tr("Export for review…"), self._ask_where)
        add("send_xliff", tr("Export as XLIFF for a colleague…"), self._ask_where_for_colleague)
        add("take_review", tr("Take a reviewed or returned file…"), self._ask_which)
        add("changes", tr("What came back…"), self._show_changes)
        add("qa_report", tr("Export a QA report…"), self._ask_where_to_report)
        window.filter_bar.offer(tr("Came back changed"), Filter(condition=is_news))
        window.filter_bar.offer(tr("Changed on both sides"), Filter(condition=is_conflict))
        window.grid.painter.flags.append(_returned_flag)
        self._session.came_back.connect(self._show_changes)

    def send(self, path: Path) -> None:
        self._write(export.for_review(self._session.path, path), path)

    def take(self, path: Path) -> None:
        session = self._session

        def take_as(found: tuple[int, SourceFile] | None) -> None:
            if found:
                session.replace(jobs.revise(session.path, *found))
            else:
                session.background.ask(Review, export.reviewed(session.path, path), self._place)

        session.when_saved(lambda: session.background.ask(Review, export.returned_as(session.path, path), take_as))

    def _write(self, request: Request[Any], path: Path) -> None:
        shell, done = self._shell, tr("Exported to {path}", path=path)
        self._session.when_saved(lambda: shell.work(tr("Exporting"), request, lambda _: shell.say(done)))

    def _ask(self, title: str, ending: str, request: Callable[[Path, Path], Request[Any]]) -> None:
        suggestion, job = Path(f"{Path(self._session.job.name).stem}{ending}"), self._session.path
        ask_destination(
            self._window, self._shell, title, suggestion, lambda path: self._write(request(job, path), path)
        )

    def _ask_where(self) -> None:
        self._ask(tr("Export for review"), ".review.docx", export.for_review)

    def _ask_where_for_colleague(self) -> None:
        self._ask(tr("Export as XLIFF for a colleague"), ".review.xlf", export.for_colleague)

    def _ask_where_to_report(self) -> None:
        self._ask(tr("Export as Excel (.xlsx), CSV (.csv) or a web page (.html)"), " QA.xlsx", export.qa_report)

    def _ask_which(self) -> None:
        title = tr("Take a reviewed or returned file")
        ask_files(self._window, self._shell, title, "", lambda paths: self.take(paths[0]))

    def _show_changes(self) -> None:
        from workbench.gui.features.export.changes import ChangesDialog

        ChangesDialog(self._window, self._watch).open()

    def _place(self, review: tuple[Pages[Segment], UserError | None]) -> None:
        (changed, complaint), job = review, self._session.job

        def placed() -> Iterator[Segment | None]:
            for new in changed:
                yield new if (old := job.find(new.key)) and old.source == new.source and old != new else None

        def tell(_: int) -> None:
            self._shell.say(tr("Segments that the reviewer edited or commented on: {count}", count=len(changed)))
            if complaint:
                self._shell.report(complaint)
            if changed:
                self._show_changes()

        if changed:
            self._window.navigator.go_to(job.index(next(iter(changed)).key))
        self._session.perform(self._session.editing.save_all(placed()), tell)


def what_they_said(segment: Segment) -> str:
    """The reviewer's verdict and remarks on a segment that came back rejected or with comments."""
    change = returned(segment)
    assert change
    verdict = tr("They did not accept it") if change.is_rejected else tr("They commented on it")
    return f"{verdict}: {' '.join(change.remarks)}" if change.remarks else verdict


def _returned_flag(segment: Segment) -> tuple[str, str] | None:
    if is_conflict(segment):
        return "danger", tr("You both changed it")
    return ("warning", what_they_said(segment)) if awaits_answer(segment) else None
