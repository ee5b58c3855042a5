"""The disambiguator in torch. `workbench.morphology.network` runs what `export` writes."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from workbench.morphology.candidates import FLAWS
from workbench.morphology.english import GlossMatch
from workbench.morphology.network import AFFINITY, CLUE_SLOTS, HIDDEN, WIDTH, clue_slot

_FIRST_FLAWS = {"none": 0, "other": -12, "A>": -4, "A<": -4, "A|": -5, "<A": -6, "yY": -6, "hp": -6, "ph": -12}
_LEMMAS = 20_000
_UNSEEN = -15.5
"""The log frequency of a lemma that calima-msa-r13's treebank never had."""


def log_sums(values: Tensor, owners: Tensor, count: int) -> Tensor:
    """The log-sum-exp of each owner's values."""
    peaks = values.new_full((count,), -1e9).scatter_reduce(0, owners, values.detach(), "amax")
    return values.new_zeros(count).index_add(0, owners, (values - peaks[owners]).exp()).log() + peaks


@dataclass
class Readings:
    """The readings of a run of tokens, end to end."""

    owners: Tensor
    places: Tensor
    priors: Tensor
    inputs: Tensor
    expected: Tensor


class Disambiguator(nn.Module):
    def __init__(self, data: dict, device: str, dropout: float) -> None:
        super().__init__()
        self.data = {name: torch.as_tensor(v).to(device) for name, v in data.items() if isinstance(v, np.ndarray)}
        self.starts = self.data["sizes"].cumsum(0) - self.data["sizes"]
        self.tag_names = ["", *sorted({clue for clues in data["tag_clues"] for clue in clues})]
        rows = {name: row for row, name in enumerate(self.tag_names)}
        self.tag_parts = torch.zeros(len(data["tag_clues"]), len(rows))
        for tag, clues in enumerate(data["tag_clues"]):
            self.tag_parts[tag, [rows[clue] for clue in clues]] = 1
        self.tag_parts = self.tag_parts.to(device)
        self.flaws = nn.Parameter(torch.tensor([_FIRST_FLAWS.get(flaw, -8.0) for flaw in FLAWS]))
        self._count_lemmas(data, device)
        self.lemmas = nn.Parameter(torch.randn(len(self.lemma_names), 2 * WIDTH + AFFINITY) * 0.01)
        self.tags = nn.Parameter(torch.randn(len(rows), 2 * WIDTH + AFFINITY) * 0.03)
        self.tag_biases = nn.Parameter(torch.zeros(len(rows)))
        self.clues = nn.Parameter(torch.zeros(CLUE_SLOTS))
        self.gloss_matches = nn.Parameter(torch.linspace(0, 2, len(GlossMatch)))
        self.boundary = nn.Parameter(torch.zeros(WIDTH))
        self.trust = nn.Parameter(torch.tensor(0.7))
        self.reader = nn.LSTM(WIDTH, HIDDEN, batch_first=True, bidirectional=True)
        self.context, self.expected = nn.Linear(2 * HIDDEN, 2 * HIDDEN), nn.Linear(2 * HIDDEN, WIDTH)
        self.joint, self.correction = nn.Linear(2 * HIDDEN + WIDTH, HIDDEN), nn.Linear(HIDDEN, WIDTH, bias=False)
        self.dropout = nn.Dropout(dropout)
        self.to(device)

    def _count_lemmas(self, data: dict, device: str) -> None:
        """Start each lemma at a blend of its treebank frequency and its share of our own text's words."""
        arrays, names = self.data, data["lemma_names"]
        known = (
            torch.tensor([max(data["frequencies"].get(name, _UNSEEN), _UNSEEN) for name in names]).float().to(device)
        )
        owners = torch.repeat_interleave(arrays["sizes"])
        counts = torch.bincount(arrays["rows"][..., 0].flatten(), minlength=len(self.starts)).float()
        counts[0] = 0
        lemmas, frequencies = arrays["lemmas"][arrays["stems"]], known
        rarities = self.flaws.detach().to(device)[arrays["flaws"]] - 2 * arrays["guessed"][arrays["stems"]]
        is_guess = torch.tensor([name.startswith("guess ") for name in names], device=device)
        for _ in range(3):
            scores = frequencies[lemmas] + rarities
            shares = (scores - log_sums(scores, owners, len(counts))[owners]).exp() * counts[owners]
            found = torch.zeros_like(known).index_add(0, lemmas, shares)
            frequencies = torch.where(is_guess, _UNSEEN, 0.4 * known + 0.6 * ((found + 0.5) / counts.sum()).log())
        self.first_clues = torch.zeros(CLUE_SLOTS, device=device)
        self.first_clues[[clue_slot(name) for name in names]] = 0.8 * (frequencies - _UNSEEN).clamp(min=0)
        kept = found.argsort(descending=True)[:_LEMMAS]
        self.lemma_names = ["", *(names[lemma] for lemma in kept.tolist())]
        self.lemma_rows = torch.zeros(len(names), dtype=torch.long, device=device)
        self.lemma_rows[kept] = torch.arange(1, len(kept) + 1, device=device)

    def readings(self, words: Tensor) -> Readings:
        data = self.data
        sizes = data["sizes"][words]
        owners = torch.repeat_interleave(sizes)
        places = torch.arange(len(owners), device=words.device) - (sizes.cumsum(0) - sizes)[owners]
        numbers = self.starts[words][owners] + places
        stems, tags = data["stems"][numbers], data["tags"][numbers]
        rows = self.lemma_rows[data["lemmas"][stems]]
        # Hiding some lemmas teaches the network to read a word that it has not met.
        shown = (rows > 0) & ((torch.rand(len(words), device=words.device) > 0.1 * self.training)[owners])
        lemma = functional.embedding(rows, self.lemmas) * shown[:, None]
        tag = functional.embedding(tags, self.tag_parts @ torch.cat([self.tags, self.tag_biases[:, None]], 1))
        slots = data["slots"][stems]
        clues = (self.clues + self.first_clues).index_select(0, slots.flatten()).view_as(slots).sum(1)
        flaws = functional.one_hot(data["flaws"][numbers], len(FLAWS)).float() @ self.flaws
        scores = clues + flaws + tag[:, -1] + (lemma[:, 2 * WIDTH :] * tag[:, 2 * WIDTH : -1]).sum(1)
        vectors = lemma[:, : 2 * WIDTH] + tag[:, : 2 * WIDTH]
        priors = scores - log_sums(scores, owners, len(words))[owners]
        return Readings(owners, places, priors, vectors[:, :WIDTH], vectors[:, WIDTH:])

    def forward(self, rows: Tensor) -> tuple[Readings, Tensor, Tensor]:
        """The readings of the rows' words, what each context expects, and that with the word itself in view."""
        is_word = rows > 0
        readings = self.readings(rows[is_word])
        mixed = readings.inputs * readings.priors.detach().exp()[:, None]
        words = mixed.new_zeros(int(is_word.sum()), WIDTH).index_add(0, readings.owners, mixed)
        inputs = self.boundary.expand(*rows.shape, WIDTH).clone()
        inputs[is_word] = words
        states, _ = self.reader(functional.dropout(inputs, 0.05, self.training))
        around = torch.cat([states[..., :HIDDEN].roll(1, 1), states[..., HIDDEN:].roll(-1, 1)], 2)[is_word]
        context = self.context(around).relu()
        expected = self.expected(context)
        joint = self.joint(self.dropout(torch.cat([context, words], 1))).relu()
        return readings, expected, self.trust * expected + self.correction(self.dropout(joint))

    @torch.no_grad()
    def export(self, path: Path) -> None:
        lstm = dict(self.reader.named_parameters())
        arrays = {
            "tags": self.tags * (torch.arange(len(self.tags), device=self.tags.device) > 0)[:, None],
            "tag_biases": self.tag_biases,
            "clues": ((self.clues + self.first_clues) * 16).round() / 16,
            "flaws": self.flaws,
            "gloss_matches": self.gloss_matches,
            "boundary": self.boundary,
            "context": self.context.weight.T,
            "context_bias": self.context.bias,
            "joint": self.joint.weight.T,
            "joint_bias": self.joint.bias,
            "expected": self.trust * self.expected.weight.T,
            "expected_bias": self.trust * self.expected.bias,
            "correction": self.correction.weight.T,
        }
        for name, suffix in (("forward", "l0"), ("backward", "l0_reverse")):
            bias = lstm[f"bias_ih_{suffix}"] + lstm[f"bias_hh_{suffix}"]
            taken, kept, cell, shown = torch.cat(
                [lstm[f"weight_ih_{suffix}"], lstm[f"weight_hh_{suffix}"], bias[:, None]], 1
            ).chunk(4)
            gates = torch.cat([taken / 2, kept / 2, shown / 2, cell]).T
            arrays[name], arrays[f"{name}_bias"] = gates[:-1], gates[-1]
        scales = self.lemmas.abs().amax(1, keepdim=True) / 63 + 1e-6
        lemmas = (self.lemmas / scales).round().to(torch.int8)
        lemmas[0] = 0
        np.savez_compressed(
            path,
            lemmas=lemmas.cpu().numpy(),
            lemma_scales=scales.cpu().numpy(),
            lemma_names=np.frombuffer("\n".join(self.lemma_names).encode(), np.uint8),
            tag_names=np.frombuffer("\n".join(self.tag_names).encode(), np.uint8),
            **{name: array.half().contiguous().cpu().numpy() for name, array in arrays.items()},
        )
