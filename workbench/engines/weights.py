"""Giving a Marian model a real start token, so that CTranslate2 can read a prefix in one pass.

Marian's decoder starts from a zero vector. When CTranslate2 4.9 takes a prefix at once it zeroes all of it, and
not the first step alone. A token whose embedding is zero computes the same, and needs no such special case.
"""

import json
import mmap
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from workbench.engines.model import vocabulary, vocabulary_path

_START = "<start>"
_STARTS_FROM_ZERO = "decoder/start_from_zero_embedding"
_TABLES = ("decoder/embeddings/weight", "decoder/projection/weight")
_BIAS = "decoder/projection/bias"
_VERSION = 6
_FLOAT32, _FLOAT16, _BFLOAT16 = 0, 4, 5
_NEVER = -1e4


@dataclass
class _Variable:
    shape: tuple[int, ...]
    kind: int
    start: int
    size: int
    """Where its bytes lie in the file."""
    added: bytes = b""

    def add_row(self, value: float) -> None:
        if value:
            single = struct.pack("<f", value)
            self.added = {_FLOAT32: single, _FLOAT16: struct.pack("<e", value), _BFLOAT16: single[2:]}[self.kind]
        else:
            self.added = bytes(self.size // self.shape[0])
        self.shape = (self.shape[0] + 1, *self.shape[1:])


def with_start_token(folder: Path) -> dict[str, bytes]:
    """New contents for the model's files, by name. There are none if it has a start token already."""
    with (folder / "model.bin").open("rb") as file:
        try:
            heading, variables, aliases = _read(file)
        except struct.error as error:
            raise ValueError("model.bin is cut short") from error
        flag = variables.get(_STARTS_FROM_ZERO)
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            if flag is None or not data[flag.start]:
                return {}
            pieces = vocabulary(folder, "target")
            _add_start_token(variables, aliases, len(pieces))
            weights = _written(heading, variables, aliases, data)
    settings = json.loads((folder / "config.json").read_bytes())
    return {
        "model.bin": weights,
        "config.json": json.dumps({**settings, "decoder_start_token": _START}, indent=2).encode(),
        vocabulary_path(folder, "target").name: json.dumps([*pieces, _START], indent=2).encode(),
    }


def _add_start_token(variables: dict[str, _Variable], aliases: dict[str, str], words: int) -> None:
    variables[_STARTS_FROM_ZERO] = _Variable((), variables[_STARTS_FROM_ZERO].kind, 0, 0, b"\0")
    tables = {aliases.get(name, name) for name in _TABLES}
    for table in tables:
        variables[table].add_row(0)
    for scale in {aliases.get(f"{table}_scale", f"{table}_scale") for table in tables} & variables.keys():
        if variables[scale].shape:
            variables[scale].add_row(1)
    if _BIAS in variables:
        variables[_BIAS].add_row(_NEVER)
    else:
        variables[_BIAS] = _Variable((words + 1,), _FLOAT32, 0, 0, bytes(4 * words) + struct.pack("<f", _NEVER))


def _read(file: BinaryIO) -> tuple[bytes, dict[str, _Variable], dict[str, str]]:
    def number(form: str = "I") -> int:
        return int(struct.unpack(f"<{form}", file.read(struct.calcsize(form)))[0])

    def text() -> str:
        return file.read(number("H"))[:-1].decode()

    if (version := number()) != _VERSION:
        raise ValueError(f"model.bin is in format {version}, and not {_VERSION}")
    heading = struct.pack("<I", version) + _text(text()) + struct.pack("<I", number())
    variables = {}
    for _ in range(number()):
        name, shape, kind, size = text(), tuple(number() for _ in range(number("B"))), number("B"), number()
        variables[name] = _Variable(shape, kind, file.tell(), size)
        file.seek(size, 1)
    return heading, variables, {text(): text() for _ in range(number())}


def _written(heading: bytes, variables: dict[str, _Variable], aliases: dict[str, str], data: mmap.mmap) -> bytes:
    parts = [heading, struct.pack("<I", len(variables))]
    for name, each in variables.items():
        rank, size = len(each.shape), each.size + len(each.added)
        parts += [_text(name), struct.pack(f"<B{rank}IBI", rank, *each.shape, each.kind, size)]
        parts += [data[each.start : each.start + each.size], each.added]
    return b"".join([*parts, struct.pack("<I", len(aliases)), *(_text(a) + _text(b) for a, b in aliases.items())])


def _text(text: str) -> bytes:
    return struct.pack("<H", len(text.encode()) + 1) + text.encode() + b"\0"
