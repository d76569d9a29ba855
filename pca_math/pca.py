"""Principal component analysis: `fit` and its result."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, Frozen, as_new_rows, as_rows, divisor, floats, how_many
from pca_math.compress import BLOCK_VALUES, compress
from pca_math.eigen import conventional_signs
from pca_math.errors import DataError
from pca_math.vectors import length


@dataclass(frozen=True, eq=False)
class PCA(Frozen):
    """The immutable result of `fit`. It has min(n − 1, d) components.

    >>> pca = fit([[-2, 0], [2, 0], [0, -1], [0, 1]])
    >>> pca.ratios
    array([0.8, 0.2])
    >>> pca.transform([3, 1], k=1)
    array([3.])
    >>> pca.reconstruct([3])
    array([3., 0.])
    >>> pca.components_for(0.9)
    2
    """

    mean: Array
    """The mean of each column."""
    scale: Array
    """What each centred column is divided by: 1, or its standard deviation if standardised."""
    eigenvalues: Array
    """The variance along each component, largest first."""
    components: Array
    """Unit rows, each with its largest entry positive (see `conventional_signs` for ties)."""

    @property
    def ratios(self) -> Array:
        """Each component's share of the total variance."""
        relative = self.eigenvalues / self.eigenvalues[0]
        return relative / relative.sum()

    @property
    def cumulative(self) -> Array:
        """The share held by the first 1, 2, 3… components. The last is exactly 1."""
        running = np.cumsum(self.ratios)
        return running / running[-1]

    @property
    def loadings(self) -> Array:
        """A column for each component: the component times √λ."""
        return self.components.T * np.sqrt(self.eigenvalues)

    def transform(self, X: ArrayLike, k: int | None = None) -> Array:
        """The scores of one row, or of a table, on the first k components (by default all)."""
        W = self.components[: how_many(k, len(self.components))].T
        X = as_new_rows(X, len(self.mean))
        # A large table goes a block at a time, so that it is never copied whole.
        blocks = np.array_split(X, 1 + X.size // BLOCK_VALUES) if X.ndim == 2 else [X]
        return np.concatenate([(block - self.mean) / self.scale @ W for block in blocks])

    def reconstruct(self, scores: ArrayLike) -> Array:
        """Rebuild rows, in the original units, from their scores on the first few components."""
        k = how_many(np.atleast_1d(floats(scores)).shape[-1], len(self.components))
        return as_new_rows(scores, k) @ self.components[:k] * self.scale + self.mean

    def components_for(self, share: float) -> int:
        """The smallest k whose components hold at least this share of the variance."""
        if not 0 < share <= 1:
            raise DataError(f"The share must be above 0 and at most 1, not {share}.")
        rounding = 1e-14  # so that four of five equal components do reach 80%
        return int(np.searchsorted(self.cumulative, share - rounding)) + 1


def fit(X: ArrayLike, ddof: int = 0, standardize: bool = False) -> PCA:
    """Find the principal components of a table whose rows are samples.

    The answer is that of `sorted_eigenpairs(covariance(X))`, but it comes from the singular
    values s of the centred data, λ = s²/n, which keeps small eigenvalues accurate. Where
    eigenvalues are tied, any perpendicular directions in their plane are equally right.

    Args:
        X: n rows by d columns of finite numbers. It is never altered.
        ddof: Variances divide by n − ddof. The course uses 0 and scikit-learn uses 1.
        standardize: Divide each column by its standard deviation, with the same `ddof`, which
            gives the eigenvalues of the correlation matrix. A constant column stays at zero.

    >>> pca = fit([[1, 2], [2, 4], [3, 6]], ddof=1)
    >>> pca.eigenvalues.round(9), pca.components[0].round(3)
    (array([5., 0.]), array([0.447, 0.894]))
    """
    X = as_rows(X)
    n, d = X.shape
    root_n = np.sqrt(divisor(n, ddof))
    with np.errstate(over="ignore", invalid="ignore"):
        mean, R = compress(X)
        deviations = length(R.T) / root_n
    _check_spread(deviations, standardize)
    scale = np.where(deviations > 0, deviations, 1) if standardize else np.ones(d)
    # Taking the widest columns first keeps the narrow ones accurate when units differ greatly.
    order = np.argsort(-deviations / scale, kind="stable")
    singular_values, directions = _right_singular_pairs((R / scale).take(order, axis=1))
    k = min(n - 1, d)
    components = conventional_signs(directions[:k].take(np.argsort(order), axis=1))
    return PCA(mean, scale, (singular_values[:k] / root_n) ** 2, components)


def _right_singular_pairs(R: Array) -> tuple[Array, Array]:
    """The singular values of R, and its right singular vectors as rows."""
    if len(R) < R.shape[1]:  # LAPACK is much quicker on a tall matrix than on a wide one
        columns, values, _ = np.linalg.svd(R.T, full_matrices=False)
        return values, columns.T
    _, values, rows = np.linalg.svd(R, full_matrices=False)
    return values, rows


def _check_spread(deviations: Array, standardize: bool) -> None:
    """Refuse data whose variance is zero, or beyond what floating point can hold."""
    widest = int(deviations.argmax())
    size = deviations[widest]
    if size == 0:
        raise DataError("The data has no variance: every row is the same.")
    if not np.isfinite(size) or not (standardize or 1e-150 < size < 1e150):
        raise DataError(
            f"The variance of column {widest + 1} is too {'small' if size < 1 else 'large'} "
            "for floating point: change its units."
        )
