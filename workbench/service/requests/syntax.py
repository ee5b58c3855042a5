"""The dependency tree of a segment's Arabic side, and the user's corrections to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.clients import Owner
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.service.requests.analyses import ArabicSide
from workbench.syntax.tree import Arc
from workbench.syntax.words import Word

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request()
def clause_starts(workspace: Workspace, _: Progress, side: ArabicSide) -> list[int]:
    from workbench.syntax import clauses

    return clauses.clause_starts(side.sentence(workspace))


@request(Queue.WRITE, Resource.SYNTAX)
def correct_arc(
    workspace: Workspace, _: Progress, owner: Owner, words: Sequence[Word], word: int, arc: Arc | None
) -> None:
    from workbench.syntax.corrections import correct

    correct(workspace.choices, owner, words, word, arc)
