"""The measures of the frame, in Manim's units, and of text, in pixels at 1080p."""

from typing import NamedTuple

PIXEL = 8 / 1080


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom


FRAME = Box(-64 / 9, -4, 64 / 9, 4)
CAPTION_TOP = -3.1
STAGE = Box(-7, CAPTION_TOP, 7, 3.92)

# Panels leave room below and to their left for tick labels.
LEFT_PANEL = Box(-6.3, -2.65, 0.1, 3.75)
RIGHT_PANEL = Box(1.0, -2.65, 6.8, 3.75)
WIDE_PANEL = Box(-6.3, -2.65, 6.8, 3.75)

# Font sizes. A capital is 0.683 of the size, so SMALL stands 30 px high and TICK 22.5.
CAPITAL = 0.683
TICK, SMALL, BODY, LARGE = 33, 44, 58, 78
