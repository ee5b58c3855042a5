"""What may fill a job's segments: the job's own choice, or else its client's."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from workbench.errors import UserError
from workbench.memory.match import EXACT, HIGH, LEAST_SCORE
from workbench.storage.files import write_file

_FILE = "filling.json"


class Fill(StrEnum):
    NOTHING = "nothing"
    MEMORY = "memory"
    ENGINE = "engine"
    """The memory, and then an engine."""


@dataclass(frozen=True)
class Filling:
    fill: Fill = Fill.ENGINE
    least: int = LEAST_SCORE
    """The lowest match that fills a segment."""

    @classmethod
    def of(cls, fill: Fill, least: int | None = None) -> "Filling":
        """With no engine to repair it, a low match is seldom worth having."""
        return cls(fill, least or (HIGH if fill is Fill.MEMORY else LEAST_SCORE))

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "Filling":
        return cls(Fill(stored["fill"]), min(max(int(stored["least"]), LEAST_SCORE), EXACT))

    @property
    def stored(self) -> dict[str, object]:
        return asdict(self)

    @property
    def allows_machine(self) -> bool:
        """If not, no machine translation is shown, stored or used in a repair."""
        return self.fill is Fill.ENGINE

    def without_machine(self) -> "Filling":
        return Filling.of(Fill.MEMORY) if self.allows_machine else self

    def require_machine(self) -> None:
        if not self.allows_machine:
            raise UserError("Machine translation is off for this job or client.")


def client_filling(folder: Path) -> Filling:
    """`folder` is that of the client's memory. A damaged choice is an error: it may have forbidden the machine."""
    try:
        return Filling.read(json.loads((folder / _FILE).read_bytes()))
    except FileNotFoundError:
        return Filling()
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise UserError("{path} cannot be read. Delete it to reset it.", path=folder / _FILE) from error


def set_client_filling(folder: Path, filling: Filling) -> None:
    write_file(folder / _FILE, json.dumps(filling.stored).encode())
