"""Finding, listing and changing terms."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.jobs.job import Setup
from workbench.jobs.segment import Segment
from workbench.memory.terms.term import Hit, Term, Termbase, TermReport
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.storage.backups import Backup
from workbench.text.languages import ARABIC, LanguagePair

if TYPE_CHECKING:
    from workbench.documents.columns.table import Choice
    from workbench.service.workspace import Workspace

PAGE = 500
Selection = tuple[str, tuple[int, int]]
"""A side's text, and the span of it that is selected."""


@request()
def find(workspace: Workspace, _: Progress, setup: Setup, segment: Segment) -> list[Hit]:
    from workbench.morphology.pins import pins_in

    text = segment.source.text
    pins = pins_in(text, segment.annotations) if setup.languages.source == ARABIC else {}
    return workspace.termbases.find(setup.client, text, setup.languages, pins=pins)


@request()
def selected(workspace: Workspace, _: Progress, setup: Setup, segment: Segment, sides: Sequence[Selection]) -> Term:
    """The selections in the source and the target as a term of the client's. Either may be empty."""
    from workbench.memory.terms.selection import listed_form
    from workbench.morphology.pins import pins_in

    languages = setup.languages.source, setup.languages.target
    source, target = (
        listed_form(workspace.morphology_of(setup.client), text, span, pins_in(text, segment.annotations), other)
        if language == ARABIC and span[0] < span[1]
        else text[slice(*span)].strip()
        for (text, span), (other, _), language in zip(sides, sides[::-1], languages, strict=True)
    )
    client = workspace.memories.open(setup.client, create=True).name
    return Term(source, target, setup.languages, termbase=Termbase(client=client), job=setup.job)


@request(Queue.WRITE, Resource.TERMS)
def add_selected(workspace: Workspace, _: Progress, setup: Setup, segment: Segment, sides: Sequence[Selection]) -> Term:
    term = selected(setup, segment, sides).answer(workspace)
    workspace.termbases.learn(term)
    return term


@request(Queue.WRITE, Resource.TERMS)
def change(workspace: Workspace, _: Progress, add: Sequence[Term] = (), remove: Sequence[Term] = ()) -> None:
    workspace.termbases.change(add, remove)


@request()
def sizes(workspace: Workspace, _: Progress, client: str | None) -> dict[Termbase, int]:
    return workspace.termbases.sizes(client)


@request()
def choices(workspace: Workspace, _: Progress, client: str | None) -> list[Termbase]:
    return workspace.termbases.choices(client)


@request()
def page(
    workspace: Workspace, _: Progress, termbase: Termbase, languages: LanguagePair, containing: str, offset: int
) -> list[Term]:
    return workspace.termbases.terms(termbase, languages, containing, PAGE, offset)


@request(Queue.BULK, Resource.TERMS)
def import_file(
    workspace: Workspace,
    progress: Progress,
    path: Path,
    termbase: Termbase,
    languages: LanguagePair | None = None,
    choice: Choice = None,
) -> TermReport:
    return workspace.termbases.import_file(path, termbase, languages, progress, choice)


@request(Queue.WRITE)
def export(workspace: Workspace, _: Progress, path: Path, termbase: Termbase, languages: LanguagePair) -> int:
    """Returns how many terms were written."""
    return workspace.termbases.export_file(path, termbase, languages)


@request()
def backups(workspace: Workspace, _: Progress, client: str | None) -> list[Backup]:
    """A client of None is for the general termbases."""
    return workspace.termbases.backups(client)


@request(Queue.WRITE, Resource.TERMS)
def restore(workspace: Workspace, _: Progress, client: str | None, backup: Backup) -> None:
    workspace.termbases.restore(client, backup)
