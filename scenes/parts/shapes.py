"""Dots, lines, arrows and areas, each one mobject drawn from an array.

The first argument is the view: a plane, a space or `SCREEN`. Any argument may be a function.
Widths and radii are pixels at 1080p. The reading methods go back from what was painted to the
view's coordinates, so tests see what the viewer sees.
"""

from typing import Any

import numpy as np

from pca_math.arrays import Array
from scenes.parts.frame import PIXEL
from scenes.parts.lens import Lens
from scenes.parts.live import Live, Property, ease, now, stagger

_THIRDS = np.linspace(0, 1, 4)[:, None]
_QUARTER = np.array([1, 1 + 0.55228j, 0.55228 + 1j, 1j])
_CIRCLE = np.outer(1j ** np.arange(4), _QUARTER).view(float).reshape(16, 2)
_DASH = 22 * PIXEL


def straight(starts: Array, ends: Array) -> Array:
    """Segments as the cubic Bézier curves that Manim draws."""
    return starts[..., None, :] + _THIRDS * (ends - starts)[..., None, :]


def closed(corners: Array) -> Array:
    """Polygons, with their corners along the last axis but one, as Bézier curves."""
    return straight(corners, np.roll(corners, -1, axis=-2))


def arc(radius: float = 1, start: float = 0, stop: float = 360, count: int = 97) -> Array:
    """Points along a circle about the origin, between two angles in degrees."""
    angles = np.radians(np.linspace(start, stop, count))
    return radius * np.column_stack([np.cos(angles), np.sin(angles)])


def rectangles(corners: Any, opposites: Any) -> Array:
    """Upright rectangles for `Areas`, from pairs of opposite corners."""
    a, b = np.broadcast_arrays(np.atleast_2d(corners), np.atleast_2d(opposites))
    return np.stack([a, np.c_[b[:, 0], a[:, 1]], b, np.c_[a[:, 0], b[:, 1]]], axis=1)


class Shape(Live):
    def _read(self, screen: Array, on_screen: bool) -> Array:
        return screen if on_screen else self.value("view").from_screen(screen)


class Dots(Shape):
    """A cloud, or a single point."""

    layer = 3

    def __init__(
        self,
        view: Property,
        points: Property,
        colour: Property = "data",
        radius: Property = 6.5,
        **more: Property,
    ) -> None:
        super().__init__(view=view, points=points, colour=colour, radius=radius, **more)

    def draw(self, view: Lens, points: Array, colour: Array, radius: Any, growth: float) -> None:
        centres = view.to_screen(np.atleast_2d(points))
        radii = np.full(len(centres), PIXEL) * radius
        if growth < 1:
            radii *= stagger(growth, len(centres), 0.7 if len(centres) > 1 else 0)
        seen = view.sees(centres) & (radii > 0)
        self.paint(centres[seen, None] + radii[seen, None, None] * _CIRCLE, colour, fill=1)

    def centres(self, on_screen: bool = False) -> Array:
        return self._read(self.outline().reshape(-1, 16, 2).mean(axis=1), on_screen)


class Segments(Shape):
    """Straight lines from each start to each end. Either may be a single point."""

    layer = 2

    def __init__(
        self,
        view: Property,
        starts: Property,
        ends: Property,
        colour: Property = "ink",
        width: Property = 3,
        dashed: bool = False,
        **more: Property,
    ) -> None:
        self.dashed = dashed
        super().__init__(view=view, starts=starts, ends=ends, colour=colour, width=width, **more)

    def draw(
        self, view: Lens, starts: Array, ends: Array, colour: Array, width: float, growth: float
    ) -> None:
        a, b = _pairs(view, starts, ends)
        self._stroke(*view.clip(a, a + ease(growth) * (b - a)), colour, width)

    def _stroke(self, a: Array, b: Array, colour: Array, width: float) -> None:
        if self.dashed and len(a):
            lengths = np.maximum(np.hypot(*(b - a).T), 1e-9)[:, None]
            marks = np.arange(0, lengths.max(), _DASH)
            along, used = (b - a)[:, None], marks < lengths
            first, last = marks / lengths, np.minimum((marks + 0.6 * _DASH) / lengths, 1)
            a, b = [(a[:, None] + share[..., None] * along)[used] for share in (first, last)]
        self.paint(straight(a, b), colour, width=width)

    def ends(self, on_screen: bool = False) -> tuple[Array, Array]:
        """The start and end of each painted piece: clipped to the panel, and dash by dash."""
        curves = self._read(self.outline().reshape(-1, 4, 2), on_screen)
        return curves[:, 0], curves[:, 3]


class Lines(Segments):
    """Endless lines along a direction, through the origin or other points."""

    def __init__(
        self,
        view: Property,
        direction: Property,
        colour: Property = "ink",
        width: Property = 3,
        through: Property = (0, 0),
        **more: Property,
    ) -> None:
        super().__init__(view, through, direction, colour, width, **more)

    def draw(
        self, view: Lens, starts: Array, ends: Array, colour: Array, width: float, growth: float
    ) -> None:
        directions = np.atleast_2d(ends)
        along = directions @ view.matrix[: directions.shape[1]]
        along = along / np.maximum(np.hypot(*along.T), 1e-300)[:, None]
        middle = view.to_screen(np.atleast_2d(starts))
        far = np.hypot(*(middle - view.box.centre).T)[:, None]
        reach = ease(growth) * (far + np.hypot(view.box.width, view.box.height) / 2)
        self._stroke(*view.clip(middle - reach * along, middle + reach * along), colour, width)


