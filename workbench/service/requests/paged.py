"""The pages of a job's PDFs and scans. The window stores what is read, so these may be repeated or cancelled."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.documents.layout.reading import Pixels
from workbench.jobs import printed, unread
from workbench.jobs.job import Setup
from workbench.jobs.segment import Key
from workbench.jobs.summary import open_store
from workbench.progress import Progress
from workbench.service.pages import Pages
from workbench.service.request import Queue, request
from workbench.storage.files import naming

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request(Queue.BULK)
def more_pages(workspace: Workspace, progress: Progress, path: Path, file: int) -> list[bytes]:
    with closing(open_store(path)) as store:
        return unread.more_pages(store, file, progress)


@request(Queue.BULK)
def instalment(workspace: Workspace, progress: Progress, path: Path, setup: Setup, file: int) -> unread.Instalment:
    with closing(open_store(path)) as store:
        found = unread.instalment(store, file, segmenter_for(workspace, setup), progress)
    return found._replace(segments=Pages(list(found.segments)))


@request()
def page_at(workspace: Workspace, _: Progress, path: Path, key: Key) -> printed.PrintedPage | None:
    """The page on which a segment begins. None if its file has no pages."""
    with closing(open_store(path)) as store:
        reading = store.paged_reading(key.file)
    return printed.printed_page(reading, key.file, printed.page_of(reading, key)) if reading else None


@request()
def page(workspace: Workspace, _: Progress, path: Path, file: int, number: int) -> printed.PrintedPage | None:
    with closing(open_store(path)) as store:
        reading = store.paged_reading(file)
    return printed.printed_page(reading, file, number) if reading else None


@request()
def picture(workspace: Workspace, _: Progress, path: Path, file: int, number: int, pixels_a_point: float) -> Pixels:
    with closing(open_store(path)) as store:
        source = store.file(file)
    with naming(source.name):
        return printed.picture_of(source, number, pixels_a_point)


def segmenter_for(workspace: Workspace, setup: Setup) -> unread.Segmenter:
    return lambda document, file: workspace.drafter(setup.languages, setup.client, None).segments(document, file)
