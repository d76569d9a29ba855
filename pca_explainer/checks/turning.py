"""Independent confirmation of `pca_math.examples.turning`."""

import itertools
import math

import numpy as np

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    CLOSED_FORM,
    Eigen2,
    solve_2x2,
    solve_cloud,
    unit_rows,
)
from pca_math.examples.turning import GENTLE_STEPS, STEPS, Turning


def _angles(solved: Eigen2, tangent: float, steps: int) -> list[float]:
    shrink = solved.values[0] / solved.values[1]
    return [math.degrees(math.atan(tangent / shrink**step)) for step in range(steps + 1)]


def confirm(given: Turning) -> Claims:
    yield stated("starts", "far_start", "gentle_matrix", "gentle_start", "rounding")
    solved = solve_cloud()
    (a, b), (_, c) = solved.matrix
    parts = np.linalg.solve(solved.vectors.T, given.starts.T).T
    steps = np.arange(STEPS + 1)
    arrows = (parts[:, None, :] * solved.values ** steps[:, None]) @ solved.vectors
    yield by(
        "Stretching each arrow's two parts by powers of λ₁ and λ₂",
        start_lengths=np.linalg.norm(parts, axis=1),
        images=arrows[:, 1],
        lengths=np.linalg.norm(arrows[:, 1], axis=1),
        iterates=unit_rows(arrows),
        slopes=arrows[..., 1] / arrows[..., 0],
        end_signs=np.sign(parts[:, 0]),
        image_parts=parts * solved.values,
        drift_steps=next(
            step
            for step in itertools.count()
            if given.rounding * solved.values[0] ** step > solved.values[1] ** step
        ),
    )
    yield by(
        CLOSED_FORM,
        parts=parts,
        limit_slope=(solved.values[0] - a) / b,
        stretches=solved.values,
        shrink=solved.values[0] / solved.values[1],
        discriminant=(a + c) ** 2 - 4 * (a * c - b * b),
    )
    gentle = solve_2x2(given.gentle_matrix)
    (p, q), (_, r) = gentle.matrix
    yield by(
        "The tangent of the angle shrinks by λ₁/λ₂ a step",
        angles=[_angles(solved, abs(across / along), STEPS) for along, across in parts],
        far_angles=_angles(solved, math.tan(math.radians(given.far_start)), STEPS),
        gentle_angles=_angles(gentle, math.tan(math.radians(given.gentle_start)), GENTLE_STEPS),
    )
    yield by(
        "The quadratic formula",
        gentle_trace=gentle.values.sum(),
        gentle_eigenvalues=gentle.values,
        gentle_components=gentle.vectors,
        gentle_shrink=gentle.values[0] / gentle.values[1],
        gentle_discriminant=(p + r) ** 2 - 4 * (p * r - q * q),
        gentle_slopes=(gentle.values - p) / q,
    )
    yield by("NumPy's det", gentle_determinant=np.linalg.det(given.gentle_matrix))
