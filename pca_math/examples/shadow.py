"""Chapter 3: the widest shadow is also the closest line."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen, Labels

ANGLES = (0, 30, 60, 90, 120, 150)


@dataclass(frozen=True, eq=False)
class Shadow(Frozen):
    """What a line through the running cloud keeps and loses."""

    total: float
    """Kept variance plus mean squared residual, on any line through the cloud's mean."""
    best_angle: float
    """The angle of the widest shadow, in degrees."""
    kept: float
    """The variance of the widest shadow."""
    residual: float
    """The mean squared distance of the points from that line."""
    kept_share: float
    """The share of the total that the widest shadow keeps."""
    angles: Array
    """Some angles to try, in degrees."""
    kept_at: Array
    """The variance kept at each of those angles."""
    residual_at: Array
    """The mean squared residual at each of those angles."""
    pair_distance: float
    """The mean squared distance between two points, over all ordered pairs."""
    shadow_pair_distance: float
    """The same between their feet on PC1."""
    pair_share: float
    """The share of the squared pairwise distances that PC1 preserves."""
    collapsed_pair: Labels
    """The two rows, counted from 0, that lose most distance on PC1."""
    collapsed_distances: Array
    """Their distance in the plane, and on PC1."""


@cache
def shadow() -> Shadow:
    """Work the example out."""
    cloud = datasets.running_cloud()
    X, pc1, trials = cloud.centred, cloud.pca.components[0], pm.direction(ANGLES)
    feet = pm.feet_on(X, pc1)
    apart, shadows_apart = (np.sqrt(pm.squared_distances(P, P)) for P in (X, feet))
    i, j = np.unravel_index((apart - shadows_apart).argmax(), apart.shape)
    before, after = pm.mean_squared_pair_distance(X), pm.mean_squared_pair_distance(feet)
    return Shadow(
        total=np.trace(cloud.covariance),
        best_angle=pm.angle_of(pc1) % 180,
        kept=pm.projected_variance(X, pc1),
        residual=pm.mean_squared_residual(X, pc1),
        kept_share=cloud.pca.ratios[0],
        angles=np.array(ANGLES, dtype=float),
        kept_at=pm.projected_variance(X, trials),
        residual_at=pm.mean_squared_residual(X, trials),
        pair_distance=before,
        shadow_pair_distance=after,
        pair_share=after / before,
        collapsed_pair=np.array([i, j]),
        collapsed_distances=np.array([apart[i, j], shadows_apart[i, j]]),
    )
