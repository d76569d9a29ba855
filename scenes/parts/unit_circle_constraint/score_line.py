"""The scores on a number line across the stage, with their mean square standing on it."""

from collections.abc import Callable

import numpy as np

import pca_math
from pca_math import Array, Cloud
from pca_math.formatting import significant
from scenes.parts.frame import LARGE, SMALL, Box
from scenes.parts.live import Live, Number, ease
from scenes.parts.plane import Chart, round_ticks
from scenes.parts.shapes import Areas, Dots, Lines, Segments, rectangles
from scenes.parts.text import Text
from scenes.parts.typeset import literal

ROOM = Box(-6.9, -2.9, 6.9, 3.0)
LEVEL = -2.2  # of the line
TILE = 1.7  # the most that the square's side may be, before e is stretched
LONGEST = 3  # e is stretched to this length


class ScoreLine:
    """The scale is fixed, and suits the direction `stretched`, along which e will be lengthened."""

    def __init__(self, cloud: Cloud, e: Callable[[], Array], stretched: Array) -> None:
        self.cloud, self.e = cloud, e
        self.side = float(np.sqrt(pca_math.quadratic_form(cloud.covariance, stretched)))
        self.scale = scale = min(TILE / self.side, 0.95 * ROOM.right / cloud.radius)
        reach = ROOM.right / scale
        heights = (np.array([ROOM.bottom, ROOM.top]) - LEVEL) / scale
        self.view = view = Chart(ROOM, (-reach, reach), heights)

        step = round_ticks(0, reach, 3)[1]
        ticks = np.array([(k * step, 0) for k in range(-2, 3) if abs(k) * step < 0.88 * reach])
        self.rule: list[Live] = [
            Lines(view, (1, 0), "muted"),
            Segments(view, ticks, ticks - (0, 0.32 / scale), "muted"),
            *(
                Text(literal(significant(tick[0], 1)), view.at(tick, (0, -0.62)), "muted", SMALL)
                for tick in ticks
            ),
        ]
        self.square = Areas(view, self.mean_square, "e", 0.25, 5)

    def scores(self) -> Array:
        return np.outer(pca_math.scores_along(self.cloud.shown, self.e()), (1, 0))

    def variance(self) -> float:
        return pca_math.projected_variance(self.cloud.centred, self.e())

    def mean_square(self) -> Array:
        return rectangles((0, 0), np.full(2, np.sqrt(self.variance())))

    def every_square(self) -> Areas:
        sides = np.abs(self.scores()[:, [0, 0]])
        return Areas(self.view, rectangles((0, 0), sides), "e", 0, 1.5, opacity=0.55)

    def ghosts(self) -> Dots:
        """Where the scores are now, to stay behind under the line."""
        return Dots(self.view, self.scores() - (0, 0.2 / self.scale), "muted", 4.5)

    def tiles(self, length: Number) -> list[Live]:
        """The square before the stretch, and the copies of it that the growing square covers."""

        def seams() -> Array:
            marks = np.minimum(np.arange(1, LONGEST), length())
            upright = np.array([[(mark, 0), (mark, length())] for mark in marks])
            return self.side * np.concatenate([upright, upright[..., ::-1]])

        def name(cell: tuple[int, ...]) -> Text:
            return Text(
                "$V$",
                self.view.at(self.side * np.add(cell, 0.5)),
                size=LARGE * np.clip(self.side * self.scale, 0.55, 1),
                opacity=lambda: ease((length() - max(cell) - 0.7) / 0.3),
            )

        return [
            Areas(self.view, rectangles((0, 0), (self.side, self.side)), "e", 0.3),
            Segments(self.view, lambda: seams()[:, 0], lambda: seams()[:, 1], "e", 2.5),
            *map(name, np.ndindex(LONGEST, LONGEST)),
        ]
