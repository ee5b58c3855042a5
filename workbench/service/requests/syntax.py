"""The dependency tree of a segment's Arabic side, and the user's corrections to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.clients import Owner
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.syntax.tree import Arc
from workbench.syntax.words import Word

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request(Queue.WRITE, Resource.SYNTAX)
def correct_arc(
    workspace: Workspace, _: Progress, owner: Owner, words: Sequence[Word], word: int, arc: Arc | None
) -> None:
    from workbench.syntax.corrections import correct

    correct(workspace.choices, owner, words, word, arc)
