"""Chapter 7: Lagrange multipliers."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen

GRADIENT = (2.0, 1.0)
CROSSING_LEVEL = 1.0
NUDGE = 1.0
EXERCISE_GRADIENT = (3.0, 4.0)


@dataclass(frozen=True, eq=False)
class Lagrange(Frozen):
    """First f = 2x + y and then f = eᵀΣe, on the unit circle. Angles are in degrees."""

    gradient: Array
    """The gradient of the warm-up function f = 2x + y."""
    max_point: Array
    """Where on the unit circle it is greatest."""
    max_angle: float
    """The angle of that point."""
    max_value: float
    """The greatest value of 2x + y on the circle."""
    max_multiplier: float
    """The multiplier λ at that maximum."""
    min_point: Array
    """Where on the unit circle 2x + y is least."""
    min_angle: float
    """The angle of that point."""
    min_value: float
    """The least value of 2x + y on the circle."""
    min_multiplier: float
    """The multiplier λ at that minimum."""
    crossing_level: float
    """A level of 2x + y whose contour crosses the circle."""
    crossings: Array
    """The two points at which it crosses."""
    stationary_points: Array
    """The stationary points of eᵀΣe on the circle: e₁, −e₁, e₂ and −e₂."""
    stationary_angles: Array
    """Their angles."""
    stationary_values: Array
    """The value of eᵀΣe at each, which is also its multiplier."""
    semi_axes: Array
    """The semi-axes of the contour eᵀΣe = λ₁, along e₁ and along e₂."""
    gradient_lengths: Array
    """The lengths of the gradients 2Σe and 2e at e₁."""
    nudge: float
    """A small turn away from e₂."""
    swing: float
    """How far that turn swings Σe."""
    gradient_square: float
    """The squared length of the gradient of 2x + y."""
    exercise_gradient: Array
    """The gradient of another linear function, for the reader to maximise."""
    exercise_point: Array
    """Where on the unit circle that function is greatest."""
    exercise_value: float
    """Its value there."""
    exercise_multiplier: float
    """The multiplier λ there."""


@cache
def lagrange() -> Lagrange:
    """Work the example out."""
    top, bottom = pm.linear_on_circle(GRADIENT)
    exercise, _ = pm.linear_on_circle(EXERCISE_GRADIENT)
    S = datasets.running_cloud().covariance
    found = pm.quadratic_on_circle(S)
    e1, e2 = found[0].point, found[2].point
    nudged = pm.direction(pm.angle_of(e2) + NUDGE)
    return Lagrange(
        gradient=np.array(GRADIENT),
        max_point=top.point,
        max_angle=top.angle,
        max_value=top.value,
        max_multiplier=top.multiplier,
        min_point=bottom.point,
        min_angle=bottom.angle,
        min_value=bottom.value,
        min_multiplier=bottom.multiplier,
        crossing_level=CROSSING_LEVEL,
        crossings=pm.circle_crossings(GRADIENT, CROSSING_LEVEL),
        stationary_points=np.array([each.point for each in found]),
        stationary_angles=np.array([each.angle for each in found]),
        stationary_values=np.array([each.value for each in found]),
        semi_axes=pm.level_set_semi_axes(S, found[0].value),
        gradient_lengths=pm.length([pm.quadratic_gradient(S, e1), 2 * e1]),
        nudge=NUDGE,
        swing=pm.angle_between_lines(S @ nudged, e2),
        gradient_square=np.dot(GRADIENT, GRADIENT),
        exercise_gradient=np.array(EXERCISE_GRADIENT),
        exercise_point=exercise.point,
        exercise_value=exercise.value,
        exercise_multiplier=exercise.multiplier,
    )
