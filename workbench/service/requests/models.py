"""Listing, adding and removing models and lexicons."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.models.library import Library
    from workbench.service.workspace import Workspace


@dataclass(frozen=True)
class Listing:
    """A model or a lexicon, with the facts of its entry in the library."""

    name: str
    uses: tuple[str, ...]
    defaults: tuple[str, ...]
    megabytes: int
    licence: str
    score: str
    is_installed: bool
    is_built_in: bool
    is_lexicon: bool
    is_paused: bool
    """Whether part of its download is kept."""
    server: str = ""
    """The address, if it is a language model."""


def library_of(workspace: Workspace) -> Library:
    from workbench.models.library import Library

    return Library(workspace.home, workspace.engines, lambda: workspace.morphology.lexicons)


@request()
def listings(workspace: Workspace, _: Progress) -> list[Listing]:
    """The installed ones, and then those that can be downloaded."""
    from workbench.models.library import Kind

    library = library_of(workspace)
    return [
        Listing(
            *(each.name, each.uses, each.defaults, each.megabytes, each.licence, each.score),
            is_installed=each.is_installed,
            is_built_in=each.is_built_in,
            is_lexicon=each.kind is Kind.LEXICON,
            is_paused=not each.is_installed and library.fetched_bytes(each) > 0,
            server=each.url if each.kind is Kind.LANGUAGE_MODEL else "",
        )
        for each in [*library.installed(), *library.available()]
    ]


@dataclass(frozen=True)
class Download:
    name: str
    megabytes: int


@request()
def better(workspace: Workspace, _: Progress) -> dict[LanguagePair, list[Download]]:
    """For each direction that only the starter translates, the models to get, the best first."""
    library = library_of(workspace)
    found = {pair: library.better(pair) for pair in (LanguagePair(), LanguagePair().reversed())}
    return {pair: [Download(each.name, each.megabytes) for each in own] for pair, own in found.items() if own}


@request(Queue.BULK, Resource.MODELS | Resource.LEXICON)
def add(workspace: Workspace, progress: Progress, what: str | Path, languages: LanguagePair | None) -> str:
    """Gives its name. Progress is in bytes downloaded, and a total of 0 tells that the download is over."""
    return library_of(workspace).add(
        what,
        languages,
        downloading=lambda done, total: progress(done, max(total, done, 1)),
        installing=lambda done, total: progress(0, 0),
    )


@request(Queue.WRITE, Resource.MODELS)
def prefer(workspace: Workspace, _: Progress, name: str) -> None:
    workspace.engines.prefer(name)


@request(Queue.WRITE, Resource.MODELS | Resource.LEXICON)
def remove(workspace: Workspace, _: Progress, name: str) -> None:
    library_of(workspace).remove(name)
