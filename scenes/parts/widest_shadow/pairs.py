"""Distances between pairs of points, and between their shadows on a line."""

import numpy as np

import pca_math
from pca_math import Array
from scenes.parts.frame import SMALL, Box
from scenes.parts.live import Live, Property, now
from scenes.parts.plane import Chart
from scenes.parts.shapes import Curve, Dots, Lines, Segments
from scenes.parts.text import Text

MOST_DRAWN = 400


def every_pair(points: Array) -> Array:
    """The two ends of each pair."""
    return points[np.column_stack(np.triu_indices(len(points), 1))]


def distances(pairs: Array, e: Array) -> Array:
    """For each pair, the distance between its points and that between their shadows."""
    gaps = pairs[..., 1, :] - pairs[..., 0, :]
    return np.stack([pca_math.length(gaps), np.abs(pca_math.scores_along(gaps, e))], axis=-1)


def span(view: Property, ends: Array, e: Property) -> list[Live]:
    """Two points and their shadows, each joined."""

    def feet() -> Array:
        return pca_math.feet_on(ends, now(e))

    return [
        Dots(view, ends, "data", 12, layer=5),
        Dots(view, feet, "e", 10, layer=5),
        Curve(view, ends, "data", 6, layer=4),
        Curve(view, feet, "e", 9, layer=4),
        Segments(view, ends, feet, "residual", 3),
    ]


class PairChart:
    """A dot for each of some pairs. It lies on the diagonal if the shadow loses no distance."""

    def __init__(self, box: Box, points: Array, e: Property) -> None:
        self.pairs = np.random.RandomState(0).permutation(every_pair(points))[:MOST_DRAWN]
        apart = distances(self.pairs, now(e))[:, 0]
        self.longest = self.pairs[apart.argmax()]
        far = (0, 1.04 * apart.max())
        chart = Chart(box, far, far)
        radius = 4.5 if len(apart) > 50 else 8
        self.dots = Dots(chart, lambda: distances(self.pairs, now(e)), "e", radius, opacity=0.8)
        slant = float(np.degrees(np.arctan2(box.height, box.width)))
        self.frame: list[Live] = [
            chart,
            Lines(chart, (1, 1), "muted", dashed=True),
            Text("nothing lost", np.add(box.centre, (-0.3, 0.35)), "muted", SMALL, angle=slant),
            Text("distance between two points", (box.centre[0], box.bottom - 0.45), "data", SMALL),
            Text("distance between shadows", (box.left, box.top + 0.35), "e", SMALL, "left"),
            Dots(chart, lambda: distances(self.longest, now(e)), "ink", 11, layer=4),
        ]
