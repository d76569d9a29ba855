"""The map from a part's own coordinates to the screen, and clipping to a panel."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array
from scenes.parts.frame import FRAME, Box


@dataclass(frozen=True)
class Lens:
    """An affine map to the screen: where each unit vector and the origin land, and what shows.

    Calling a plane or a space gives its present lens, so either serves as a part's `view`.
    """

    axes: tuple[tuple[float, float], ...]
    origin: tuple[float, float]
    box: Box

    @cached_property
    def matrix(self) -> Array:
        return np.array(self.axes)

    def to_screen(self, points: ArrayLike) -> Array:
        """Points with fewer coordinates than the view lie where the others are zero."""
        points = np.asarray(points, dtype=float)
        return points @ self.matrix[: points.shape[-1]] + self.origin

    def from_screen(self, points: ArrayLike) -> Array:
        """The point of the view's first two axes that shows at this place."""
        return (np.asarray(points)[..., :2] - self.origin) @ np.linalg.inv(self.matrix[:2])

    def blend(self, other: "Lens", share: float) -> "Lens":
        count = min(len(self.axes), len(other.axes))
        axes = (1 - share) * self.matrix[:count] + share * other.matrix[:count]
        x, y = (1 - share) * np.array(self.origin) + share * np.array(other.origin)
        box = Box(*(1 - share) * np.array(self.box) + share * np.array(other.box))
        return Lens(tuple(map(tuple, axes)), (x, y), box)

    def sees(self, screen: Array) -> Array:
        """Which screen points are inside the panel."""
        low, high = np.array(self.box[:2]) - 1e-9, np.array(self.box[2:]) + 1e-9
        return ((screen >= low) & (screen <= high)).all(axis=-1)

    def clip(self, starts: Array, ends: Array) -> tuple[Array, Array]:
        """The parts of screen segments that lie inside the panel."""
        if self.sees(starts).all() and self.sees(ends).all():
            return starts, ends
        step = ends - starts
        slope = np.where(np.abs(step) < 1e-12, 1e-12, step)
        low = (np.array(self.box[:2]) - 1e-9 - starts) / slope
        high = (np.array(self.box[2:]) + 1e-9 - starts) / slope
        enter = np.maximum(np.minimum(low, high).max(axis=1), 0)[:, None]
        leave = np.minimum(np.maximum(low, high).min(axis=1), 1)[:, None]
        seen = (enter < leave)[:, 0]
        return (starts + enter * step)[seen], (starts + leave * step)[seen]


SCREEN = Lens(((1.0, 0.0), (0.0, 1.0)), (0.0, 0.0), FRAME)
