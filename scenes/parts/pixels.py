"""A small image or a matrix, drawn as a grid of squares."""

import numpy as np

from pca_math.arrays import Array
from scenes.parts.live import Live, Property, ease
from scenes.parts.shapes import closed, rectangles

LEVELS = 24


class Pixels(Live):
    """Values from −1 to 1 as squares, centred on the screen at `at` and `side` units high."""

    layer = 1

    def __init__(
        self,
        values: Property,
        at: Property,
        side: Property,
        colour: Property = "ink",
        negative_colour: Property = "residual",
        **more: Property,
    ) -> None:
        super().__init__(
            values=values, at=at, side=side, colour=colour, negative_colour=negative_colour, **more
        )

    def draw(
        self,
        values: Array,
        at: Array,
        side: float,
        colour: Array,
        negative_colour: Array,
        growth: float,
    ) -> None:
        levels = np.round(np.clip(values, -1, 1) * LEVELS).astype(int)
        rows, columns = np.indices(levels.shape)
        cell = side / len(levels)
        offsets = np.stack([columns - columns.mean(), rows.mean() - rows], axis=-1)
        centres = np.asarray(at) + cell * offsets
        half = 0.47 * cell * ease(growth)
        self._cells = centres
        self._signs = []
        # One path per shade is far quicker than one per square.
        for level in np.unique(levels[levels != 0]):
            chosen = centres[levels == level]
            squares = closed(rectangles(chosen - half, chosen + half))
            self.paint(squares, colour if level > 0 else negative_colour, fill=abs(level) / LEVELS)
            self._signs.append(np.sign(level))

    def shades(self) -> Array:
        """The values that the painted squares show, to within half a level."""
        shades = np.zeros(self._cells.shape[:2])
        for leaf, sign in zip(self._leaves, self._signs, strict=False):
            centres = leaf.points[:, :2].reshape(-1, 16, 2).mean(axis=1)
            columns = np.abs(centres[:, :1] - self._cells[0, :, 0]).argmin(axis=1)
            rows = np.abs(centres[:, 1:] - self._cells[:, 0, 1]).argmin(axis=1)
            shades[rows, columns] = sign * leaf.fill_rgbas[0, 3] / max(self.visibility, 1e-12)
        return shades
