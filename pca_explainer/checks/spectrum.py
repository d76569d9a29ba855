"""Independent confirmation of `pca_math.examples.spectrum`."""

import numpy as np

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import CLOSED_FORM, solve_cloud
from pca_math.examples.spectrum import Spectrum


def confirm(given: Spectrum) -> Claims:
    yield stated("angles")
    values = solve_cloud().values
    yield by("Centred scores have mean zero", score_means=[0, 0])
    yield by(
        CLOSED_FORM,
        eigenvalues=values,
        score_variances=values,
        score_covariance=np.diag(values),
        spreads=values**0.5,
        spread_ratio=(values[0] / values[1]) ** 0.5,
        ratios=values / values.sum(),
    )
    double = np.cos(np.radians(2 * given.angles))
    weights = np.column_stack([1 + double, 1 - double]) / 2
    yield by("The double-angle formula", weights=weights)
    yield by("The weighted average λ₁cos²φ + λ₂sin²φ", variances=weights @ values)
    yield by("The root of λ₁²cos²φ + λ₂²sin²φ", image_lengths=np.sqrt(weights @ values**2))
