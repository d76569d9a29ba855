"""Shadows of points on a line, and how much of their spread the shadows keep."""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, Numbers, floats
from pca_math.moments import centre
from pca_math.vectors import unit


def scores_along(X: ArrayLike, e: ArrayLike) -> Array:
    """The scores xᵢ·e. Doubling e doubles them. Rows of directions give a column for each.

    >>> scores_along([[1, 3], [3, 2]], [2, 0])
    array([2., 6.])
    """
    return floats(X) @ floats(e).T


def feet_on(X: ArrayLike, e: ArrayLike) -> Array:
    """Where perpendiculars from the points meet the line through the origin along e.

    Doubling e does not move them.

    >>> feet_on([[1, 3], [3, 2]], [2, 0]).tolist()
    [[1.0, 0.0], [3.0, 0.0]]
    """
    u = unit(e)
    return scores_along(X, u)[..., None] * u


def projected_variance(X: ArrayLike, e: ArrayLike) -> Numbers:
    """V(e): the variance of the scores, dividing by n. Rows of directions give a value for each.

    >>> print(projected_variance([[1, 3], [3, 2]], [1, 0]))
    1.0
    """
    return np.mean(scores_along(centre(X), e) ** 2, axis=0)


def mean_squared_residual(X: ArrayLike, e: ArrayLike) -> Numbers:
    """The mean squared distance of the points from the line through their mean along e.

    Rows of directions give a value for each.

    >>> print(mean_squared_residual([[1, 3], [3, 2]], [1, 0]))
    0.25
    """
    if np.ndim(e) == 2:
        return np.array([mean_squared_residual(X, row) for row in floats(e)])
    centred = centre(X)
    return np.sum((centred - feet_on(centred, e)) ** 2, axis=1).mean()


def quadratic_form(S: ArrayLike, e: ArrayLike) -> Numbers:
    """eᵀΣe, for one vector or each row: V(e) from the covariance alone, without the points.

    >>> print(quadratic_form([[3, 1], [1, 2]], [1, 1]))
    7.0
    """
    e = floats(e)
    return np.sum(e * (e @ floats(S)), axis=-1)


def mean_squared_pair_distance(X: ArrayLike) -> float:
    """The mean of ‖xᵢ − xⱼ‖² over all n² ordered pairs, which is twice the total variance.

    >>> mean_squared_pair_distance([[0, 0], [3, 4]])
    12.5
    """
    return float(2 * np.sum(centre(X) ** 2, axis=1).mean())


def share_along(X: ArrayLike, e: ArrayLike) -> float:
    """The share of the rows' variance that their shadow on the direction e keeps.

    >>> share_along([[-2, 0], [2, 0], [0, -1], [0, 1]], [1, 0])
    0.8
    """
    return float(feet_on(X, e).var(axis=0).sum() / np.var(np.asarray(X), axis=0).sum())
