"""The untrained model: a multilingual MiniLM as its encoder, cut down to the pieces in use, and a random decoder."""

import json
import re
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import sentencepiece
from safetensors.numpy import load_file
from sentencepiece.sentencepiece_model_pb2 import ModelProto

from training.starter import weights as stored
from training.starter.weights import POSITIONS, TABLE
from workbench.learning.tuning.tape import Array
from workbench.models.model import vocabulary_path
from workbench.models.weights import START
from workbench.shipped import MODELS

_DESIGN = MODELS / "starter"
# The start token comes before every piece that a shortlist may leave out: see `shortlist.py`.
_SPECIAL = {"</s>": 2, "<unk>": 3, START: 0, ">>eng<<": 0, ">>ara<<": 0}
"""Each with the row of the base model's table that it begins from."""
_OWN_PIECES = 3
"""SentencePiece's own come first in its model."""
_ALWAYS_KEPT = re.compile("[ -\u017f\u0600-\u06ff\u2010-\u2044\u20ac\u2122\u2581]")
_LAYERS = {
    "self_attention/linear_1": "attention.output.dense",
    "ffn/linear_0": "intermediate.dense",
    "ffn/linear_1": "output.dense",
}
_NORMS = {"self_attention/layer_norm": "attention.output.LayerNorm", "ffn/layer_norm": "output.LayerNorm"}


def begin(base: Path, texts: Sequence[str], folder: Path) -> None:
    """`base` is a download of sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2."""
    chance = np.random.default_rng(1)
    weights = {name: _fresh(name, array.shape, chance) for name, array in stored.read(_DESIGN).items()}
    cutter = ModelProto.FromString((base / "sentencepiece.bpe.model").read_bytes())
    kept = _most_used(cutter, texts, len(weights[TABLE]) - len(_SPECIAL))
    # The base model's row for a piece is one after its number in SentencePiece.
    weights |= _encoder(load_file(base / "model.safetensors"), [*_SPECIAL.values(), *(number + 1 for number in kept)])
    weights[TABLE][2 : len(_SPECIAL)] += chance.normal(0, 0.02, weights[TABLE][2 : len(_SPECIAL)].shape)
    last_norm = max(name for name in weights if re.fullmatch(r"decoder/layer_\d/ffn/layer_norm/gamma", name))
    weights[last_norm] *= 2
    stored.write(weights, _DESIGN, folder)
    trimmed = ModelProto(trainer_spec=cutter.trainer_spec, normalizer_spec=cutter.normalizer_spec)
    trimmed.pieces.extend(cutter.pieces[number] for number in (*range(_OWN_PIECES), *kept))
    (folder / "source.spm").write_bytes(trimmed.SerializeToString())
    pieces = [*_SPECIAL, *(cutter.pieces[number].piece for number in kept)]
    vocabulary_path(folder, "target").write_text(json.dumps(pieces, indent=2), "utf-8")


def _most_used(cutter: ModelProto, texts: Sequence[str], count: int) -> list[int]:
    processor = sentencepiece.SentencePieceProcessor(model_proto=cutter.SerializeToString())
    used = np.fromiter(chain.from_iterable(map(processor.encode, texts)), np.int32)
    counts = np.bincount(used, minlength=len(cutter.pieces))
    counts[[bool(_ALWAYS_KEPT.fullmatch(each.piece)) for each in cutter.pieces]] = len(used) + 1
    return sorted((_OWN_PIECES + np.argsort(-counts[_OWN_PIECES:], kind="stable")[:count]).tolist())


def _fresh(name: str, shape: tuple[int, ...], chance: np.random.Generator) -> Array:
    if len(shape) == 1:
        return np.full(shape, name.endswith("gamma"), np.float32)
    ends_a_branch = re.search(r"(self_attention|ffn)/linear_1|linear_2", name)
    return chance.normal(0, 0.02 if ends_a_branch else 0.035, shape).astype(np.float32)


def _encoder(base: dict[str, Array], rows: list[int]) -> dict[str, Array]:
    table = base["embeddings.word_embeddings.weight"][rows]
    places = base["embeddings.position_embeddings.weight"] + base["embeddings.token_type_embeddings.weight"][0]
    # CTranslate2 scales the words' embeddings, and the norm that follows undoes that if the places' are scaled too.
    weights = {TABLE: table, POSITIONS: places * np.float32(table.shape[1] ** 0.5)}
    layers = {int(found[1]) for name in base if (found := re.match(r"encoder\.layer\.(\d+)", name))}
    for part, of_a_norm in (("weight", "gamma"), ("bias", "beta")):
        for side in ("encoder", "decoder"):
            weights[f"{side}/layernorm_embedding/{of_a_norm}"] = base[f"embeddings.LayerNorm.{part}"]
        for layer in layers:
            ours, theirs = f"encoder/layer_{layer}", f"encoder.layer.{layer}"
            fused = [base[f"{theirs}.attention.self.{role}.{part}"] for role in ("query", "key", "value")]
            weights[f"{ours}/self_attention/linear_0/{part}"] = np.concatenate(fused)
            weights |= {f"{ours}/{one}/{part}": base[f"{theirs}.{other}.{part}"] for one, other in _LAYERS.items()}
            weights |= {f"{ours}/{one}/{of_a_norm}": base[f"{theirs}.{other}.{part}"] for one, other in _NORMS.items()}
    return weights
