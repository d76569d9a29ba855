"""A few of a cloud's points written out as rows, each wired to its dot."""

from collections.abc import Callable
from functools import partial

import numpy as np

import pca_math
from pca_math import Array, Cloud
from pca_math.formatting import number, significant
from scenes.parts.frame import SMALL
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Property, now
from scenes.parts.plane import Plane, axis_name
from scenes.parts.shapes import Dots, Segments
from scenes.parts.text import Readout, Text

LEFT, EDGES = 0.75, (2.5, 4.5, 6.7)  # numbers end at the edges
WIDTH = 1.85  # of a heading
HEADING, HEIGHTS, FOOTING = 3.35, (2.3, 1.5, 0.7, -0.1, -0.9), -2.5


class PointTable:
    """Two columns on the right of the stage, and room for a third. `offset` moves every point."""

    def __init__(self, plane: Plane, cloud: Cloud, offset: Property = (0, 0)) -> None:
        along = np.argsort(pca_math.scores_along(cloud.shown, cloud.pca.components[0]))
        picks = np.unique(along[np.linspace(0, len(along) - 1, len(HEIGHTS)).astype(int)])
        self.picks = picks[np.argsort(-cloud.shown[picks, 1], kind="stable")]
        self.points = lambda: cloud.shown[self.picks] + now(offset)
        self.heights = HEIGHTS[: len(picks)]
        plain = cloud.radius >= 0.5 and cloud.radius + np.abs(now(offset)).max() < 100
        self.size = 64 if plain else SMALL
        self.form: Callable[[float], str] = number if plain else partial(significant, digits=3)
        self.cells = [
            [self.cell(lambda i=i, j=j: self.points()[i, j], j, y, "data") for j in (0, 1)]
            for i, y in enumerate(self.heights)
        ]
        # Names that would be cut short are set smaller first, as they may differ only at the end.
        names = [axis_name(name, WIDTH) for name in cloud.names]
        roomy = names == [axis_name(name, WIDTH * SMALL / self.size) for name in cloud.names]
        self.heading_size = self.size if roomy else SMALL
        self.frame: list[Live] = [self.heading(name, j, "ink") for j, name in enumerate(names)]
        self.frame.append(Segments(SCREEN, (LEFT, 2.85), (EDGES[2], 2.85), "muted", 2))
        self.rows = [cell for row in self.cells for cell in row]
        self.more = Text("$dots.v$", (EDGES[0] + 0.55, -1.55), "muted")
        self.more.put(opacity=float(cloud.n > len(picks)))
        self.marks = Dots(plane, self.points, "ink", 11, layer=5)
        starts = [(LEFT - 0.1, y) for y in self.heights]
        self.wires = Segments(SCREEN, starts, plane.at(self.points), "muted", 2, opacity=0.7)
        self.parts = [*self.frame, *self.rows, self.more, self.marks]

    def heading(self, source: str, column: int, colour: str) -> Text:
        return Text(source, (EDGES[column], HEADING), colour, self.heading_size, "right")

    def cell(self, value: Property, column: int, y: float, colour: str) -> Readout:
        return Readout("", value, (EDGES[column], y), colour, self.size, self.form, "right")

    def scores(self, e: Property) -> list[Readout]:
        """The third column: each point's score along a direction."""

        def along() -> Array:
            return pca_math.scores_along(self.points(), now(e))

        return [self.cell(lambda i=i: along()[i], 2, y, "e") for i, y in enumerate(self.heights)]
