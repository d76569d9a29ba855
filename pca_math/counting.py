"""Counting observations in cells: the arithmetic of the curse of dimensionality."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pca_math.arrays import Array, floats


def cell_counts(points: ArrayLike, bins: int) -> NDArray[np.int64]:
    """How many points of the unit cube fall in each cell, with `bins` cells along every axis.

    >>> cell_counts([[0.1, 0.1], [0.2, 0.3], [0.9, 0.1]], bins=2).tolist()
    [[2, 0], [1, 0]]
    """
    points = floats(points)
    counts, _ = np.histogramdd(points, bins=bins, range=[(0, 1)] * points.shape[1])
    return counts.astype(np.int64)


def cell_shares(points: ArrayLike, marked: ArrayLike, bins: int) -> Array:
    """The share of its points that are marked, for each cell that holds any.

    >>> cell_shares([[0.1], [0.2], [0.9]], [True, False, True], bins=3).tolist()
    [0.5, 1.0]
    """
    points = floats(points)
    inside, hits = (cell_counts(p, bins) for p in (points, points[np.asarray(marked, dtype=bool)]))
    return hits[inside > 0] / inside[inside > 0]


def bitmap_count(pixels: int) -> int:
    """How many black-and-white pictures have this many pixels, exactly.

    >>> bitmap_count(10)
    1024
    """
    return 2 ** int(pixels)
