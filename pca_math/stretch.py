"""A symmetric 2×2 matrix as two stretches at right angles, applied any number of times."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array, Frozen, floats
from pca_math.eigen import sorted_eigenpairs
from pca_math.vectors import angle_between_lines, unit


@dataclass(frozen=True, eq=False)
class Stretch(Frozen):
    """Multiplication by Σᵗ, on an arrow's two parts: along e₁, and a quarter turn on from it.

    Working on the parts keeps an arrow on e₂ exactly there, however many steps are taken.

    >>> stretch = Stretch.of([[4, 0], [0, 1]])
    >>> stretch.stretched([1, 3], 1).tolist(), stretch.turned([1, 3], 1).tolist()
    ([4.0, 3.0], [0.8, 0.6])
    >>> stretch.turned([0, 1], 5000).tolist(), stretch.steps_to_settle([1, 3], 45)
    ([0.0, 1.0], 1)
    """

    factors: Array
    """λ₁ and λ₂, both positive."""
    first: Array
    """The unit eigenvector e₁."""

    @classmethod
    def of(cls, S: ArrayLike) -> "Stretch":
        """The stretch that a positive definite matrix makes."""
        values, vectors = sorted_eigenpairs(S)
        return cls(values, vectors[0])

    @property
    def axes(self) -> Array:
        """Rows e₁ and its quarter turn: `v @ axes.T` gives parts, and `parts @ axes` gives v."""
        x, y = self.first
        return np.array([[x, y], [-y, x]])

    @property
    def ratio(self) -> float:
        """λ₁/λ₂: one step divides the tangent of an arrow's angle from e₁ by this."""
        return float(self.factors[0] / self.factors[1])

    def stretched(self, parts: ArrayLike, steps: ArrayLike) -> Array:
        """The parts after multiplying `steps` times, which need not be a whole number."""
        return floats(parts) * self.factors ** floats(steps)[..., None]

    def turned(self, parts: ArrayLike, steps: ArrayLike) -> Array:
        """The same, rescaled to length 1."""
        shrink = np.maximum(self.ratio ** -floats(steps), 1e-300)
        return unit(floats(parts) * np.stack([np.ones_like(shrink), shrink], axis=-1))

    def angle_after(self, parts: ArrayLike, steps: ArrayLike) -> Array:
        """How many degrees the arrow then is from the line of e₁."""
        return np.asarray(angle_between_lines(self.turned(parts, steps), (1, 0)))

    def steps_to_settle(self, parts: ArrayLike, within: float) -> int:
        """The fewest steps that bring every arrow within so many degrees of the line of e₁."""
        along, across = np.abs(floats(parts)).T
        excess = np.max(across / along) / np.tan(np.radians(within))
        return max(0, int(np.ceil(np.log(excess) / np.log(self.ratio))))
