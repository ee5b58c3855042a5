"""What a job's files hold out of sight."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.jobs.hidden import HIDDEN, Hidden, hidden_items
from workbench.progress import Progress
from workbench.service.request import Queue, request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request()
def listed(workspace: Workspace, _: Progress, path: Path) -> list[Hidden]:
    """Each with what the translator decided, or else with what is usual for its kind."""
    from workbench.jobs.summary import open_store

    languages = workspace.jobs.summary(path).languages
    with closing(open_store(path)) as store:
        decided = store.settings().get(HIDDEN, {})
        return [
            item for file in store.file_names() for item in hidden_items(store.file(file), file, languages, decided)
        ]


@request(Queue.BULK)
def translated(workspace: Workspace, progress: Progress, path: Path, items: Sequence[Hidden]) -> list[Hidden]:
    """The items, with a draft for each that is to be translated and has none."""
    from workbench.jobs.hidden_drafts import drafted_by, with_translations
    from workbench.service.requests.drafts import drafter_for

    if any(item.outcome is not item.fate for item in items):
        # With no engine for its languages a job can still be delivered: the items are then listed as kept.
        with suppress(UserError), workspace.jobs.reading(path) as job:
            return with_translations(items, job.segments, drafted_by(drafter_for(workspace, job.setup), progress))
    return list(items)
