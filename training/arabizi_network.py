"""Train the letter-to-letter Transformer on rule-made Arabizi, and convert it for CTranslate2.

python -m training.arabizi_network train WORDS.tsv SECONDS WEIGHTS.npz cpu|cuda    (needs torch)
python -m training.arabizi_network convert WEIGHTS.npz
"""

import math
import sys
import time
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from training.arabizi_rules import entries, sampled
from workbench.shipped import MODELS

_SYMBOLS = ["<blank>", "<s>", "</s>", "<unk>", *"abcdefghijklmnopqrstuvwxyz23456789'", *map(chr, range(0x621, 0x64B))]
_IDS = {symbol: number for number, symbol in enumerate(_SYMBOLS)}
_PAD, _START, _END = range(3)
_HEADS, _POSITIONS = 4, 48
_LONGEST_LATIN, _LONGEST_ARABIC = 20, 14


class _Size(NamedTuple):
    width: int
    encoders: int
    decoders: int
    batch: int
    workers: int
    pairs_each: int


_SIZES = {"cuda": _Size(192, 3, 2, 4096, 16, 400_000), "cpu": _Size(96, 2, 1, 96, 1, 300_000)}


def _pairs(words: Path, count: int, seed: int) -> Any:
    rows = []
    for word, chunks in sampled(entries(words), count, Random(seed)):
        latin = [_IDS[letter] for _, typed in chunks for letter in typed]
        arabic = [_START, *map(_IDS.__getitem__, word), _END]
        if len(latin) <= _LONGEST_LATIN and len(arabic) <= _LONGEST_ARABIC:
            rows.append(
                latin + [_PAD] * (_LONGEST_LATIN - len(latin)) + arabic + [_PAD] * (_LONGEST_ARABIC - len(arabic))
            )
    return np.array(rows, np.uint8)


def train(words: Path, seconds: float, output: Path, device: str) -> None:
    size = _SIZES[device]
    with Pool(size.workers) as pool:
        pairs = np.concatenate(pool.starmap(_pairs, [(words, size.pairs_each, seed) for seed in range(size.workers)]))
    # A batch is a stretch of words of about one length, so that little of it is padding.
    pairs = pairs[np.argsort((pairs != _PAD).sum(1) + np.random.default_rng(0).normal(0, 2, len(pairs)))]
    import torch
    from torch import nn

    width = size.width
    torch.manual_seed(0)
    body = nn.Transformer(
        width, _HEADS, size.encoders, size.decoders, 4 * width, 0.0, batch_first=True, norm_first=True
    )
    parts = {"symbols": nn.Embedding(len(_SYMBOLS), width), "positions": nn.Embedding(_POSITIONS, width)}
    model = nn.ModuleDict({**parts, "body": body, "out": nn.Linear(width, len(_SYMBOLS))}).to(device)
    data = torch.from_numpy(pairs).to(device)
    optimiser = torch.optim.AdamW(model.parameters(), betas=(0.9, 0.98), fused=True)

    def embedded(ids: Any) -> Any:
        return model["symbols"](ids) + model["positions"].weight[: ids.shape[1]]

    start, step, random = time.monotonic(), 0, Random(0)
    while (done := (time.monotonic() - start) / seconds) < 1:
        step += 1
        optimiser.param_groups[0]["lr"] = 3e-3 * min(1, step / 150) * (1 + math.cos(math.pi * done)) / 2
        first = random.randrange(len(data) - size.batch)
        batch = data[first : first + size.batch].long()
        latin, arabic = (part[:, part.any(0)] for part in batch.split(_LONGEST_LATIN, 1))
        future = nn.Transformer.generate_square_subsequent_mask(arabic.shape[1] - 1, device)
        masks = {"src_key_padding_mask": latin == _PAD, "memory_key_padding_mask": latin == _PAD}
        with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
            states = body(embedded(latin), embedded(arabic[:, :-1]), tgt_mask=future, tgt_is_causal=True, **masks)
            loss = nn.functional.cross_entropy(model["out"](states).transpose(1, 2), arabic[:, 1:], ignore_index=_PAD)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        if step % 250 == 0:
            print(f"step {step}: loss {loss.item():.3f}", flush=True)
    np.savez(output, **{name: value.half().cpu().numpy() for name, value in model.state_dict().items()})


def convert(weights: Path, output: Path = MODELS / "arabizi" / "network") -> None:
    from ctranslate2.specs import TransformerSpec

    with np.load(weights) as stored:
        values = {name: stored[name].astype(np.float32) for name in stored}

    def linear(spec: Any, name: str, rows: slice = slice(None)) -> None:
        spec.weight, spec.bias = values[f"{name}weight"][rows], values[f"{name}bias"][rows]

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = values[f"{name}.weight"], values[f"{name}.bias"]

    size = next(size for size in _SIZES.values() if size.width == values["out.weight"].shape[1])
    width, spec = size.width, TransformerSpec.from_config((size.encoders, size.decoders), _HEADS)
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        (stack.embeddings[0] if side == "encoder" else stack.embeddings).weight = values["symbols.weight"]
        stack.scale_embeddings = False
        stack.position_encodings.encodings = values["positions.weight"]
        norm(stack.layer_norm, f"body.{side}.norm")
        for number, layer in enumerate(stack.layer):
            name = f"body.{side}.layers.{number}"
            norm(layer.self_attention.layer_norm, f"{name}.norm1")
            linear(layer.self_attention.linear[0], f"{name}.self_attn.in_proj_")
            linear(layer.self_attention.linear[1], f"{name}.self_attn.out_proj.")
            if side == "decoder":
                norm(layer.attention.layer_norm, f"{name}.norm2")
                linear(layer.attention.linear[0], f"{name}.multihead_attn.in_proj_", slice(width))
                linear(layer.attention.linear[1], f"{name}.multihead_attn.in_proj_", slice(width, None))
                linear(layer.attention.linear[2], f"{name}.multihead_attn.out_proj.")
            norm(layer.ffn.layer_norm, f"{name}.norm{3 if side == 'decoder' else 2}")
            linear(layer.ffn.linear_0, f"{name}.linear1.")
            linear(layer.ffn.linear_1, f"{name}.linear2.")
    linear(spec.decoder.projection, "out.")
    spec.register_source_vocabulary(_SYMBOLS)
    spec.register_target_vocabulary(_SYMBOLS)
    spec.validate()
    spec.optimize("int8")
    output.mkdir(parents=True, exist_ok=True)
    spec.save(str(output))


if __name__ == "__main__":
    if sys.argv[1] == "train":
        train(Path(sys.argv[2]), float(sys.argv[3]), Path(sys.argv[4]), sys.argv[5])
    else:
        convert(Path(sys.argv[2]))
