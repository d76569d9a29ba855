"""Stationary points of f on the unit circle g = x² + y² = 1, where ∇f = λ∇g."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import EPSILON, Array, Frozen, floats
from pca_math.eigen import sorted_eigenpairs
from pca_math.errors import DataError
from pca_math.vectors import angle_of, direction, length, unit


@dataclass(frozen=True, eq=False)
class StationaryPoint(Frozen):
    """A solution of ∇f = λ∇g on the unit circle."""

    point: Array
    """Where it is."""
    multiplier: float
    """The Lagrange multiplier λ."""
    value: float
    """The value of f there."""

    @property
    def angle(self) -> float:
        """Its angle from the first axis, in degrees."""
        return float(angle_of(self.point))


def linear_on_circle(gradient: ArrayLike) -> tuple[StationaryPoint, StationaryPoint]:
    """The maximum and the minimum of f = a·x on the unit circle, where a is the gradient.

    The condition a = 2λx puts x along ±a, and ‖x‖ = 1 then gives λ = ±‖a‖/2.

    >>> top, bottom = linear_on_circle([3, 4])
    >>> top.point, top.multiplier, top.value
    (array([0.6, 0.8]), 2.5, 5.0)
    """
    x, size = unit(gradient), length(gradient)
    return StationaryPoint(x, size / 2, size), StationaryPoint(-x, -size / 2, -size)


def quadratic_on_circle(S: ArrayLike) -> tuple[StationaryPoint, ...]:
    """The stationary points of f = eᵀΣe on the unit circle, in the order e₁, −e₁, e₂, −e₂.

    The condition 2Σe = 2λe makes e an eigenvector, and then f = λ.

    >>> [found.value for found in quadratic_on_circle([[3, 0], [0, 1]])]
    [3.0, 3.0, 1.0, 1.0]
    """
    return tuple(
        StationaryPoint(sign * vector, value, value)
        for value, vector in zip(*sorted_eigenpairs(S), strict=True)
        for sign in (1, -1)
    )


def quadratic_gradient(S: ArrayLike, e: ArrayLike) -> Array:
    """The gradient 2Σe of eᵀΣe, at one point or at each row.

    >>> quadratic_gradient([[3, 1], [1, 2]], [1, 0])
    array([6., 2.])
    """
    return 2 * floats(e) @ floats(S)


def part_along_circle(gradient: ArrayLike, point: ArrayLike) -> Array:
    """The part of a gradient that runs along the circle at a point. While it lasts, f can climb.

    >>> part_along_circle([2, 1], [1, 0])
    array([0., 1.])
    """
    gradient, outward = floats(gradient), unit(point)
    return gradient - np.sum(gradient * outward, axis=-1, keepdims=True) * outward


def linear_level_set(gradient: ArrayLike, level: float, reach: float = 1.0) -> Array:
    """Two points of the contour a·x = level, `reach` to each side of its point nearest to 0.

    >>> linear_level_set([2, 0], 1, reach=3).tolist()
    [[0.5, -3.0], [0.5, 3.0]]
    """
    uphill = unit(gradient)
    sideways = np.array([-uphill[1], uphill[0]])
    return level / length(gradient) * uphill + np.outer([-reach, reach], sideways)


def circle_crossings(gradient: ArrayLike, level: float) -> Array:
    """Where the contour a·x = level meets the unit circle: two rows, one (a touch) or none.

    >>> [len(circle_crossings([3, 4], level)) for level in (4, 5, 6)]
    [2, 1, 0]
    """
    half_chord_squared = 1 - (level / length(gradient)) ** 2
    if abs(half_chord_squared) <= 8 * EPSILON:
        return linear_level_set(gradient, level, 0)[:1]
    if half_chord_squared < 0:
        return np.empty((0, 2))
    return linear_level_set(gradient, level, np.sqrt(half_chord_squared))


def level_set_semi_axes(S: ArrayLike, level: float) -> Array:
    """The semi-axes √(level/λ) of the ellipse eᵀΣe = level: the short one lies along e₁.

    >>> level_set_semi_axes([[4, 0], [0, 1]], 4)
    array([1., 2.])
    """
    values, _ = sorted_eigenpairs(S)
    if values[-1] <= 0 or level < 0:
        raise DataError("eᵀΣe = level is an ellipse only if every λ > 0 and the level is ≥ 0.")
    return np.sqrt(level / values)


def quadratic_level_set(S: ArrayLike, level: float, samples: int = 241) -> Array:
    """Points round the ellipse eᵀΣe = level. The first and the last lie along e₁.

    >>> quadratic_level_set([[4, 0], [0, 1]], 4, samples=5).tolist()
    [[1.0, 0.0], [0.0, 2.0], [-1.0, 0.0], [0.0, -2.0], [1.0, 0.0]]
    """
    _, vectors = sorted_eigenpairs(S)
    return direction(np.linspace(0, 360, samples)) * level_set_semi_axes(S, level) @ vectors
