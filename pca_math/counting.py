"""Counting observations in cells: the arithmetic of the curse of dimensionality."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pca_math.arrays import floats


def cell_counts(points: ArrayLike, bins: int) -> NDArray[np.int64]:
    """How many points of the unit cube fall in each cell, with `bins` cells along every axis.

    >>> cell_counts([[0.1, 0.1], [0.2, 0.3], [0.9, 0.1]], bins=2).tolist()
    [[2, 0], [1, 0]]
    """
    points = floats(points)
    counts, _ = np.histogramdd(points, bins=bins, range=[(0, 1)] * points.shape[1])
    return counts.astype(np.int64)
