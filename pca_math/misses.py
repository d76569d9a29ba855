"""Fitting a line through the mean when each miss is measured in a chosen direction.

Vertical misses give the regression of x₂ on x₁, horizontal ones that of x₁ on x₂, and misses at
right angles to the line give the first principal component.
"""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, Numbers, floats
from pca_math.pca import PCA
from pca_math.vectors import unit


def quarter_turn(v: ArrayLike) -> Array:
    """A 2D vector, or each row, turned 90° anticlockwise.

    >>> quarter_turn([2, 1])
    array([-1.,  2.])
    """
    return floats(v)[..., ::-1] * (-1, 1)


def landing_points(X: ArrayLike, e: ArrayLike, along: ArrayLike) -> Array:
    """Where points meet the line through the origin along e, if they travel parallel to `along`.

    >>> landing_points([[1, 3]], [1, 1], along=[0, 1]).tolist()
    [[1.0, 1.0]]
    """
    X, along, normal = floats(X), floats(along), quarter_turn(e)
    return X - np.outer(X @ normal / (along @ normal), along)


def mean_squared_miss(pca: PCA, e: ArrayLike, along: ArrayLike) -> Numbers:
    """The mean squared distance to the line along e, travelling parallel to `along`.

    It needs only the fit, not the points. Rows of directions give a value for each.

    >>> from pca_math import fit
    >>> print(mean_squared_miss(fit([[0, 0], [1, 0], [1, 2], [2, 2]]), [1, 1], [0, 1]).round(9))
    0.5
    """
    normal = quarter_turn(e)
    across = np.sum((normal @ pca.loadings) ** 2, axis=-1)
    with np.errstate(divide="ignore"):
        return across / np.sum(normal * unit(along), axis=-1) ** 2


def least_miss_direction(S: ArrayLike, along: ArrayLike) -> Array:
    """The line whose misses parallel to `along` are least: Σ times a normal to them.

    >>> least_miss_direction([[3, 4], [4, 9]], along=[0, -1])
    array([0.6, 0.8])
    """
    return unit(floats(S) @ quarter_turn(along))
