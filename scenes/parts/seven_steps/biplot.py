"""Loadings as named arrows over the scores."""

import numpy as np
from scipy.optimize import isotonic_regression

import pca_math
from pca_math import Array
from pca_math.formatting import significant
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.plane import Plane, round_ticks
from scenes.parts.shapes import Arrows, Segments
from scenes.parts.text import Text

BOX = Box(-6.4, -2.65, 6.8, 3.75)
NEAREST, GAP = 3.0, 0.15  # of the names from the middle, and from the dots and the edge
LOW, HIGH, PITCH = -1.9, 2.95, 0.5


class Biplot:
    """For `plane`, once it has zoomed to `reach` in `BOX`."""

    def __init__(self, plane: Plane, scores: Array, loadings: Array) -> None:
        across, up = np.abs(scores).max(axis=0)
        self.reach = 1.08 * max(up, across * BOX.height / BOX.width) or 1
        lens = Plane(BOX, self.reach, grid=False)()
        factor = round_ticks(0, 0.88 * self.reach / (pca_math.length(loadings).max() or 1), 8)[-1]
        self.tips = lens.to_screen(factor * loadings)
        self.dots_end = across * lens.axes[0][0]
        self.arrows = Arrows(plane, factor * loadings, "ink", 5)
        self.leaders = Segments(SCREEN, self.tips, self.tips, "muted", 2, dashed=True)
        corner = BOX.left + 0.12, BOX.bottom + 0.28
        self.scale = Text(f"loadings $times$ {significant(factor, 2)}", corner, "e", SMALL, "left")

    def arrange(self, names: list[Text]) -> None:
        """Put right-aligned names in a column on either side, clear of the dots if they fit."""
        widths, middle = np.array([name.bounds().width for name in names]), BOX.centre[0]
        sides, ends = np.where(self.tips[:, 0] > middle, 1, -1), self.tips.copy()
        for side in np.unique(sides):
            rows = np.flatnonzero(sides == side)
            apart = min(max(self.dots_end + GAP, NEAREST), BOX.width / 2 - GAP - widths[rows].max())
            ends[rows, 0], ends[rows, 1] = middle + side * apart, _parted(self.tips[rows, 1])
        for name, (x, y), width, side in zip(names, ends, widths, sides, strict=True):
            name.put(at=(x + width * (side > 0), y))
        self.leaders.put(ends=ends - np.outer(sides, (0.1, 0)))


def _parted(heights: Array) -> Array:
    """The nearest heights that are a line apart, in the same order."""
    order = np.argsort(heights)
    gaps = min(PITCH, (HIGH - LOW) / max(len(heights) - 1, 1)) * np.arange(len(heights))
    nearest = isotonic_regression(heights[order] - gaps).x
    return (np.clip(nearest, LOW, HIGH - gaps[-1]) + gaps)[np.argsort(order)]
