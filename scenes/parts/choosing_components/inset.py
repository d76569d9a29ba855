"""A labelled inset that shows a small window of a chart."""

import numpy as np

from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number
from scenes.parts.plane import Chart
from scenes.parts.shapes import Areas, Segments, rectangles
from scenes.parts.text import Text


class Inset:
    """The window reaches `half` either way from `centre`. Draw in it with `view`."""

    def __init__(self, chart: Chart, box: Box, centre: Number, half: Number) -> None:
        self.centre, self.half = centre, half

        def corners() -> np.ndarray:
            return np.array([centre() - half(), centre() + half()])

        self.view = Chart(box, lambda: corners()[:, 0], lambda: corners()[:, 1])
        frame = rectangles(box[:2], box[2:])
        self.parts: list[Live] = [
            Areas(SCREEN, frame, "background", 1),
            Areas(SCREEN, frame, "ink", 0, 3, layer=4),
            Areas(chart, lambda: rectangles(*corners()), "ink", 0, 3),
            Segments(SCREEN, chart.at(lambda: corners()[(1, 0), (0, 1)]), box[::3], "muted", 2),
            Text("magnified", (box.right, box.top + 0.27), "muted", SMALL, "right"),
        ]
