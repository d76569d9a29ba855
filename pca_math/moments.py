"""Centring, standardising and the covariance matrix. Rows are samples."""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, as_rows, divisor, floats
from pca_math.errors import DataError
from pca_math.vectors import length


def mean_of(X: ArrayLike) -> Array:
    """The mean row. It is exact for a constant column and accurate far from the origin.

    >>> mean_of([[1, 10], [3, 30]])
    array([ 2., 20.])
    """
    X = floats(as_rows(X, at_least=1))
    return X[0] + (X - X[0]).mean(axis=0)


def centre(X: ArrayLike) -> Array:
    """Slide the points so that their mean is the origin.

    >>> centre([[1, 10], [3, 30]]).tolist()
    [[-1.0, -10.0], [1.0, 10.0]]
    """
    X = floats(as_rows(X, at_least=1))
    nearby = X - X[0]  # small numbers add up with less rounding than large ones
    return nearby - nearby.mean(axis=0)


def spread(X: ArrayLike, ddof: int = 0) -> Array:
    """The standard deviation of each column.

    >>> spread([[1, 10], [3, 30]])
    array([ 1., 10.])
    """
    centred = centre(X)
    return length(centred.T) / np.sqrt(divisor(len(centred), ddof))


def standardise(X: ArrayLike, ddof: int = 0) -> Array:
    """Centre each column and divide it by its standard deviation. A constant column stays zero.

    >>> standardise([[1, 10, 7], [3, 30, 7]]).tolist()
    [[-1.0, -1.0, 0.0], [1.0, 1.0, 0.0]]
    """
    scale = spread(X, ddof)
    return centre(X) / np.where(scale > 0, scale, 1)


def covariance(X: ArrayLike, ddof: int = 0) -> Array:
    """Σ = XᵀX / n for centred X: entry (a, b) is the mean product of columns a and b.

    The course divides by n. Pass `ddof=1` to divide by n − 1.

    >>> covariance([[1, 10], [3, 30]]).tolist()
    [[1.0, 10.0], [10.0, 100.0]]
    """
    centred = centre(as_rows(X))
    return centred.T @ centred / divisor(len(centred), ddof)


def correlation(X: ArrayLike) -> Array:
    """The covariance of the standardised columns. A constant column has zeros throughout.

    >>> correlation([[1, 30], [3, 10]]).tolist()
    [[1.0, -1.0], [-1.0, 1.0]]
    """
    return covariance(standardise(X)).clip(-1, 1)


def regression_slopes(X: ArrayLike) -> tuple[float, float]:
    """The least-squares lines of x₂ on x₁ and of x₁ on x₂, both as rise in x₂ over run in x₁.

    The first makes the vertical misses small, the second the horizontal ones. The second line
    is vertical, with infinite slope, when the columns are uncorrelated.

    >>> regression_slopes([[0, 0], [1, 0], [1, 2], [2, 2]])
    (1.0, 2.0)
    """
    S = covariance(X)
    if S.shape != (2, 2) or not S.diagonal().all():
        raise DataError("Regression slopes need exactly two columns, and both must vary.")
    return float(S[0, 1] / S[0, 0]), float(S[1, 1] / S[0, 1]) if S[0, 1] else np.inf
