"""Searching, reviewing and changing a memory's units."""

from __future__ import annotations

import pickle
from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from workbench.memory.doubts import Review
from workbench.memory.hits import Hit, Mode
from workbench.memory.units import Unit
from workbench.progress import Progress
from workbench.service.request import Queue, Resource, request
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace

PAGE = 100


@dataclass(frozen=True)
class UnitRow:
    """A unit as the browser lists it."""

    unit: Unit
    note: str = ""
    is_older: bool = False
    language: str = ""
    """The side that `spans` mark."""
    spans: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Page:
    rows: list[UnitRow]
    is_last: bool = False


@dataclass(frozen=True)
class Changed:
    receipt: bytes
    """Only `undo` need read it."""
    successor: Unit | None = None


@request()
def concordance(
    workspace: Workspace, progress: Progress, name: str | None, text: str, language: str, mode: Mode
) -> list[Hit]:
    search = workspace.memories.concordance
    hits = search(name, text, language, mode, PAGE, progress)
    # Half a word has no lemma or root.
    if not hits and mode in (Mode.LEMMA, Mode.ROOT):
        hits = search(name, text, language, Mode.NORMALISED, PAGE, progress)
    # In a small pane, and in a short pair, the translation of the words is seen at a glance.
    memories = list(dict.fromkeys(hit.memory for hit in hits))
    return sorted(hits, key=lambda hit: (hit.is_older, memories.index(hit.memory), len(hit.unit.source.text) // 60))


@request()
def counterparts(
    workspace: Workspace, progress: Progress, hits: Sequence[Hit], languages: LanguagePair
) -> list[list[tuple[int, int]]]:
    return workspace.learning.counterparts(hits, languages, progress)


@request()
def browse(workspace: Workspace, progress: Progress, name: str, text: str, mode: Mode, shown: Set[int]) -> Page:
    """The next units that hold the text, or any for none. Editing moves a unit, so those `shown` are told by id."""
    memory = workspace.memories.open(name)
    if text:
        hits = workspace.memories.hits_on_any_side(memory, text, mode, progress)
        found = (UnitRow(hit.unit, "", hit.is_older, hit.language, hit.spans) for hit in hits)
    else:
        found = (UnitRow(unit) for unit in memory.latest())
    rows = list(islice((row for row in found if row.unit.id not in shown), PAGE))
    return Page(rows, len(rows) < PAGE)


@request(Queue.BULK)
def review(workspace: Workspace, progress: Progress, name: str | None) -> Review:
    return workspace.memories.open(name).review(progress)


@request()
def listed(workspace: Workspace, _: Progress, name: str, wanted: Sequence[tuple[int, str, bool]]) -> Page:
    """The units that are still there, of those given by id with their rows' `note` and `is_older`."""
    units = workspace.memories.open(name).get(number for number, _, _ in wanted)
    return Page([UnitRow(units[number], note, is_older) for number, note, is_older in wanted if number in units])


@request(Queue.WRITE, Resource.MEMORY)
def edit(workspace: Workspace, _: Progress, name: str, unit: Unit, source: TaggedText, target: TaggedText) -> Changed:
    receipt = workspace.memories.open(name).edit(unit, source, target)
    return Changed(pickle.dumps(receipt), receipt.added[0])


@request(Queue.WRITE, Resource.MEMORY)
def delete(workspace: Workspace, _: Progress, name: str, ids: Sequence[int]) -> Changed:
    return Changed(pickle.dumps(workspace.memories.open(name).delete(ids)))


@request(Queue.WRITE, Resource.MEMORY)
def undo(workspace: Workspace, _: Progress, name: str, receipt: bytes) -> None:
    workspace.memories.open(name).retract(pickle.loads(receipt))
