"""The scores of two classes on a number line, with a smoothed histogram above each."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from manim import Animation

import pca_math
from pca_math import Array
from pca_math.arrays import Labels
from scenes.parts.frame import Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Property, now, together
from scenes.parts.plane import Chart
from scenes.parts.shapes import Areas, Arrows, Dots, Lines, Segments

SMOOTHING = 0.5  # the width of each point's bump, in its class's standard deviations


class Hills:
    """Each class has a row of dots under the line and a hill over it."""

    def __init__(self, chart: Chart, scores: Property, codes: Labels) -> None:
        self.chart, self.scores, self.codes = chart, scores, codes
        low, high = chart.value("x_range")
        self.grid = np.linspace(low, high, 161)
        self.axis = Lines(chart, (1, 0), "muted")
        self.rows = [partial(self._row, code) for code in (0, 1)]
        self.dots = [Dots(chart, self.rows[code], code, 5, opacity=0.8) for code in (0, 1)]
        self.hills = [
            Areas(chart, partial(self._hill, k) if callable(scores) else self._hill(k), k, 0.35, 3)
            for k in (0, 1)
        ]

    def gather(self, places: Sequence[Property], run_time: float) -> Animation:
        """Fly each class's dots from these places on the screen to their scores."""
        flights = [
            dots.put(view=SCREEN, points=start).to(points=self.chart.at(row), lag=0.4)
            for dots, start, row in zip(self.dots, places, self.rows, strict=True)
        ]
        return together(*flights, run_time=run_time)

    def _scores(self, code: int) -> Array:
        return now(self.scores)[self.codes == code]

    def _row(self, code: int) -> Array:
        scores = self._scores(code)
        return np.c_[scores, np.full(len(scores), -0.1 - 0.1 * code)]

    def _bump_width(self, scores: Array) -> float:
        return SMOOTHING * scores.std()

    def _hill(self, code: int) -> Array:
        """Both hills are drawn equally tall: only their places and widths mean anything."""
        scores = self._scores(code)
        bumps = np.exp(-(((self.grid[:, None] - scores) / self._bump_width(scores)) ** 2) / 2)
        heights = bumps.sum(axis=1)
        top = np.c_[self.grid, heights / heights.max()]
        return np.vstack([(self.grid[0], 0), top, (self.grid[-1], 0)])


class ClassShadows(Hills):
    """`gap` spans the two means, and `widths` reach a standard deviation either side of each."""

    def __init__(self, box: Box, points: Array, codes: Labels, e: Property) -> None:
        reach = 1.05 * pca_math.length(points).max()
        chart = Chart(box, (-reach, reach), (-0.3, 1.25), opacity=0)
        super().__init__(chart, lambda: pca_math.scores_along(points, now(e)), codes)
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
            for code in (0, 1)
        ]

    def _means(self, height: float) -> Array:
        return np.array([(self._scores(code).mean(), height) for code in (0, 1)])

    def _marks(self, code: int, steps: tuple[int, int]) -> Array:
        scores = self._scores(code)
        return np.array([(scores.mean() + k * scores.std(), 0.45 + 0.14 * code) for k in steps])