class Curve(Shape):
    """A line through points in order, or several such lines of equal length."""

    layer = 2

    def __init__(
        self,
        view: Property,
        points: Property,
        colour: Property = "ink",
        width: Property = 4,
        dashed: bool = False,
        **more: Property,
    ) -> None:
        self.dashed = dashed
        super().__init__(view=view, points=points, colour=colour, width=width, **more)

    def draw(self, view: Lens, points: Array, colour: Array, width: float, growth: float) -> None:
        screen = view.to_screen(points)
        a, b = screen[..., :-1, :], screen[..., 1:, :]
        shares = np.clip(ease(growth) * a.shape[-2] - np.arange(a.shape[-2]), 0, 1)
        used = (shares > 0) & ~(self.dashed & (np.arange(len(shares)) % 2 == 1))
        a, b = a[..., used, :], (a + shares[:, None] * (b - a))[..., used, :]
        self.paint(straight(*view.clip(a.reshape(-1, 2), b.reshape(-1, 2))), colour, width=width)

    def vertices(self, on_screen: bool = False) -> Array:
        """The painted points: the start of each piece, and the end of the last."""
        points = self.outline()
        return self._read(np.concatenate([points[::4], points[-1:]]), on_screen)


class Arrows(Shape):
    """One arrow or many. One that leaves its panel is cut at the edge and shows no head."""

    layer = 4

    def __init__(
        self,
        view: Property,
        tips: Property,
        colour: Property = "e",
        width: Property = 7,
        tails: Property = (0, 0),
        **more: Property,
    ) -> None:
        super().__init__(view=view, tips=tips, tails=tails, colour=colour, width=width, **more)

    def draw(
        self, view: Lens, tips: Array, tails: Array, colour: Array, width: float, growth: float
    ) -> None:
        a, b = _pairs(view, tails, tips)
        a, b = view.clip(a, a + ease(growth) * (b - a))
        edge = np.minimum(np.abs(b - view.box[:2]), np.abs(b - view.box[2:])).min(axis=1) < 1e-7
        lengths = np.maximum(np.hypot(*(b - a).T), 1e-12)[:, None]
        along = (b - a) / lengths
        across = along[:, ::-1] * (-1, 1)
        head = np.minimum((10 + 3.2 * width) * PIXEL, 0.6 * lengths)
        shaft = np.minimum(width * PIXEL / 2, 0.2 * head) * across
        head = head * ~edge[:, None]
        neck, wing = b - head * along, 0.4 * head * across
        corners = [b, neck + wing, neck + shaft, a + shaft, a - shaft, neck - shaft, neck - wing]
        self.paint(closed(np.stack(corners, axis=1)), colour, fill=1)

    def tips(self, on_screen: bool = False) -> Array:
        return self._read(self.outline()[::28], on_screen)

    def tails(self, on_screen: bool = False) -> Array:
        points = self.outline()
        return self._read((points[12::28] + points[16::28]) / 2, on_screen)


class Areas(Shape):
    """Filled polygons with equally many corners. If `stacked`, overlaps look denser.

    Corners beyond the panel are pulled to its edge, which clips upright rectangles exactly.
    """

    layer = 1

    def __init__(
        self,
        view: Property,
        corners: Property,
        colour: Property = "data",
        fill: Property = 0.3,
        width: Property = 0,
        stacked: bool = False,
        **more: Property,
    ) -> None:
        self.stacked = stacked
        super().__init__(view=view, corners=corners, colour=colour, fill=fill, width=width, **more)

    def draw(
        self, view: Lens, corners: Array, colour: Array, fill: float, width: float, growth: float
    ) -> None:
        screen = view.to_screen(corners)
        screen = screen.reshape(-1, *screen.shape[-2:])
        screen = screen[:, :1] + ease(growth) * (screen - screen[:, :1])
        screen = np.clip(screen, view.box[:2], view.box[2:])
        self._corner_count = screen.shape[1]
        for polygons in screen if self.stacked else [screen]:
            self.paint(closed(polygons), colour, fill=fill, width=width)

    def corners(self, on_screen: bool = False) -> Array:
        return self._read(self.outline()[::4].reshape(-1, self._corner_count, 2), on_screen)


def right_angle(
    view: Property, corner: Property, along: Property, side: float = 22, **more: Property
) -> Curve:
    """The small square that marks a right angle, between `along` and a quarter turn on from it."""

    def points() -> Array:
        edge = np.asarray(now(along), dtype=float)
        edge = edge * side * PIXEL / np.hypot(*edge @ now(view).matrix[:2])
        other = edge[::-1] * (-1, 1)
        return np.asarray(now(corner)) + np.array([edge, edge + other, other])

    style: dict[str, Property] = {"colour": "muted", "width": 2.5} | more
    return Curve(view, points, **style)


def _pairs(view: Lens, starts: Array, ends: Array) -> tuple[Array, ...]:
    return np.broadcast_arrays(*(view.to_screen(np.atleast_2d(p)) for p in (starts, ends)))
