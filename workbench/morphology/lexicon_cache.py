"""A compiled lexicon on disk. Its stems stay packed until a word needs them, so that it loads at once."""

import marshal
import zlib
from collections.abc import Iterator, KeysView, Mapping
from pathlib import Path
from typing import Any

from workbench.morphology.database import Row, Tables
from workbench.morphology.entries import LexiconEntry, Values
from workbench.storage.files import write_file

_CHECKSUM_BYTES = 4
_VALUES = LexiconEntry._fields.index("values")


class _PackedStems(Mapping[str, list[Row]]):
    def __init__(self, packed: dict[str, bytes], values: list[Values]) -> None:
        self._packed = packed
        self._values = values

    def __getitem__(self, key: str) -> list[Row]:
        rows = marshal.loads(self._packed[key])
        for row in rows:
            row[_VALUES] = self._values[row[_VALUES]]
        return list(map(tuple, rows))

    def __contains__(self, key: object) -> bool:
        return key in self._packed

    def keys(self) -> KeysView[str]:
        return self._packed.keys()

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


def write_cache(path: Path, tables: Tables) -> None:
    values: dict[Any, int] = {}
    packed = {
        key: marshal.dumps(
            [[*row[:_VALUES], values.setdefault(row[_VALUES], len(values)), *row[_VALUES + 1 :]] for row in rows]
        )
        for key, rows in tables.stems.items()
    }
    rest: tuple[Any, ...] = tuple(tables._replace(stems={}))
    data = marshal.dumps((rest, packed, list(values)))
    write_file(path, zlib.crc32(data).to_bytes(_CHECKSUM_BYTES) + data)


def read_cache(path: Path) -> Tables | None:
    """None if it is missing or damaged."""
    try:
        data = memoryview(path.read_bytes())
    except OSError:
        return None
    checksum, body = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
    if not body or zlib.crc32(body) != int.from_bytes(checksum):
        return None
    rest, packed, values = marshal.loads(body)
    return Tables(*rest)._replace(stems=_PackedStems(packed, values))
