"""Independent confirmation of `pca_math.examples.lagrange`."""

import math

import sympy

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    CLOSED_FORM,
    heading,
    solve_cloud,
)
from pca_math.examples.lagrange import Lagrange


def confirm(given: Lagrange) -> Claims:
    yield stated("gradient", "crossing_level", "nudge")
    x, y, multiplier = unknowns = sympy.symbols("x y lambda", real=True)
    p, q = (sympy.Rational(entry) for entry in given.gradient)
    f, g = p * x + q * y, x**2 + y**2
    lagrangian = f - multiplier * (g - 1)
    solutions = sympy.solve_poly_system([lagrangian.diff(each) for each in unknowns], unknowns)
    low, high = sorted(
        [float(p * a + q * b), float(a), float(b), float(m)] for a, b, m in solutions
    )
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
    )
    met = sympy.solve_poly_system([f - sympy.Rational(given.crossing_level), g - 1], x, y)
    met.sort(key=lambda point: p * point[1] - q * point[0])
    yield by(
        "SymPy, intersecting the line and the circle",
        crossings=met,
        climb=abs(p * met[0][1] - q * met[0][0]),
    )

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
