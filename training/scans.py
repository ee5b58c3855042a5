"""Teach Tesseract's network for Arabic the digits and marks that it lacks, more fonts, and worse print. Needs torch.

usage: python -m training.scans ara.traineddata FONTS wikipedia-ar.txt.xz OUT.npz [--steps N] [--start OLD.npz]

`ara.traineddata` is that of tessdata_fast. FONTS is a folder of the files that `training/scan_lines.py` names.
"""

import argparse
import random
import struct
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import regex
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.corpora import read_text
from training.scan_lines import Printer
from workbench.documents.pages.scans.network import ALPHABET, BLANK, HEIGHT, LATIN, STRIDE

LAYERS = {"column": (16, 64), "forward": (64, 96), "backward": (96, 96), "last": (96, 192)}
BATCH = 12
_NETWORK, _CHARACTERS = 17, 21  # The parts of a traineddata file.
_TORCH_GATES = [1, 2, 0, 3]
# A new sign starts as a weaker copy of the one that the network takes it for.
_ALIKE = dict(zip("٢٣٤٥٦٧٨٩،%=•" + LATIN, "79451180»/-*8", strict=True))
_ALIKE |= dict(zip("()[]<>«»", ")(][><»«", strict=True))  # It names a bracket by its part, and we by its shape.


class Reader(nn.Module):
    def __init__(self, traineddata: bytes) -> None:
        super().__init__()
        offsets = struct.unpack_from("<24q", traineddata, 4)
        rows = traineddata[offsets[_CHARACTERS] :].split(b"\n")
        signs = [" ", "", BLANK] + [row.split()[0].decode().replace(BLANK, "") for row in rows[4 : 1 + int(rows[0])]]
        network = traineddata[offsets[_NETWORK] :]
        [self.kernel] = _matrices(network, 16, 9)
        self.layers = nn.ModuleList(nn.LSTM(*shape) for shape in LAYERS.values())
        self.output = nn.Linear(192, len(ALPHABET))
        gates = {name: torch.stack(_matrices(network, shape[1], sum(shape))) for name, shape in LAYERS.items()}
        [output] = _matrices(network, len(signs), 192)
        output = torch.stack([output[signs.index(_ALIKE.get(sign, sign))] for sign in ALPHABET])
        output[[ALPHABET.index(sign) for sign in _ALIKE], -1] -= 2
        self._take(gates | {"output": output})

    def _take(self, weights: dict[str, Tensor]) -> None:
        for layer, (name, (inputs, size)) in zip(self.layers, LAYERS.items(), strict=True):
            matrix = weights[name][_TORCH_GATES].flatten(0, 1)
            parts = (matrix[:, :inputs], matrix[:, inputs:-1], matrix[:, -1], torch.zeros(4 * size))
            layer.load_state_dict(dict(zip(layer.state_dict(), parts, strict=True)))
        self.output.load_state_dict({"weight": weights["output"][:, :-1], "bias": weights["output"][:, -1]})

    def forward(self, lines: Tensor) -> Tensor:
        pixels = functional.pad(lines[:, None] / 127.5 - 1, (1, 1, 1, 1), value=1)
        kernel = self.kernel[:, :-1].reshape(16, 1, 3, 3).mT.to(memory_format=torch.channels_last)
        responses = functional.conv2d(pixels, kernel, self.kernel[:, -1]).contiguous(memory_format=torch.channels_last)
        pooled = functional.max_pool2d(responses, STRIDE).tanh()
        column, forward, backward, last = self.layers
        states = column(pooled.permute(2, 3, 0, 1).flatten(1, 2))[0][-1].unflatten(0, (-1, len(lines)))
        return self.output(last(backward(forward(states)[0].flip(0))[0].flip(0))[0])

    def load(self, path: Path) -> None:
        with np.load(path) as stored:
            self._take({name: torch.from_numpy(stored[name]).float().mT for name in stored})

    def save(self, path: Path) -> None:
        weights = {"convolution": self.kernel.T, "output": torch.cat([self.output.weight.T, self.output.bias[None]])}
        for name, layer in zip(LAYERS, self.layers, strict=True):
            matrix = torch.cat(
                [layer.weight_ih_l0, layer.weight_hh_l0, (layer.bias_ih_l0 + layer.bias_hh_l0)[:, None]], 1
            )
            weights[name] = matrix.unflatten(0, (4, -1))[np.argsort(_TORCH_GATES)].mT
        np.savez_compressed(path, **{name: matrix.detach().half().numpy() for name, matrix in weights.items()})


def _matrices(network: bytes, outputs: int, inputs: int) -> list[Tensor]:
    """Those of this shape. Each is its flags, its shape, its bytes, and a scale for each row."""
    found = []
    for header in regex.finditer(regex.escape(struct.pack("<B2iB", 0x85, outputs, inputs + 1, 0)), network):
        whole = np.frombuffer(network, np.int8, outputs * (inputs + 1), header.end()).reshape(outputs, -1)
        scales = np.frombuffer(network, "<f8", outputs, header.end() + whole.size + 4)
        found.append(torch.tensor(whole * scales[:, None], dtype=torch.float32))
    return found


def batches(printer: Printer) -> Iterator[tuple[Tensor, list[str]]]:
    while True:
        lines = sorted((printer.line() for _ in range(16 * BATCH)), key=lambda line: line[0].shape[1])
        for start in random.sample(range(0, len(lines), BATCH), 16):
            pictures, texts = zip(*lines[start : start + BATCH], strict=True)
            pixels = np.full((BATCH, HEIGHT, -(-pictures[-1].shape[1] // 48) * 48), 255, np.float32)
            for row, picture in zip(pixels, pictures, strict=True):
                row[:, : picture.shape[1]] = picture
            yield torch.from_numpy(pixels), list(texts)


def train(reader: Reader, printer: Printer, steps: int, out: Path) -> None:
    groups = [{"params": reader.layers.parameters(), "lr": 2e-3}, {"params": reader.output.parameters(), "lr": 6e-3}]
    optimiser = torch.optim.Adam(groups, betas=(0.9, 0.99), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda n: min((n + 1) / 30, 1.01 - n / steps))
    losses = []
    for step, (pixels, texts) in zip(range(1, steps + 1), batches(printer), strict=False):
        with torch.autocast("cpu", torch.bfloat16):
            scores = reader(pixels)
        signs, lengths = torch.tensor([ALPHABET.index(sign) for sign in "".join(texts)]), list(map(len, texts))
        loss = functional.ctc_loss(
            scores.float().log_softmax(2), signs, [len(scores)] * BATCH, lengths, reduction="sum", zero_infinity=True
        )
        optimiser.zero_grad()
        (loss / (25 * BATCH)).backward()
        nn.utils.clip_grad_norm_(reader.parameters(), 1)
        optimiser.step()
        schedule.step()
        losses.append(loss.item() / len(signs))
        if step % 100 == 0 or step == steps:
            print(f"{step}\t{np.mean(losses[-100:]):.3f}\t{time.process_time():.0f} s", flush=True)
            reader.save(out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("traineddata", "fonts", "text", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--start", type=Path)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    random.seed(0)
    is_printable = regex.compile(f"[{regex.escape(ALPHABET[1:])}A-Za-z]+").fullmatch
    printer = Printer(options.fonts, list(filter(is_printable, read_text(options.text).split("\n"))), options.steps)
    reader = Reader(options.traineddata.read_bytes())
    if options.start:
        reader.load(options.start)
    train(reader, printer, options.steps, options.out)


if __name__ == "__main__":
    main()
