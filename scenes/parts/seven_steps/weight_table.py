"""The first columns of W, written out beside the names of a table's columns."""

import numpy as np

from pca_math.arrays import Array
from pca_math.formatting import number
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, Property, now
from scenes.parts.pixels import cell_centres
from scenes.parts.shapes import Areas, rectangles
from scenes.parts.text import Readout, Text

WIDTH = 1.4


class WeightTable:
    """It starts at the left of the box. Moving `indent` makes room for a row of data."""

    def __init__(self, W: Array, box: Box) -> None:
        self.indent, self.line = Number(0), Number(0)
        self.box = box._replace(right=box.left + WIDTH * W.shape[1])
        self.pitch = box.height / len(W)
        self.cell = np.array([WIDTH - 0.1, 0.96 * self.pitch])
        self._cells = cell_centres(W.shape, self.box).swapaxes(0, 1)
        self.decimals = decimals = 2 if np.abs(W).max() > 0.1 else 3
        self.numbers = [
            Readout("", number(weight, decimals), self.at(x + 0.5, y), "ink", SMALL, str, "right")
            for weight, (x, y) in zip(W.T.ravel(), self._cells.reshape(-1, 2), strict=True)
        ]
        self.parts: list[Live] = [
            Text(f"$e{j + 1}$", self.at(x, box.top + 0.24), size=SMALL)
            for j, x in enumerate(self._cells[:, 0, 0])
        ]
        self.parts += self.numbers
        self.band = outline(
            lambda: (-7.02, box.top - self.pitch * self.line()),
            lambda: (self.box.right + self.indent(), box.top - self.pitch * (self.line() + 1)),
        )

    def at(self, x: float, y: float) -> Property:
        return lambda: (x + self.indent(), y)

    def centres(self) -> Array:
        return np.add(self._cells, (self.indent(), 0))


def outline(corner: Property, opposite: Property) -> Areas:
    """A frame that picks out part of a table."""
    return Areas(SCREEN, lambda: rectangles(now(corner), now(opposite)), "e", 0, 4, layer=5)
