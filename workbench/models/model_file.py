"""CTranslate2's `model.bin`, which its Python package writes from a converter but cannot read or change."""

from __future__ import annotations

import mmap
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

_VERSION = 6


class Kind(IntEnum):
    FLOAT32, INT8, INT16, INT32, FLOAT16, BFLOAT16 = range(6)


@dataclass(frozen=True)
class Variable:
    shape: tuple[int, ...]
    kind: Kind
    content: bytes | slice
    """Its bytes, or where they lie in the file."""


class ModelFile:
    """Change `variables` and `aliases`, and take `written()`. The file itself stays as it is."""

    def __init__(self, data: mmap.mmap) -> None:
        self._data = data
        try:
            if (version := self._number()) != _VERSION:
                raise ValueError(f"model.bin is in format {version}, and not {_VERSION}")
            self._specification, self._revision = self._text(), self._number()
            self.variables = {self._text(): self._variable() for _ in range(self._number())}
            self.aliases = {self._text(): self._text() for _ in range(self._number())}
        except struct.error as error:
            raise ValueError("model.bin is cut short") from error

    @classmethod
    @contextmanager
    def of(cls, folder: Path) -> Iterator[ModelFile]:
        with (folder / "model.bin").open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            yield cls(data)

    def holder(self, name: str) -> str:
        """The name under which a variable is stored: equal ones are stored once."""
        return self.aliases.get(name, name)

    def get(self, name: str) -> Variable | None:
        return self.variables.get(self.holder(name))

    def content(self, variable: Variable) -> bytes:
        return self._data[variable.content] if isinstance(variable.content, slice) else variable.content

    def setting(self, name: str) -> int:
        """A flag or a small number, and 0 if there is none."""
        variable = self.get(name)
        return int.from_bytes(self.content(variable), "little", signed=True) if variable else 0

    def written(self) -> bytes:
        return b"".join(self.parts())

    def parts(self) -> Iterator[bytes]:
        yield struct.pack("<I", _VERSION) + _packed(self._specification)
        yield struct.pack("<II", self._revision, len(self.variables))
        for name, each in self.variables.items():
            rank, content = len(each.shape), self.content(each)
            yield _packed(name) + struct.pack(f"<B{rank}IBI", rank, *each.shape, each.kind, len(content))
            yield content
        yield struct.pack("<I", len(self.aliases))
        yield from (_packed(alias) + _packed(name) for alias, name in self.aliases.items())

    def _number(self, form: str = "I") -> int:
        return int(struct.unpack(f"<{form}", self._data.read(struct.calcsize(form)))[0])

    def _text(self) -> str:
        return self._data.read(self._number("H"))[:-1].decode()

    def _variable(self) -> Variable:
        shape = tuple(self._number() for _ in range(self._number("B")))
        kind, size, start = Kind(self._number("B")), self._number(), self._data.tell()
        self._data.seek(start + size)
        return Variable(shape, kind, slice(start, start + size))


def _packed(text: str) -> bytes:
    return struct.pack("<H", len(text.encode()) + 1) + text.encode() + b"\0"
