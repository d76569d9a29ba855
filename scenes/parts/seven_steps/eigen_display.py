"""Eigenvectors as shaded columns, beside their eigenvalues as bars."""

import numpy as np
from manim import Animation

from pca_math import PCA, Array
from pca_math.formatting import percent
from scenes.parts.bars import bars, staircase
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, Property, now, together
from scenes.parts.pixels import Tiles, cell_centres, full_range
from scenes.parts.plane import Chart
from scenes.parts.shapes import Areas, Lines, rectangles
from scenes.parts.text import Text


class EigenDisplay:
    """The first `m` pairs, with `rows` weights each. They start smallest first."""

    def __init__(self, pca: PCA, m: int, rows: int, grid: Box, side: Box) -> None:
        self.weights = full_range(pca.components[:m, :rows])
        self.grid, self.order = Number(grid), Number(np.arange(m)[::-1, None])
        self.vectors = Tiles(self.weights, self.centres, self.size, "data")
        self.frames = Areas(SCREEN, self._frames, "muted", 0.1, 2, layer=2, opacity=0.7)
        places = (0.5, m + 0.5)
        self.scree = Chart(side, places, (0, 1), {j + 1: str(j + 1) for j in range(m)})
        self.shares = Chart(
            lambda: self.scree.value("box"), places, (0, 1), {}, {0: "0", 1: percent(1, 0)}
        )
        self.heights = pca.eigenvalues[:m] / pca.eigenvalues[0]
        self._backwards = np.arange(m, 0, -1)
        self.bars = Areas(self.scree, bars(np.zeros(m), places=self._backwards), "muted", 0.9)
        self.stairs = staircase(pca.cumulative[:m])

    def centres(self) -> Array:
        """Of each weight's tile, with every vector at its present place in the order."""
        box = Box(*self.grid())
        first = cell_centres(self.weights.shape[::-1], box)[:, 0]
        return first + self.order()[..., None] * (box.width / len(self.weights), 0)

    def size(self) -> Array:
        box, (m, rows) = Box(*self.grid()), self.weights.shape
        return np.array([0.76 * box.width / m, 0.96 * box.height / rows])

    def _frames(self) -> Array:
        centres, half = self.centres(), self.size() * (-0.5, 0.5)
        return rectangles(centres[:, 0] + half, centres[:, -1] - half)

    def pair(self, place: Property) -> list[Areas]:
        """Outlines round the vector and the bar at one place, counted from 0."""

        def column() -> Array:
            box = Box(*self.grid())
            left, right = box.left + box.width / len(self.weights) * (now(place) + np.arange(2))
            return rectangles((left, box.bottom - 0.04), (right, box.top + 0.04))

        def bar() -> Array:
            height = np.interp(now(place), np.arange(len(self.heights)), self.heights[::-1])
            return bars([height], places=now(place) + 1)

        return [Areas(SCREEN, column, "e", 0, 5, layer=5), Areas(self.scree, bar, "e", 1, layer=2)]

    def move(self, chart: Box, grid: Box, run_time: float) -> Animation:
        return together(self.scree.to(box=chart), self.grid.go(grid), run_time=run_time)

    def rise(self, run_time: float) -> Animation:
        unsorted = bars(self.heights, places=self._backwards)
        return self.bars.to(corners=unsorted, lag=0.4, run_time=run_time)

    def sort(self, run_time: float) -> Animation:
        return together(
            self.order.to(number=np.arange(len(self.weights))[:, None], lag=0.6),
            self.bars.to(corners=bars(self.heights), lag=0.6),
            run_time=run_time,
        )

    def further(self, k: int, share: float, target: float, needed: int) -> list[Live]:
        """A higher level, and the further bars that it would take, as far as they are drawn."""
        # The words go above the new level, under it or under both, wherever there is room.
        height = share if target > 0.75 and target - share < 0.14 else target
        lift = -0.3 if target > 0.75 else 0.3
        words = f"{percent(target, 0)} takes $k = {needed}$"
        at = self.scree.at((len(self.stairs) + 0.5, height), (0, lift))
        extra = self.stairs[k:needed]
        return [
            Lines(self.scree, (1, 0), "ink", 2, through=(0, target), dashed=True),
            *([Areas(self.scree, extra, "ink", 0, 5, layer=2)] if len(extra) else []),
            Text(words, at, "ink", SMALL, "right"),
        ]

    def first_stairs(self, k: int) -> list[Areas]:
        """The first k bars of the staircase, in their components' colours."""
        parts = (slice(1), "pc1"), (slice(1, 2), "pc2"), (slice(2, k), "ink")
        return [Areas(self.scree, self.stairs[part], tint, 1, layer=2) for part, tint in parts[:k]]
