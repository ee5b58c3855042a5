"""What a job's files look like."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from workbench.documents.layout.blocks import Block
from workbench.documents.layout.places import Heading, Place, Role
from workbench.progress import Progress
from workbench.service.pages import Pages
from workbench.service.request import Queue, request
from workbench.text.languages import LanguagePair

if TYPE_CHECKING:
    from workbench.documents.layout.reading import Pixels
    from workbench.service.workspace import Workspace

_BLOCKS_A_PAGE = 20
_PLACES_SAMPLED = 12


class FileLayout(NamedTuple):
    blocks: Pages[Block]
    places: Pages[Place]
    """By passage."""
    outline: Pages[Heading]
    longest: list[Place]
    """The places that need most room to be named."""


@request(Queue.BULK)
def layouts(
    workspace: Workspace, progress: Progress, path: Path, languages: LanguagePair, mirrors: bool
) -> dict[int, FileLayout]:
    from heapq import nlargest

    from workbench.jobs.layouts import layout_of
    from workbench.jobs.summary import open_store

    found, nowhere = {}, Place()
    with closing(open_store(path)) as store:
        for file in store.file_names():
            layout = layout_of(store.file(file), store.openings(file), languages, progress, mirrors=mirrors)
            places = [layout.places.get(passage, nowhere) for passage in range(max(layout.places, default=-1) + 1)]
            named = (place for place in places if place.label or place.links or place.role is not Role.TEXT)
            longest = nlargest(_PLACES_SAMPLED, named, lambda place: len(place.label))
            found[file] = FileLayout(
                Pages(layout.blocks, _BLOCKS_A_PAGE), Pages(places), Pages(layout.outline()), longest
            )
    return found


@request(Queue.BULK)
def picture(workspace: Workspace, _: Progress, path: Path, file: int, member: str, side: int) -> Pixels | None:
    from workbench.documents.layout import reading
    from workbench.jobs.summary import open_store

    with closing(open_store(path)) as store:
        source = store.file(file)
    return reading.picture(source.as_translated()[1], member, side)
