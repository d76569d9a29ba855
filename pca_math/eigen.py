"""Eigenvectors of a symmetric matrix, and how repeated multiplication finds the first."""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import EPSILON, Array, as_rows, floats
from pca_math.errors import DataError
from pca_math.vectors import length, unit

SIGN_TIE = 1e-6


def conventional_signs(vectors: ArrayLike) -> Array:
    """Choose between e and −e for each row: the largest entry by magnitude is positive.

    Entries within one part in a million of the largest count as tied, and the first of them
    decides. So rounding cannot flip a vector such as (1, −1)/√2.

    >>> conventional_signs([[0.6, -0.8], [-0.5, 0.5000000001]]).round(1).tolist()
    [[-0.6, 0.8], [0.5, -0.5]]
    """
    vectors = floats(vectors)
    size = np.abs(vectors)
    decider = (size >= (1 - SIGN_TIE) * size.max(axis=1, keepdims=True)).argmax(axis=1)
    negative = vectors[np.arange(len(vectors)), decider] < 0
    return np.where(negative[:, None], -1.0, 1.0) * vectors + 0.0  # adding zero clears any −0


def sorted_eigenpairs(S: ArrayLike) -> tuple[Array, Array]:
    """The eigenvalues of a symmetric matrix, largest first, and its unit eigenvectors as rows.

    An eigenvalue that only rounding has made negative is returned as zero.

    >>> values, vectors = sorted_eigenpairs([[2, 0], [0, 5]])
    >>> values.tolist(), vectors.tolist()
    ([5.0, 2.0], [[0.0, 1.0], [1.0, 0.0]])
    """
    S = floats(as_rows(S, at_least=1))
    if S.shape != S.T.shape or np.abs(S - S.T).max() > 1e-9 * np.abs(S).max():
        raise DataError(f"The matrix, of shape {S.shape}, must be square and symmetric.")
    values, columns = np.linalg.eigh(S)
    rounding = 16 * len(S) * EPSILON * np.abs(values).max()
    values[(-rounding <= values) & (values < 0)] = 0
    return values[::-1], conventional_signs(columns.T[::-1])


def matrix_power(S: ArrayLike, t: float) -> Array:
    """Σᵗ for real t: stretch by λᵗ along each eigenvector. From t = 0 to 1, I grows into Σ.

    >>> matrix_power([[4, 0], [0, 9]], 0.5).tolist()
    [[2.0, 0.0], [0.0, 3.0]]
    """
    values, vectors = sorted_eigenpairs(S)
    if (values[-1] < 0 and t != round(t)) or (t < 0 and not values.all()):
        raise DataError(f"A matrix with eigenvalues down to {values[-1]:g} has no real power {t}.")
    return vectors.T * values**t @ vectors


def multiply_and_rescale(S: ArrayLike, v: ArrayLike) -> Array:
    """One step of power iteration: the unit vector along Σv.

    An eigenvector keeps its line exactly. Otherwise the step would magnify rounding, and an
    arrow on e₂ would drift away to e₁.

    >>> multiply_and_rescale([[3, 0], [0, 4]], [1, 1])
    array([0.6, 0.8])
    """
    S, v = floats(S), unit(v)
    image = S @ v
    stretch = v @ image
    rounding = 64 * EPSILON * np.abs(S).max()
    if length(image - stretch * v) <= rounding:
        return -v if stretch < -rounding else v
    return unit(image)


def power_iteration(S: ArrayLike, start: ArrayLike, steps: int) -> Array:
    """Multiply by Σ and rescale, again and again. The rows are the unit arrows, start included.

    Signs are never flipped, so the arrows may settle on +e₁ or on −e₁.

    >>> power_iteration([[3, 0], [0, 1]], [-1, 1], 2).round(2).tolist()
    [[-0.71, 0.71], [-0.95, 0.32], [-0.99, 0.11]]
    """
    if steps < 0:
        raise DataError(f"The number of steps cannot be negative, but it is {steps}.")
    arrows = [unit(start)]
    for _ in range(steps):
        arrows.append(multiply_and_rescale(S, arrows[-1]))
    return np.array(arrows)
