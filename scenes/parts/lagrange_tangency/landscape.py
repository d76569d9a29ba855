"""A function drawn as heights over the unit circle: first a plane, then a valley of variance."""

import numpy as np

import pca_math
from pca_math import Array
from pca_math.formatting import number
from scenes.parts.depth import Surface, Threads, floor, lattice, loop, vignette
from scenes.parts.frame import SMALL
from scenes.parts.live import Live, Number
from scenes.parts.shapes import Arrows, Curve, Dots, Segments, arc
from scenes.parts.space import Space, raised
from scenes.parts.text import Text

RIM = arc(count=145)
PLANE_MIDDLE, PLANE_STEP = 0.98, 0.26  # the drawn height of f = 0, and of each unit of f
PEAK = 1.25  # the drawn height of the largest variance
WALL = 1.8
_SQUARE = lattice(np.linspace(-1, 1, 25), np.linspace(-1, 1, 25))
_DISC = _SQUARE * np.sqrt(1 - _SQUARE[..., ::-1] ** 2 / 2)


class Landscape:
    """`bend` takes f from slope·x (0) to xᵀΣx (1). `rise` and `wall` lift it and the cylinder."""

    def __init__(self, space: Space, slope: Array, covariance: Array) -> None:
        self.space, self.slope, self.covariance = space, slope, covariance
        self.stationary = pca_math.quadratic_on_circle(covariance)
        self.summit = self.stationary[0]
        self.roundness = np.sqrt(max(self.stationary[2].value, 0) / self.summit.value)
        self.bend, self.rise, self.wall = Number(0), Number(0), Number(0)

        self.floor = floor(space, 0.5, 2.5)
        axes = 2.5 * np.linspace(-np.eye(2), np.eye(2), 41, axis=1)
        self.axes = Threads(space, axes, vignette(axes, 2.5), "muted", 2.5, opacity=0.6, layer=0)
        self.circle = Curve(space, RIM, "ink", 4.5)
        self.surface = Surface(space, self._grid, "sigma_e", 0.75, self._tint)
        self.ribs = Curve(space, self._ribs, "sigma_e", 1.8, opacity=0.55, layer=1)
        self.cylinder: list[Live] = [
            Surface(space, self._cylinder, "ink", 0.15),
            loop(space, lambda: raised(RIM, self.wall()), "ink", 2.5, opacity=0.6),
        ]
        self.path = loop(space, lambda: self.lift(RIM), "e", 8, layer=3)
        self.solid = [self.surface, self.ribs, *self.cylinder, self.path]

    def is_plane(self) -> bool:
        return self.bend() < 0.5

    def f(self, points: Array) -> Array:
        if self.is_plane():
            return pca_math.scores_along(points, self.slope)
        return pca_math.quadratic_form(self.covariance, points)

    def gradient(self, point: Array) -> Array:
        if self.is_plane():
            return self.slope
        return pca_math.quadratic_gradient(self.covariance, point)

    def lift(self, points: Array) -> Array:
        """Points of the floor, carried up to the surface."""
        plane = PLANE_MIDDLE + PLANE_STEP * points @ self.slope
        valley = PEAK * pca_math.quadratic_form(self.covariance, points) / self.summit.value
        return raised(points, self.rise() * (plane + self.bend() * (valley - plane)))

    def straight_contours(self) -> Threads:
        """The plane's contours, half a unit of f apart, and brighter uphill."""
        levels = np.arange(-4, 4.1, 0.5)
        ends = [pca_math.linear_level_set(self.slope, level, 1.9) for level in levels]
        lines = np.array([np.linspace(start, end, 31) for start, end in ends])
        strength = vignette(lines, 1.9) * np.clip(0.6 + levels[:, None] / 6, 0.25, 1)
        return Threads(self.space, lines, strength, "sigma_e", 3, opacity=0.6, layer=1)

    def straight_contour(self, level: Number) -> Segments:
        def end(index: int) -> Array:
            return self.lift(pca_math.linear_level_set(self.slope, level(), 1.3)[index])

        return Segments(self.space, lambda: end(0), lambda: end(1), "sigma_e", 7)

    def higher_ground(self, level: Number) -> Curve:
        """The arc of the circle on which the plane is above this level."""
        top = pca_math.linear_on_circle(self.slope)[0]

        def points() -> Array:
            half = np.degrees(np.arccos(np.clip(level() / top.value, -1, 1)))
            return arc(1, top.angle - half, top.angle + half)

        return Curve(self.space, points, "e", 9, layer=3)

    def oval_contours(self, level: Number) -> tuple[Curve, Curve]:
        """The valley's contour at this level, and a faint family of others."""
        outer = pca_math.quadratic_level_set(self.covariance, self.summit.value)
        family = np.linspace(0.25, 1.5, 6)[:, None, None] * outer[::2]
        return (
            Curve(self.space, lambda: outer * np.sqrt(level() / self.summit.value), "sigma_e", 7),
            Curve(self.space, family, "sigma_e", 2, opacity=0.3, layer=1),
        )

    def stationary_marks(self, rank: int) -> tuple[Dots, Arrows, Segments, Threads]:
        """An eigenvector and its opposite: on the path, on the floor, and their shared height."""
        pair = np.array([found.point for found in self.stationary[2 * rank : 2 * rank + 2]])
        spots, colour = self.lift(pair), f"pc{rank + 1}"
        return (
            Dots(self.space, spots, colour, 16, layer=6),
            Arrows(self.space, pair, colour, 5),
            Segments(self.space, pair, spots, colour, 2.5, dashed=True),
            loop(self.space, raised(RIM, spots[0, 2]), colour, 3.5),
        )

    def ruler(self) -> list[Live]:
        """An upright scale for the plane's heights, which stays to its left."""

        def spot(level: float, out: float = 0) -> Array:
            left = -(1.85 + out) * self.space.basis()[0]
            return raised(left, self.rise() * (PLANE_MIDDLE + PLANE_STEP * level))

        def label(source: str, level: float, out: float, colour: str) -> Text:
            return Text(source, self.space.at(lambda: spot(level, out)), colour, SMALL)

        levels = (-2, 0, 2)
        return [
            Segments(
                self.space,
                lambda: [spot(-PLANE_MIDDLE / PLANE_STEP), *(spot(c, 0.04) for c in levels)],
                lambda: [spot(3), *(spot(c, -0.04) for c in levels)],
                "muted",
            ),
            *(label(number(level, 0), level, 0.2, "muted") for level in levels),
            label("$f$", 3.6, 0, "sigma_e"),
        ]

    def _grid(self) -> Array:
        start = pca_math.angle_of(self.slope)
        turn = start + self.bend() * ((self.summit.angle - start + 90) % 180 - 90)
        # The corners of a round bowl would tower over the rest, so they are trimmed.
        valley = (1.15, 1.25) * (_SQUARE + self.roundness * (_DISC - _SQUARE))
        outline = 1.3 * _SQUARE + self.bend() * (valley - 1.3 * _SQUARE)
        return self.lift(outline @ pca_math.direction([turn, turn + 90]))

    def _ribs(self) -> Array:
        """Every other row of the grid, and the two edges that join their ends."""
        grid = self._grid()
        return np.concatenate([grid[::2], grid[:, [0, -1]].swapaxes(0, 1)])

    def _tint(self) -> Array:
        """Higher ground is brighter."""
        heights = self._grid()[..., 2]
        return 0.25 + 0.4 * (heights[:-1, :-1] + heights[1:, 1:]) / 2

    def _cylinder(self) -> Array:
        return np.stack([raised(RIM[::2]), raised(RIM[::2], self.wall())])
