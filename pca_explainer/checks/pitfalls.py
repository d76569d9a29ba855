"""Independent confirmation of `pca_math.examples.pitfalls`."""

import math

import numpy as np
from scipy.stats import linregress

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    ARITHMETIC,
    CLOSED_FORM,
    SKLEARN,
    best_cut,
    full_pca,
    heading,
    line_angle,
    solve_2x2,
    solve_cloud,
)
from pca_math import datasets
from pca_math.examples.pitfalls import ROUND_SAMPLES, Pitfalls


def confirm(given: Pitfalls) -> Claims:
    yield stated("shifted_mean", "outlier")
    noisy, points = datasets.noisier_cloud().points, datasets.running_cloud().points
    x, y = (noisy - noisy.mean(axis=0)).T
    yield by("NumPy's cov", covariance=np.cov(x, y, bias=True))
    slopes = np.array(
        [
            linregress(x, y).slope,
            math.tan(math.radians(solve_cloud(noisy).angle)),
            1 / linregress(y, x).slope,
        ]
    )
    yield by(
        "SciPy's linregress each way, and the closed form for PC1",
        correlation=linregress(x, y).rvalue,
        slopes=slopes,
        angles=np.degrees(np.arctan(slopes)) % 180,
        running_slopes=[linregress(*points.T).slope, 1 / linregress(*points.T[::-1]).slope],
    )
    yield by(
        "Measuring every miss",
        vertical_misses=[np.mean((y - m * x) ** 2) for m in slopes],
        perpendicular_misses=[np.mean((y - m * x) ** 2) / (1 + m**2) for m in slopes],
        horizontal_misses=[np.mean((x - y / m) ** 2) for m in slopes],
    )

    true, mean = solve_cloud(), given.shifted_mean
    uncentred = solve_2x2(true.matrix + np.outer(mean, mean))
    yield by(
        "The quadratic formula for Σ plus the mean times its transpose",
        uncentred_direction=uncentred.vectors[0],
        uncentred_angle=uncentred.angle,
        uncentred_error=line_angle(uncentred.vectors[0], true.vectors[0]),
    )
    n, wild = len(points), solve_cloud(np.vstack([points, given.outlier]))
    reach = math.dist(given.outlier, points.mean(axis=0)) * n / (n + 1)
    samples = [solve_cloud(datasets.round_sample(seed).points) for seed in range(ROUND_SAMPLES)]
    yield by(ARITHMETIC, mean_angle=heading(mean) % 180)
    yield by(
        CLOSED_FORM,
        true_angle=true.angle,
        outlier_angle=wild.angle,
        outlier_swing=line_angle(wild.vectors[0], true.vectors[0]),
        outlier_share=reach**2 / (n + 1) / wild.values.sum(),
        tied_eigenvalues=solve_cloud(datasets.round_cloud().points).values,
        round_angles=[sample.angle for sample in samples],
        round_shares=[sample.values[0] / sample.values.sum() for sample in samples],
    )

    classes = datasets.parallel_classes()
    narrow = full_pca(classes.values)
    horseshoe = datasets.horseshoe().values
    curved = full_pca(horseshoe)
    yield by(
        SKLEARN,
        narrow_ratios=narrow.explained_variance_ratio_,
        narrow_components=narrow.components_,
        narrow_scores=narrow.transform(classes.values),
        curved_ratios=curved.explained_variance_ratio_,
        curved_direction=curved.components_[0],
        curved_scores=curved.transform(horseshoe)[:, 0],
    )
    yield by(
        "scikit-learn's PCA and ROC curve",
        narrow_accuracies=[best_cut(z, classes.labels) for z in narrow.transform(classes.values).T],
    )
