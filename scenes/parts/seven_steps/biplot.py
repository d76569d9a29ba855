"""Loadings as named arrows over the scores."""

import numpy as np
from scipy.optimize import isotonic_regression

import pca_math
from pca_math import Array
from pca_math.formatting import significant
from scenes.parts.backing import Backing
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.plane import Plane, round_ticks
from scenes.parts.shapes import Arrows, Segments
from scenes.parts.text import Text

GAP = 0.2  # between the names and the dots, and the names and the edge
LEAST_ROOM = 6  # between the two columns of names
PITCH = 0.5  # between names
CORNER, FREE_CORNER = 0.69, 0.3  # left empty; only the top right corner has no words in it


class Biplot:
    """For `plane`, once it has zoomed to `reach` about `centre` in `box`.

    The names stand in a column on either side, and the dots and arrows fit between them.
    """

    def __init__(
        self, plane: Plane, scores: Array, loadings: Array, names: list[Text], box: Box
    ) -> None:
        self.box = box
        self.names, self.sides = names, np.where(loadings[:, 0] > 0, 1, -1)
        self.widths = np.array([name.bounds().width for name in names])
        left, right = (self.widths[self.sides == side].max(initial=0) for side in (-1, 1))
        room, middle = box.width - 4 * GAP - left - right, box.centre[0] + (left - right) / 2

        def reach_for(points: Array) -> float:
            wide = np.ptp(points[:, 0]) * box.height / 2 / room
            return max(1.08 * np.abs(points[:, 1]).max(), wide) or 1

        longest = pca_math.length(loadings).max() or 1
        factor = round_ticks(0, 0.88 * reach_for(scores) / longest, 8)[-1]
        drawn = np.vstack([scores, factor * loadings, (0, 0)])
        self.reach = reach_for(drawn)
        scale, (low, high) = box.height / 2 / self.reach, np.sort(drawn[:, 0])[[0, -1]]
        self.centre = (low + high) / 2 - (middle - box.centre[0]) / scale, 0
        half = GAP + max(scale * (high - low), min(room, LEAST_ROOM)) / 2
        self.columns = middle + self.sides * half
        self.tips = Plane(box, self.reach, self.centre, grid=False)().to_screen(factor * loadings)
        self.backings = [Backing(name) for name in names]
        self.arrows = Arrows(plane, factor * loadings, "ink", 5)
        self.leaders = Segments(SCREEN, self.tips, self.tips, "muted", 2, dashed=True)
        corner = box.left + 0.12, box.bottom + 0.28
        self.scale = Text(f"loadings $times$ {significant(factor, 2)}", corner, "e", SMALL, "left")

    def arrange(self) -> None:
        """Put the right-aligned names level with their arrows' tips, as nearly as they fit."""
        ends = np.column_stack([self.columns, self.tips[:, 1]])
        for side in np.unique(self.sides):
            high = self.box.top - (FREE_CORNER if side > 0 else CORNER)
            rows = self.sides == side
            ends[rows, 1] = _parted(self.tips[rows, 1], self.box.bottom + CORNER, high)
        for name, (x, y), shift in zip(
            self.names, ends, self.widths * (self.sides > 0), strict=True
        ):
            name.put(at=(x + shift, y))
        self.leaders.put(ends=ends - np.outer(self.sides, (0.1, 0)))


def _parted(heights: Array, low: float, high: float) -> Array:
    """The nearest heights that are a line apart, in the same order."""
    order = np.argsort(heights)
    gaps = min(PITCH, (high - low) / max(len(heights) - 1, 1)) * np.arange(len(heights))
    nearest = isotonic_regression(heights[order] - gaps).x
    return (np.clip(nearest, low, high - gaps[-1]) + gaps)[np.argsort(order)]
