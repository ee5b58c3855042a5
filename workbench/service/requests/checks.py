"""QA checks, spelling suggestions and the personal word list."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from workbench.checks.finding import Finding, Span
from workbench.clients import Owner
from workbench.jobs.checking import Rivalled
from workbench.jobs.job import Setup
from workbench.jobs.strings.stated import string_format
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.text.languages import ARABIC

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request(Queue.BULK)
def sweep(
    workspace: Workspace, progress: Progress, setup: Setup, off: Collection[str], segments: Sequence[Rivalled]
) -> list[list[Finding]]:
    from workbench.morphology.pins import pins_in

    checker, found = workspace.checker(setup.languages, setup.client, off), []
    for done, (segment, rivals, excess) in enumerate(segments):
        progress(done, len(segments))
        arabic = segment.target if setup.languages.target == ARABIC else segment.source
        pins = pins_in(arabic.text, segment.annotations)
        own = checker.check(
            segment.source,
            segment.target,
            rivals,
            pins,
            segment.variant,
            string_format(segment),
            excess,
            segment.unverified,
            segment.unconfirmed_draft,
        )
        found.append(list(map(_plain, own)))
    return found


@request()
def findings(
    workspace: Workspace, progress: Progress, setup: Setup, off: Collection[str], segments: Sequence[Rivalled]
) -> list[list[Finding]]:
    """As `sweep`, for a translator who is waiting."""
    return sweep(setup, off, segments).answer(workspace, progress)


@request()
def suggestions(
    workspace: Workspace, _: Progress, setup: Setup, off: Collection[str], words: Collection[str]
) -> dict[str, list[str]]:
    checker = workspace.checker(setup.languages, setup.client, off)
    return {word: checker.suggestions(word) for word in words}


@request()
def rule_titles(workspace: Workspace, _: Progress, language: str) -> dict[str, str]:
    """By name, for the rules that read this target language."""
    from workbench.checks.table import RULES

    return {rule.name: rule.title for rule in RULES if rule.language in (None, language)}


@request()
def word_list(workspace: Workspace, _: Progress, client: str | None) -> list[str]:
    from workbench.checks.spelling.word_list import WordList

    return WordList(workspace.memories, client).words


@request(Queue.WRITE, Resource.WORD_LIST)
def change_word_list(
    workspace: Workspace, _: Progress, owner: Owner, add: Sequence[str] = (), remove: Sequence[str] = ()
) -> None:
    from workbench.checks.spelling.word_list import WordList

    WordList(workspace.memories, owner.client).change(add, remove, owner.job)


def _plain(finding: Finding) -> Finding:
    """A rule may give a whole analysed word as a place, or as a value."""
    return replace(
        finding,
        place=Span(finding.start, finding.end),
        in_source=finding.in_source and Span(finding.in_source.start, finding.in_source.end),
        values={name: value if isinstance(value, int) else str(value) for name, value in finding.values.items()},
    )
