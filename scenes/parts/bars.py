"""Bars for a scree plot, and the staircase that they make when each stands on the last."""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array
from scenes.parts.shapes import rectangles


def bars(tops: ArrayLike, bottoms: ArrayLike = 0, places: ArrayLike | None = None) -> Array:
    """Corners for `Areas`: a bar at each of the places, by default 1, 2, 3…"""
    tops = np.asarray(tops, dtype=float)
    x = np.arange(1, len(tops) + 1) if places is None else np.broadcast_to(places, tops.shape)
    return rectangles(np.c_[x - 0.42, bottoms + 0 * tops], np.c_[x + 0.42, tops])


def staircase(cumulative: Array) -> Array:
    """Bars from each running total to the next."""
    return bars(cumulative, np.r_[0, cumulative[:-1]])
