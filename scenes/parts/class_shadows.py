"""The scores of two classes on a number line, with a smoothed histogram above each."""

from collections.abc import Sequence
from functools import partial

import numpy as np

import pca_math
from pca_math import Array
from scenes.parts.frame import Box
from scenes.parts.live import Property, now
from scenes.parts.plane import Chart
from scenes.parts.shapes import Areas, Arrows, Dots, Lines, Segments

SMOOTHING = 0.5  # the width of each point's bump, in its class's standard deviations


class ClassShadows:
    """`gap` spans the two means, and `widths` reach a standard deviation either side of each."""

    def __init__(self, box: Box, groups: Sequence[Array], e: Property) -> None:
        self.groups, self.e = groups, e
        reach = 1.05 * max(pca_math.length(group).max() for group in groups)
        self.grid = np.linspace(-reach, reach, 161)
        self.chart = chart = Chart(box, (-reach, reach), (-0.3, 1.25), opacity=0)
        codes = range(len(groups))
        self.axis = Lines(chart, (1, 0), "muted")
        self.rows = [partial(self._row, code) for code in codes]
        self.dots = [Dots(chart, self.rows[code], code, 5, opacity=0.8) for code in codes]
        self.hills = [Areas(chart, partial(self._hill, code), code, 0.35, 3) for code in codes]
        self.stalks = Segments(chart, lambda: self._means(0), lambda: self._means(1.2), width=2)
        self.gap = Arrows(
            chart, lambda: self._means(1.12), "ink", 6, lambda: self._means(1.12).mean(axis=0)
        )
        self.widths = [
            Arrows(
                chart,
                partial(self._marks, code, (-1, 1)),
                "residual",
                6,
                partial(self._marks, code, (0, 0)),
            )
            for code in codes
        ]

    def _scores(self, code: int) -> Array:
        return pca_math.scores_along(self.groups[code], now(self.e))

    def _row(self, code: int) -> Array:
        scores = self._scores(code)
        return np.c_[scores, np.full(len(scores), -0.1 - 0.1 * code)]

    def _means(self, height: float) -> Array:
        return np.array([(self._scores(code).mean(), height) for code in (0, 1)])

    def _marks(self, code: int, steps: tuple[int, int]) -> Array:
        scores = self._scores(code)
        return np.array([(scores.mean() + k * scores.std(), 0.45 + 0.14 * code) for k in steps])

    def _hill(self, code: int) -> Array:
        """Both hills are drawn equally tall: only their places and widths mean anything."""
        scores = self._scores(code)
        bumps = np.exp(-(((self.grid[:, None] - scores) / (SMOOTHING * scores.std())) ** 2) / 2)
        heights = bumps.sum(axis=1)
        top = np.c_[self.grid, heights / heights.max()]
        return np.vstack([(self.grid[0], 0), top, (self.grid[-1], 0)])
