"""Which translations later ones have superseded. Another tool would offer any unit of a file as an exact match."""

import sqlite3
from collections.abc import Hashable

from workbench.memory.exchange.tmx import ORIGIN
from workbench.memory.units import NEWEST_FIRST, Unit, select

_WITH_RIVALS = "WHERE source_key IN (SELECT source_key FROM units GROUP BY 1 HAVING min(target_key) != max(target_key))"


def superseded(connection: sqlite3.Connection) -> dict[int, list[Unit]]:
    """The oldest first, by the id of the newest. One that is the newest in a context of its own is still offered."""
    newest: dict[Hashable, Unit] = {}
    found: dict[int, list[Unit]] = {}
    for unit in select(connection, f"{_WITH_RIVALS} {NEWEST_FIRST}"):
        newest.setdefault((unit.source, unit.languages, ""), unit)
        current = newest.setdefault((unit.source, unit.languages, unit.context), unit)
        if current.target.text != unit.target.text and (_is_own(current) or _is_own(unit)):
            found.setdefault(current.id, []).append(unit)
    return {number: earlier[::-1] for number, earlier in found.items()}


def _is_own(unit: Unit) -> bool:
    """Whether a workbench stored it. Two units of another tool may be alternatives, for contexts that only it reads."""
    return bool(unit.date) and (not unit.markup or f'"{ORIGIN}"' in unit.markup)
