"""The review document: out to a reviewer, and back."""

from pathlib import Path
from typing import TYPE_CHECKING

from workbench.gui.desk import Desk
from workbench.gui.widgets.dialogs import ask_destination, ask_files
from workbench.gui.window import Window
from workbench.gui.wording import tr
from workbench.jobs.source_file import SourceFile
from workbench.progress import Progress
from workbench.storage.files import write_file

if TYPE_CHECKING:
    from workbench.documents.office.review import ReviewedRow


def install(window: Window) -> None:
    desk = window.desk

    def ask_where() -> None:
        suggestion = Path(f"{Path(desk.job.name).stem}.review.docx")
        ask_destination(window, desk, tr("Export for review"), suggestion, lambda path: send(desk, path))

    def ask_which() -> None:
        ask_files(window, desk, tr("Take the reviewer's edits"), "Word (*.docx)", lambda paths: take(desk, paths[0]))

    window.commands.add("send_review", tr("Export for review…"), ask_where)
    window.commands.add("take_review", tr("Take the reviewer's edits…"), ask_which)


def send(desk: Desk, path: Path) -> None:
    job, segments = desk.job, list(desk.job.segments)
    job.refuse_original(path)

    def write(progress: Progress) -> None:
        from workbench.jobs.review import review_document

        write_file(path, review_document(job, segments))

    desk.work(tr("Exporting"), write, lambda _: desk.say(tr("Exported to {path}", path=path)))


def take(desk: Desk, path: Path) -> None:
    from workbench.jobs.review import place_review, reviewed_rows

    job = desk.job

    def place(rows: "list[ReviewedRow]") -> None:
        review = place_review(job, rows)
        desk.editing.change(review.changed)
        if review.changed:
            desk.go_to(job.index(review.changed[0].key))
        desk.say(tr("Segments that the reviewer edited or commented on: {count}", count=len(review.changed)))
        if complaint := review.complaint():
            desk.report(complaint)

    desk.background.run("review", lambda _: reviewed_rows(job, SourceFile.at(path)), place)
