"""A patch of background that keeps lines from striking through words."""

import numpy as np

from pca_math.arrays import Array
from scenes.parts.colours import rgb
from scenes.parts.live import Live
from scenes.parts.shapes import closed, rectangles
from scenes.parts.text import Text

_MARGIN = 0.06


class Backing(Live):
    """Lies over lines but under dots and arrows, so it hides no data.

    It moves and fades with its text, but must join and leave the scene itself.
    """

    layer = 2.5

    def __init__(self, text: Text) -> None:
        super().__init__(box=text.bounds, opacity=lambda: text.refresh().visibility)

    def draw(self, box: Array, growth: float) -> None:
        corners = rectangles(np.subtract(box[:2], _MARGIN), np.add(box[2:], _MARGIN))
        self.paint(closed(corners), rgb("background"), fill=1)
