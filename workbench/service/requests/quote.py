"""A job's words by match band."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.jobs.word_counts import Counts
from workbench.progress import Progress
from workbench.service.request import Queue, request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request(Queue.BULK)
def analyse(workspace: Workspace, progress: Progress, path: Path) -> list[Counts]:
    from workbench.jobs import word_analysis

    with workspace.jobs.reading(path) as job:
        files = [(name, job.file_segments(file)) for file, name in job.file_names.items()]
    return word_analysis.analyse(files, workspace.memories, job.client, job.languages, progress)


@request(Queue.WRITE)
def export(workspace: Workspace, _: Progress, analysis: Sequence[Counts], path: Path) -> None:
    from workbench.jobs import word_analysis

    word_analysis.export(analysis, path)
