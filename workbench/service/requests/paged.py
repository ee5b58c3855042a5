"""The pages of a job's PDFs and scans. The window stores what is read, so these may be repeated or cancelled."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.jobs import unread
from workbench.jobs.job import Setup
from workbench.jobs.summary import open_store
from workbench.progress import Progress
from workbench.service.pages import Pages
from workbench.service.request import Queue, request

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


def segmenter_for(workspace: Workspace, setup: Setup) -> unread.Segmenter:
    return lambda document, file: workspace.drafter(setup.languages, setup.client, None).segments(document, file)
