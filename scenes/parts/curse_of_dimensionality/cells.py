"""Points in a cube of equal cells, which can be pressed into a square or a line."""

from itertools import product

import numpy as np

from pca_math.arrays import Array
from scenes.parts.live import Live, Number, Property
from scenes.parts.shapes import Segments
from scenes.parts.space import Space

LINE, SQUARE, CUBE = np.array([1, 0.15, 0]), np.array([1.0, 1, 0]), np.ones(3)


class Cells:
    """The unit cube about the origin. `extent` is its size along each axis."""

    def __init__(self, space: Space, bins: int) -> None:
        self.extent, self.space, self.bins = Number(CUBE), space, bins
        cuts = np.linspace(0, 1, bins + 1)
        edges = np.array(
            [
                np.roll([(0, a, b), (1, a, b)], axis, axis=1)
                for axis, a, b in product(range(3), cuts, cuts)
            ]
        )
        inner = (edges[:, 0] > 0) & (edges[:, 0] < 1)

        def lines(chosen: Property, width: float, opacity: Property) -> Segments:
            starts, ends = edges[chosen].swapaxes(0, 1)
            ends_now = (lambda: self.place(starts)), (lambda: self.place(ends))
            return Segments(space, *ends_now, "muted", width, opacity=opacity)

        self._outer = edges[~inner.any(axis=1)]
        self.frame = lines(~inner.any(axis=1), 3.5, 1)
        # A wall shows only as far as its axis has opened.
        self.walls: list[Live] = [
            lines(inner[:, 0] & ~inner[:, 1:].any(axis=1), 2.5, 0.8),
            lines(inner[:, 1] & ~inner[:, 2], 2.5, lambda: 0.8 * self.opened(1)),
            lines(inner[:, 2], 2, lambda: 0.5 * self.opened(2)),
        ]

    def opened(self, axis: int) -> float:
        return (self.extent()[axis] - LINE[axis]) / (1 - LINE[axis])

    def outline_around(self, point: Array) -> Segments:
        """The edges of the cell that holds this point, in the whole cube."""
        edges = (self._outer + np.floor(point * self.bins)) / self.bins - 0.5
        return Segments(self.space, edges[:, 0], edges[:, 1], "e", 5, layer=4)

    def place(self, points: Array) -> Array:
        return (points - 0.5) * self.extent()


def sheet(knobs: Array) -> Array:
    """A curved surface inside the unit cube about the origin, for two knobs from −1 to 1."""
    u, v = knobs[..., 0], knobs[..., 1]
    return np.stack([0.47 * u, 0.35 * v, 0.26 * np.sin(2.8 * u) + 0.08 * v], axis=-1)
