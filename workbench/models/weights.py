"""What installing changes in a model's weights: they become 8-bit integers, and Marian's get a start token."""

import json
import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from workbench.models.model import vocabulary, vocabulary_path
from workbench.models.model_file import Kind, ModelFile, Variable

STARTS_FROM_ZERO = "decoder/start_from_zero_embedding"
START = "<start>"
_TABLES = ("decoder/embeddings/weight", "decoder/projection/weight")
_BIAS = "decoder/projection/bias"
NEVER = -1e4
_FLOATS = {Kind.FLOAT32: "<f4", Kind.FLOAT16: "<f2"}
_LARGEST = 127


def write_in_eight_bits(origin: Path, folder: Path) -> None:
    """Copy `model.bin` with its matrices as they are run. Every load would otherwise convert them, for seconds."""
    with ModelFile.of(origin) as file, (folder / "model.bin").open("wb") as copy:
        for name, variable in list(file.variables.items()):
            if name.endswith("/weight") and len(variable.shape) == 2 and variable.kind in _FLOATS:
                matrix = np.frombuffer(file.content(variable), _FLOATS[variable.kind]).astype("<f4")
                file.variables |= in_eight_bits(name, matrix.reshape(variable.shape))
        copy.writelines(file.parts())


def in_eight_bits(name: str, matrix: NDArray[np.float32]) -> dict[str, Variable]:
    """The matrix, and the scale of each of its rows."""
    widest = np.maximum(matrix.max(axis=1), -matrix.min(axis=1))
    scales = _LARGEST / np.where(widest > 0, widest, np.float32(_LARGEST))
    scaled = matrix * scales[:, None]
    return {
        name: Variable(matrix.shape, Kind.INT8, np.rint(scaled, out=scaled).astype("i1").tobytes()),
        f"{name}_scale": Variable(scales.shape, Kind.FLOAT32, scales.astype("<f4").tobytes()),
    }


def with_start_token(folder: Path) -> dict[str, bytes]:
    """New contents for the model's files, by name. There are none if it has a start token already.

    Marian's decoder starts from a zero vector. When CTranslate2 4.9 takes a prefix at once it zeroes all of it, and
    not the first step alone. A token whose embedding is zero computes the same, and needs no such special case.
    """
    with ModelFile.of(folder) as file:
        if not file.setting(STARTS_FROM_ZERO):
            return {}
        pieces = vocabulary(folder, "target")
        _add_start_token(file, len(pieces))
        weights = file.written()
    settings = json.loads((folder / "config.json").read_bytes())
    return {
        "model.bin": weights,
        "config.json": json.dumps({**settings, "decoder_start_token": START}, indent=2).encode(),
        vocabulary_path(folder, "target").name: json.dumps([*pieces, START], indent=2).encode(),
    }


def _add_start_token(file: ModelFile, words: int) -> None:
    file.variables[STARTS_FROM_ZERO] = Variable((), Kind.INT8, b"\0")
    file.variables.setdefault(_BIAS, Variable((words,), Kind.FLOAT32, bytes(4 * words)))
    tables = set(map(file.holder, _TABLES))
    scales = {file.holder(f"{table}_scale") for table in tables}
    for name, value in (dict.fromkeys(tables, 0.0) | dict.fromkeys(scales, 1.0) | {_BIAS: NEVER}).items():
        if (variable := file.variables.get(name)) and variable.shape:
            file.variables[name] = _with_row(variable, file.content(variable), value)


def _with_row(variable: Variable, content: bytes, value: float) -> Variable:
    rows, single = variable.shape[0], struct.pack("<f", value)
    forms = {Kind.FLOAT32: single, Kind.FLOAT16: struct.pack("<e", value), Kind.BFLOAT16: single[2:]}
    row = forms[variable.kind] if value else bytes(len(content) // rows)
    return Variable((rows + 1, *variable.shape[1:]), variable.kind, content + row)
