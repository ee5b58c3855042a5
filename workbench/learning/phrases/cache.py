"""Where a memory keeps what was trained from it, and which of its units that was."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import UserError
from workbench.learning.phrases.recipe import Recipe
from workbench.memory.memory import Memory
from workbench.storage.files import write_file
from workbench.text.languages import LanguagePair

LEAST_UNITS = 50
"""With fewer, training would add nothing to what each confirmation teaches."""
MOST_UNITS = 200_000
"""Of a larger memory, the newest are learned."""

# Raise it when the stored arrays or the tokens change, and every cache is made again.
_FORMAT = 1
_SUMMARY = "summary.json"
_MOST_WAITING = 1_000
STAMP = "(id << 31) + ((source_key + target_key) & 0x7fffffff)"
"""SQL for a unit's id and texts in one number. Restoring a backup can give an old id to a new unit."""
CHECKSUM_MODULUS = 1_000_003


@dataclass(frozen=True)
class Summary:
    """What can be known of a trained model without loading it."""

    files: str
    """The stem of its files' names. It is new each time, as Windows cannot replace a file that is being read."""
    recipe: Recipe
    units: int
    last_id: int
    checksum: int
    """Of the units up to `last_id`."""
    weights: tuple[float, ...]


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
        """None if there is no model, or none that this release can read."""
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

    def count(self, after: int = 0, most: int = -1) -> int:
        """The memory's units of this pair, in either direction, counted no further than `most`."""
        pair = "(source_language, target_language) IN (VALUES (?1, ?2), (?2, ?1))"
        query = f"SELECT count(*) FROM (SELECT 1 FROM units WHERE id > ?3 AND {pair} LIMIT ?4)"
        return self._number(query, self.languages.source, self.languages.target, after, most)

    def checksum(self, last_id: int) -> int:
        return self._number(f"SELECT sum(({STAMP}) % {CHECKSUM_MODULUS}) FROM units WHERE +id <= ?", last_id)

    def require_units(self) -> None:
        if not self.count(most=1):
            raise UserError(
                "The memory “{name}” has no units of {pair} to learn from.", name=self.memory.name, pair=self.languages
            )

    def is_behind(self) -> bool:
        """Whether there is no model by the chosen recipe, or the memory has grown well beyond it."""
        summary = self.summary()
        if summary is None:
            return self.count(most=LEAST_UNITS) == LEAST_UNITS
        enough = min(max(LEAST_UNITS, summary.units // 4), _MOST_WAITING)
        is_outgrown = self.count(summary.last_id, enough) == enough
        return is_outgrown or summary.recipe != Recipe.of(self.memory.folder, self.languages)

    def holds_deleted_units(self) -> bool:
        summary = self.summary()
        return summary is not None and summary.checksum != self.checksum(summary.last_id)

    def _sweep(self, kept: str) -> None:
        """Remove earlier models, and what an interrupted training left."""
        for path in [*self.folder.glob("*.npz"), *self.folder.glob(".*.part")]:
            if not path.name.startswith(kept):
                with suppress(PermissionError, FileNotFoundError):
                    path.unlink()

    def _number(self, query: str, *values: object) -> int:
        with self.memory.store.reading() as db:
            return int(db.conn.execute(query, values).fetchone()[0] or 0)
