"""The covariance matrix as shaded cells, beside the scatter behind two of its entries."""

import numpy as np
from manim import Animation

from pca_math import Array, Recipe
from pca_math.formatting import significant
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Number, swap, together
from scenes.parts.pixels import Pixels, cell_centres, full_range
from scenes.parts.plane import Plane
from scenes.parts.seven_steps.weight_table import outline
from scenes.parts.shapes import Dots
from scenes.parts.text import Readout


class CovarianceDisplay:
    """The pairs with the largest and smallest covariance. `starts` has the dots of each column."""

    def __init__(self, recipe: Recipe, rows: Array, starts: Array, grid: Box, side: Box) -> None:
        sigma, self.rows = recipe.matrix(rows.shape[1]), rows
        self.cells = cell_centres(sigma.shape, grid)
        self.matrix = Pixels(full_range(sigma), grid.centre, grid.height, "data")
        pairs = sorted(((a, b) for a in range(len(sigma)) for b in range(a)), key=sigma.__getitem__)
        self.pairs = [pairs[-1], pairs[0]] if pairs else [(0, 0)] * 2
        self.planes, self.entries = [], []
        for a, b in self.pairs:
            names = recipe.train.names[a], recipe.train.names[b]
            self.planes.append(Plane(side, 1.4 * np.abs(rows[:, [a, b]]).max() or 1, names=names))
            entry = significant(sigma[a, b], 2) if sigma[a, b] else "0"
            place = side.left, side.top + 0.42
            self.entries.append(Readout("covariance:", entry, place, "e", SMALL, str))
        self.spot, half = Number(self.cells[self.pairs[0]]), grid.width / len(sigma) / 2
        self.cursor = outline(lambda: self.spot() - half, lambda: self.spot() + half)
        self.scatter = Dots(SCREEN, starts[self.pairs[0][0]], radius=7)

    def plot(self, pair: int, run_time: float) -> Animation:
        places = self.planes[pair].at(self.rows[:, self.pairs[pair]])
        return self.scatter.to(points=places, run_time=run_time)

    def move_on(self, run_time: float) -> Animation:
        """From the first pair to the second."""
        changes = [swap(old, new, 1) for old, new in (self.entries, self.planes)]
        cursor = self.spot.go(self.cells[self.pairs[1]])
        return together(cursor, self.plot(1, 1), *changes, run_time=run_time)
