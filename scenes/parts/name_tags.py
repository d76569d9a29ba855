"""Places for the names of many arrows, in a column on either side, clear of one another."""

import numpy as np
from scipy.optimize import isotonic_regression

from pca_math.arrays import Array

PITCH = 0.5


def tag_places(tips: Array, apart: float, low: float, high: float) -> Array:
    """Each name's inner end: on its tip's side of the screen, and as level with it as fits."""
    places = np.c_[np.where(tips[:, 0] > 0, apart, -apart), tips[:, 1]]
    for side in np.unique(places[:, 0]):
        rows = np.flatnonzero(places[:, 0] == side)
        rows = rows[np.argsort(tips[rows, 1])]
        gaps = min(PITCH, (high - low) / max(len(rows) - 1, 1)) * np.arange(len(rows))
        nearest = isotonic_regression(tips[rows, 1] - gaps).x
        places[rows, 1] = np.clip(nearest, low, high - gaps[-1]) + gaps
    return places
