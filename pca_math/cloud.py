"""A cloud of points in the plane: what the two-dimensional scenes are about."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pca_math import moments
from pca_math.arrays import EPSILON, Array, Frozen, as_rows, floats, read_only
from pca_math.errors import DataError
from pca_math.pca import PCA, fit
from pca_math.vectors import length

MOST_SHOWN = 300
WIDEST_ASPECT = 10
"""On equal axes, a cloud looks like a line if one column spreads this many times the other."""


@dataclass(frozen=True, eq=False)
class Cloud(Frozen):
    """An immutable cloud of 2D points. Every statistic uses all of them and divides by n.

    >>> cloud = Cloud([[1, 3], [3, 2], [2, -2]])
    >>> cloud.n, cloud.mean
    (3, array([2., 1.]))
    """

    points: Array
    """One row for each point."""
    names: tuple[str, str] = ("x₁", "x₂")
    """What the two columns are called."""
    standardised: bool = False
    """Whether `points` holds standardised columns in place of the original ones."""

    def __post_init__(self) -> None:
        points = floats(as_rows(self.points))
        if points.shape[1] != 2 or len(self.names) != 2:
            raise DataError(
                f"A cloud needs 2 columns and 2 names, not {points.shape[1]} and {len(self.names)}."
            )
        object.__setattr__(self, "points", points)
        object.__setattr__(self, "names", tuple(self.names))
        super().__post_init__()

    @classmethod
    def from_columns(cls, points: ArrayLike, names: Sequence[str]) -> "Cloud":
        """A cloud from any two columns, standardised only if it would otherwise draw as a line.

        Columns that are constant, collinear or tied, to within rounding, are refused.

        >>> Cloud.from_columns([[1, 300], [3, 200], [2, -200]], ["kg", "mm"]).standardised
        True
        """
        given = as_rows(points, at_least=3)
        cloud = cls(given, tuple(names))  # type: ignore[arg-type]
        rounding = _relative_rounding(cloud, given.dtype)
        pair = "Columns {!r} and {!r}".format(*cloud.names)
        if np.sqrt(fit(given, standardize=True).eigenvalues[1]) <= rounding:
            raise DataError(
                f"{pair} are exactly collinear: the points lie on one line, "
                "so there is no second direction."
            )
        spreads = moments.spread(given)
        if spreads.max() > WIDEST_ASPECT * spreads.min():
            cloud = cls(moments.standardise(given), cloud.names, standardised=True)
        first, second = cloud.pca.ratios
        if first - second <= rounding:
            raise DataError(
                f"{pair} are exactly tied{' once standardised' if cloud.standardised else ''}: "
                "every direction has the same variance, so there is no first direction."
            )
        return cloud

    @property
    def n(self) -> int:
        """The number of points."""
        return len(self.points)

    @property
    def mean(self) -> Array:
        """The mean point."""
        return self.pca.mean

    @cached_property
    def centred(self) -> Array:
        """The points with their mean moved to the origin."""
        return read_only(moments.centre(self.points))

    @cached_property
    def covariance(self) -> Array:
        """The 2×2 matrix Σ."""
        return read_only(moments.covariance(self.points))

    @cached_property
    def pca(self) -> PCA:
        """The principal components."""
        return fit(self.points)

    @cached_property
    def shown(self) -> Array:
        """The centred points to draw: all of them up to 300, or else a seeded sample of 300."""
        if self.n <= MOST_SHOWN:
            return self.centred
        chosen = np.random.RandomState(0).choice(self.n, MOST_SHOWN, replace=False)
        return read_only(self.centred[np.sort(chosen)])

    @cached_property
    def radius(self) -> float:
        """The largest distance of a shown point from the mean."""
        return float(length(self.shown).max())


def _relative_rounding(cloud: Cloud, dtype: np.dtype) -> float:
    """How far rounding may have moved the points, in standard deviations.

    It grows with the distance from the origin, and allows for a spreadsheet's 15 digits.
    """
    precision = max(16 * EPSILON, float(np.finfo(dtype).eps) if dtype.kind == "f" else 0)
    errors = precision * np.abs(cloud.points).max(axis=0)
    spreads = moments.spread(cloud.points)
    for name, size, error in zip(cloud.names, spreads, errors, strict=True):
        if size <= error:
            raise DataError(
                f"Column {name!r} is constant: the points lie on one line, "
                "so there is no second direction."
            )
    return float(np.sum(errors / spreads))
