"""Writing a job out, and taking a review of it back. Each reads the job as it stands on disk."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from workbench.documents.formats import refuse_misnamed
from workbench.errors import UserError
from workbench.jobs.export import refuse_untrackable, write_preview, write_translations
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.progress import Progress
from workbench.service.pages import Pages
from workbench.service.request import Queue, request
from workbench.storage.files import write_file

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request(Queue.WRITE)
def translations(workspace: Workspace, _: Progress, path: Path, destinations: dict[int, Path], tracked: bool) -> None:
    with workspace.jobs.reading(path) as job:
        write_translations(job, destinations, tracked)


@request()
def require_trackable(workspace: Workspace, _: Progress, path: Path) -> None:
    with workspace.jobs.reading(path) as job:
        refuse_untrackable(job)


@request()
def preview(workspace: Workspace, _: Progress, path: Path, file: int, folder: Path) -> Path:
    with workspace.jobs.reading(path) as job:
        return write_preview(job, file, folder)


@request(Queue.WRITE)
def for_review(workspace: Workspace, _: Progress, path: Path, destination: Path) -> None:
    from workbench.jobs.review import review_document

    with workspace.jobs.reading(path) as job:
        job.refuse_original(destination)
        document = review_document(job)
    refuse_misnamed(f"{destination.stem}.docx", document, destination)
    write_file(destination, document)


@request()
def reviewed(workspace: Workspace, _: Progress, path: Path, file: Path) -> tuple[Pages[Segment], UserError | None]:
    """The segments as the reviewer has changed them, and what the translator should know of that."""
    from workbench.jobs.review import place_review, reviewed_rows

    with workspace.jobs.reading(path) as job:
        review = place_review(job, reviewed_rows(job, SourceFile.at(file)))
    return Pages(review.changed), review.complaint()
