"""Independent confirmation of `pca_math.examples.cloud`."""

import math
import statistics

import numpy as np
from sklearn.preprocessing import StandardScaler

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    CLOSED_FORM,
    SKLEARN,
    full_pca,
    solve_cloud,
)
from pca_math.examples.cloud import CloudFacts


def confirm(given: CloudFacts) -> Claims:
    yield stated("n", "points", "hand_points", "exercise_points")
    x, y = given.points.T.tolist()
    mean = [statistics.fmean(x), statistics.fmean(y)]
    agree = [(a > mean[0]) == (b > mean[1]) for a, b in given.points]
    yield by(
        "Python's statistics module",
        mean=mean,
        spreads=[statistics.pstdev(x), statistics.pstdev(y)],
        correlation=statistics.correlation(x, y),
        covariance_ddof1=[[statistics.covariance(a, b) for b in (x, y)] for a in (x, y)],
        ddof_factor=statistics.variance(x) / statistics.pvariance(x),
        positive_rectangles=agree.count(True),
        negative_rectangles=agree.count(False),
        radius=max(math.dist(point, mean) for point in given.points),
    )
    solved = solve_cloud(given.points)
    (a, b), (_, c) = solved.matrix
    yield by(
        "NumPy's cov, with bias=True",
        covariance=solved.matrix,
        trace=a + c,
        determinant=a * c - b * b,
    )
    yield by(
        CLOSED_FORM,
        eigenvalues=solved.values,
        eigenvalue_ratio=solved.values[0] / solved.values[1],
        pc1_slope=(solved.values[0] - a) / b,
        pc1_angle=solved.angle,
        pc2_angle=(solved.angle + 90) % 180,
    )
    pca = full_pca(given.points)
    yield by(
        SKLEARN,
        eigenvalues_ddof1=pca.explained_variance_,
        ratios=pca.explained_variance_ratio_,
        components=pca.components_,
    )
    hand = StandardScaler(with_std=False).fit(given.hand_points)
    centred = hand.transform(given.hand_points)
    yield by(
        "scikit-learn's StandardScaler",
        hand_mean=hand.mean_,
        hand_centred=centred,
        hand_products=[across * up for across, up in centred],
    )
    yield by(
        "NumPy's cov",
        hand_covariance=np.cov(given.hand_points.T, bias=True),
        hand_covariance_ddof1=np.cov(given.hand_points.T),
        hand_sums=np.cov(given.hand_points.T, bias=True) * len(given.hand_points),
        exercise_covariance=np.cov(given.exercise_points.T, bias=True)[0, 1],
        exercise_covariance_ddof1=np.cov(given.exercise_points.T)[0, 1],
    )
    yield by(CLOSED_FORM, hand_eigenvalues=solve_cloud(given.hand_points).values)
    middle = [statistics.fmean(column) for column in given.exercise_points.T]
    yield by(
        "Python's statistics module",
        exercise_mean=middle,
        exercise_products=[math.prod(point - middle) for point in given.exercise_points],
    )
