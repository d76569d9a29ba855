"""The scores of two classes along one number line, with the cut that parts them best."""

import numpy as np

import pca_math
from pca_math import Array
from pca_math.arrays import Labels
from pca_math.formatting import number, percent
from scenes.parts.class_shadows import Hills
from scenes.parts.frame import SMALL, Box
from scenes.parts.live import Live, Property, now
from scenes.parts.plane import Chart, round_ticks
from scenes.parts.shapes import Segments
from scenes.parts.text import Readout, Text

HEIGHTS = (-0.3, 1.08)


class Strip(Hills):
    """The two classes must be equally large."""

    def __init__(self, title: str, scores: Property, codes: Labels, box: Box, reach: float) -> None:
        ticks = {x: number(x, 0 if reach > 1 else 1) for x in round_ticks(-reach, reach, 4)}
        super().__init__(Chart(box, (-reach, reach), HEIGHTS, ticks), scores, codes)
        left, right = (self.chart.at((x, HEIGHTS[1]), (0, 0.35)) for x in (-reach, reach))
        self.title = Text(title, left, size=SMALL, align="left")
        foot, top = (lambda y=y: (self._cut(), y) for y in HEIGHTS)
        self.cut = Segments(self.chart, foot, top, dashed=True, layer=4)
        self.accuracy = Readout(
            "best cut:",
            lambda: pca_math.threshold_accuracy(now(scores), codes),
            right,
            "e",
            SMALL,
            lambda share: percent(share, 0),
            "right",
        )

    @property
    def parts(self) -> list[Live]:
        return [self.chart, self.title, self.cut, self.accuracy, *self.dots, *self.hills]

    def _bump_width(self, scores: Array) -> float:
        """Narrow enough to leave open a small gap between the classes."""
        return np.ptp(self.grid) / 80

    def _cut(self) -> float:
        """Midway between the two neighbouring scores at which the classes are least mixed."""
        scores = now(self.scores)
        order = np.argsort(scores)
        lead = np.abs(np.cumsum(2 * self.codes[order] - 1))[:-1]
        return scores[order][lead.argmax() + np.arange(2)].mean()
