"""Where a memory keeps what was trained from it, and which of its units that was."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import UserError
from workbench.learning.phrases.recipe import Recipe
from workbench.memory.feed import Bookmark, Selection
from workbench.memory.memory import Memory
from workbench.storage.files import write_file
from workbench.text.languages import LanguagePair

LEAST_UNITS = 50
"""With fewer units, training would add nothing to what each confirmation teaches."""
MOST_UNITS = 200_000
"""Of a larger memory, the newest are learned."""

# Raise it when the stored arrays or the tokens change, and every cache is made again.
_FORMAT = 1
_SUMMARY = "summary.json"
_MOST_WAITING = 1_000


@dataclass(frozen=True)
class Summary:
    """What can be known of a trained model without loading it."""

    files: str
    """The stem of its files' names. It is new each time, as Windows cannot replace a file that is being read."""
    recipe: Recipe
    units: int
    weights: tuple[float, ...]
    last_id: int
    checksum: int
    last_removal: int = 0

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.last_id, self.checksum, self.last_removal)


@dataclass(frozen=True)
class Cache:
    memory: Memory
    languages: LanguagePair

    @property
    def folder(self) -> Path:
        return self.memory.folder / "learned" / str(self.languages)

    def of_every_direction(self) -> list[Cache]:
        names = (folder.name.partition("-") for folder in sorted(self.folder.parent.glob("*-*")))
        return [Cache(self.memory, LanguagePair(source, target)) for source, _, target in names]

    def summary(self) -> Summary | None:
        """The summary of the trained model, or None if there is none that this release can read."""
        try:
            values = json.loads((self.folder / _SUMMARY).read_bytes())
            if values.pop("format") != _FORMAT:
                return None
            return Summary(
                **values | {"recipe": Recipe.from_json(values["recipe"]), "weights": tuple(values["weights"])}
            )
        except (OSError, ValueError, TypeError, KeyError, AttributeError):
            return None

    def publish(self, summary: Summary) -> None:
        values = vars(summary) | {"format": _FORMAT, "recipe": summary.recipe.as_json()}
        write_file(self.folder / _SUMMARY, json.dumps(values).encode())
        self._sweep(summary.files)

    def discard(self) -> None:
        (self.folder / _SUMMARY).unlink(missing_ok=True)
        self._sweep(_SUMMARY)

    def count(self) -> int:
        """The memory's units of this pair, in either direction."""
        return self.memory.feed.count(self.languages)

    def require_units(self) -> None:
        if not self.count():
            raise UserError(
                "The memory “{name}” has no units of {pair} to learn from.", name=self.memory.name, pair=self.languages
            )

    def is_behind(self) -> bool:
        """Whether there is no model by the chosen recipe, or the memory has grown well beyond it."""
        summary = self.summary()
        if summary is None:
            return self.count() >= LEAST_UNITS
        enough = min(max(LEAST_UNITS, summary.units // 4), _MOST_WAITING)
        is_outgrown = len(self.memory.feed.newest(Selection(self.languages, enough), summary.last_id)) == enough
        return is_outgrown or summary.recipe != Recipe.of(self.memory.folder, self.languages)

    def holds_deleted_units(self) -> bool:
        summary = self.summary()
        return summary is not None and not self.memory.feed.only_grew(summary.bookmark)

    def _sweep(self, kept: str) -> None:
        """Remove earlier models, and what an interrupted training left."""
        for path in [*self.folder.glob("*.npz"), *self.folder.glob(".*.part")]:
            if not path.name.startswith(kept):
                with suppress(PermissionError, FileNotFoundError):
                    path.unlink()
