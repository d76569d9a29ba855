"""Kernel PCA: PCA in a larger space that is reached only through dot products."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import EPSILON, Array, Frozen, as_rows, floats, how_many
from pca_math.classify import squared_distances
from pca_math.eigen import sorted_eigenpairs
from pca_math.errors import DataError


def lift(X: ArrayLike) -> Array:
    """Add the squared distance from the origin as a new column. A plane can then part rings.

    >>> lift([[1, 2]])
    array([[1., 2., 5.]])
    """
    X = floats(as_rows(X, at_least=1))
    return np.column_stack([X, np.sum(X**2, axis=1)])


def rbf_kernel(A: ArrayLike, B: ArrayLike, gamma: float) -> Array:
    """The similarity exp(−γ‖a − b‖²) of each row of A (down) to each row of B (across).

    >>> rbf_kernel([[0]], [[0], [1]], gamma=1).round(3)
    array([[1.   , 0.368]])
    """
    if not 0 < gamma < np.inf:
        raise DataError(f"γ must be a finite number above 0, not {gamma}.")
    return np.exp(-gamma * squared_distances(A, B))


def centre_gram(K: ArrayLike, column_means: ArrayLike | None = None) -> Array:
    """The dot products that the lifted points would have if their mean were the origin.

    For rows of new points, pass the column means of the training points' Gram matrix.

    >>> centre_gram([[1, 0], [0, 1]]).tolist()
    [[0.5, -0.5], [-0.5, 0.5]]
    """
    K = floats(K)
    shifted = K - (K.mean(axis=0) if column_means is None else floats(column_means))
    return shifted - shifted.mean(axis=1, keepdims=True)


@dataclass(frozen=True, eq=False)
class KernelPCA(Frozen):
    """The immutable result of `fit_kernel_pca`."""

    points: Array
    """The training rows, which every new point is compared with."""
    gamma: float
    """The kernel's γ: the larger it is, the smaller each point's neighbourhood."""
    column_means: Array
    """The column means of the Gram matrix before centring."""
    eigenvalues: Array
    """The leading eigenvalues of the centred Gram matrix, not divided by n."""
    vectors: Array
    """Its unit eigenvectors as rows, with one entry for each training row."""

    @property
    def variances(self) -> Array:
        """The variance of each component's scores."""
        return self.eigenvalues / len(self.points)

    @property
    def scores(self) -> Array:
        """The training rows' scores, a column for each component."""
        return self.vectors.T * np.sqrt(self.eigenvalues)

    def transform(self, X: ArrayLike, k: int | None = None) -> Array:
        """The scores of one new row, or of a table, from its similarity to the training rows."""
        k = how_many(k, len(self.eigenvalues))
        similarity = centre_gram(rbf_kernel(X, self.points, self.gamma), self.column_means)
        scores = similarity @ self.vectors[:k].T / np.sqrt(self.eigenvalues[:k])
        return scores[0] if np.ndim(X) == 1 else scores


def fit_kernel_pca(X: ArrayLike, gamma: float, k: int = 2) -> KernelPCA:
    """The first k components under the RBF kernel: eigenvectors of the centred Gram matrix.

    >>> fit_kernel_pca([[0], [0], [9], [9]], gamma=1, k=1).scores.round(3).ravel()
    array([ 0.707,  0.707, -0.707, -0.707])
    """
    X = floats(as_rows(X))
    k = how_many(k, len(X) - 1)
    gram = rbf_kernel(X, X, gamma)
    centred = centre_gram(gram)
    values, vectors = sorted_eigenpairs((centred + centred.T) / 2)
    usable = int(np.sum(values > 16 * len(X) * EPSILON))
    if usable < k:
        raise DataError(f"With γ = {gamma:g}, {usable} components have any variance, not {k}.")
    return KernelPCA(X, gamma, gram.mean(axis=0), values[:k], vectors[:k])
