"""Chapter 4: the basic facts of the running cloud."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen

HAND_POINTS = ((1, 1), (2, 5), (3, 4), (4, 3), (5, 7))
EXERCISE_POINTS = ((1, 6), (2, 3), (4, 4), (5, -1))


@dataclass(frozen=True, eq=False)
class CloudFacts(Frozen):
    """The running cloud, and five points small enough to do by hand."""

    n: int
    """The number of points in the running cloud."""
    points: Array
    """The points of the running cloud."""
    mean: Array
    """The cloud's mean."""
    covariance: Array
    """The cloud's covariance matrix Σ, dividing by n."""
    covariance_ddof1: Array
    """The same, dividing by n − 1."""
    ddof_factor: float
    """The ratio of the two, n/(n − 1)."""
    spreads: Array
    """The standard deviation of each column."""
    correlation: float
    """The correlation of the two columns."""
    positive_rectangles: int
    """How many centred points make a rectangle of positive area."""
    negative_rectangles: int
    """How many make one of negative area."""
    trace: float
    """The total variance: the trace of Σ."""
    determinant: float
    """The determinant of Σ."""
    eigenvalues: Array
    """The eigenvalues of Σ."""
    eigenvalues_ddof1: Array
    """The eigenvalues when dividing by n − 1."""
    eigenvalue_ratio: float
    """λ₁ over λ₂."""
    ratios: Array
    """Each component's share of the cloud's variance."""
    components: Array
    """PC1 and PC2, as rows."""
    pc1_slope: float
    """The slope of PC1."""
    pc1_angle: float
    """The angle of PC1's line, in degrees."""
    pc2_angle: float
    """The angle of PC2's line, in degrees."""
    radius: float
    """The largest distance of a point from the mean."""
    hand_points: Array
    """Five points to do by hand."""
    hand_mean: Array
    """Their mean."""
    hand_centred: Array
    """The five points, centred."""
    hand_products: Array
    """The signed areas of their rectangles."""
    hand_covariance: Array
    """Their covariance matrix, dividing by n."""
    hand_covariance_ddof1: Array
    """The same, dividing by n − 1."""
    hand_sums: Array
    """Their sums of products XᵀX, before any dividing."""
    hand_eigenvalues: Array
    """The eigenvalues of their covariance matrix."""
    exercise_points: Array
    """Four points for the reader to do."""
    exercise_mean: Array
    """The mean of the four."""
    exercise_products: Array
    """The signed areas of their rectangles."""
    exercise_covariance: float
    """The covariance of their two columns, dividing by n."""
    exercise_covariance_ddof1: float
    """That covariance, dividing by n − 1."""


@cache
def cloud() -> CloudFacts:
    """Work the example out."""
    running = datasets.running_cloud()
    S, pca = running.covariance, running.pca
    areas = running.centred.prod(axis=1)
    by_hand = pm.centre(HAND_POINTS)
    return CloudFacts(
        n=running.n,
        points=running.points,
        mean=running.mean,
        covariance=S,
        covariance_ddof1=pm.covariance(running.points, ddof=1),
        ddof_factor=running.n / (running.n - 1),
        spreads=pm.spread(running.points),
        correlation=pm.correlation(running.points)[0, 1],
        positive_rectangles=int(np.sum(areas > 0)),
        negative_rectangles=int(np.sum(areas < 0)),
        trace=np.trace(S),
        determinant=pca.eigenvalues.prod(),
        eigenvalues=pca.eigenvalues,
        eigenvalues_ddof1=pm.fit(running.points, ddof=1).eigenvalues,
        eigenvalue_ratio=pca.eigenvalues[0] / pca.eigenvalues[1],
        ratios=pca.ratios,
        components=pca.components,
        pc1_slope=pm.slope(pca.components[0]),
        pc1_angle=pm.angle_of(pca.components[0]) % 180,
        pc2_angle=pm.angle_of(pca.components[1]) % 180,
        radius=pm.length(running.centred).max(),
        hand_points=np.array(HAND_POINTS, dtype=float),
        hand_mean=pm.mean_of(HAND_POINTS),
        hand_centred=by_hand,
        hand_products=by_hand.prod(axis=1),
        hand_covariance=pm.covariance(HAND_POINTS),
        hand_covariance_ddof1=pm.covariance(HAND_POINTS, ddof=1),
        hand_sums=by_hand.T @ by_hand,
        hand_eigenvalues=pm.fit(HAND_POINTS).eigenvalues,
        exercise_points=np.array(EXERCISE_POINTS, dtype=float),
        exercise_mean=pm.mean_of(EXERCISE_POINTS),
        exercise_products=pm.centre(EXERCISE_POINTS).prod(axis=1),
        exercise_covariance=pm.covariance(EXERCISE_POINTS)[0, 1],
        exercise_covariance_ddof1=pm.covariance(EXERCISE_POINTS, ddof=1)[0, 1],
    )
