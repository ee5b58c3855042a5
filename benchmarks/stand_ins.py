"""Models as large as the recommended ones, to time and weigh where those cannot be downloaded."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.harness import SHARED, run
from workbench.learning.tuning import matrices
from workbench.models.conversion import converted
from workbench.models.engines import Engines
from workbench.models.model import vocabulary
from workbench.models.model_file import Kind, ModelFile, Variable
from workbench.shipped import MODELS
from workbench.storage.home import Home

_STARTER = MODELS / "starter"
_INNER = 4096


def add_opus_big(home: Home) -> None:
    """OPUS-MT big's shape with random weights. It never ends a sentence, so each search is three times too long."""
    engines = Engines(home)
    with tempfile.TemporaryDirectory(prefix=".", dir=engines.folder) as folder:
        scratch = Path(folder)
        run(SHARED / "tools/make_big_release.py", scratch / "big.zip", program=sys.executable, folder=MODELS.parent)
        shutil.unpack_archive(scratch / "big.zip", scratch / "release")
        # Not through the library, whose trial translation it would fail.
        engines.install(converted(scratch / "release", scratch / "model"), "big")


def add_widened_starter(home: Home) -> None:
    """Through `models add`, from the files that quickmt publishes."""
    with tempfile.TemporaryDirectory() as scratch:
        write_widened_starter(folder := Path(scratch, "wide"))
        run("models", "add", folder, "--from", "en", "--to", "ar")


def write_widened_starter(folder: Path) -> None:
    """The starter at twice its width, which computes the same with 212 million weights, and so really translates.

    By the sizes of its files, quickmt-ar-en has this width and encoder, and a decoder half as deep. As there, the
    weights are in half precision, and each side has a table and a vocabulary of its own.
    """
    folder.mkdir()
    with ModelFile.of(_STARTER) as file:
        names = [name for name in (*file.variables, *file.aliases) if not name.endswith("_scale")]
        variables = {name: file.get(name) for name in names}
        for name in (name for name in names if variables[name].shape):
            wide = _widened(name, matrices.read(file, name))
            variables[name] = Variable(wide.shape, Kind.FLOAT16, wide.astype("<f2").tobytes())
        for name in (name for name in names if name.endswith("num_heads")):
            size = len(file.content(variables[name]))
            variables[name] = Variable((), variables[name].kind, (2 * file.setting(name)).to_bytes(size, "little"))
        file.variables, file.aliases = variables, {}
        with (folder / "model.bin").open("wb") as weights:
            weights.writelines(file.parts())
    pieces, settings = vocabulary(_STARTER, "source"), json.loads((_STARTER / "config.json").read_bytes())
    (folder / "config.json").write_text(json.dumps(settings | {"add_source_eos": False}))
    for side, short, own in (("source", "src", pieces), ("target", "tgt", pieces[::-1])):
        (folder / f"{side}_vocabulary.json").write_text(json.dumps(own))
        shutil.copy(_STARTER / "source.spm", folder / f"{short}.spm.model")


def _widened(name: str, array: np.ndarray) -> np.ndarray:
    """Every state becomes itself twice over, which leaves its norm as it was."""
    if name.startswith("decoder/projection"):
        return (np.hstack([array, 0 * array]) if array.ndim == 2 else array)[::-1]
    if "/embeddings" in name:
        # They are scaled by the root of the width.
        return np.tile(array / 2**0.5, 2)[:: -1 if name.startswith("decoder") else 1]
    if "/linear_" not in name:
        return np.tile(array, 2)
    fused = 3 if "self_attention/linear_0" in name else 2 if "/attention/linear_1" in name else 1
    parts = (np.kron(np.eye(2, dtype="f4"), p) if p.ndim == 2 else np.tile(p, 2) for p in np.split(array, fused))
    wide = np.concatenate(list(parts))
    is_inner = [("/ffn/" in name and size == 3072) for size in wide.shape]
    return np.pad(wide, [(0, (_INNER - size) * inner) for size, inner in zip(wide.shape, is_inner, strict=True)])
