"""Checking a whole document, on several cores if it is long."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

from workbench.checks.finding import Finding
from workbench.jobs.checking import Rivalled
from workbench.jobs.job import Setup
from workbench.processes import pool
from workbench.progress import Progress, unreported
from workbench.service.requests.checks import sweep
from workbench.service.workspace import Workspace
from workbench.storage.home import Home

SEGMENTS_PER_PROCESS = 1000
"""Fewer would not repay a process's start, and its first sight of the common words."""
_MOST_PROCESSES = 4
_WORDS_REMEMBERED = 40_000


def checked(
    workspace: Workspace,
    setup: Setup,
    off: Collection[str],
    segments: Sequence[Rivalled],
    cores: int,
    progress: Progress,
) -> Iterator[list[Finding]]:
    """Each process takes one stretch, since neighbouring segments share their words."""
    count = min(cores, _MOST_PROCESSES, len(segments) // SEGMENTS_PER_PROCESS)
    if count < 2:
        yield from _swept(workspace, setup, off, segments, progress)
        return
    # The first segment has the lexicon compiled, so that the others find it ready.
    yield from _swept(workspace, setup, off, segments[:1], unreported)
    cuts = (1 + at * (len(segments) - 1) // count for at in range(count + 1))
    own, *others = (segments[start:end] for start, end in pairwise(cuts))
    with pool(len(others)) as processes:
        waiting = [processes.submit(_swept_apart, workspace.home, setup, off, each) for each in others]
        yield from _swept(workspace, setup, off, own, progress)
        for each in waiting:
            yield from each.result()


def _swept_apart(home: Home, setup: Setup, off: Collection[str], segments: Sequence[Rivalled]) -> list[list[Finding]]:
    with closing(Workspace(home)) as workspace:
        return _swept(workspace, setup, off, segments, unreported)


def _swept(
    workspace: Workspace, setup: Setup, off: Collection[str], segments: Sequence[Rivalled], progress: Progress
) -> list[list[Finding]]:
    # A command soon ends, so it can afford to remember more words than the window does.
    checker = workspace.checker(setup.languages, setup.client, off)
    if checker.context.most_remembered < _WORDS_REMEMBERED:
        checker.context = replace(checker.context, most_remembered=_WORDS_REMEMBERED)
    return sweep(setup, off, segments).answer(workspace, progress)
