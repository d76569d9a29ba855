"""Chapter 14: kernel PCA."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen

MOONS_GAMMA = 15.0
CIRCLES_GAMMA = 4.0
FAILING_GAMMA = 1.0
LARGE_GAMMA = 15.0
MOONS_GAMMAS = (1, 5, 10, 12, 15, 20, 50)
CIRCLES_GAMMAS = (1, 2, 4, 8, 10, 15)
NEW_POINT = (-0.3, 0.9)


def _accuracy(table: pm.Table, gamma: float) -> float:
    return pm.threshold_accuracy(pm.fit_kernel_pca(table.values, gamma).scores[:, 0], table.codes)


def _linear_accuracy(table: pm.Table) -> float:
    return pm.threshold_accuracy(pm.fit(table.values).transform(table.values)[:, 0], table.codes)


@dataclass(frozen=True, eq=False)
class Kernel(Frozen):
    """Moons and rings. An accuracy is that of the best single cut through the first scores."""

    moons_n: int
    """The number of points in the two moons."""
    moons_gamma: float
    """The γ used for the moons."""
    moons_eigenvalues: Array
    """The leading eigenvalues of the moons' centred Gram matrix."""
    moons_scores: Array
    """The moons' scores on two kernel components."""
    moons_accuracy: float
    """How well the first kernel component parts the moons."""
    moons_linear_accuracy: float
    """How well the ordinary PC1 parts them."""
    moons_gammas: Array
    """Other values of γ to try on the moons."""
    moons_accuracies: Array
    """How well the first kernel component parts them with each."""
    circles_n: int
    """The number of points in the two rings."""
    circles_gamma: float
    """The γ used for the rings."""
    circles_eigenvalues: Array
    """The leading eigenvalues of the rings' centred Gram matrix."""
    circles_scores: Array
    """The rings' scores on two kernel components."""
    circles_accuracy: float
    """How well the first kernel component parts the rings."""
    circles_linear_accuracy: float
    """How well the ordinary PC1 parts them."""
    circles_gammas: Array
    """Other values of γ to try on the rings."""
    circles_accuracies: Array
    """How well the first kernel component parts them with each."""
    failing_gamma: float
    """A γ that is too small for both the moons and the rings."""
    failing_accuracies: Array
    """How well it parts the moons, and the rings."""
    inner_top: float
    """The greatest height x₁² + x₂² in the lifted inner ring."""
    outer_bottom: float
    """The least height in the lifted outer ring."""
    plane_height: float
    """The height of the level plane midway between them."""
    new_point: Array
    """A new point near the upper moon."""
    new_scores: Array
    """Its scores on the moons' two kernel components."""
    circles_variances: Array
    """The variances of the rings' scores on two kernel components."""
    half_similarity: float
    """The similarity of two points half a unit apart, with the rings' γ."""
    large_gamma: float
    """A γ that is too large for the rings."""
    large_accuracy: float
    """How well it parts them."""


@cache
def kernel() -> Kernel:
    """Work the example out."""
    moons, circles = datasets.moons(), datasets.circles()
    on_moons = pm.fit_kernel_pca(moons.values, MOONS_GAMMA)
    on_circles = pm.fit_kernel_pca(circles.values, CIRCLES_GAMMA)
    heights = pm.lift(circles.values)[:, 2]
    inner_top, outer_bottom = heights[circles.codes == 1].max(), heights[circles.codes == 0].min()
    return Kernel(
        moons_n=moons.n,
        moons_gamma=MOONS_GAMMA,
        moons_eigenvalues=on_moons.eigenvalues,
        moons_scores=on_moons.scores,
        moons_accuracy=pm.threshold_accuracy(on_moons.scores[:, 0], moons.codes),
        moons_linear_accuracy=_linear_accuracy(moons),
        moons_gammas=np.array(MOONS_GAMMAS, dtype=float),
        moons_accuracies=np.array([_accuracy(moons, gamma) for gamma in MOONS_GAMMAS]),
        circles_n=circles.n,
        circles_gamma=CIRCLES_GAMMA,
        circles_eigenvalues=on_circles.eigenvalues,
        circles_scores=on_circles.scores,
        circles_accuracy=pm.threshold_accuracy(on_circles.scores[:, 0], circles.codes),
        circles_linear_accuracy=_linear_accuracy(circles),
        circles_gammas=np.array(CIRCLES_GAMMAS, dtype=float),
        circles_accuracies=np.array([_accuracy(circles, gamma) for gamma in CIRCLES_GAMMAS]),
        failing_gamma=FAILING_GAMMA,
        failing_accuracies=np.array(
            [_accuracy(table, FAILING_GAMMA) for table in (moons, circles)]
        ),
        inner_top=inner_top,
        outer_bottom=outer_bottom,
        plane_height=(inner_top + outer_bottom) / 2,
        new_point=np.array(NEW_POINT),
        new_scores=on_moons.transform(NEW_POINT),
        circles_variances=on_circles.variances,
        half_similarity=pm.rbf_kernel([[0]], [[0.5]], CIRCLES_GAMMA)[0, 0],
        large_gamma=LARGE_GAMMA,
        large_accuracy=_accuracy(circles, LARGE_GAMMA),
    )
