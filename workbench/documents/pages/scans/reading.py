"""The words of lines. The network reads the Arabic and the numbers, and finds the Latin words for Tesseract."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from workbench.documents.pages.scans import decoding, network
from workbench.documents.pages.scans.cleaning import ink
from workbench.documents.pages.scans.mending import Choice, chosen
from workbench.documents.pages.scans.network import ALPHABET, HEIGHT, LATIN, MARGIN, STRIDE, Floats, Grey
from workbench.documents.pages.scans.ordering import logical
from workbench.progress import Progress

_SQUEEZED = 36


class Token(NamedTuple):
    signs: str
    """From left to right."""
    edges: tuple[float, ...]
    """The columns of its line at which it starts, at which each sign gives way to the next, and at which it ends."""
    confidence: float


def tokens(pictures: Sequence[Image.Image], progress: Progress) -> list[list[Token]]:
    """Those of each line, from left to right."""
    lines = [network.prepared(picture) for picture in pictures]
    views = [[frames] for frames in network.chances(lines, progress)]
    # A second look, at letters of another shape, tells a lucky reading from a sure one.
    again = [index for index, [frames] in enumerate(views) if not _is_latin(frames)]
    for index, frames in zip(again, network.chances([_squeezed(lines[at]) for at in again], progress), strict=True):
        views[index].append(frames)
    found = []
    for picture, each in zip(pictures, views, strict=True):
        progress(0, 0)
        found.append(list(_tokens(picture, each))[::-1])
    return found


def _is_latin(frames: Floats) -> bool:
    letters = [sign for _, sign in decoding.spikes(frames) if sign.isalpha()]
    return letters.count(LATIN) > 0.9 * len(letters)


def _squeezed(line: Grey) -> Grey:
    lower = Image.fromarray(line).resize((line.shape[1], _SQUEEZED), Image.Resampling.BICUBIC)
    return np.pad(np.asarray(lower), (((HEIGHT - _SQUEEZED) // 2,) * 2, (0, 0)), constant_values=255)


def _tokens(picture: Image.Image, views: list[Floats]) -> Iterator[Token]:
    """From the right, so that each is chosen knowing the word before it."""
    scale = picture.width / (len(views[0]) * STRIDE - 2 * MARGIN + 1)
    inked, before = np.flatnonzero(ink(np.asarray(picture)).any(0)), ""
    for stretch in reversed(list(decoding.stretches(views))):
        choice = _choice([view[stretch] for view in views], before)
        words = choice.signs.split()
        for signs, (start, end) in reversed(list(zip(words, _parted(views[0], stretch, len(words)), strict=False))):
            places = [start + at for at, sign in decoding.spikes(views[0][start:end]) if sign != " "]
            if len(places) != len(signs):
                places = np.linspace(start, end, 2 * len(signs) + 1)[1::2].tolist()
            frames = np.array([start, *((one + other) / 2 for one, other in pairwise(places)), end])
            edges = ((frames + 0.5) * STRIDE - MARGIN) * scale
            own = inked[(inked >= edges[0]) & (inked < edges[-1])]
            if len(own):
                yield Token(signs, tuple(edges.clip(own[0], own[-1] + 1).tolist()), choice.confidence)
                before = logical(signs)


def _choice(views: list[Floats], before: str) -> Choice:
    seen = "".join(sign for _, sign in decoding.spikes(views[0])).strip()
    # Tesseract will read it again, so its other readings are not worth the search.
    if len(views) == 1 and LATIN in seen and seen.isascii():
        return Choice(seen, 1)
    return chosen(decoding.readings(views), before)


def _parted(frames: Floats, stretch: slice, count: int) -> Iterator[tuple[int, int]]:
    """A stretch cut into so many words, where spaces are likeliest."""
    spaces, cuts = frames[stretch, ALPHABET.index(" ")].copy(), []
    spaces[:3] = spaces[-3:] = -1
    for _ in range(count - 1):
        cuts.append(stretch.start + (at := int(spaces.argmax())))
        spaces[max(0, at - 2) : at + 3] = -1
    return pairwise([stretch.start, *sorted(cuts), stretch.stop])
