"""Chapter 8: the variance along an eigenvector is its eigenvalue."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen

ANGLES = (0, 30, 45, 60, 90)


@dataclass(frozen=True, eq=False)
class Spectrum(Frozen):
    """The running cloud, seen from its eigenvectors."""

    eigenvalues: Array
    """The eigenvalues of the cloud's Σ."""
    score_means: Array
    """The mean of the scores on PC1 and on PC2."""
    score_variances: Array
    """The variance of the scores on PC1 and on PC2."""
    score_covariance: Array
    """The covariance matrix of the scores, WᵀΣW."""
    spreads: Array
    """The standard deviation √λ along each component."""
    spread_ratio: float
    """How many times wider the cloud is along PC1 than along PC2."""
    ratios: Array
    """Each component's share of the variance."""
    angles: Array
    """Some angles φ from e₁, in degrees."""
    weights: Array
    """The weights cos²φ and sin²φ at each of those angles."""
    variances: Array
    """The variance of the scores at each of those angles."""
    image_lengths: Array
    """The length of Σe at each of those angles."""


@cache
def spectrum() -> Spectrum:
    """Work the example out."""
    cloud = datasets.running_cloud()
    pca, S = cloud.pca, cloud.covariance
    scores = pca.transform(cloud.points)
    trials = pm.direction(ANGLES) @ pca.components
    return Spectrum(
        eigenvalues=pm.sorted_eigenpairs(S)[0],
        score_means=scores.mean(axis=0),
        score_variances=pm.projected_variance(cloud.points, pca.components),
        score_covariance=pm.covariance(scores),
        spreads=np.sqrt(pca.eigenvalues),
        spread_ratio=np.sqrt(pca.eigenvalues[0] / pca.eigenvalues[1]),
        ratios=pca.ratios,
        angles=np.array(ANGLES, dtype=float),
        weights=pm.direction(ANGLES) ** 2,
        variances=pm.projected_variance(cloud.points, trials),
        image_lengths=pm.length(trials @ S),
    )
