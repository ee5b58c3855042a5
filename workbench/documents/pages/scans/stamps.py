"""Coloured stamps, signatures and watermarks that lie over black text."""

import numpy as np
from PIL import Image

from workbench.documents.pages.scans.blobs import Runs, dilated

_GLANCE = 800
"""The side of the small picture that they are looked for in."""
_COLOURED, _DARK = 45, 150


def without_stamps(page: Image.Image) -> Image.Image:
    """An RGB page in grey. Coloured headings, frames and shaded cells stay."""
    grey, factor = page.convert("L"), max(1, max(page.size) // _GLANCE)
    small = np.asarray(page.reduce(factor))
    paper = np.quantile(small[::8, ::8], 0.7, axis=(0, 1)).clip(1).astype(np.float32)
    lightest, colour = _lightest_and_colour(small, paper)
    runs = Runs.of(dilated(colour > _COLOURED, 1, 1))
    groups = runs.blobs()
    boxes, longest = runs.boxes(groups), np.zeros(groups.max(initial=-1) + 1, np.intp)
    np.maximum.at(longest, groups, runs.lengths)
    (width, height), side = boxes[2:] - boxes[:2], max(colour.shape)
    is_framed = (longest > 0.85 * width) & (width > 1.5 * height)
    is_stamp = (height > side / 28) & (width > side / 60) & (np.maximum(width, height) < side / 2.5) & ~is_framed
    for left, top, right, bottom in boxes[:, is_stamp].T.tolist():
        within = np.s_[top:bottom, left:right]
        if ((lightest[within] < _DARK) & (colour[within] < _COLOURED / 2)).mean() > 0.01:
            box = (left * factor, top * factor, min(right * factor, page.width), min(bottom * factor, page.height))
            light, strength = _lightest_and_colour(np.asarray(page.crop(box)), paper)
            faded = np.minimum(light + (strength - _COLOURED).clip(0), 255) * (paper @ (0.299, 0.587, 0.114) / 255)
            grey.paste(Image.fromarray(faded.astype(np.uint8)), box)
    return grey


def _lightest_and_colour(pixels: np.ndarray, paper: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's lightest channel, and how far the darkest is from it, as they would be on white paper."""
    red, green, blue = (np.minimum(pixels[..., channel] * (255 / paper[channel]), 255) for channel in range(3))
    lightest = np.maximum(np.maximum(red, green), blue)
    return lightest, lightest - np.minimum(np.minimum(red, green), blue)
