"""Where a memory keeps its tuned copy of a model, and which of its units that has learned."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from heapq import nlargest
from pathlib import Path

from workbench.errors import Phrase
from workbench.language.stems import forms
from workbench.memory.feed import Selection
from workbench.memory.memory import Memory
from workbench.models.model import Family, Model
from workbench.models.model_file import Kind, ModelFile
from workbench.models.weights import STARTS_FROM_ZERO
from workbench.storage.files import write_file
from workbench.storage.held_files import remove_folder
from workbench.text.languages import LanguagePair

LEAST_WAITING = 8
"""Fewer new units are not worth loading the model for."""
MOST_UNITS = 1_000
"""Of a memory's units, the newest so many are learned and rehearsed."""

_LEAST_FOR_A_DOCUMENT = 100
"""A copy is used only once it has proved better on a second round of units."""
_FORMAT = 1
_RECORD = "record.json"
_LENGTHS = range(10, 601)
"""The lengths of either side, in characters. A label or a paragraph teaches a model little about sentences."""


@dataclass(frozen=True)
class Record:
    origin: list[int]
    """The size and time of the model's file, which tell it from another of its name."""
    learned: list[list[int]]
    """Each unit by the keys of its two texts, since confirming it again gives it a new id."""
    lead: float = 0.0
    """How much likelier than the model itself the copy found the latest units, before it learned them."""

    @property
    def is_in_use(self) -> bool:
        return self.lead > 0

    def outcome(self) -> Phrase:
        units = len(self.learned)
        if self.is_in_use:
            return Phrase("Drafts use the tuned model. Units learned: {count}", count=units)
        return Phrase("The tuned model waits until it proves better on new units. Units learned: {count}", count=units)


@dataclass(frozen=True)
class TunedCopy:
    memory: Memory
    languages: LanguagePair
    model: Model

    @property
    def folder(self) -> Path:
        return tuned_folder(self.memory) / str(self.languages) / self.model.name

    @property
    def is_possible(self) -> bool:
        """Whether the model is one of OPUS-MT's Marian models, or of their design."""
        if self.model.family is not Family.MARIAN:
            return False
        with ModelFile.of(self.model.folder) as file:
            kinds = {each.kind for each in file.variables.values() if each.shape}
            is_unusual = any(map(file.setting, ("encoder/pre_norm", "decoder/pre_norm", STARTS_FROM_ZERO)))
            is_unusual |= any("/linear_" in name and name.endswith("/weight") for name in file.aliases)
            has_positions = file.get("decoder/position_encodings/encodings") is not None
        return has_positions and not is_unusual and kinds <= {Kind.INT8, Kind.FLOAT16, Kind.FLOAT32}

    def blank(self) -> Record:
        status = (self.model.folder / "model.bin").stat()
        # A built-in model's time says only when the workbench was installed. New weights need a new `_FORMAT`.
        return Record([status.st_size] if self.model.is_built_in else [status.st_size, status.st_mtime_ns], [])

    def record(self) -> Record:
        """The copy's record: blank unless there is a copy of this very model that this release can read."""
        record, blank = _record_in(self.folder), self.blank()
        return record if record and record.origin[: len(blank.origin)] == blank.origin else blank

    def version(self) -> int:
        """A number that changes with each round of tuning, and is 0 without a copy."""
        try:
            return (self.folder / _RECORD).stat().st_mtime_ns
        except OSError:
            return 0

    def publish(self, record: Record) -> None:
        write_file(self.folder / _RECORD, json.dumps(vars(record) | {"format": _FORMAT}).encode())

    def discard(self) -> None:
        _discard(self.folder)

    def newest(self) -> dict[int, list[int]]:
        """The keys of the units to learn from by their ids, the oldest first, without translations since corrected."""
        units = self.memory.feed.newest(Selection(self.languages, MOST_UNITS, lengths=_LENGTHS))
        latest = {keys[is_reversed]: (unit, keys) for unit, _, is_reversed, *keys in units}
        return dict(sorted(latest.values()))

    def waiting(self, document: Sequence[str] = ()) -> list[int]:
        """For a document that someone waits for, only of the units that are most like it, one for each sentence."""
        learned, newest = set(map(tuple, self.record().learned)), self.newest()
        wanted = self._most_like(document, list(newest)) if document else newest
        return [unit for unit, keys in newest.items() if unit in wanted and tuple(keys) not in learned]

    def _most_like(self, document: Sequence[str], units: list[int]) -> Container[int]:
        """A shared word counts for more the fewer units have it."""
        said = {form for sentence in document for form in forms(sentence)}
        stored = self.memory.get(units).items()
        words = {number: set(forms(unit.facing(self.languages).source.text)) for number, unit in stored}
        counts = Counter(form for own in words.values() for form in own & said)
        likeness = {number: sum(1 / counts[form] for form in own & said) for number, own in words.items()}
        return set(nlargest(max(_LEAST_FOR_A_DOCUMENT, len(document)), likeness, key=likeness.__getitem__))


def tuned_folder(memory: Memory) -> Path:
    return memory.folder / "learned" / "tuned"


def forget_deleted_units(memory: Memory) -> None:
    """A network cannot unlearn one unit, so any copy that has learned a deleted one goes, to be made again."""
    for folder in tuned_folder(memory).glob("*/*"):
        if (record := _record_in(folder)) and not memory.feed.holds(record.learned):
            _discard(folder)


def _record_in(folder: Path) -> Record | None:
    try:
        values = json.loads((folder / _RECORD).read_bytes())
        return Record(**values) if values.pop("format") == _FORMAT else None
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return None


def _discard(folder: Path) -> None:
    remove_folder(folder, ignore_errors=True)
