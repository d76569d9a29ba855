"""The scores of two classes along one number line, with the cut that parts them best."""

from collections.abc import Callable

import numpy as np
from manim import Animation

import pca_math
from pca_math import Array
from pca_math.formatting import number, percent
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Property, now, together
from scenes.parts.plane import Chart, round_ticks
from scenes.parts.shapes import Dots, Segments
from scenes.parts.text import Readout, Text


class Strip:
    """Dots are scattered up and down at random, only so that they can all be seen.

    The two classes must be equally large.
    """

    def __init__(
        self, title: str, scores: Property, table: pca_math.Table, box: Box, reach: float
    ) -> None:
        self.scores, self.codes = scores, table.codes
        ticks = {x: number(x, 0 if reach > 1 else 1) for x in round_ticks(-reach, reach, 4)}
        self.chart = Chart(box, (-reach, reach), (-1, 1), ticks)
        self.title = Text(title, self.chart.at((-reach, 1), (0, 0.35)), size=SMALL, align="left")
        self.heights = np.random.RandomState(0).uniform(-0.8, 0.8, table.n)
        self.cut = Segments(
            self.chart, lambda: (self._cut(), -1), lambda: (self._cut(), 1), dashed=True, layer=4
        )
        self.accuracy = Readout(
            "best cut:",
            lambda: pca_math.threshold_accuracy(now(scores), self.codes),
            self.chart.at((reach, 1), (0, 0.35)),
            size=SMALL,
            form=lambda share: percent(share, 0),
            align="right",
        )
        self.dots: list[Dots] = []

    @property
    def parts(self) -> list[Live]:
        return [self.chart, self.title, self.cut, self.accuracy, *self.dots]

    def gather(self, places: Array, radius: float, run_time: float) -> Animation:
        """Fly copies of the points from these places on the screen to their scores."""
        self.dots = [Dots(SCREEN, places[self.codes == k], k, radius) for k in (0, 1)]
        flights = [
            dots.to(points=self.chart.at(self._spots(k)), lag=0.5)
            for k, dots in enumerate(self.dots)
        ]
        return together(*flights, run_time=run_time)

    def _spots(self, code: int) -> Callable[[], Array]:
        return lambda: np.column_stack([now(self.scores), self.heights])[self.codes == code]

    def _cut(self) -> float:
        """Midway between the two neighbouring scores at which the classes are least mixed."""
        scores = now(self.scores)
        order = np.argsort(scores)
        lead = np.abs(np.cumsum(2 * self.codes[order] - 1))[:-1]
        return scores[order][lead.argmax() + np.arange(2)].mean()
