"""Independent confirmation of `pca_math.examples.lagrange`."""

import math
from collections.abc import Iterable

import sympy

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    CLOSED_FORM,
    heading,
    solve_cloud,
)
from pca_math.examples.lagrange import Lagrange


def _solutions(gradient: Iterable[float]) -> list[list[float]]:
    """Rows of (f, x, y, λ) for a linear f on the unit circle, lowest f first."""
    x, y, multiplier = unknowns = sympy.symbols("x y lambda", real=True)
    p, q = (sympy.Rational(entry) for entry in gradient)
    lagrangian = p * x + q * y - multiplier * (x**2 + y**2 - 1)
    found = sympy.solve_poly_system([lagrangian.diff(each) for each in unknowns], unknowns)
    return sorted([float(p * a + q * b), float(a), float(b), float(m)] for a, b, m in found)


def confirm(given: Lagrange) -> Claims:
    yield stated("gradient", "crossing_level", "nudge", "exercise_gradient")
    low, high = _solutions(given.gradient)
    _, exercise = _solutions(given.exercise_gradient)
    yield by(
        "SymPy, solving ∇ℒ = 0 exactly",
        max_value=high[0],
        max_point=high[1:3],
        max_angle=heading(high[1:3]),
        max_multiplier=high[3],
        min_value=low[0],
        min_point=low[1:3],
        min_angle=heading(low[1:3]),
        min_multiplier=low[3],
        gradient_square=high[0] ** 2,
        exercise_value=exercise[0],
        exercise_point=exercise[1:3],
        exercise_multiplier=exercise[3],
    )
    x, y = sympy.symbols("x y", real=True)
    p, q = (sympy.Rational(entry) for entry in given.gradient)
    f, g = p * x + q * y, x**2 + y**2
    met = sympy.solve_poly_system([f - sympy.Rational(given.crossing_level), g - 1], x, y)
    met.sort(key=lambda point: p * point[1] - q * point[0])
    yield by("SymPy, intersecting the line and the circle", crossings=met)

    solved = solve_cloud()
    (e1, e2), (first, second) = solved.vectors, solved.values
    yield by(
        CLOSED_FORM,
        stationary_points=[e1, -e1, e2, -e2],
        stationary_angles=[heading(e) for e in (e1, -e1, e2, -e2)],
        stationary_values=[first, first, second, second],
        semi_axes=[1, math.sqrt(first / second)],
        gradient_lengths=[2 * first, 2],
        swing=math.degrees(math.atan(first / second * math.tan(math.radians(given.nudge)))),
    )
