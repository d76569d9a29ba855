"""Chapter 6: sweeping e round the unit circle."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen, Numbers

TRIAL_ANGLE = 30.0
ANGLES = (0, 30, 45, 60, 90, 120, 135, 150)
OFF_PEAK = 5.0


@dataclass(frozen=True, eq=False)
class Sweep(Frozen):
    """The variance V of the running cloud as e turns. Angles are in degrees."""

    trial_angle: float
    """The angle of a direction to try first."""
    trial_direction: Array
    """The unit vector at that angle."""
    trial_variance: float
    """The variance of the scores along it."""
    doubled_variance: float
    """The variance of the scores when that vector is doubled."""
    growth: float
    """The factor by which doubling e multiplies the variance."""
    variance_at_0: float
    """The variance along the x₁ axis."""
    variance_at_90: float
    """The variance along the x₂ axis."""
    angles: Array
    """Some angles to tabulate."""
    variances: Array
    """The variance at each of those angles."""
    max_angles: Array
    """The two angles at which the variance is greatest."""
    min_angles: Array
    """The two angles at which it is least."""
    maximum: float
    """The greatest variance on the unit circle."""
    minimum: float
    """The least variance on the unit circle."""
    midline: float
    """The level about which V(θ) waves."""
    amplitude: float
    """How far it waves to each side."""
    off_peak: float
    """A small angle by which to miss the peak."""
    off_peak_share: float
    """The share of the greatest variance that such a miss still keeps."""
    overlong_variance: float
    """The variance of the scores on (1, 1), which is no unit vector."""


@cache
def sweep() -> Sweep:
    """Work the example out."""
    cloud = datasets.running_cloud()
    first, second = pm.angle_of(cloud.pca.components) % 180
    trial = pm.direction(TRIAL_ANGLE)

    def V(angle: ArrayLike) -> Numbers:
        return pm.projected_variance(cloud.points, pm.direction(angle))

    return Sweep(
        trial_angle=TRIAL_ANGLE,
        trial_direction=trial,
        trial_variance=V(TRIAL_ANGLE),
        doubled_variance=pm.projected_variance(cloud.points, 2 * trial),
        growth=pm.projected_variance(cloud.points, 2 * trial) / V(TRIAL_ANGLE),
        variance_at_0=V(0),
        variance_at_90=V(90),
        angles=np.array(ANGLES, dtype=float),
        variances=V(ANGLES),
        max_angles=np.array([first, first + 180]),
        min_angles=np.array([second, second + 180]),
        maximum=V(first),
        minimum=V(second),
        midline=(V(first) + V(second)) / 2,
        amplitude=(V(first) - V(second)) / 2,
        off_peak=OFF_PEAK,
        off_peak_share=V(first + OFF_PEAK) / V(first),
        overlong_variance=pm.projected_variance(cloud.points, (1, 1)),
    )
