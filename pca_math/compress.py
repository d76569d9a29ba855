"""Shrink a tall table to a small one with the same covariance, without squaring anything.

If centred X = QR with orthonormal Q, then XᵀX = RᵀR. So the d×d triangle R has the same
singular values and components as X. Forming XᵀX itself would lose the small ones to rounding.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pca_math.arrays import Array, floats
from pca_math.moments import centre, mean_of

BLOCK_VALUES = 2**16  # half a megabyte, which stays in the processor's cache


def compress(X: NDArray[Any]) -> tuple[Array, Array]:
    """The mean of X, and a matrix R of at most d rows with RᵀR = XᵀX for the centred X.

    >>> mean, R = compress(np.array([[0, 0], [2, 0], [0, 4], [2, 4]]))
    >>> mean.tolist(), (R.T @ R).round(9).tolist()
    ([1.0, 2.0], [[4.0, 0.0], [0.0, 16.0]])
    """
    n, d = X.shape
    if n <= d:
        return mean_of(X), centre(X)
    rows = max(BLOCK_VALUES // d, 4 * d)
    if n <= 4 * rows:
        return mean_of(X), floats(np.linalg.qr(centre(X), mode="r"))
    return _compress_in_blocks(X, rows)


def _compress_in_blocks(X: NDArray[Any], rows: int) -> tuple[Array, Array]:
    """Fold one block of rows at a time into the triangle, reading X once and never copying it.

    A leading column of ones does the centring: QR removes its part from every other column.
    """
    from scipy.linalg.lapack import dgeqrt  # a recursive QR that works in place

    n, d = X.shape
    near_mean = mean_of(X[:: n // rows])
    triangle = np.zeros((d + 1, d + 1))
    stack = np.empty((d + 1 + rows, d + 1), order="F")
    for start in range(0, n, rows):
        block = X[start : start + rows]
        stack = stack[: d + 1 + len(block)]
        stack[: d + 1] = triangle
        stack[d + 1 :, 0] = 1
        np.subtract(block.T, near_mean[:, None], out=stack[d + 1 :, 1:].T)
        factored, _, _ = dgeqrt(min(d, max(8, d // 8)), stack, overwrite_a=True)
        triangle = np.triu(factored[: d + 1])
    return near_mean + triangle[0, 1:] / triangle[0, 0], triangle[1:, 1:]
