"""A cloud's shadow on a line: the line, the perpendiculars and their feet."""

import pca_math
from pca_math import Array
from scenes.parts.live import Property, now
from scenes.parts.shapes import Dots, Lines, Segments


class Shadow:
    """Three parts that follow a direction, given as a unit vector or a function for one."""

    def __init__(
        self, view: Property, points: Property, direction: Property, colour: Property = "e"
    ) -> None:
        def feet() -> Array:
            return pca_math.feet_on(now(points), now(direction))

        few = len(now(points)) <= 150
        self.foot_points = feet
        self.line = Lines(view, direction, colour, width=3, opacity=0.7)
        self.drops = Segments(view, points, feet, "residual", width=2 if few else 1.2, opacity=0.6)
        self.feet = Dots(view, feet, colour, radius=5 if few else 3.5)
        self.parts = (self.line, self.drops, self.feet)
