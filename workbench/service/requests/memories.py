"""Looking after whole memories. A name of None is the default memory's."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from workbench.errors import UserError
from workbench.memory.exchange.reading import ImportReport
from workbench.progress import Cancelled, Progress
from workbench.service.request import Queue, Resource, request
from workbench.storage.backups import Backup
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.documents.columns.table import Choice
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Summary:
    name: str
    units: int = 0
    reference: bool = False
    penalty: int = 0
    problem: UserError | None = None
    """Why the memory cannot be read."""


@request()
def summary(workspace: Workspace, _: Progress, name: str | None) -> Summary:
    memory = workspace.memories.open(name)
    return Summary(memory.name, memory.count(), **vars(memory.settings))


@request()
def summaries(workspace: Workspace, _: Progress) -> list[Summary]:
    """A damaged memory is listed too, so that it can be chosen and restored."""
    listed = []
    for name in workspace.memories.names():
        try:
            listed.append(summary(name).answer(workspace))
        except UserError as error:
            listed.append(Summary(name, problem=_plain(error)))
    return listed


@request(Queue.WRITE, Resource.MEMORY)
def create(workspace: Workspace, _: Progress, name: str, *, may_exist: bool = False) -> str:
    """Returns the name as it was first typed."""
    return (workspace.memories.open(name, create=True) if may_exist else workspace.memories.create(name)).name


@request(Queue.WRITE, Resource.MEMORY)
def configure(workspace: Workspace, _: Progress, name: str | None, reference: bool | None, penalty: int | None) -> None:
    """A setting of None stays as it is."""
    memory = workspace.memories.open(name)
    changes: dict[str, Any] = {"reference": reference, "penalty": penalty}
    memory.configure(replace(memory.settings, **{key: value for key, value in changes.items() if value is not None}))


@request(Queue.BULK, Resource.MEMORY | Resource.IMPORTED)
def import_file(
    workspace: Workspace,
    progress: Progress,
    name: str | None,
    path: Path,
    languages: LanguagePair | None = None,
    choice: Choice = None,
) -> ImportReport:
    with workspace.memories.trying(name) as memory:
        return memory.import_file(path, languages, progress, choice)


@request(Queue.BULK, Resource.MEMORY | Resource.IMPORTED)
def import_files(
    workspace: Workspace,
    progress: Progress,
    name: str,
    paths: Sequence[Path],
    choices: Mapping[Path, Choice] | None = None,
) -> tuple[list[UserError], list[tuple[str, ImportReport]]]:
    """Why some files were not read, and the report of each that was. Cancelling keeps those that are in already."""
    problems, reports = [], []
    for place, path in enumerate(paths):

        def report(done: int, total: int, place: int = place) -> None:
            progress(place * total + done, len(paths) * total)

        try:
            reports.append(
                (path.name, import_file(name, path, None, (choices or {}).get(path)).answer(workspace, report))
            )
        except UserError as error:
            problems.append(_plain(error))
        except Cancelled:
            problems.append(UserError("Cancelled. Nothing was added from {name}.", name=path.name))
            break
    return problems, reports


@request(Queue.BULK)
def export(workspace: Workspace, progress: Progress, name: str | None, path: Path) -> int:
    """Returns how many units were written."""
    return workspace.memories.open(name).export_tmx(path, progress)


@request(Queue.BULK, Resource.MEMORY | Resource.IMPORTED)
def merge(workspace: Workspace, progress: Progress, name: str | None, other: str) -> ImportReport:
    with workspace.memories.trying(name) as memory:
        return memory.merge(workspace.memories.open(other), progress)


@request(Queue.WRITE)
def back_up(workspace: Workspace, _: Progress, name: str | None) -> None:
    workspace.memories.open(name).backups.take()


@request()
def backups(workspace: Workspace, _: Progress, name: str | None) -> list[Backup]:
    return workspace.memories.backups(name)


@request(Queue.WRITE, Resource.MEMORY | Resource.IMPORTED)
def restore(workspace: Workspace, _: Progress, name: str | None, backup: Backup) -> None:
    workspace.memories.restore(name, backup)


@request(Queue.WRITE, ~(Resource.SETUP | Resource.IMPORTED))
def erase(workspace: Workspace, _: Progress, name: str) -> int:
    """Returns how many damaged jobs are kept because nobody can tell whose they were."""
    return workspace.erase_client(name)


def _plain(error: UserError) -> UserError:
    """The window need not import the module of a more particular kind of error."""
    return UserError(error.template, **error.values)
