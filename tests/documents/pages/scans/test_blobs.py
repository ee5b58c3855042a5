from itertools import product

import numpy as np
import pytest

from workbench.documents.pages.scans.blobs import Runs, dilated


def flooded(mask):
    left = set(zip(*np.nonzero(mask), strict=True))
    while left:
        blob = [left.pop()]
        for row, column in blob:
            near = left & set(product(range(row - 1, row + 2), range(column - 1, column + 2)))
            left -= near
            blob += near
        yield frozenset(blob)


@pytest.mark.parametrize("seed", range(12))
def test_blobs_are_those_that_a_flood_fill_finds(seed):
    mask = np.random.default_rng(seed).random((17, 23)) < seed / 20
    runs = Runs.of(mask)
    groups = runs.blobs()
    assert {frozenset(zip(*runs[groups == blob].pixels(), strict=True)) for blob in groups} == set(flooded(mask))


@pytest.mark.parametrize(("down", "across"), [(0, 1), (2, 0), (3, 5)])
def test_dilation_takes_the_highest_pixel_within_reach(down, across):
    pixels = np.random.default_rng(0).integers(256, size=(15, 19))
    padded = np.pad(pixels, ((down, down), (across, across)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, (2 * down + 1, 2 * across + 1))
    assert (dilated(pixels, down, across) == windows.max((2, 3))).all()
