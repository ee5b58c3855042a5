"""Arabizi and dialect: a source's versions, the spellings of a typed word, and the translator's corrections."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.clients import Owner
from workbench.dialect.arabizi.typed import Word
from workbench.dialect.versions import Versions
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.text.tagged import TaggedText
from workbench.text.words import word_texts

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request()
def versions(workspace: Workspace, _: Progress, source: TaggedText, client: str | None) -> Versions:
    return workspace.pivot.versions(source, client)


@request()
def spellings(
    workspace: Workspace, _: Progress, typed: Sequence[tuple[str, str]], client: str | None = None
) -> list[list[str]]:
    """The Arabic spellings of each word, best first. A word is given with the text before it."""
    transliterator = workspace.pivot.transliterator(client)
    return [transliterator.typing(word, "".join(word_texts(before)[-1:])) for word, before in typed]


@request(Queue.WRITE)
def prefer_spelling(workspace: Workspace, _: Progress, typed: str, spelling: str, owner: Owner) -> None:
    workspace.pivot.transliterator(owner.client, owner.job).prefer(typed, spelling)


@request(Queue.WRITE, Resource.DIALECT)
def correct_spelling(workspace: Workspace, _: Progress, word: Word, spelling: str, owner: Owner) -> None:
    workspace.pivot.transliterator(owner.client, owner.job).correct(word, spelling)


@request(Queue.WRITE, Resource.DIALECT)
def forget_spellings(workspace: Workspace, _: Progress) -> None:
    for client in workspace.choices.folders.all():
        workspace.pivot.corrections(client).forget()


@request(Queue.WRITE, Resource.DIALECT | Resource.MEMORY)
def confirm_standard(workspace: Workspace, _: Progress, shown: Versions, standard: str, owner: Owner) -> None:
    workspace.pivot.confirm(shown, standard, owner)


@request(Queue.WRITE, Resource.DIALECT)
def add_word(workspace: Workspace, _: Progress, word: str, standard: str, owner: Owner) -> None:
    workspace.pivot.own_words.add(word, standard, owner)
