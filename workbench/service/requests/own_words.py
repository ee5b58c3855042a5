"""The words, names and glosses that the user gives a client's lexicon."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.clients import Owner
from workbench.errors import UserError
from workbench.morphology.own_words import OwnWord, forget_words, keep_words, own_words
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request()
def listed(workspace: Workspace, _: Progress, client: str | None) -> Sequence[OwnWord]:
    return own_words(workspace.choices, client)


@request(Queue.BULK, Resource.LEXICON)
def add(workspace: Workspace, progress: Progress, owner: Owner, word: OwnWord) -> OwnWord:
    """It is no mere write, since the lexicon may have to be compiled first."""
    from workbench.morphology.tailored import checked

    workspace.morphology.prepare(progress)
    entry = checked(workspace.morphology, word, own_words(workspace.choices, owner.client))
    keep_words(workspace.choices, owner, [entry])
    return entry


@request(Queue.WRITE, Resource.LEXICON)
def remove(workspace: Workspace, _: Progress, client: str | None, words: Sequence[OwnWord]) -> None:
    forget_words(workspace.choices, client, words)


@request(Queue.BULK, Resource.LEXICON)
def import_table(workspace: Workspace, progress: Progress, owner: Owner, path: Path) -> int:
    from workbench.memory.own_word_table import read_table
    from workbench.morphology.tailored import checked

    words = read_table(path, partial(checked, workspace.morphology), progress)
    keep_words(workspace.choices, owner, words)
    return len(words)


@request(Queue.WRITE)
def export_table(workspace: Workspace, _: Progress, client: str | None, path: Path) -> int:
    from workbench.memory.own_word_table import write_table

    if not (words := own_words(workspace.choices, client)):
        raise UserError("You have added no words for this client.")
    write_table(path, words)
    return len(words)
