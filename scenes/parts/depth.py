"""Parts that make depth readable in a `Space`: glass surfaces, fading lines and a floor.

Everything here is translucent, so the order of painting hardly matters. Pieces of one shade
share a path, which keeps a mesh as quick to draw as a few polygons.
"""

from functools import partial

import numpy as np

from pca_math.arrays import Array
from scenes.parts.frame import SMALL
from scenes.parts.lens import Lens
from scenes.parts.live import Live, Property, ease, now
from scenes.parts.shapes import Arrows, Shape, closed, straight
from scenes.parts.space import Space
from scenes.parts.text import Text

_LINE_SHADES, _FACET_SHADES = 10, 28


class Threads(Shape):
    """Lines through points, like `Curve`, that fade and thin where their `strength` is below 1.

    `strength` has a value for each point.
    """

    layer = 2

    def __init__(
        self,
        view: Property,
        points: Property,
        strength: Property,
        colour: Property = "ink",
        width: Property = 3,
        **more: Property,
    ) -> None:
        super().__init__(
            view=view, points=points, strength=strength, colour=colour, width=width, **more
        )

    def draw(
        self, view: Lens, points: Array, strength: Array, colour: Array, width: float, growth: float
    ) -> None:
        screen, whole = view.to_screen(points), self.visibility
        starts, ends = screen[..., :-1, :], screen[..., 1:, :]
        count = starts.shape[-2]
        shades = np.round((strength[..., :-1] + strength[..., 1:]) / 2 * _LINE_SHADES)
        shades = shades * (np.arange(count) < ease(growth) * count)
        for shade in np.unique(shades[shades > 0]):
            chosen, share = shades == shade, shade / _LINE_SHADES
            self.visibility = whole * share
            pieces = straight(*view.clip(starts[chosen], ends[chosen]))
            self.paint(pieces, colour, width=width * (0.5 + 0.5 * share))
        self.visibility = whole

    def joints(self, on_screen: bool = False) -> Array:
        """The start of each painted piece, in no particular order."""
        return self._read(self.outline()[::4], on_screen)


class Surface(Shape):
    """A sheet of tinted glass through a grid of points: denser where it is seen at a slant.

    `tint` scales the density of each facet, and the grid's shape is (rows, columns, 3).
    """

    layer = 1

    def __init__(
        self,
        space: Space,
        grid: Property,
        colour: Property = "ink",
        fill: Property = 0.3,
        tint: Property = 1,
        **more: Property,
    ) -> None:
        super().__init__(view=space, grid=grid, colour=colour, fill=fill, tint=tint, **more)

    def draw(
        self, view: Lens, grid: Array, colour: Array, fill: float, tint: Array, growth: float
    ) -> None:
        quads = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
        normals = np.cross(quads[:, :, 2] - quads[:, :, 0], quads[:, :, 3] - quads[:, :, 1])
        towards = np.cross(*view.matrix.T)
        sizes = np.linalg.norm(normals, axis=-1) * np.linalg.norm(towards)
        facing = normals @ towards / np.maximum(sizes, 1e-300)
        shades = np.round(tint * (1 - 0.65 * np.abs(facing)) * _FACET_SHADES)
        screen = np.clip(view.to_screen(quads), view.box[:2], view.box[2:])
        # Within one path overlaps would not add up, so fronts and backs are painted apart.
        shades = np.copysign(shades, facing)
        for shade in np.unique(shades[shades != 0]):
            density = fill * ease(growth) * abs(shade) / _FACET_SHADES
            self.paint(closed(screen[shades == shade]), colour, fill=density)


def lattice(across: Array, along: Array) -> Array:
    """Every pair of the two coordinates, as a grid of shape (rows, columns, 2)."""
    return np.stack(np.meshgrid(across, along, indexing="ij"), axis=-1)


def vignette(points: Array, reach: float) -> Array:
    """A strength for `Threads`: full near the vertical axis, and nothing from `reach` outwards."""
    return ease(2.2 * (1 - np.hypot(points[..., 0], points[..., 1]) / reach))


def floor(space: Space, step: float, reach: float, **more: Property) -> Threads:
    """A grid at height zero that melts away towards its rim."""
    count = np.ceil(reach / step)
    lines = lattice(step * np.arange(-count, count + 1), np.linspace(-reach, reach, 25))
    lines = np.concatenate([lines, lines[..., ::-1]])
    look = {"colour": "muted", "width": 2, "opacity": 0.3, "layer": 0} | more
    return Threads(space, lines, vignette(lines, reach), **look)


def compass(space: Space, at: Property, size: Property, names: str = "xyz") -> list[Live]:
    """Three small named arrows that turn with a space, to show which way its axes point."""
    angles = {name: partial(space.value, name) for name in ("azimuth", "elevation", "roll")}
    view = Space(at, size, **angles)

    def place(axis: Array) -> Array:
        tip = view().to_screen(axis)
        away = tip - view().origin
        return tip + 0.24 * away / max(np.hypot(*away), 1e-9)

    labels = zip(names, np.eye(3), strict=True)
    return [
        Arrows(view, np.eye(3), "muted", 3.5),
        *(Text(f"${name}$", partial(place, axis), "muted", SMALL) for name, axis in labels),
    ]


def loop(
    space: Space, points: Property, colour: Property, width: Property, **more: Property
) -> Threads:
    """A curve that is bold where it is near and faint where it runs behind."""

    def strength() -> Array:
        flat = now(points)[..., :2]
        ahead = flat @ space.basis()[2, :2] / np.abs(flat).max()
        return np.clip(1 + 0.65 * ahead, 0, 1)

    return Threads(space, points, strength, colour, width, **more)
