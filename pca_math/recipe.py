"""The seven steps of PCA on any table."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, Frozen, as_new_rows, how_many, read_only
from pca_math.compress import compress
from pca_math.errors import DataError
from pca_math.pca import PCA, fit
from pca_math.table import Table
from pca_math.vectors import length

MOST_COLUMNS = 20


@dataclass(frozen=True, eq=False)
class Recipe(Frozen):
    """The result of each step. Everything is learnt from the training rows, dividing by n.

    1. Standardise, or only centre: `prepare`.
    2. Form the covariance matrix: `matrix`.
    3. Find its eigenpairs: `unsorted_eigenvalues`.
    4. Sort them: `pca`.
    5. Choose k: `k`, `share` and `pca.components_for`.
    6. Build `W`.
    7. Project: `project`, `scores` and `test_scores`.

    >>> recipe = Recipe(Table([[1, 10], [2, 30], [3, 20]], ("a", "b")), keep=1)
    >>> recipe.matrix().round(9).tolist(), round(recipe.share, 9), recipe.scores.shape
    ([[1.0, 0.5], [0.5, 1.0]], 0.75, (3, 1))
    """

    train: Table
    """The rows to learn from: the whole table if there is no split."""
    test: Table | None = None
    """Rows held back. They reuse the training mean, scale and W."""
    standardize: bool = True
    """Whether step 1 divides each column by its standard deviation."""
    keep: int | None = None
    """How many components to keep. By default two, if there are two."""

    def __post_init__(self) -> None:
        if self.test is not None and self.test.names != self.train.names:
            raise DataError("The test table must have the same columns as the training table.")
        how_many(self.keep, min(self.train.n - 1, self.train.d))

    @cached_property
    def pca(self) -> PCA:
        """The mean, the scale and the sorted eigenpairs."""
        return fit(self.train.values, standardize=self.standardize)

    def prepare(self, rows: ArrayLike) -> Array:
        """One row or several, less the training mean and over the training scale."""
        return (as_new_rows(rows, self.train.d) - self.pca.mean) / self.pca.scale

    def correlation(self, size: int = MOST_COLUMNS) -> Array:
        """The correlation matrix of the first `size` columns. The rest is never formed."""
        _, R = compress(self.train.values[:, :size])
        lengths = length(R.T)
        R = R / np.where(lengths > 0, lengths, 1)
        return (R.T @ R).clip(-1, 1)

    def matrix(self, size: int = MOST_COLUMNS) -> Array:
        """The covariance of the first `size` prepared columns: if standardised, `correlation`."""
        if self.standardize:
            return self.correlation(size)
        _, R = compress(self.train.values[:, :size])
        return R.T @ R / self.train.n

    @property
    def unsorted_eigenvalues(self) -> Array:
        """The eigenvalues in the order in which `numpy.linalg.eigh` gives them: smallest first."""
        return self.pca.eigenvalues[::-1]

    @property
    def k(self) -> int:
        """How many components are kept."""
        return self.keep or min(2, len(self.pca.components))

    @property
    def share(self) -> float:
        """The share of the variance that they hold."""
        return float(self.pca.cumulative[self.k - 1])

    @property
    def W(self) -> Array:
        """The d×k matrix with the kept components as its columns."""
        return self.pca.components[: self.k].T

    @property
    def loadings(self) -> Array:
        """W with each column times √λ. If standardised, the columns' correlations with scores."""
        return self.W * np.sqrt(self.pca.eigenvalues[: self.k])

    def heaviest_columns(self, component: int, count: int = 3) -> list[int]:
        """The columns that weigh most in a component, heaviest first. All count from 0."""
        weights = np.abs(self.pca.components[component]).round(12)  # ties go to the first column
        return np.argsort(-weights, kind="stable")[:count].tolist()

    def project(self, rows: ArrayLike) -> Array:
        """x′ = xW for one prepared row or several, given in their original units."""
        return self.pca.transform(rows, self.k)

    @cached_property
    def scores(self) -> Array:
        """The training rows, projected."""
        return read_only(self.project(self.train.values))

    @cached_property
    def test_scores(self) -> Array:
        """The test rows, projected. It has no rows if there is no split."""
        return read_only(
            np.empty((0, self.k)) if self.test is None else self.project(self.test.values)
        )
