"""From a photograph or a scan to dark ink on white paper."""

import numpy as np
from PIL import Image, ImageChops

from workbench.documents.pages.scans.blobs import Mask, Runs, dilated, members
from workbench.documents.pages.scans.network import Grey

SHORTEST_SIDE, LONGEST_SIDE = 1500, 3600
"""What the longer side of a page is brought between, in pixels."""
_COARSE = 4
_INK, _FAINT_INK = 160, 205
_FAINTEST = 30


def resized(image: Image.Image) -> Image.Image:
    """To a size at which strokes are some pixels thick."""
    side = max(image.size)
    scale = min(LONGEST_SIDE / side, 2 if side < SHORTEST_SIDE else 1)
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=1.5)


def cleaned(grey: Image.Image) -> Image.Image:
    """With light text on dark turned over, the paper's shades and shadows gone, and the ink black."""
    grey = _without_dark_bands(grey)
    coarse, reach = np.asarray(grey.reduce(_COARSE)), max(grey.size) // (100 * _COARSE) + 2
    # A closing takes out what is thinner than its window, and leaves the edge of a shadow or a shaded cell in place.
    paper = ~dilated(~dilated(coarse, reach, reach), reach, reach)
    under = Image.fromarray(paper).resize(grey.size, Image.Resampling.BILINEAR)
    # Where it is very dark, as on the table round a page, there is only grain to bring out.
    light = np.maximum(np.asarray(under), int(paper.max()) // 2 + 1)
    even = (255 - np.asarray(ImageChops.subtract(under, grey)) * np.uint16(255) // light).astype(np.uint8)
    sample = even[::3, ::3]
    white = float(np.median(sample))
    dark = sample[sample < white - _FAINTEST]
    if not dark.size:
        return Image.new("L", grey.size, 255)
    # The darkest of what is dark, since a pattern may cover more of the paper than the text does.
    black = float(np.quantile(dark, min(0.1, 0.002 * sample.size / dark.size)))
    levels = np.interp(np.arange(256), (black, white - 0.06 * (white - black)), (0, 255))
    return Image.fromarray(even).point(levels.round().astype(int).tolist())


def ink(page: Grey) -> Mask:
    return page < _INK


def faint_ink(page: Grey) -> Mask:
    return page < _FAINT_INK


def _without_dark_bands(grey: Image.Image) -> Image.Image:
    coarse = np.asarray(grey.reduce(2))
    runs = Runs.of(coarse < 0.62 * np.quantile(coarse[::4, ::4], 0.999))
    groups = runs.blobs()
    boxes, areas = runs.boxes(groups), runs.areas(groups)
    width, height = boxes[2:] - boxes[:2]
    is_band = (height > max(coarse.shape) / 110) & (width > max(coarse.shape) / 30) & (areas > 0.25 * width * height)
    if not is_band.any():
        return grey
    pixels, parts = np.array(grey), members(groups)
    for band in np.flatnonzero(is_band):
        left, top, right, bottom = boxes[:, band]
        dark = np.zeros((bottom - top, right - left), bool)
        own = runs[parts[band]]
        rows, columns = own.pixels()
        dark[rows - top, columns - left] = True
        down, across = _between(dark, 0), _between(dark, 1)
        inside, shades = down & across, coarse[top:bottom, left:right]
        holes = inside & ~dark
        # Heavy type has holes too, but its outline is toothed.
        is_solid = inside.sum() > 0.96 * (down | across).sum()
        if is_solid and 0.002 < holes.sum() / inside.sum() < 0.4 and Runs.of(holes).blobs().max() >= 3:
            ground, letters = float(np.median(shades[dark])), float(np.quantile(shades[holes], 0.8))
            if letters > ground + 60:
                area = pixels[2 * top : 2 * bottom, 2 * left : 2 * right]
                whole, inner = (
                    mask.repeat(2, 0).repeat(2, 1)[: area.shape[0], : area.shape[1]]
                    for mask in (
                        dilated(inside, 1, 1),
                        ~dilated(np.pad(~inside, 1, constant_values=True), 2, 2)[1:-1, 1:-1],
                    )
                )
                turned = np.interp(np.arange(256), (ground, letters), (255, 0)).astype(np.uint8)
                np.copyto(area, np.where(inner, turned[area], 255), where=whole)
    return Image.fromarray(pixels)


def _between(mask: Mask, axis: int) -> Mask:
    """What has some of the mask on both sides of it."""
    after = np.flip(np.logical_or.accumulate(np.flip(mask, axis), axis), axis)
    between: Mask = np.logical_or.accumulate(mask, axis) & after
    return between
