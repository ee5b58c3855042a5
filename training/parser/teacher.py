"""The teacher: XLM-RoBERTa's lower layers, fine-tuned on the treebank and on vowelled text."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from zlib import crc32

import torch
from torch import Tensor, nn
from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic
from transformers import AutoModel, AutoTokenizer

from training.parser.examples import Example, Opinion
from training.parser.scorers import Scorers, accuracy, batches, fit, loss_of, padded, targets_of
from workbench.syntax.clues import clues_of
from workbench.syntax.words import Word, plain_form

ENCODER = "FacebookAI/xlm-roberta-base"
_LAYERS, _FROZEN_LAYERS = 8, 3
_START, _PAD, _END, _UNKNOWN = range(4)
_CLUES = ("class", "article", "agrees", "verb", "proclitic", "enclitic", "pronoun")
_CLUE_ROWS, _SLOTS = 2048, 4
_VOWELLED_SHARE = 0.09
"""Of the vowelled sentences, at each pass over the treebank."""


class Pieces(NamedTuple):
    """The encoder's tokens of a sentence, the number of each one's word, and the analyser's clues to that word."""

    tokens: Tensor
    owners: Tensor
    clues: Tensor


def _in_eight_bits(layers: nn.Module, parts: Sequence[object] = (nn.Linear,)) -> None:
    quantize_dynamic(layers, dict.fromkeys(parts, per_channel_dynamic_qconfig), inplace=True)


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        tokeniser = AutoTokenizer.from_pretrained(ENCODER)
        self._tokens = cache(lambda form: tokeniser.encode(form, add_special_tokens=False)[:5] or [_UNKNOWN])
        encoder = AutoModel.from_pretrained(
            ENCODER, num_hidden_layers=_LAYERS, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        # In a tuple, so that they are neither trained nor saved.
        self._frozen = encoder.embeddings, encoder.encoder.layer[:_FROZEN_LAYERS]
        _in_eight_bits(self._frozen[1])
        self.layers = encoder.encoder.layer[_FROZEN_LAYERS:]
        self.clues = nn.Embedding(_CLUE_ROWS, encoder.config.hidden_size, padding_idx=0)
        nn.init.zeros_(self.clues.weight)
        self.scorers = Scorers(encoder.config.hidden_size, 256, 192, 0.2)

    def pieces(self, example: Example) -> Pieces:
        rows = [
            [token, number, *_clue_rows(word)]
            for number, word in enumerate(example.words, 1)
            for token in self._tokens(plain_form(word))
        ]
        table = torch.tensor([[_START, 0, *[0] * _SLOTS], *rows, [_END, -1, *[0] * _SLOTS]])
        return Pieces(table[:, 0], table[:, 1], table[:, 2:])

    def forward(self, sentences: Sequence[Pieces], heads: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        columns = zip(zip(*sentences, strict=True), (_PAD, -1, 0), strict=True)
        tokens, owners, clues = (nn.utils.rnn.pad_sequence(rows, True, padding) for rows, padding in columns)
        mask, lengths = (tokens != _PAD)[:, None, None], owners.amax(1)
        with torch.no_grad():
            states = self._frozen[0](tokens)
            for layer in self._frozen[1]:
                states = layer(states, mask)
        states = states + self.clues(clues).sum(2)
        for layer in self.layers:
            states = layer(states, mask)
        owned = (owners[:, None] == torch.arange(lengths.max() + 1)[:, None]).float()
        return self.scorers(owned / owned.sum(-1, keepdim=True).clamp(min=1) @ states, lengths, heads)


@cache
def _clue_rows(word: Word) -> list[int]:
    rows = [1 + crc32(clue.encode()) % (_CLUE_ROWS - 1) for clue in clues_of(word) if clue.startswith(_CLUES)]
    return [*rows, *[0] * _SLOTS][:_SLOTS]


def taught(gold: list[Example], dev: list[Example], vowelled: list[Example], seconds: float) -> Teacher:
    teacher = Teacher()
    trees, endings = ([(teacher.pieces(each), targets_of(each)) for each in kind] for kind in (gold, vowelled))

    def losses() -> Iterator[Tensor]:
        while True:
            items = trees + random.sample(endings, int(_VOWELLED_SHARE * len(endings)))
            for batch in batches(items, lambda item: len(item[0].tokens), 300):
                targets = padded([targets for _, targets in batch])
                yield loss_of(teacher([pieces for pieces, _ in batch], targets.heads[..., 0]), targets)

    groups = [
        {"params": teacher.layers.parameters(), "lr": 1.5e-4},
        {"params": [*teacher.scorers.parameters(), *teacher.clues.parameters()], "lr": 2e-3},
    ]
    fit(teacher, groups, losses(), seconds, lambda: accuracy(teacher, list(map(teacher.pieces, dev)), dev))
    return teacher


@torch.no_grad()
def opinions(teacher: Teacher, examples: Sequence[Example]) -> list[Opinion]:
    """It leaves most of the teacher in eight bits. A layer's last step would lose three points by that."""
    linears = (name for name, part in teacher.eval().layers.named_modules() if isinstance(part, nn.Linear))
    _in_eight_bits(teacher.layers, [name for name in linears if name.split(".")[1] != "output"])
    pieces, found = list(map(teacher.pieces, examples)), {}
    for batch in batches(range(len(examples)), lambda number: len(pieces[number].tokens), 400, blur=0):
        arcs, relations, tags = teacher([pieces[number] for number in batch])
        shares, heads = arcs.exp().topk(3)
        parts = heads.short(), shares.half(), relations.exp().half(), tags.exp().half()
        for row, number in enumerate(batch):
            found[number] = [part[row, : len(examples[number].words)].numpy().copy() for part in parts]
    return [found[number] for number in range(len(examples))]
