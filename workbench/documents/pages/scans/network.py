"""The network that reads a line: Tesseract's for Arabic, taught further (`models/scans/README.md`), and run here."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageOps

from workbench.progress import Progress, unreported
from workbench.shipped import MODELS
from workbench.text.script import EASTERN_DIGITS, FATHATAN

WEIGHTS = MODELS / "scans" / "lines.npz"
HEIGHT = 48
MARGIN = 12
"""White columns on either side of a line."""
STRIDE = 3
"""Columns to a frame."""
BLANK = "_"
LATIN = "a"
"""Stands for any Latin letter."""
LETTERS = "".join(map(chr, [*range(0x0621, 0x063B), *range(0x0641, 0x064B)]))
ALPHABET = BLANK + " " + LATIN + LETTERS + FATHATAN + EASTERN_DIGITS + '0123456789.,:!()[]«»"-/%+=*<>•،؛؟'
_BATCH_COLUMNS = 24_000
_FEATURE_COLUMNS = 1200

Floats = NDArray[np.float32]
Grey = NDArray[np.uint8]


def prepared(line: Image.Image, padding: tuple[int, int] = (3, 3)) -> Grey:
    """A line that is cut close, at the network's height and in full contrast, with white above and below it."""
    height = HEIGHT - sum(padding)
    scaled = line.resize((max(1, round(line.width * height / line.height)), height), Image.Resampling.BICUBIC)
    scaled = ImageOps.autocontrast(scaled, cutoff=(1, 40 if np.median(np.asarray(scaled)) > 160 else 5))
    return np.pad(np.asarray(scaled), (padding, (MARGIN, MARGIN)), constant_values=255)


def chances(lines: Sequence[Grey], progress: Progress = unreported) -> list[Floats]:
    """For each prepared line, the probability of each sign of `ALPHABET` in each frame, from left to right."""
    found: dict[int, Floats] = {}
    weights = _weights()
    for batch in _batches(lines):
        progress(0, 0)
        frames = [lines[index].shape[1] // STRIDE for index in batch]
        states = np.empty((max(frames), len(batch), 64), np.float32)
        for row, index in enumerate(batch):
            states[: frames[row], row] = features = _features(lines[index])
            states[frames[row] :, row] = features[-1]
        states = _lstm(_lstm(_lstm(states, "forward")[::-1], "backward")[::-1], "last")
        for row, index in enumerate(batch):
            scores = states[: frames[row], row] @ weights["output"][:-1] + weights["output"][-1]
            scores = np.exp(scores - scores.max(1, keepdims=True))
            found[index] = scores / scores.sum(1, keepdims=True)
    return [found[index] for index in range(len(lines))]


def _batches(lines: Sequence[Grey]) -> Iterator[list[int]]:
    waiting = sorted(range(len(lines)), key=lambda index: -lines[index].shape[1])
    while waiting:
        widest = lines[waiting[0]].shape[1]
        size = sum(2 * lines[index].shape[1] > widest for index in waiting[: max(1, _BATCH_COLUMNS // widest)])
        yield waiting[:size]
        waiting = waiting[size:]


def _features(line: Grey) -> Floats:
    """A convolution, pooling, and an LSTM down each column. In pieces, which stay in the processor's cache."""
    kernel = _weights()["convolution"]
    pixels = np.pad(line.astype(np.float32) / 127.5 - 1, 1, constant_values=1)
    windows = sliding_window_view(pixels, (3, 3))[:, : line.shape[1] // STRIDE * STRIDE]
    pieces = []
    for start in range(0, windows.shape[1], _FEATURE_COLUMNS):
        pools = windows[:, start : start + _FEATURE_COLUMNS].reshape(HEIGHT // STRIDE, STRIDE, -1, STRIDE, 3, 3)
        responses = kernel[:-1].T @ pools.transpose(5, 4, 1, 3, 0, 2).reshape(9, -1)
        pooled = responses.reshape(len(responses), STRIDE**2, -1).max(1).T + kernel[-1]
        pieces.append(_lstm(np.tanh(pooled).reshape(HEIGHT // STRIDE, -1, len(responses)), "column")[-1])
    return np.concatenate(pieces)


def _lstm(inputs: Floats, layer: str) -> Floats:
    """`inputs` are by step, line and feature."""
    weights = _weights()[layer]
    steps, lines, width = inputs.shape
    size = weights.shape[2]
    source = np.ones((lines, width + size + 1), np.float32)
    source[:, width:-1] = 0
    cell, outputs = np.zeros((lines, size), np.float32), np.empty((steps, lines, size), np.float32)
    for step in range(steps):
        source[:, :width] = inputs[step]
        gates = source @ weights
        np.tanh(gates, out=gates)
        gates[1:] *= 0.5
        gates[1:] += 0.5
        cell *= gates[2]
        cell += gates[0] * gates[1]
        source[:, width:-1] = np.multiply(np.tanh(cell), gates[3], out=outputs[step])
    return outputs


@cache
def _weights() -> dict[str, Floats]:
    """A row for each input, and last the bias. An LSTM has four: its cell's input, and the in, forget and out gates."""
    with np.load(WEIGHTS) as stored:
        weights = {name: np.ascontiguousarray(stored[name], np.float32) for name in stored}
    for matrix in weights.values():
        if matrix.ndim == 3:
            matrix[1:] /= 2  # The logistic function is a tanh at half the scale, so one call does all four.
    return weights
