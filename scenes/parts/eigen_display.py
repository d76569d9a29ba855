"""Eigenvectors as shaded columns, beside their eigenvalues as bars."""

import numpy as np
from manim import Animation

from pca_math import PCA
from pca_math.formatting import percent
from scenes.parts.bars import bars, staircase
from scenes.parts.frame import Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, together
from scenes.parts.pixels import Tiles, cell_centres, full_range
from scenes.parts.plane import Chart, Tick
from scenes.parts.shapes import Areas, rectangles


class EigenDisplay:
    """The first `m` pairs, with `rows` weights each. They start smallest first."""

    def __init__(self, pca: PCA, m: int, rows: int, grid: Box, side: Box) -> None:
        self.slots = cell_centres((rows, m), grid).swapaxes(0, 1)
        self.size = np.array([0.7 * grid.width / m, 0.96 * grid.height / rows])
        self.weights = full_range(pca.components[:m, :rows])
        self.vectors = Tiles(self.weights, self.slots[::-1], self.size, "data")
        corners = (
            self.slots[:, 0] + self.size * (-0.5, 0.5),
            self.slots[:, -1] + self.size * (0.5, -0.5),
        )
        self.frames: list[Live] = [
            Areas(SCREEN, rectangles(*corners), "muted", 0.1, 2, layer=2, opacity=0.7),
            *(
                Tick("centre").put(source=str(j + 1), at=(x, grid.bottom - 0.22))
                for j, x in enumerate(self.slots[:, 0, 0])
            ),
        ]
        places = (0.4, m + 0.6)
        self.scree = Chart(side, places, (0, 1), {j + 1: str(j + 1) for j in range(m)})
        self.shares = Chart(side, places, (0, 1), {}, {0: "0", 1: percent(1, 0)})
        self.heights = pca.eigenvalues[:m] / pca.eigenvalues[0]
        self._backwards = np.arange(m, 0, -1)
        self.bars = Areas(self.scree, bars(np.zeros(m), places=self._backwards), "muted", 0.9)
        self.stairs = staircase(pca.cumulative[:m])

    def rise(self, run_time: float) -> Animation:
        unsorted = bars(self.heights, places=self._backwards)
        return self.bars.to(corners=unsorted, lag=0.4, run_time=run_time)

    def sort(self, run_time: float) -> Animation:
        return together(
            self.vectors.to(centres=self.slots, lag=0.6),
            self.bars.to(corners=bars(self.heights), lag=0.6),
            run_time=run_time,
        )

    def first_stairs(self, k: int) -> list[Areas]:
        """The first k bars of the staircase, in their components' colours."""
        parts = (slice(1), "pc1"), (slice(1, 2), "pc2"), (slice(2, k), "ink")
        return [Areas(self.scree, self.stairs[part], tint, 1, layer=2) for part, tint in parts[:k]]
