"""Linear discriminant analysis: the directions that part the classes best."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, Frozen, Numbers, as_new_rows, how_many
from pca_math.classify import by_class
from pca_math.eigen import conventional_signs
from pca_math.errors import DataError
from pca_math.moments import centre, mean_of
from pca_math.pca import fit
from pca_math.projection import quadratic_form
from pca_math.svd import rank, whiten
from pca_math.vectors import unit


def within_scatter(X: ArrayLike, labels: ArrayLike) -> Array:
    """The pooled scatter: the sum, over all rows, of (x − m)(x − m)ᵀ about its class's mean m.

    >>> within_scatter([[0], [2], [10], [12]], [0, 0, 1, 1])
    array([[4.]])
    """
    residuals = _within(X, labels)
    return residuals.T @ residuals


def between_scatter(X: ArrayLike, labels: ArrayLike) -> Array:
    """The scatter of the class means about the overall mean, each weighted by its class's size.

    >>> between_scatter([[0], [2], [10], [12]], [0, 0, 1, 1]).round(9)
    array([[100.]])
    """
    offsets = _between(X, labels)
    return offsets.T @ offsets


def fisher_ratio(X: ArrayLike, labels: ArrayLike, e: ArrayLike) -> Numbers:
    """Between-class over within-class scatter along e, or along each row of e.

    >>> print(fisher_ratio([[0], [2], [10], [12]], [0, 0, 1, 1], [1]).round(9))
    25.0
    """
    within = np.sum((_within(X, labels) @ unit(e).T) ** 2, axis=0)
    if np.any(within == 0):
        raise DataError("The classes have no spread along this direction, so there is no ratio.")
    return quadratic_form(between_scatter(X, labels), unit(e)) / within


@dataclass(frozen=True, eq=False)
class LDA(Frozen):
    """The immutable result of `fit_lda`. It has at most one direction fewer than the classes."""

    mean: Array
    """The mean of each column."""
    eigenvalues: Array
    """The Fisher ratio along each direction, largest first."""
    directions: Array
    """Unit rows, signed like principal components. They need not be perpendicular."""

    @property
    def ratios(self) -> Array:
        """Each direction's share of the summed Fisher ratios."""
        return self.eigenvalues / self.eigenvalues.sum()

    def transform(self, X: ArrayLike, k: int | None = None) -> Array:
        """The scores of one row, or of a table, on the first k directions (by default all)."""
        W = self.directions[: how_many(k, len(self.directions))].T
        return (as_new_rows(X, len(self.mean)) - self.mean) @ W


def fit_lda(X: ArrayLike, labels: ArrayLike) -> LDA:
    """Solve (between scatter) e = λ (within scatter) e.

    Stretch space until the classes are round, and the answer is the PCA of their means.
    Constant and duplicated columns do no harm: the search stays in the span of the data.

    >>> X = [[-9, 0], [9, 0], [0, 1], [-9, 5], [9, 5], [0, 6]]
    >>> fit_lda(X, [0, 0, 0, 1, 1, 1]).directions.round(9) + 0
    array([[0., 1.]])
    """
    classes, _ = by_class(X, labels)
    if len(classes) < 2:
        raise DataError(f"LDA needs at least 2 classes, but every row is labelled {classes[0]}.")
    pca = fit(X, standardize=True)
    span = rank(pca)
    Z = whiten(pca, X) / np.sqrt(np.size(labels))  # total scatter 1 in every direction
    to_span = (pca.components[:span] / pca.scale).T / np.sqrt(pca.eigenvalues[:span])

    _, widths, axes = np.linalg.svd(_within(Z, labels), full_matrices=False)
    if widths[-1] < 1e-10:
        raise DataError(
            "The within-class scatter is singular: along some direction the classes differ but "
            "have no spread. Use more rows, or fewer columns (PCA first, for example)."
        )
    to_round = axes.T / widths
    _, gaps, best = np.linalg.svd(_between(Z, labels) @ to_round, full_matrices=False)
    if gaps[0] < 1e-10:
        raise DataError("The classes all have the same mean, so no direction parts them.")
    k = min(len(classes) - 1, span)
    directions = unit(best[:k] @ (to_span @ to_round).T)
    return LDA(pca.mean, gaps[:k] ** 2, conventional_signs(directions))


def _within(X: ArrayLike, labels: ArrayLike) -> Array:
    return np.vstack([centre(group) for group in by_class(X, labels)[1]])


def _between(X: ArrayLike, labels: ArrayLike) -> Array:
    _, groups = by_class(centre(X), labels)
    return np.array([np.sqrt(len(group)) * mean_of(group) for group in groups])
