"""A model file's numbers as arrays, and a changed matrix put back as 8-bit integers."""

import numpy as np

from workbench.learning.tuning.tape import Array
from workbench.models.model_file import Kind, ModelFile, Variable

_TYPES = {Kind.FLOAT32: "<f4", Kind.INT8: "i1", Kind.FLOAT16: "<f2"}
_LARGEST = 127


def read(file: ModelFile, name: str) -> Array:
    variable = file.variables[file.holder(name)]
    array = np.frombuffer(file.content(variable), _TYPES[variable.kind]).reshape(variable.shape).astype(np.float32)
    if variable.kind is Kind.INT8:
        array /= _scales(file, name)
    return array


def read_all(file: ModelFile) -> dict[str, Array]:
    """Names that share a variable share its array."""
    arrays = {name: read(file, name) for name, each in file.variables.items() if each.shape}
    return arrays | {alias: arrays[name] for alias, name in file.aliases.items() if name in arrays}


def write(file: ModelFile, name: str, matrix: Array, random: np.random.Generator) -> None:
    kind = file.variables[name].kind
    if kind is Kind.INT8:
        # Most changes are under half a step: rounding at random keeps them on average, and moves no unchanged weight.
        matrix = matrix * _scales(file, name) + (random.random(matrix.shape, np.float32) - 0.5) * 0.999
        matrix = np.clip(np.rint(matrix), -_LARGEST, _LARGEST)
    file.variables[name] = Variable(matrix.shape, kind, matrix.astype(_TYPES[kind]).tobytes())


def _scales(file: ModelFile, name: str) -> Array:
    return read(file, f"{file.holder(name)}_scale")[:, None]
