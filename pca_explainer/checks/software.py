"""Independent confirmation of `pca_math.examples.software`."""

import numpy as np
import sympy
from scipy import linalg
from sklearn.datasets import load_digits, load_iris
from sklearn.preprocessing import StandardScaler

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import SKLEARN, full_pca, signed
from pca_math.examples.software import Software


def confirm(given: Software) -> Claims:
    yield stated("gap", "gaps", "lauchli", "wide_rows")
    X = load_iris().data
    pca, scaled = full_pca(X), full_pca(StandardScaler().fit_transform(X))
    values, vectors = linalg.eigh(np.cov(X.T))
    yield by(
        SKLEARN,
        n=pca.n_samples_,
        d=pca.n_features_in_,
        singular_values=pca.singular_values_,
        eigenvalues_ddof1=pca.explained_variance_,
        ratios=pca.explained_variance_ratio_,
        first_scores=pca.transform(X)[0],
        scores=pca.transform(X)[:, :2],
        scaled_mixed=scaled.explained_variance_,
        scaled_ratios=scaled.explained_variance_ratio_,
    )
    yield by(
        "SciPy's eigh on NumPy's covariance or correlation matrix",
        eigenvalues=linalg.eigvalsh(np.cov(X.T, bias=True))[::-1],
        sdev=np.sqrt(values[::-1]),
        components=signed(vectors.T[::-1]),
        scaled_eigenvalues=linalg.eigvalsh(np.corrcoef(X.T))[::-1],
    )
    yield by(
        "Published output of R's prcomp(iris[, 1:4], scale = TRUE)",
        1e-8,
        scaled_sdev=[1.708361149, 0.956049408, 0.3830886, 0.143926497],
        scaled_first_scores=[-2.25714118, 0.478423832],
    )
    yield by("Whitening gives the identity matrix", whitened_covariance=np.eye(X.shape[1]))
    yield by(
        "scikit-learn's scores through its StandardScaler",
        whitened=StandardScaler().fit_transform(pca.transform(X)[:, :2]),
    )

    rows = len(given.lauchli)
    yield by(
        "The closed form for Läuchli's matrix",
        1e-6,
        small_by_svd=2 * given.gap**2 / rows,
        smalls_by_svd=2 * given.gaps**2 / rows,
    )
    yield by(
        "The closed form, with 1 + gap² rounded as the computer rounds it",
        1e-4,
        smalls_by_covariance=2 * ((1 + given.gaps**2) - 1) / rows,
    )
    rounded = sympy.Matrix(np.cov(given.lauchli.T, bias=True)).applyfunc(sympy.Rational)
    yield by(
        "SymPy's exact eigenvalue of the rounded Σ",
        1e-16,
        small_by_covariance=min(rounded.eigenvals()),
    )
    wide = load_digits().data[: given.wide_rows]
    yield by(
        "NumPy's matrix_rank",
        wide_columns=wide.shape[1],
        wide_components=np.linalg.matrix_rank(wide - wide.mean(axis=0)),
    )
