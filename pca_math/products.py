"""The covariance as a sum of products, and how to change it while the variances stay."""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, floats
from pca_math.moments import centre


def running_covariance(X: ArrayLike, a: int, b: int) -> Array:
    """Entry (a, b) of Σ as it builds up: the first 0, 1, … n products, summed and divided by n.

    >>> running_covariance([[1, 10], [3, 30]], 0, 1)
    array([ 0.,  5., 10.])
    """
    centred = centre(X)
    return np.append(0, np.cumsum(centred[:, a] * centred[:, b])) / len(centred)


def with_correlation(S: ArrayLike, r: float) -> Array:
    """The 2×2 covariance matrix with the same variances and the correlation r.

    >>> with_correlation([[1, 1], [1, 4]], -0.5).tolist()
    [[1.0, -1.0], [-1.0, 4.0]]
    """
    spreads = np.sqrt(floats(S).diagonal())
    return np.outer(spreads, spreads) * [[1, r], [r, 1]]


def uncorrelating_map(X: ArrayLike) -> Array:
    """What turns centred rows into x₁ and the part of x₂ that it does not predict, of variance 1.

    Multiplying those by the transposed Cholesky factor of any Σ gives points with that covariance.

    >>> uncorrelating_map([[0, 0], [0, 2], [4, 1], [4, 3]]).round(9).tolist()
    [[0.5, -0.25], [0.0, 1.0]]
    """
    centred = centre(X)
    R = np.linalg.qr(centred).R
    return np.linalg.inv(R) * np.sign(R.diagonal()) * np.sqrt(len(centred)) + 0.0
