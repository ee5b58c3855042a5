"""Coloured stamps, signatures and watermarks that lie over black text."""

import numpy as np
from PIL import Image

from workbench.documents.pages.page import Box
from workbench.documents.pages.scans.blobs import Runs, dilated, members
from workbench.documents.pages.scans.network import Floats

_GLANCE = 800
"""The side of the small picture that they are looked for in."""
_COLOURED, _DARKEST, _DARK, _PALEST = 22, 120, 150, 205


def without_stamps(page: Image.Image) -> tuple[Image.Image, list[Box]]:
    """An RGB page in grey, and where its stamps were. Coloured text, frames and shaded cells stay."""
    grey, factor = page.convert("L"), max(1, max(page.size) // _GLANCE)
    small = page.reduce(factor)
    # The paper's own colour differs from place to place, under a shadow or a lamp.
    paper = Image.merge("RGB", [Image.fromarray(dilated(np.asarray(band), 2, 2)) for band in small.reduce(4).split()])
    channels = _on_white(small, paper.resize(small.size, Image.Resampling.BILINEAR))
    lightest, darkest = channels.max(0), channels.min(0)
    # Coloured text is in lines with paper between them, and a stamp has strokes that are lines high.
    runs = Runs.of((lightest - darkest > _COLOURED) & (darkest < _PALEST))
    groups = runs.blobs()
    boxes, longest = runs.boxes(groups), np.zeros(groups.max(initial=-1) + 1, np.intp)
    np.maximum.at(longest, groups, runs.lengths)
    (width, height), side = boxes[2:] - boxes[:2], max(small.size)
    is_framed = (longest > 0.85 * width) & (width > 1.5 * height)
    is_stamp = (height > side / 28) & (width > side / 60) & (np.maximum(width, height) < side / 2.5) & ~is_framed
    places, parts = [], members(groups) if is_stamp.any() else []
    for blob in np.flatnonzero(is_stamp):
        left, top, right, bottom = boxes[:, blob].tolist()
        within, ink = np.s_[top:bottom, left:right], np.median(channels[:, *runs[parts[blob]].pixels()], 1)
        is_over_text = ((lightest[within] < _DARK) & (lightest[within] - darkest[within] < _COLOURED / 2)).mean() > 0.01
        if is_over_text and ink.max() > _DARKEST:
            box = (left * factor, top * factor, min(right * factor, page.width), min(bottom * factor, page.height))
            stamp = page.crop(box)
            under = paper.resize(stamp.size, Image.Resampling.BILINEAR, (left / 4, top / 4, right / 4, bottom / 4))
            grey.paste(_faded(stamp, under, int(ink.argmax())), box)
            places.append(Box(*box))
    return grey, places


def _faded(stamp: Image.Image, paper: Image.Image, channel: int) -> Image.Image:
    """As it looks through a glass of its own colour, which leaves text of any other colour dark."""
    channels = _on_white(stamp, paper)
    # JPEG smears a thin stroke's colour, and leaves the stroke itself nearly grey.
    strength = dilated(channels[channel] - channels.min(0), 1, 1)
    light = np.minimum(channels[channel] * (1 + (strength - _COLOURED / 2).clip(0) / 60), 255)
    return Image.fromarray((light / 255 * np.asarray(paper.convert("L"))).astype(np.uint8))


def _on_white(picture: Image.Image, paper: Image.Image) -> Floats:
    """Its three channels, as they would be on white paper."""
    shades, white = (np.array(each.split(), np.float32) for each in (picture, paper))
    evened: Floats = np.minimum(shades * 255 / white.clip(1), 255)
    return evened
