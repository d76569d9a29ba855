"""Chapter 11: what software does."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen

GAP = 1e-9
GAPS = np.logspace(-5, -11, 7)
WIDE_ROWS = 5


def _lauchli(gap: float) -> Array:
    half = np.array([[1, 1], [gap, 0], [0, gap]])
    return np.vstack([half, -half])


def _small_by_svd(gap: float) -> float:
    return pm.svd_eigenpairs(_lauchli(gap))[0][-1]


def _small_by_covariance(gap: float) -> float:
    return pm.sorted_eigenpairs(pm.covariance(_lauchli(gap)))[0][-1]


@dataclass(frozen=True, eq=False)
class Software(Frozen):
    """One analysis of the iris under each program's conventions, and where Σ loses accuracy."""

    n: int
    """The number of irises."""
    d: int
    """The number of measurements of each."""
    singular_values: Array
    """The singular values of the centred iris table."""
    eigenvalues: Array
    """Its eigenvalues s²/n, as in this course."""
    eigenvalues_ddof1: Array
    """Its eigenvalues s²/(n − 1), as `np.cov` and scikit-learn give them."""
    sdev: Array
    """Their square roots, as R's `prcomp` gives them."""
    ratios: Array
    """Each component's share of the variance, on which all the programs agree."""
    components: Array
    """The iris components, as rows."""
    first_scores: Array
    """The first iris's scores."""
    scores: Array
    """Every iris's scores on the first two components."""
    scaled_eigenvalues: Array
    """The eigenvalues of the iris correlation matrix."""
    scaled_mixed: Array
    """What scikit-learn gives after `StandardScaler`: scaled by n, divided by n − 1."""
    scaled_sdev: Array
    """The standard deviations that `prcomp` gives with `scale = TRUE`."""
    scaled_ratios: Array
    """Each component's share of the standardised variance."""
    scaled_first_scores: Array
    """The first iris's first two scores under that scaling, up to sign."""
    whitened: Array
    """Every iris's first two scores, whitened."""
    whitened_covariance: Array
    """The covariance matrix of the whitened iris scores."""
    gap: float
    """The tiny amount by which two columns of Läuchli's matrix differ."""
    lauchli: Array
    """Läuchli's matrix above its negative, so that the mean is zero."""
    small_by_svd: float
    """Its small eigenvalue, found by the SVD."""
    small_by_covariance: float
    """The same eigenvalue found from Σ, where rounding has destroyed it."""
    gaps: Array
    """A range of such amounts."""
    smalls_by_svd: Array
    """The small eigenvalue for each, found by the SVD."""
    smalls_by_covariance: Array
    """The small eigenvalue for each, found from Σ."""
    wide_rows: int
    """The number of rows in a table of a few digit images."""
    wide_columns: int
    """The number of its columns."""
    wide_components: int
    """The number of components that it has."""


@cache
def software() -> Software:
    """Work the example out."""
    iris = datasets.iris()
    X = iris.values
    pca, sample, scaled = pm.fit(X), pm.fit(X, ddof=1), pm.fit(X, ddof=1, standardize=True)
    wide = datasets.digits().values[:WIDE_ROWS]
    return Software(
        n=iris.n,
        d=iris.d,
        singular_values=pm.singular_values(X),
        eigenvalues=pm.svd_eigenpairs(X)[0],
        eigenvalues_ddof1=sample.eigenvalues,
        sdev=np.sqrt(sample.eigenvalues),
        ratios=pca.ratios,
        components=pca.components,
        first_scores=pca.transform(X[0]),
        scores=pca.transform(X, 2),
        scaled_eigenvalues=scaled.eigenvalues,
        scaled_mixed=pm.fit(pm.standardise(X), ddof=1).eigenvalues,
        scaled_sdev=np.sqrt(scaled.eigenvalues),
        scaled_ratios=scaled.ratios,
        scaled_first_scores=scaled.transform(X[0], 2),
        whitened=pm.whiten(pca, X, 2),
        whitened_covariance=pm.covariance(pm.whiten(pca, X)),
        gap=GAP,
        lauchli=_lauchli(GAP),
        small_by_svd=_small_by_svd(GAP),
        small_by_covariance=_small_by_covariance(GAP),
        gaps=GAPS,
        smalls_by_svd=np.array([_small_by_svd(gap) for gap in GAPS]),
        smalls_by_covariance=np.array([_small_by_covariance(gap) for gap in GAPS]),
        wide_rows=WIDE_ROWS,
        wide_columns=wide.shape[1],
        wide_components=len(pm.fit(wide).components),
    )
