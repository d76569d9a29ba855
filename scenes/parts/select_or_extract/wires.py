"""Wires from a table's columns to new columns, each as thick as its weight."""

import numpy as np

from pca_math.arrays import Array
from scenes.parts.frame import PIXEL
from scenes.parts.live import Live, Property, ease

FULL_WIDTH = 20


class Wires(Live):
    """From each of the screen points `starts` to one `end`."""

    layer = 2

    def __init__(self, starts: Array, end: Property, weights: Property, colour: Property) -> None:
        super().__init__(starts=starts, end=end, weights=weights, colour=colour)

    def draw(self, starts: Array, end: Array, weights: Array, colour: Array, growth: float) -> None:
        self.visibility *= 0.85
        for start, weight in zip(starts, weights, strict=True):
            tip = start + ease(growth) * (end - start)
            bend = np.array([(tip[0] - start[0]) / 2, 0])
            curve = np.array([start, start + bend, tip - bend, tip])
            self.paint(curve, colour, width=FULL_WIDTH * abs(weight))

    def thicknesses(self) -> Array:
        """The size of the weight that each wire shows."""
        return np.array([leaf.stroke_width for leaf in self._leaves]) / (100 * PIXEL * FULL_WIDTH)
