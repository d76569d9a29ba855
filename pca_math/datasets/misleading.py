"""Clouds on which PCA, or a careless use of it, misleads."""

import numpy as np

from pca_math.cloud import Cloud
from pca_math.datasets import running
from pca_math.pca import fit
from pca_math.svd import whiten

SIDEWAYS_SHIFT = (14.0, -3.0)
OUTLIER_OFFSET = (45.0, -12.0)


def noisier_cloud() -> Cloud:
    """80 loosely correlated points, on which PC1 and the two regression lines clearly part."""
    x1, noise = np.random.RandomState(4).standard_normal((2, 80))
    return Cloud(np.column_stack([2 * x1, 1.3 * x1 + 1.4 * noise]))


def shifted_cloud() -> Cloud:
    """The running cloud with its mean moved far out to the side of its long axis."""
    return Cloud(running.running_cloud().centred + SIDEWAYS_SHIFT)


def cloud_with_outlier() -> Cloud:
    """The running cloud and, as its last row, one wild point."""
    cloud = running.running_cloud()
    return Cloud(np.vstack([cloud.points, cloud.mean + OUTLIER_OFFSET]))


def round_sample(seed: int = 0) -> Cloud:
    """100 points from a round bell curve. The direction of its PC1 is luck."""
    return Cloud(np.random.RandomState(seed).standard_normal((100, 2)))


def round_cloud() -> Cloud:
    """100 points with exactly tied eigenvalues: variance 1 in every direction."""
    sample = round_sample().points
    return Cloud(whiten(fit(sample), sample))
