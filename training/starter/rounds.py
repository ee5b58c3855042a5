"""One round of training, for a set time, on a GPU if there is one."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count, cycle
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor

from training.starter import weights as stored
from training.starter.batches import batches, examples
from training.starter.network import PADDING, Network
from training.starter.schedule import Schedule
from training.starter.texts import Pair
from workbench.learning.tuning.examples import Example
from workbench.models.model import Model

_DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_DROPOUT, _DECAY = 0.1, 0.05
_FIRMNESS = 3.0
"""The weight of a rehearsed batch, against that of a new one."""
_REPORTS = 8


def train(
    origin: Path,
    pairs: Iterable[Pair],
    checks: Iterable[Pair],
    folder: Path,
    schedule: Schedule,
    rehearsed: Iterable[Pair] = (),
) -> None:
    """Write the model in `origin`, trained, as the new `folder`. The loss on `checks` is only printed.

    On the `rehearsed` pairs it is held to the choices that it began with, so that it does not forget.
    """
    torch.manual_seed(int(schedule.seconds))
    chance, model = Random(schedule.seconds), Model.read(origin)
    learned = examples(model, pairs)
    held_out = batches(examples(model, checks), schedule.batch_pieces, chance)
    weights = {
        name: torch.tensor(each, device=_DEVICE, requires_grad=True) for name, each in stored.read(origin).items()
    }
    average = {name: each.detach().clone() for name, each in weights.items()}
    teacher = Network({name: each.clone() for name, each in average.items()})
    rehearsals = cycle(batches(examples(model, rehearsed), schedule.batch_pieces // 2, chance))
    optimiser, network = _optimiser(weights, schedule), Network(weights, _DROPOUT)
    epoch = len(batches(learned, schedule.batch_pieces, chance))
    print(f"{epoch} steps an epoch; loss {_loss(average, held_out):.3f}", flush=True)
    start, reports = time.monotonic(), 1
    epochs = (batches(learned, schedule.batch_pieces, chance) for _ in count())
    for step, batch in enumerate(chain.from_iterable(epochs), 1):
        if (done := (time.monotonic() - start) / schedule.seconds) >= 1:
            break
        for group in optimiser.param_groups:
            group["lr"] = group["peak"] * min(1, step / group["warm_up"]) * min(1, 0.02 + (1 - done) / 0.7)
        with torch.autocast(_DEVICE, torch.bfloat16, enabled=_DEVICE == "cuda"):
            loss = network.loss(*_padded(batch))
        loss.backward()
        if rehearsal := next(rehearsals, None):
            (_FIRMNESS * Network(weights).divergence(teacher, *_padded(rehearsal))).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        for name, each in weights.items():
            average[name].lerp_(each.detach(), max(1e-3, 10 / (step + 10)))
        if done * _REPORTS >= reports:
            reports = int(done * _REPORTS) + 1
            print(f"step {step}: loss {loss.item():.2f}, held out {_loss(average, held_out):.3f}", flush=True)
    print(f"{step - 1} steps: held out {_loss(average, held_out):.3f}", flush=True)
    stored.write({name: each.cpu().numpy() for name, each in average.items()}, origin, folder)


def _optimiser(weights: dict[str, Tensor], schedule: Schedule) -> torch.optim.Optimizer:
    kinds = defaultdict(list)
    for name, each in weights.items():
        peak, warm_up = schedule.encoder if name.startswith("encoder") else schedule.the_rest
        # The places' embeddings are stored times the root of the width.
        scale = each.shape[1] ** 0.5 if name == stored.POSITIONS else 1
        kinds[peak * scale, warm_up, _DECAY * (each.ndim == 2) / scale].append(each)
    groups = [
        {"params": own, "peak": peak, "warm_up": warm_up, "weight_decay": decay}
        for (peak, warm_up, decay), own in kinds.items()
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


@torch.no_grad()
def _loss(weights: dict[str, Tensor], held_out: Sequence[Sequence[Example]]) -> float:
    counts = [sum(len(each.target) - 1 for each in batch) for batch in held_out]
    return float(np.average([Network(weights).loss(*_padded(batch)).item() for batch in held_out], None, counts))


def _padded(batch: Sequence[Example]) -> tuple[Tensor, Tensor]:
    def table(rows: list[list[int]]) -> Tensor:
        width = max(map(len, rows))
        return torch.tensor([row + [PADDING] * (width - len(row)) for row in rows], device=_DEVICE)

    return table([each.source for each in batch]), table([each.target for each in batch])
