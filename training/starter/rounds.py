"""One round of training, for a set time, on a GPU if there is one."""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from training.starter import weights as stored
from training.starter.network import PADDING, Network
from training.starter.texts import Pair
from workbench.learning.tuning.examples import Example, Examples
from workbench.models.model import Model, vocabulary
from workbench.text.languages import LanguagePair

_DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_LENGTHS = (8, 12, 16, 20, 24, 32, 40, 48, 64, 80, 104, 136)
_DROPOUT, _DECAY = 0.1, 0.05
# The peak rate and the steps before it. The encoder starts out trained, and is moved gently.
_ENCODER, _THE_REST = (4e-4, 600), (1e-3, 300)
_REPORTS = 8


@dataclass(frozen=True)
class Bucket:
    """Examples of like length, padded to one width."""

    sources: Tensor
    targets: Tensor
    weights: Tensor


def train(
    origin: Path, pairs: Iterable[Pair], checks: Iterable[Pair], folder: Path, seconds: float, batch_pieces: int
) -> None:
    """Write the model in `origin`, trained, as the new `folder`. The loss on `checks` is only printed."""
    torch.manual_seed(int(seconds))
    chance = np.random.default_rng(int(seconds))
    buckets, held_out = (_buckets(Model.read(origin), each) for each in (pairs, checks))
    shares = np.array([float(each.weights.sum()) * each.sources.shape[1] for each in buckets])
    weights = {
        name: torch.tensor(each, device=_DEVICE, requires_grad=True) for name, each in stored.read(origin).items()
    }
    average = {name: each.detach().clone() for name, each in weights.items()}
    optimiser, network = _optimiser(weights), Network(weights, _DROPOUT)
    print(f"{shares.sum() / batch_pieces:.0f} steps an epoch; loss {_loss(average, held_out):.3f}", flush=True)
    start, step, reports = time.monotonic(), 0, 1
    while (done := (time.monotonic() - start) / seconds) < 1:
        step += 1
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(1, step / group["warm_up"]) * min(1, 0.02 + (1 - done) / 0.7)
        bucket = buckets[chance.choice(len(buckets), p=shares / shares.sum())]
        rows = torch.multinomial(bucket.weights, batch_pieces // bucket.sources.shape[1], replacement=True)
        with torch.autocast(_DEVICE, torch.bfloat16, enabled=_DEVICE == "cuda"):
            loss = network.loss(bucket.sources[rows], bucket.targets[rows])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        for name, each in weights.items():
            average[name].lerp_(each.detach(), max(1e-3, 10 / (step + 10)))
        if done * _REPORTS >= reports:
            reports = int(done * _REPORTS) + 1
            print(f"step {step}: loss {loss.item():.2f}, held out {_loss(average, held_out):.3f}", flush=True)
    stored.write({name: each.cpu().numpy() for name, each in average.items()}, origin, folder)


def _optimiser(weights: dict[str, Tensor]) -> torch.optim.Optimizer:
    kinds = defaultdict(list)
    for name, each in weights.items():
        peak, warm_up = _ENCODER if name.startswith("encoder") else _THE_REST
        # The places' embeddings are stored times the root of the width.
        scale = each.shape[1] ** 0.5 if name == stored.POSITIONS else 1
        kinds[peak * scale, warm_up, _DECAY * (each.ndim == 2) / scale].append(each)
    groups = [
        {"params": own, "peak": peak, "warm_up": warm_up, "weight_decay": decay}
        for (peak, warm_up, decay), own in kinds.items()
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=_DEVICE == "cuda")


@torch.no_grad()
def _loss(weights: dict[str, Tensor], buckets: Sequence[Bucket]) -> float:
    counts = [int((each.targets[:, 1:] != PADDING).sum()) for each in buckets]
    return float(
        np.average([Network(weights).loss(each.sources, each.targets).item() for each in buckets], None, counts)
    )


def _buckets(model: Model, pairs: Iterable[Pair]) -> list[Bucket]:
    """Both directions of each pair, less those that are too long, lopsided, or have an unknown piece to write."""
    into_arabic, into_english = (Examples(model, pair) for pair in (LanguagePair(), LanguagePair().reversed()))
    unknown = vocabulary(model.folder, "target").index("<unk>")
    by_width: dict[int, list[Example]] = defaultdict(list)
    for pair in pairs:
        sides = pair.english, pair.arabic
        for each in (into_arabic(sides, pair.into_arabic), into_english(sides[::-1], pair.into_english)):
            short, long = sorted((len(each.source), len(each.target)))
            if each.weight and short > 2 and long <= min(_LENGTHS[-1], 2.2 * short + 1) and unknown not in each.target:
                by_width[_LENGTHS[bisect_left(_LENGTHS, long)]].append(each)

    def padded(rows: Iterable[list[int]], width: int) -> Tensor:
        return torch.tensor([row + [PADDING] * (width - len(row)) for row in rows], device=_DEVICE)

    return [
        Bucket(
            padded((each.source for each in own), width),
            padded((each.target for each in own), width),
            torch.tensor([float(each.weight) for each in own], device=_DEVICE),
        )
        for width, own in by_width.items()
    ]
