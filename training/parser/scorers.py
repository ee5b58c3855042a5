"""What the teacher and the student share: Dozat and Manning's biaffine scorers, and the loop that trains them."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.parser.examples import Example
from workbench.syntax.distances import DISTANCES, distance_classes
from workbench.syntax.relations import RELATIONS
from workbench.syntax.tags import TAG_COLUMNS, TAG_VALUES, TAGS

_Item = TypeVar("_Item")


class Targets(NamedTuple):
    """For one sentence, or padded for a batch. A word without a head has no share in any of `heads`."""

    heads: Tensor
    shares: Tensor
    relations: Tensor
    """A probability for each, given the first head."""
    allowed: Tensor
    """The values of each tag that a label allows: all, where there is none."""
    tags: Tensor
    """A teacher's probability for each value, or zeros."""


def targets_of(example: Example) -> Targets:
    size = len(example.words)
    heads, shares = torch.zeros(size, 3, dtype=torch.long), torch.zeros(size, 3)
    relations = torch.zeros(size, len(RELATIONS))
    if example.heads:
        heads[:, 0], shares[:, 0] = torch.tensor(example.heads), 1
        relations[range(size), list(map(RELATIONS.index, example.relations))] = 1
    rows = [[value in tags.get(name, value) for name, value in TAG_VALUES] for tags in example.tags or [{}] * size]
    return Targets(heads, shares, relations, torch.tensor(rows), torch.zeros(size, len(TAG_VALUES)))


def padded(targets: Sequence[Targets]) -> Targets:
    columns = zip(Targets._fields, zip(*targets, strict=True), strict=True)
    return Targets(*(nn.utils.rnn.pad_sequence(rows, True, name == "allowed") for name, rows in columns))


class Scorers(nn.Module):
    """Takes a state for the root and for each word. `workbench/syntax/network.py` computes the same."""

    def __init__(self, width: int, arcs: int, labels: int, dropout: float) -> None:
        super().__init__()
        self.sizes = [arcs, arcs, labels, labels, labels]
        self.views = nn.Linear(width, sum(self.sizes))
        self.arcs = nn.Linear(arcs, arcs + DISTANCES)
        self.relations = nn.Linear(3 * labels, len(RELATIONS))
        self.tags = nn.Linear(labels, len(TAG_VALUES))
        self.dropout = dropout
        nn.init.zeros_(self.arcs.weight)

    def forward(self, states: Tensor, lengths: Tensor, heads: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Log probabilities of each word's heads, of its relations to `heads` (or to its best), and of its tags."""
        views = dropped(functional.leaky_relu(self.views(states), 0.1), self.dropout * self.training)
        child, parent, labelled, labelling, tagged = views.split(self.sizes, -1)
        count, size, _ = states.shape
        wanted, reach = self.arcs(child).split([self.sizes[0], DISTANCES], -1)
        distances = torch.from_numpy(distance_classes(size)).expand(count, -1, -1)
        arcs = (wanted @ parent.mT).float() + reach.float().gather(2, distances)
        barred = (torch.arange(size) > lengths[:, None, None]) | torch.eye(size, dtype=torch.bool)
        arcs = arcs.masked_fill(barred, -1e4)[:, 1:].log_softmax(-1)
        heads = arcs.argmax(-1) if heads is None else heads
        own, theirs = labelled[:, 1:], labelling.gather(1, heads[..., None].expand(-1, -1, self.sizes[2]))
        relations = self.relations(torch.cat([own, theirs, own * theirs], -1)).float().log_softmax(-1)
        tags = self.tags(tagged[:, 1:]).float()
        return arcs, relations, torch.cat([tags[..., TAG_COLUMNS[name]].log_softmax(-1) for name in TAGS], -1)


def dropped(states: Tensor, share: float) -> Tensor:
    """Dropout with one mask for all of a sentence's words, which also costs a processor far less."""
    return states * functional.dropout(torch.ones_like(states[:, :1]), share) if share else states


def loss_of(scores: tuple[Tensor, Tensor, Tensor], targets: Targets) -> Tensor:
    arcs, relations, tags = scores
    possible = tags.masked_fill(~targets.allowed, -1e4)
    labelled = sum(possible[..., columns].logsumexp(-1).sum() for columns in TAG_COLUMNS.values())
    attached = (arcs.gather(2, targets.heads) * targets.shares).sum() + (relations * targets.relations).sum()
    return -(attached + labelled + (tags * targets.tags).sum()) / arcs[..., 0].numel()


def batches(items: Sequence[_Item], length: Callable[[_Item], int], size: int, blur: int = 3) -> list[list[_Item]]:
    """Shuffled batches of about `size` words, each of sentences that are about as long."""
    found: list[list[_Item]] = [[]]
    for item in sorted(items, key=lambda item: length(item) + blur * random.random()):
        if len(found[-1]) * length(item) >= size:
            found.append([])
        found[-1].append(item)
    random.shuffle(found)
    return found


def fit(
    model: nn.Module, groups: list[dict], losses: Iterator[Tensor], seconds: float, look: Callable[[], str]
) -> None:
    """Train for so much processor time, at a rate that rises briefly and then falls to nothing."""
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    rates, start, looks, step = [group["lr"] for group in optimiser.param_groups], time.process_time(), 0, 0
    while (done := (time.process_time() - start) / seconds) < 1:
        for group, rate in zip(optimiser.param_groups, rates, strict=True):
            group["lr"] = rate * min(done / 0.05 + 0.02, (1 - done) / 0.8, 1)
        model.train()
        loss = next(losses)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 3.0)
        optimiser.step()
        step += 1
        if done > 0.15 + 0.35 * looks:
            looks += 1
            print(f"{done:.0%}, step {step}: loss {loss.item():.2f}, {look()}", flush=True)
    print(f"step {step}: {look()}", flush=True)


@torch.no_grad()
def accuracy(model: nn.Module, inputs: Sequence[object], examples: Sequence[Example]) -> str:
    """The accuracy of each word's best head, tree or no tree, and of the cases that have a label."""
    model.eval()
    targets = padded(list(map(targets_of, examples)))
    arcs, relations, tags = model(inputs)
    is_word = targets.shares[..., 0] > 0
    attached = arcs.argmax(-1) == targets.heads[..., 0]
    labelled = attached & (relations.argmax(-1) == targets.relations.argmax(-1))
    allowed = targets.allowed[..., TAG_COLUMNS["cas"]]
    cases = allowed.gather(2, tags[..., TAG_COLUMNS["cas"]].argmax(-1, keepdim=True))[~allowed.all(-1)]
    figures = {"UAS": attached[is_word], "LAS": labelled[is_word], "case": cases}
    return ", ".join(f"{name} {100 * right.float().mean():.1f}" for name, right in figures.items())
