"""What the window has a child process do. Nothing here may import Qt."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from workbench.evaluation.report import Report
    from workbench.learning.phrases.candidates import Candidate
    from workbench.learning.phrases.recipe import Recipe
    from workbench.learning.tuning.tuned_copy import Record
    from workbench.progress import Progress
    from workbench.research.schemes.outcome import Plan
    from workbench.service.workspace import Workspace
    from workbench.text.languages import LanguagePair

_MOST_CANDIDATES = 300


def catch_up(client: str | None, languages: LanguagePair, workspace: Workspace, progress: Progress) -> None:
    workspace.learning.catch_up(client, languages, progress)


def train(client: str | None, languages: LanguagePair, workspace: Workspace, progress: Progress) -> int:
    return workspace.learning.train(client, languages, progress).units


def tune(
    client: str | None, languages: LanguagePair, name: str | None, workspace: Workspace, progress: Progress
) -> Record:
    return workspace.tuning.tune(client, languages, name, progress)


def find_terms(
    client: str | None, languages: LanguagePair, workspace: Workspace, progress: Progress
) -> list[Candidate]:
    return workspace.learning.candidates(client, languages, workspace.termbases, _MOST_CANDIDATES, progress)


def experiment(client: str | None, plan: Plan, workspace: Workspace, progress: Progress) -> tuple[Report, Recipe]:
    from workbench.research.schemes.outcome import try_schemes

    memory = workspace.memories.open(client)
    outcome = try_schemes(workspace.home, workspace.morphology, memory, plan, progress)
    return outcome.report(memory.name), outcome.winner
