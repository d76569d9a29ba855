"""Independent confirmation of `pca_math.examples.sweep`."""

import cmath
import math

import numpy as np

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    ARITHMETIC,
    CLOSED_FORM,
    solve_cloud,
    wave,
)
from pca_math.examples.sweep import Sweep


def confirm(given: Sweep) -> Claims:
    yield stated("trial_angle", "angles", "off_peak")
    solved = solve_cloud()
    (a, b), (_, c) = solved.matrix
    trial = cmath.rect(1, math.radians(given.trial_angle))
    yield by(ARITHMETIC, trial_direction=[trial.real, trial.imag], growth=2**2)
    yield by(
        "Expanding eᵀΣe in sines and cosines, with NumPy's covariance",
        trial_variance=wave(solved, given.trial_angle),
        doubled_variance=4 * wave(solved, given.trial_angle),
        overlong_variance=a + 2 * b + c,
        variance_at_0=a,
        variance_at_90=c,
        variances=wave(solved, given.angles),
        midline=(a + c) / 2,
        amplitude=math.hypot((a - c) / 2, b),
        off_peak_share=wave(solved, solved.angle + given.off_peak) / solved.values[0],
    )
    yield by(
        CLOSED_FORM,
        max_angles=solved.angle + np.array([0, 180]),
        min_angles=(solved.angle + 90) % 180 + np.array([0, 180]),
        maximum=solved.values[0],
        minimum=solved.values[1],
    )
