"""Chapter 12: where PCA misleads."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen, Numbers

ROUND_SAMPLES = 6


def _line_angle(v: Array) -> Numbers:
    return pm.angle_of(v) % 180


@dataclass(frozen=True, eq=False)
class Pitfalls(Frozen):
    """Six ways to be misled. Angles are those of lines, in degrees from 0 to 180."""

    correlation: float
    """The correlation in the noisier cloud."""
    covariance: Array
    """Its covariance matrix."""
    slopes: Array
    """The slopes of three lines through it: x₂ on x₁, PC1, and x₁ on x₂."""
    angles: Array
    """The angles of those three lines."""
    vertical_misses: Array
    """Each line's mean squared vertical miss. The first line wins."""
    perpendicular_misses: Array
    """Each line's mean squared perpendicular miss. PC1 wins."""
    horizontal_misses: Array
    """Each line's mean squared horizontal miss. The third line wins."""
    running_slopes: Array
    """The two regression slopes of the running cloud."""
    true_angle: float
    """The angle of the running cloud's PC1."""
    shifted_mean: Array
    """Where the mean is moved to when the cloud is shifted sideways."""
    mean_angle: float
    """The angle of the line from the origin to that mean."""
    uncentred_direction: Array
    """The first direction found if the shifted cloud is not centred."""
    uncentred_angle: float
    """The angle of that direction."""
    uncentred_error: float
    """How far it is from the true PC1."""
    outlier: Array
    """One wild point added to the running cloud."""
    outlier_angle: float
    """The angle of PC1 with that point included."""
    outlier_swing: float
    """How far the one point turns PC1."""
    outlier_share: float
    """That point's share of the total variance."""
    tied_eigenvalues: Array
    """The eigenvalues of an exactly round cloud."""
    round_angles: Array
    """The angle of PC1 in each of several samples from one round bell curve."""
    round_shares: Array
    """PC1's share of the variance in each of those samples."""
    narrow_ratios: Array
    """The shares of PC1 and PC2 for two long classes side by side."""
    narrow_components: Array
    """Those two components, as rows."""
    narrow_scores: Array
    """Each point's scores on them."""
    narrow_accuracies: Array
    """How well one cut parts those classes on PC1, and on PC2."""
    curved_ratios: Array
    """The shares of PC1 and PC2 for points along a horseshoe."""
    curved_direction: Array
    """The horseshoe's PC1."""
    curved_scores: Array
    """Each point's score on it, in order along the horseshoe."""


@cache
def pitfalls() -> Pitfalls:
    """Work the example out."""
    noisy, running = datasets.noisier_cloud(), datasets.running_cloud()
    forward, reverse = pm.regression_slopes(noisy.points)
    slopes = np.array([forward, pm.slope(noisy.pca.components[0]), reverse])
    lines = np.column_stack([np.ones(3), slopes])
    vertical = pm.projected_variance(noisy.points, np.column_stack([-slopes, np.ones(3)]))
    pc1 = running.pca.components[0]
    shifted, wild = datasets.shifted_cloud(), datasets.cloud_with_outlier()
    uncentred = pm.sorted_eigenpairs(shifted.points.T @ shifted.points)[1][0]
    samples = [datasets.round_sample(seed).pca for seed in range(ROUND_SAMPLES)]
    classes = datasets.parallel_classes()
    narrow = pm.fit(classes.values)
    horseshoe = datasets.horseshoe().values
    curved = pm.fit(horseshoe)
    return Pitfalls(
        correlation=pm.correlation(noisy.points)[0, 1],
        covariance=noisy.covariance,
        slopes=slopes,
        angles=_line_angle(lines),
        vertical_misses=vertical,
        perpendicular_misses=pm.mean_squared_residual(noisy.points, lines),
        horizontal_misses=vertical / slopes**2,
        running_slopes=np.array(pm.regression_slopes(running.points)),
        true_angle=_line_angle(pc1),
        shifted_mean=shifted.mean,
        mean_angle=_line_angle(shifted.mean),
        uncentred_direction=uncentred,
        uncentred_angle=_line_angle(uncentred),
        uncentred_error=pm.angle_between_lines(uncentred, pc1),
        outlier=wild.points[-1],
        outlier_angle=_line_angle(wild.pca.components[0]),
        outlier_swing=pm.angle_between_lines(wild.pca.components[0], pc1),
        outlier_share=np.sum(wild.centred[-1] ** 2) / np.sum(wild.centred**2),
        tied_eigenvalues=datasets.round_cloud().pca.eigenvalues,
        round_angles=_line_angle(np.array([sample.components[0] for sample in samples])),
        round_shares=np.array([sample.ratios[0] for sample in samples]),
        narrow_ratios=narrow.ratios,
        narrow_components=narrow.components,
        narrow_scores=narrow.transform(classes.values),
        narrow_accuracies=np.array(
            [pm.threshold_accuracy(z, classes.codes) for z in narrow.transform(classes.values).T]
        ),
        curved_ratios=curved.ratios,
        curved_direction=curved.components[0],
        curved_scores=curved.transform(horseshoe)[:, 0],
    )
