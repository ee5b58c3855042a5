"""The starter's weights as arrays under CTranslate2's names, and a model folder made of them."""

import shutil
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from workbench.learning.tuning import matrices
from workbench.learning.tuning.tape import Array
from workbench.models.model import vocabulary
from workbench.models.model_file import Kind, ModelFile, Variable
from workbench.models.weights import NEVER, START, in_eight_bits

TABLE, POSITIONS, BIAS = "decoder/embeddings/weight", "decoder/position_encodings/encodings", "decoder/projection/bias"
"""Both sides share the first two, and the output layer the first."""
_UNLIKELY = -20.0


def read(folder: Path) -> dict[str, Array]:
    with ModelFile.of(folder) as file:
        names = [name for name, each in file.variables.items() if each.shape and not name.endswith("_scale")]
        weights = {name: matrices.read(file, name) for name in names}
    # Label smoothing gives the start token a share, for which its true bias would swamp the loss.
    weights[BIAS] = np.maximum(weights[BIAS], _UNLIKELY)
    return weights


def write(weights: Mapping[str, Array], like: Path, folder: Path) -> None:
    """A new model folder, with the design and the pieces of another."""
    shutil.copytree(like, folder, ignore=shutil.ignore_patterns("model.bin"))
    bias = weights[BIAS].copy()
    bias[vocabulary(like, "target").index(START)] = NEVER
    with ModelFile.of(like) as file:
        for name, array in {**weights, BIAS: bias}.items():
            if file.variables[name].kind is Kind.INT8:
                file.variables |= in_eight_bits(name, array)
            else:
                file.variables[name] = Variable(array.shape, Kind.FLOAT32, array.astype("<f4").tobytes())
        (folder / "model.bin").write_bytes(file.written())
