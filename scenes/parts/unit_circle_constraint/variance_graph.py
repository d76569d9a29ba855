"""The variance against the angle of e, and the marks that are left on that graph."""

from typing import Any

import numpy as np

import pca_math
from pca_math import Array, Cloud
from pca_math.formatting import degrees
from scenes.parts.frame import SMALL, Box
from scenes.parts.live import Live, Number
from scenes.parts.plane import Chart, Plane
from scenes.parts.shapes import Arrows, Curve, Dots, Lines, Segments
from scenes.parts.text import Readout

BOX = Box(-0.6, -2.6, 6.6, 0.1)


class VarianceGraph:
    """The pen and its trace follow `angle`."""

    def __init__(self, cloud: Cloud, angle: Number) -> None:
        self.cloud = cloud
        self.chart = chart = Chart(
            BOX,
            (0, 360),
            (0, 1.3 * cloud.pca.eigenvalues[0]),
            x_ticks={turn: f"{turn}°" for turn in range(0, 361, 90)},
            y_ticks={0: "0"},
            titles=("", "$V(theta)$"),
        )
        self.pen = Dots(chart, lambda: self.spots(angle()), "e", 10, layer=5)
        self.stem = Segments(chart, lambda: (angle(), 0), lambda: self.spots(angle()), "e")
        self.trace = Curve(chart, lambda: self.up_to(angle()), "e", 5)

    def height(self, angles: Array | float) -> Any:
        return pca_math.quadratic_form(self.cloud.covariance, pca_math.direction(angles))

    def spots(self, angles: Array | float) -> Array:
        return np.stack([angles, self.height(angles)], axis=-1)

    def up_to(self, last: float) -> Array:
        return self.spots(np.linspace(0, last, 181))

    def wrapped(self) -> Array:
        """The whole graph as a polar plot, as large as the cloud."""
        angles, heights = self.up_to(360).T
        radii = 0.9 * self.cloud.radius * heights / self.cloud.pca.eigenvalues[0]
        return radii[:, None] * pca_math.direction(angles)

    def marks(self, first: float, colour: str, compass: Plane, plane: Plane) -> list[Live]:
        """Marks for two opposite directions: on the graph, on the circle and through the cloud."""
        angles = np.array([first, first + 180])
        places = self.chart().to_screen(self.spots(angles))
        high = places[0, 1] > BOX.centre[1]  # a shallow trough has more room beneath it
        places[:, 1] += 0.36 if colour == "pc1" else -0.4 if high else 0.85
        places[:, 0] = places[:, 0].clip(BOX.left + 0.6, BOX.right - 0.3)
        return [
            Dots(self.chart, self.spots(angles), colour, 10, layer=4),
            Arrows(compass, pca_math.direction(angles), colour, 6),
            Lines(plane, pca_math.direction(first), colour, 3.5),
            *(
                Readout("", angle, place, colour, SMALL, degrees, "centre")
                for angle, place in zip(angles, places, strict=True)
            ),
        ]
