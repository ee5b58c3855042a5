"""Aligning a document with its translation, and keeping the pairs."""

from __future__ import annotations

import pickle
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.aligner.pairs import Alignment
from workbench.memory.exchange.reading import ImportReport
from workbench.progress import Progress, Stepwise, batches, finished, gathered
from workbench.service.request import Queue, Resource, request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace

_PAGE = 50


@dataclass(frozen=True)
class Packed:
    """An alignment with its pairs pickled by the page, since a book's would stall the window if pickled at once."""

    outline: Alignment
    pages: list[bytes]

    @classmethod
    def of(cls, alignment: Alignment) -> Stepwise[Packed]:
        pages = yield from gathered(map(pickle.dumps, batches(alignment.pairs, _PAGE)), 2)
        return cls(replace(alignment, pairs=()), pages)

    def unpacked(self) -> Stepwise[Alignment]:
        pairs = yield from gathered(chain.from_iterable(map(pickle.loads, self.pages)))
        return replace(self.outline, pairs=pairs)


@request(Queue.BULK)
def align(workspace: Workspace, progress: Progress, original: Path, translation: Path) -> Packed:
    """Two documents, or two folders of them."""
    from workbench.aligner.folders import align_paths

    return finished(Packed.of(align_paths(original, translation, lambda: workspace.morphology, progress=progress)))


@request(Queue.WRITE)
def save(workspace: Workspace, _: Progress, packed: Packed, path: Path) -> int:
    """Returns how many pairs were written."""
    from workbench.aligner.documents import write_pairs

    return write_pairs(finished(packed.unpacked()), path)


@request(Queue.BULK, Resource.MEMORY | Resource.IMPORTED)
def add_to_memory(workspace: Workspace, progress: Progress, packed: Packed, name: str) -> ImportReport:
    from workbench.aligner.documents import add_pairs

    return add_pairs(finished(packed.unpacked()), workspace.memories.open(name), progress)


@request(Queue.WRITE)
def job_as_tmx(workspace: Workspace, progress: Progress, path: Path, destination: Path) -> int:
    """Write a job's confirmed segments, and nothing else of its client's memory. Returns how many there were."""
    from workbench.jobs.as_memory import write_job_tmx

    with workspace.jobs.reading(path) as job:
        return write_job_tmx(job, destination, progress)
