"""The running cloud: 100 points near the line x₂ = 2x₁, built to have stated moments."""

import numpy as np

from pca_math.cloud import Cloud

POINTS = 100
X1_RANGE = (0.0, 6.0)
X2_MEAN = 6.015274363310343
COVARIANCE_12 = 6.218551233457625
VARIANCE_2 = 13.687328145980187
SEED = 0


def running_cloud() -> Cloud:
    """The cloud of chapters 3 to 8: a line, plus noise that is uncorrelated with x₁.

    >>> running_cloud().n
    100
    """
    x1 = np.linspace(*X1_RANGE, POINTS)
    along = x1 - x1.mean()
    slope = COVARIANCE_12 / along.var()
    noise = np.random.RandomState(SEED).standard_normal(POINTS)
    noise -= noise.mean()
    noise -= (noise @ along) / (along @ along) * along
    noise *= np.sqrt((VARIANCE_2 - slope * COVARIANCE_12) / noise.var())
    return Cloud(np.column_stack([x1, X2_MEAN + slope * along + noise]))
