"""Lengths, directions and angles. Angles are in degrees."""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, Numbers, floats
from pca_math.errors import DataError


def length(v: ArrayLike) -> Numbers:
    """The length ‖v‖ of a vector, or of each row. Huge and tiny entries do not overflow.

    >>> print(length([3, 4]))
    5.0
    """
    return np.hypot.reduce(floats(v), axis=-1, initial=0.0)


def unit(v: ArrayLike) -> Array:
    """The vector, or each row, rescaled to length 1.

    >>> unit([3, 4])
    array([0.6, 0.8])
    """
    size = np.asarray(length(v))
    if np.any(size == 0):
        raise DataError("The zero vector has no direction.")
    return floats(v) / size[..., None]


def direction(degrees: ArrayLike) -> Array:
    """The unit vector (cos θ, sin θ), or a row for each angle.

    >>> direction([0, 90, 180]).tolist()
    [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]]
    """
    angle = floats(degrees)
    e = np.stack([np.cos(np.radians(angle)), np.sin(np.radians(angle))], axis=-1)
    return np.where((angle % 90 == 0)[..., None], e.round() + 0.0, e)  # exact on the axes


def angle_of(v: ArrayLike) -> Numbers:
    """The angle of a 2D vector, or of each row, anticlockwise from the x₁ axis: 0 ≤ θ < 360.

    >>> angle_of([[1, 1], [0, -2]])
    array([ 45., 270.])
    """
    v = floats(v)
    return (np.degrees(np.arctan2(v[..., 1], v[..., 0])) + 360) % 360


def angle_between_lines(u: ArrayLike, v: ArrayLike) -> Numbers:
    """The angle, from 0 to 90, between the lines along u and v. Either may be rows.

    >>> print(angle_between_lines([1, 0], [-1, 1]).round(6))
    45.0
    """
    u, v = unit(u), unit(v)
    along = np.sum(u * v, axis=-1)
    across = length(u - along[..., None] * v)
    return np.degrees(np.arctan2(across, np.abs(along)))  # arccos would lose small angles


def slope(v: ArrayLike) -> Numbers:
    """Rise over run of a 2D vector, or of each row. A vertical vector has infinite slope.

    >>> print(slope([2, -3]))
    -1.5
    """
    v = floats(v)
    with np.errstate(divide="ignore"):
        return v[..., 1] / v[..., 0]
