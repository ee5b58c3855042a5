"""Backing up the whole data folder to a file, and restoring it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Contents:
    jobs: int
    clients: int
    replaced: int
    """How many of the files are in the data folder already, with work in them."""


@request(Queue.BULK)
def back_up(workspace: Workspace, progress: Progress, destination: Path) -> list[str]:
    """Returns the damaged files, for which their newest backup went in, if they have one."""
    from workbench.service import restoring

    return restoring.back_up(workspace, destination, progress)


@request(Queue.BULK, ~(Resource.SETUP | Resource.IMPORTED))
def restore(workspace: Workspace, progress: Progress, path: Path, *, may_replace: bool) -> Contents:
    """Unless it `may_replace`, nothing at all is restored if any file would replace work."""
    from workbench.service import restoring

    return restoring.restore(workspace, path, progress, may_replace=may_replace)
