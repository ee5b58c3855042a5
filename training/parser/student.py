"""The student: the network that ships, trained on the treebank and on what the teacher makes of plain text."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.parser.examples import Example, Opinion
from training.parser.scorers import Scorers, Targets, accuracy, dropped, fit, loss_of, targets_of
from workbench.storage.arrays import write_arrays
from workbench.syntax.clues import LEXICAL, clues_of, typed_clue
from workbench.syntax.network import LAYERS, ROOT_CLUE, TIES
from workbench.syntax.relations import RELATIONS
from workbench.syntax.tags import TAG_COLUMNS

_WIDTH, _HIDDEN, _TIE, _SLOTS = 96, 160, 40, 12
_RAREST = 4
_BATCH = 420
_GOLD_PASSES, _VOWELLED_PASSES = 2, 1
"""For each pass over the plain text."""
_FORGOTTEN, _FORGOTTEN_WORDS, _DROPOUT = 0.06, 0.16, 0.15
"""Clues are hidden at random, so that the parser copes when an analysis is missing or has changed."""
_UNPUNCTUATED, _WITH_VOWELS = 0.15, 0.1
_SPOILED, _FAULT_WEIGHT = 0.08, 4
"""Some words are put in the other gender, and the network learns both to parse past them and to point at them."""

Item = tuple[Tensor, Targets]
"""The rows of a sentence's clues, the root's first, then those of the other gender; and what is wanted of it."""
Clues = tuple[str, ...]


class Student(nn.Module):
    def __init__(self, clues: list[str], genders: Mapping[Clues, Clues]) -> None:
        super().__init__()
        self.names = ["", ROOT_CLUE, *clues]
        self.rows = {clue: row for row, clue in enumerate(self.names)}
        self.clues = nn.Embedding(len(self.names), _WIDTH, padding_idx=0)
        self.clues.weight.data *= 0.05
        sizes = [_WIDTH] + [2 * _HIDDEN] * (LAYERS - 1)
        self.layers = nn.ModuleList(nn.LSTM(size, _HIDDEN, batch_first=True, bidirectional=True) for size in sizes)
        self.scorers = Scorers(2 * _HIDDEN, 160, 96, _DROPOUT)
        self._risks = torch.tensor([_FORGOTTEN_WORDS if n.startswith(LEXICAL) else _FORGOTTEN for n in self.names])
        self._risks[1] = 0
        self.ties = nn.Linear(2 * _HIDDEN, TIES * _TIE)
        self.faults = nn.Linear(3 * _TIE, 1)
        self._both = cache(lambda word: self._slots(own := clues_of(word)) + self._slots(genders.get(own, ())))

    def _slots(self, clues: Clues) -> list[int]:
        return [*(self.rows.get(clue, 0) for clue in clues), *[0] * _SLOTS][:_SLOTS]

    def inputs(self, example: Example) -> Tensor:
        rows = [self._slots((ROOT_CLUE,)) + self._slots(()), *map(self._both, example.words)]
        return torch.from_numpy(np.array(rows, np.int32))

    def forward(self, sentences: Sequence[Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        states = nn.utils.rnn.pad_sequence([self._states(rows[None, :, :_SLOTS])[0] for rows in sentences], True)
        return self.scorers(states, torch.tensor([len(rows) - 1 for rows in sentences]))

    def loss(self, rows: Tensor, targets: Targets) -> Tensor:
        """For a batch of sentences of one length."""
        own, other = rows.split(_SLOTS, -1)
        has_other = other.any(-1)
        is_spoiled = has_other & (torch.rand(has_other.shape) < _SPOILED)
        states = self._states(torch.where(is_spoiled[..., None], other, own))
        scores = self.scorers(states, torch.full([len(rows)], rows.shape[1] - 1), targets.heads[..., 0])
        shares = functional.pad(scores[0].detach().exp(), (0, 0, 1, 0))
        alone, child, head, parent, dependant = functional.leaky_relu(self.ties(states), 0.1).chunk(TIES, -1)
        odds = self.faults(torch.cat([alone, child * (shares @ head), parent * (shares.mT @ dependant)], -1))
        misses = functional.binary_cross_entropy_with_logits(odds[..., 0].float(), is_spoiled.float(), reduction="none")
        return loss_of(scores, targets) + _FAULT_WEIGHT * (misses * has_other).mean()

    def _states(self, rows: Tensor) -> Tensor:
        if self.training:
            rows = rows * (torch.rand(rows.shape) > self._risks[rows])
        states = self.clues(rows).sum(2)
        for layer in self.layers:
            states = dropped(layer(states)[0], _DROPOUT * self.training)
        return states

    def export(self, path: Path) -> None:
        arrays = {"clue_names": np.frombuffer("\n".join(self.names).encode(), np.uint8)}
        arrays |= _in_eight_bits("clues", self.clues.weight, 1)
        for name, linear in [*self.scorers.named_children(), ("ties", self.ties), ("faults", self.faults)]:
            arrays |= _in_eight_bits(name, linear.weight.T, 0) | {f"{name}_bias": linear.bias.detach().numpy()}
        for number, layer in enumerate(self.layers):
            inputs, recurrent, *biases = zip(
                *([_gates(each) for each in way] for way in layer.all_weights), strict=True
            )
            arrays |= _in_eight_bits(f"input{number}", torch.cat(inputs).T, 0)
            arrays |= _in_eight_bits(f"recurrent{number}", torch.stack(recurrent).mT, 1)
            arrays[f"input{number}_bias"] = sum(map(torch.cat, biases)).numpy()
        write_arrays(path, arrays.items(), compressed=True)


def _gates(weights: Tensor) -> Tensor:
    entry, forgetting, candidate, output = weights.detach().chunk(4)
    return torch.cat([entry / 2, forgetting / 2, output / 2, candidate])


def _in_eight_bits(name: str, weights: Tensor, axis: int) -> dict[str, np.ndarray]:
    scales = weights.detach().abs().amax(axis, keepdim=True).clamp(min=1e-8) / 127
    numbers = (weights.detach() / scales).round().to(torch.int8)
    return {name: numbers.contiguous().numpy(), f"{name}_scales": scales.contiguous().numpy()}


def _with_opinion(example: Example, opinion: Opinion) -> Targets:
    """Where typed vowels speak of a tag, the teacher only chooses among the values that they allow."""
    heads, shares, relations, tags = map(torch.from_numpy, opinion)
    allowed = targets_of(example).allowed if example.tags else torch.ones(tags.shape, dtype=torch.bool)
    if example.tags:
        tags = (tags.float() + 1e-4) * allowed
        tags = torch.cat(
            [tags[:, each] / tags[:, each].sum(1, keepdim=True) for each in TAG_COLUMNS.values()], 1
        ).half()
    # A word of a very short sentence has fewer than three heads, and the rest are padding.
    return Targets(heads.clamp(max=len(heads)), shares, relations, allowed, tags)


def _unpunctuated(item: Item) -> Item:
    """As headlines, labels and speech are written."""
    rows, targets = item
    kept = torch.cat([torch.tensor([True]), targets.relations.argmax(1) != RELATIONS.index("punct")])
    places, words = kept.cumsum(0) - 1, Targets(*(column[kept[1:]] for column in targets))
    heads = words.heads.long()
    moved = words._replace(heads=places[heads].to(targets.heads.dtype), shares=words.shares * kept[heads])
    return (rows[kept], moved) if len(heads) > 1 else item


def _with_vowels(student: Student, rows: Tensor, targets: Targets) -> Tensor:
    """As if the case had been typed on some of the words whose case is sure."""
    sureness, cases = targets.tags[..., TAG_COLUMNS["cas"]].max(-1)
    is_nominal = (targets.tags[..., TAG_COLUMNS["kind"]][..., 1] > 0.9) & (rows[:, 1:, _SLOTS - 3] > 0)
    shown = is_nominal & (sureness > 0.9) & (torch.rand(cases.shape) < 0.4 * (torch.rand(len(rows), 1) < _WITH_VOWELS))
    rows[:, 1:, _SLOTS - 1][shown] = torch.tensor([student.rows[typed_clue(vowel)] for vowel in "uai"]).int()[
        cases[shown]
    ]
    return rows


def taught(
    gold: list[Example],
    dev: list[Example],
    others: list[Example],
    opinions: list[Opinion],
    genders: Mapping[Clues, Clues],
    seconds: float,
) -> Student:
    """`opinions` are the teacher's, of the `others`."""
    words = Counter(word for example in gold + others for word in example.words)
    counts = Counter({typed_clue(vowel): _RAREST for vowel in "uai"})
    for word, times in words.items():
        counts.update(dict.fromkeys(clues_of(word), times))
    student = Student(sorted(clue for clue, times in counts.items() if times >= _RAREST), genders)
    items = [(student.inputs(example), _compact(targets_of(example))) for example in gold] * _GOLD_PASSES
    for example, opinion in zip(others, opinions, strict=True):
        items += [(student.inputs(example), _with_opinion(example, opinion))] * (
            _VOWELLED_PASSES if example.tags else 1
        )

    def losses() -> Iterator[Tensor]:
        while True:
            for batch in _even_batches([_unpunctuated(i) if random.random() < _UNPUNCTUATED else i for i in items]):
                heads, *rest = map(torch.stack, zip(*(targets for _, targets in batch), strict=True))
                targets = Targets(heads.long(), *rest)
                rows = _with_vowels(student, torch.stack([rows for rows, _ in batch]), targets)
                weight = min(1, rows[..., 0].numel() / _BATCH)
                yield weight * student.loss(rows, targets)

    groups = [
        {"params": student.clues.parameters(), "lr": 8e-3, "weight_decay": 0.03},
        {
            "params": [each for each in student.parameters() if each is not student.clues.weight],
            "lr": 3e-3,
            "weight_decay": 0.02,
        },
    ]
    fit(student, groups, losses(), seconds, lambda: accuracy(student, list(map(student.inputs, dev)), dev))
    return student


def _compact(targets: Targets) -> Targets:
    heads, shares, relations, allowed, tags = targets
    return Targets(heads.short(), shares.half(), relations.half(), allowed, tags.half())


def _even_batches(items: list[Item]) -> list[list[Item]]:
    """Each of sentences of one length, since padding would reach the backward states."""
    random.shuffle(items)
    found = []
    for length, group in groupby(sorted(items, key=lambda item: len(item[0])), lambda item: len(item[0])):
        alike = list(group)
        count = max(1, round(len(alike) * length / _BATCH))
        found += [alike[start::count] for start in range(count)]
    random.shuffle(found)
    return found
