"""Finding and replacing by lemma, which needs the lexicon. Each reads the job as it stands on disk."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.jobs.filtering import Rewrite
from workbench.jobs.segment import Segment
from workbench.progress import Progress
from workbench.service.pages import Pages
from workbench.service.request import request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request()
def forms(workspace: Workspace, progress: Progress, path: Path, wanted: str) -> frozenset[str]:
    from workbench.jobs.lemma_search import LemmaSearch

    with workspace.jobs.reading(path) as job:
        search = LemmaSearch(workspace.termbases, workspace.morphology_of(job.client), job.languages, wanted)
        return search.forms(_reported(job.segments, progress))


@request()
def rewrites(workspace: Workspace, progress: Progress, path: Path, wanted: str, new: str) -> tuple[Pages[Rewrite], int]:
    """The targets that would change, and how many places have no form that is sure to fit."""
    from workbench.jobs.lemma_search import LemmaSearch

    found, left = [], 0
    with workspace.jobs.reading(path) as job:
        search = LemmaSearch(workspace.termbases, workspace.morphology_of(job.client), job.languages, wanted)
        for segment in _reported(job.segments, progress):
            changed, unsure = search.replaced(segment, new)
            found += [Rewrite(segment.key, segment.target, changed.target)] * (changed is not segment)
            left += unsure
    return Pages(found), left


def _reported(segments: Sequence[Segment], progress: Progress) -> Iterator[Segment]:
    for done, segment in enumerate(segments):
        if not done % 20:
            progress(done, len(segments))
        yield segment
