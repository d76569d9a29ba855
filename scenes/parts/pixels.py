"""Images and matrices, drawn as shaded squares: one path for each shade, not for each square."""

import numpy as np

from pca_math.arrays import Array
from scenes.parts.colours import rgb
from scenes.parts.frame import Box
from scenes.parts.live import Live, Property, stagger
from scenes.parts.shapes import closed, rectangles

LEVELS = 16


class _Shaded(Live):
    layer = 1

    def shade(
        self, levels: Array, lows: Array, highs: Array, colour: Array, negative_colour: Array
    ) -> None:
        curves = closed(rectangles(lows, highs))
        self._signs = {}
        for level in np.unique(levels[levels != 0]):
            self._signs[self._painted] = np.sign(level)
            tint = colour if level > 0 else negative_colour
            self.paint(curves[levels == level], tint, fill=abs(level) / LEVELS)

    def painted(self) -> Array:
        """A row for each painted rectangle: left, bottom, right, top and the value shown."""
        rows = [np.zeros((0, 5))]
        for index, sign in self._signs.items():
            leaf = self._leaves[index]
            corners = leaf.points[:, :2].reshape(-1, 16, 2)
            shades = np.full(len(corners), sign * leaf.fill_rgbas[0, 3] / (self.visibility or 1))
            rows.append(np.c_[corners.min(axis=1), corners.max(axis=1), shades])
        return np.concatenate(rows)


class Pixels(_Shaded):
    """A grid of values from −1 to 1, centred on the screen at `at` and `side` units high.

    Cells are `stretch` times as wide as they are high, and the share `gap` of each is left empty.
    `backing` is the opacity of a plate behind them, which shows where the zeros are.
    """

    def __init__(
        self,
        values: Property,
        at: Property,
        side: Property,
        colour: Property = "ink",
        negative_colour: Property = "residual",
        gap: Property = 0.06,
        stretch: Property = 1,
        backing: Property = 0.45,
        **more: Property,
    ) -> None:
        colours = {"colour": colour, "negative_colour": negative_colour}
        more |= {"gap": gap, "stretch": stretch, "backing": backing}
        super().__init__(values=values, at=at, side=side, **colours, **more)

    def box(self) -> Box:
        rows, columns = np.shape(self.value("values"))
        half = self.value("side") / 2 * np.array([self.value("stretch") * columns / rows, 1])
        return Box(*self.value("at") - half, *self.value("at") + half)

    def draw(
        self, values: Array, gap: float, backing: float, growth: float, **more: Property
    ) -> None:
        box, (rows, columns) = self.box(), np.shape(values)
        levels = _levels(values * stagger(growth, rows, 0.7)[:, None])
        # Where squares touch, equal neighbours in a row are drawn as one rectangle.
        starts = np.ones(levels.shape, dtype=bool)
        if not gap:
            starts[:, 1:] = levels[:, 1:] != levels[:, :-1]
        first = np.flatnonzero(starts)
        row, column = np.divmod(first, columns)
        lengths = np.diff(first, append=levels.size)
        cell, corner = np.array([box.width / columns, -box.height / rows]), (box.left, box.top)
        lows = corner + cell * (np.c_[column, row] + gap / 2)
        highs = corner + cell * (np.c_[column + lengths, row + 1] - gap / 2)
        plate = closed(rectangles(box[:2], box[2:]))
        self.paint(plate, rgb("grid"), fill=backing * min(1, 4 * growth))
        self.shade(levels.flat[first], lows, highs, more["colour"], more["negative_colour"])

    def shades(self) -> Array:
        """The values that the painted squares show, to within half a level."""
        box, shades = self.box(), np.zeros(np.shape(self.value("values")))
        painted = self.painted()
        across = np.round((painted[:, [0, 2]] - box.left) / box.width * shades.shape[1])
        down = np.round((box.top - painted[:, 3]) / box.height * len(shades))
        # Each rectangle raises its row where it starts and lowers it again where it ends.
        steps = np.pad(shades, ((0, 0), (0, 1)))
        np.add.at(steps, (down.astype(int)[:, None], across.astype(int)), painted[:, 4:] * (1, -1))
        return steps.cumsum(axis=1)[:, :-1]


class Tiles(_Shaded):
    """Shaded rectangles that move freely: a value and a screen centre for each, and one `size`."""

    def __init__(
        self,
        values: Property,
        centres: Property,
        size: Property,
        colour: Property = "ink",
        negative_colour: Property = "residual",
        **more: Property,
    ) -> None:
        colours = {"colour": colour, "negative_colour": negative_colour}
        super().__init__(values=values, centres=centres, size=size, **colours, **more)

    def draw(
        self, values: Array, centres: Array, size: Array, growth: float, **colours: Array
    ) -> None:
        grown = stagger(growth, len(centres), 0.7).reshape(-1, *[1] * (np.ndim(centres) - 1))
        half = grown * size / 2
        lows, highs = (centres - half).reshape(-1, 2), (centres + half).reshape(-1, 2)
        self.shade(_levels(values).ravel(), lows, highs, **colours)

    def shades_at(self, places: Array) -> Array:
        """The value painted at each of these screen points."""
        painted, points = self.painted(), np.reshape(places, (-1, 1, 2))
        inside = ((painted[:, :2] <= points) & (points <= painted[:, 2:4])).all(axis=-1)
        return (inside @ painted[:, 4]).reshape(np.shape(places)[:-1])


def cell_centres(shape: tuple[int, ...], box: Box) -> Array:
    """The centres of a grid that fills the box, row by row from the top."""
    rows, columns = np.indices(shape) + 0.5
    x, y = box.left + columns * box.width / shape[1], box.top - rows * box.height / shape[0]
    return np.stack([x, y], axis=-1)


def full_range(values: Array) -> Array:
    """Values scaled so that the largest in size gets the full shade."""
    return values / (np.abs(values).max() or 1)


def mosaic(images: Array, across: int, margin: int = 1) -> Array:
    """Equal images as one, in rows of `across`, with blank pixels round each."""
    padded = np.pad(images, ((0, 0), (margin, margin), (margin, margin)))
    _, height, width = padded.shape
    return padded.reshape(-1, across, height, width).swapaxes(1, 2).reshape(-1, across * width)


def _levels(values: Array) -> Array:
    return np.round(np.clip(values, -1, 1) * LEVELS).astype(int)
