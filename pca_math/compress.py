"""Shrink a tall table to a small one with the same covariance, and lose no small component.

If RᵀR = XᵀX for the centred X, then R has the same singular values and components as X. The
triangle of X = QR is one such R. For a long table it is much quicker to take a square root of
XᵀX, but squaring blurs the directions that have little variance, so those are measured again.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from pca_math.arrays import Array, floats
from pca_math.moments import centre, mean_of

BLOCK_VALUES = 2**16  # half a megabyte, which stays in the processor's cache
_SAMPLE = 1_000  # rows, for a first estimate of the mean
_FAINT = 1e-4  # above this share of the largest variance, squaring leaves 12 digits
_NARROW = 100  # with so few columns, sharing a product between cores costs more than it saves


def compress(X: NDArray[Any]) -> tuple[Array, Array]:
    """The mean of X, and a matrix R of at most d rows with RᵀR = XᵀX for the centred X.

    >>> mean, R = compress(np.array([[0, 0], [2, 0], [0, 4], [2, 4]]))
    >>> mean.tolist(), (R.T @ R).round(9).tolist()
    ([1.0, 2.0], [[4.0, 0.0], [0.0, 16.0]])
    """
    n, d = X.shape
    if n <= d:
        return mean_of(X), centre(X)
    if n <= 4 * d or X.size <= 4 * BLOCK_VALUES:
        return mean_of(X), floats(np.linalg.qr(centre(X), mode="r"))
    with threadpool_limits(1 if d <= _NARROW else None, "blas"):
        return _compress_in_blocks(X)


def _compress_in_blocks(X: NDArray[Any]) -> tuple[Array, Array]:
    """Read X a block of rows at a time, so that it is never copied whole."""
    near_mean = mean_of(X[:: len(X) // _SAMPLE + 1])
    offset, reach = _column_sums(_blocks_from(near_mean, X)) / len(X)
    mean = near_mean + offset
    if not np.isfinite(offset + reach).all():
        return mean, np.diag(np.abs(offset) + reach)  # beyond floating point
    unit = np.where(reach > 0, reach, 1)

    def blocks() -> Iterator[Array]:  # centred, and at a size whose squares cannot overflow
        for block in _blocks_from(near_mean, X):
            block -= offset
            block /= unit
            yield block

    sizes, variances, turn = _scaled_eigenpairs(np.asarray(sum(B.T @ B for B in blocks())))
    faint = int(np.count_nonzero(variances < _FAINT * variances[-1]))
    if not faint:
        return mean, np.sqrt(variances)[:, None] * turn.T * (sizes * reach)
    directions = turn / sizes[:, None]
    products = np.diag(variances)  # of the table's coordinates along those directions
    products[:, :faint] = _measure_again(blocks(), directions, faint)
    products[:faint] = products[:, :faint].T
    lengths, rest, second_turn = _scaled_eigenpairs(products)
    root = np.sqrt(rest)[:, None] * second_turn.T * lengths * (products.diagonal() > 0)
    return mean, root @ turn.T * (sizes * reach)


def _blocks_from(origin: Array, X: NDArray[Any]) -> Iterator[Array]:
    """Blocks of X − origin. Small numbers add up with less rounding than large ones."""
    rows = max(BLOCK_VALUES // X.shape[1], 2 * X.shape[1])
    for start in range(0, len(X), rows):
        yield X[start : start + rows] - origin


def _column_sums(blocks: Iterator[Array]) -> Array:
    """The sum of each column, with its signs and without."""
    sums = []
    for block in blocks:
        ones = np.ones(len(block))
        sums.append([ones @ block, ones @ np.abs(block, out=block)])
    return floats(np.sum(sums, axis=0))


def _scaled_eigenpairs(products: Array) -> tuple[Array, Array, Array]:
    """Each column's length, and the eigenpairs (smallest first) once all lengths are 1."""
    lengths = np.sqrt(np.where(products.diagonal() > 0, products.diagonal(), 1))
    values, vectors = np.linalg.eigh(products / lengths / lengths[:, None])
    return lengths, values.clip(min=0), vectors


def _measure_again(blocks: Iterator[Array], directions: Array, faint: int) -> Array:
    """Products with the faint coordinates, which are worked out before anything is squared."""
    d = len(directions)
    with_columns, with_faint = np.zeros((d, faint)), np.zeros((faint, faint))
    n, total = 0, np.zeros(faint)
    for block in blocks:
        coordinates = block @ directions[:, :faint]
        with_columns += block.T @ coordinates
        with_faint += coordinates.T @ coordinates
        n, total = n + len(block), total + np.ones(len(block)) @ coordinates
    with_faint -= np.outer(total, total) / n  # rounding in the mean must not pass for variance
    return np.vstack([with_faint, directions[:, faint:].T @ with_columns])
