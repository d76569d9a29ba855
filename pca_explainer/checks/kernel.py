"""Independent confirmation of `pca_math.examples.kernel`."""

import math

import numpy as np
from sklearn.decomposition import PCA, KernelPCA

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    ARITHMETIC,
    best_cut,
    full_pca,
    signed,
)
from pca_math import Table, datasets
from pca_math.examples.kernel import Kernel


def _fit(table: Table, gamma: float) -> KernelPCA:
    return KernelPCA(2, kernel="rbf", gamma=gamma, eigen_solver="dense").fit(table.values)


def _accuracy(table: Table, reduction: PCA | KernelPCA) -> float:
    return best_cut(reduction.transform(table.values)[:, 0], table.labels)


def confirm(given: Kernel) -> Claims:
    yield stated(
        "moons_n",
        "moons_gamma",
        "moons_gammas",
        "circles_n",
        "circles_gamma",
        "circles_gammas",
        "failing_gamma",
        "large_gamma",
        "new_point",
    )
    moons, circles = datasets.moons(), datasets.circles()
    on_moons, on_circles = _fit(moons, given.moons_gamma), _fit(circles, given.circles_gamma)
    scores = on_moons.transform(moons.values)
    flips = np.sign(np.sum(scores * signed(scores.T).T, axis=0))
    yield by(
        "scikit-learn's KernelPCA",
        moons_eigenvalues=on_moons.eigenvalues_,
        moons_scores=scores * flips,
        circles_eigenvalues=on_circles.eigenvalues_,
        circles_scores=on_circles.transform(circles.values),
        new_scores=on_moons.transform([given.new_point])[0] * flips,
    )
    yield by(
        "scikit-learn's KernelPCA and ROC curve",
        moons_accuracy=_accuracy(moons, on_moons),
        moons_accuracies=[_accuracy(moons, _fit(moons, gamma)) for gamma in given.moons_gammas],
        circles_accuracy=_accuracy(circles, on_circles),
        circles_accuracies=[
            _accuracy(circles, _fit(circles, gamma)) for gamma in given.circles_gammas
        ],
        failing_accuracies=[
            _accuracy(table, _fit(table, given.failing_gamma)) for table in (moons, circles)
        ],
    )
    yield by(
        "scikit-learn's PCA and ROC curve",
        moons_linear_accuracy=_accuracy(moons, full_pca(moons.values)),
        circles_linear_accuracy=_accuracy(circles, full_pca(circles.values)),
    )
    heights = sorted(math.hypot(*point) ** 2 for point in circles.values)
    inner = int(circles.codes.sum())
    yield by(
        "Sorting the points by height",
        inner_top=heights[inner - 1],
        outer_bottom=heights[inner],
        plane_height=np.mean(heights[inner - 1 : inner + 1]),
    )
    yield by(
        "scikit-learn's KernelPCA",
        circles_variances=on_circles.transform(circles.values).var(axis=0),
    )
    yield by(
        "scikit-learn's KernelPCA and ROC curve",
        large_accuracy=_accuracy(circles, _fit(circles, given.large_gamma)),
    )
    yield by(ARITHMETIC, half_similarity=math.exp(-given.circles_gamma / 4))
