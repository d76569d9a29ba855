"""What software does: the singular value decomposition, and whitening."""

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import EPSILON, Array, as_rows, divisor, floats, how_many
from pca_math.eigen import conventional_signs
from pca_math.errors import DataError
from pca_math.moments import centre
from pca_math.pca import PCA


def singular_values(X: ArrayLike) -> Array:
    """The singular values s of the centred data, largest first.

    >>> singular_values([[-3, -4], [0, 0], [0, 0], [3, 4]]).round(3)
    array([7.071, 0.   ])
    """
    return floats(np.linalg.svd(centre(X), compute_uv=False))


def svd_eigenpairs(X: ArrayLike, ddof: int = 0) -> tuple[Array, Array]:
    """The eigenpairs of Σ without forming it: X = USVᵀ gives λ = s²/n, with vectors Vᵀ.

    >>> values, vectors = svd_eigenpairs([[-2, 0], [2, 0], [0, -1], [0, 1]])
    >>> values.round(9).tolist(), vectors.tolist()
    ([2.0, 0.5], [[1.0, 0.0], [0.0, 1.0]])
    """
    centred = centre(as_rows(X))
    _, s, Vt = np.linalg.svd(centred, full_matrices=False)
    return s**2 / divisor(len(centred), ddof), conventional_signs(Vt)


def rank(pca: PCA) -> int:
    """How many components hold more variance than the rounding of the data could explain.

    >>> from pca_math import fit
    >>> rank(fit([[1, 2.54], [2, 5.08], [4, 10.16]]))
    1
    """
    spreads = np.sqrt(pca.eigenvalues)
    offsets = np.abs(pca.components) @ np.abs(pca.mean / pca.scale)
    return int(np.cumprod(spreads > EPSILON * (256 * spreads[0] + 4 * offsets)).sum())


def whiten(pca: PCA, X: ArrayLike, k: int | None = None) -> Array:
    """Scores divided by √λ, so that every direction has variance 1.

    By default it keeps every component that has any variance.

    >>> from pca_math import fit
    >>> X = [[-2, 0], [2, 0], [0, -1], [0, 1]]
    >>> whiten(fit(X), X).var(axis=0)
    array([1., 1.])
    """
    usable = rank(pca)
    k = how_many(usable if k is None else k, len(pca.components))
    if k > usable:
        raise DataError(f"Component {usable + 1} has no variance, so it cannot be whitened.")
    return pca.transform(X, k) / np.sqrt(pca.eigenvalues[:k])


def reconstruction_error(pca: PCA, X: ArrayLike, k: int) -> float:
    """The mean squared distance between rows and their reconstructions from k components.

    >>> from pca_math import fit
    >>> X = [[-2, 0], [2, 0], [0, -1], [0, 1]]
    >>> reconstruction_error(fit(X), X, k=1)
    0.5
    """
    misses = np.asarray(X) - pca.reconstruct(pca.transform(X, k))
    return float(np.sum(misses**2, axis=-1).mean())


def discarded_variance(pca: PCA, k: int) -> float:
    """The sum of the eigenvalues after the first k.

    >>> from pca_math import fit
    >>> round(discarded_variance(fit([[-2, 0], [2, 0], [0, -1], [0, 1]]), k=1), 12)
    0.5
    """
    return float(pca.eigenvalues[how_many(k, len(pca.eigenvalues)) :].sum())
