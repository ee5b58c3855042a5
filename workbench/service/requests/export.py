"""Writing a job out, and taking a review of it back. Each reads the job as it stands on disk."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.documents.formats import refuse_misnamed
from workbench.errors import UserError
from workbench.jobs.export import refuse_untrackable, write_preview, write_translations
from workbench.jobs.hidden import Hidden
from workbench.jobs.segment import Segment
from workbench.jobs.source_file import SourceFile
from workbench.jobs.unread import refuse_unread
from workbench.progress import Progress
from workbench.service.pages import Pages
from workbench.service.request import Queue, request
from workbench.service.requests import drafts
from workbench.storage.files import write_file
from workbench.storage.translator import set_translator_name, translator_name

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request(Queue.WRITE)
def translations(
    workspace: Workspace,
    _: Progress,
    path: Path,
    destinations: dict[int, Path],
    tracked: bool,
    hidden: Sequence[Hidden] = (),
    as_far_as_read: bool = False,
) -> None:
    with workspace.jobs.reading(path) as job:
        if not as_far_as_read:
            refuse_unread(job)
        style = drafts.style(job.client).answer(workspace)
        write_translations(job, destinations, tracked, translator_name(workspace.home), hidden, style)


@request()
def require_trackable(workspace: Workspace, _: Progress, path: Path) -> None:
    with workspace.jobs.reading(path) as job:
        refuse_untrackable(job)


@request()
def preview(workspace: Workspace, _: Progress, path: Path, file: int, folder: Path) -> Path:
    with workspace.jobs.reading(path) as job:
        return write_preview(job, file, folder, drafts.style(job.client).answer(workspace))


@request(Queue.WRITE)
def for_review(workspace: Workspace, _: Progress, path: Path, destination: Path) -> None:
    from workbench.jobs.review import review_document

    with workspace.jobs.reading(path) as job:
        job.refuse_original(destination)
        refuse_unread(job)
        document = review_document(job, translator_name(workspace.home))
    refuse_misnamed(f"{destination.stem}.docx", document, destination)
    write_file(destination, document)


@request()
def reviewed(workspace: Workspace, _: Progress, path: Path, file: Path) -> tuple[Pages[Segment], UserError | None]:
    """The segments as the reviewer has changed them, and what the translator should know of that."""
    from workbench.documents.xliff.handoff import is_handoff_of
    from workbench.jobs.colleague import colleagues_work
    from workbench.jobs.review import place_review, reviewed_rows

    returned = SourceFile.at(file)
    with workspace.jobs.reading(path) as job:
        if is_handoff_of(job.id, returned.data):
            review = colleagues_work(job, returned)
        else:
            review = place_review(job, reviewed_rows(job, returned))
    return Pages(review.changed), review.complaint()


@request()
def returned_as(workspace: Workspace, _: Progress, path: Path, file: Path) -> tuple[int, SourceFile] | None:
    """Which of the job's bilingual files this is. None for one that `reviewed` takes."""
    from workbench.jobs import coming_back

    with workspace.jobs.reading(path) as job:
        return coming_back.returned_as(job, workspace.drafter, SourceFile.at(file))


@request(Queue.WRITE)
def for_colleague(workspace: Workspace, _: Progress, path: Path, destination: Path) -> None:
    from workbench.jobs.colleague import send_to_colleague

    with workspace.jobs.reading(path) as job:
        refuse_unread(job)
        send_to_colleague(job, destination, translator_name(workspace.home))


@request(Queue.BULK)
def qa_report(workspace: Workspace, progress: Progress, path: Path, destination: Path) -> int:
    """Without the rules that are off and the findings that were ignored. Returns how many it lists."""
    from workbench.jobs.checking import RULES_OFF, JobFindings, with_rivals
    from workbench.jobs.qa_report import refuse_unknown_ending, remarks, write_report
    from workbench.service.requests.checks import sweep

    refuse_unknown_ending(destination)
    with workspace.jobs.reading(path) as job:
        job.refuse_original(destination)
    checked, found = [each for each in with_rivals(job.segments) if each[0].target], JobFindings()
    found.keep(checked, sweep(job.setup, job.settings.get(RULES_OFF, ()), checked).answer(workspace, progress))
    listed = list(remarks(job.segments, (found.known(each) or [] for each in job.segments), job.file_names))
    write_report(listed, job.name, job.languages, destination)
    return len(listed)


@request()
def signature(workspace: Workspace, _: Progress) -> str:
    return translator_name(workspace.home)


@request(Queue.WRITE)
def sign_as(workspace: Workspace, _: Progress, name: str) -> None:
    set_translator_name(workspace.home, name)
