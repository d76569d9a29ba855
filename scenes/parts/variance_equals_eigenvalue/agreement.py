"""The variance and the length of Σe, side by side: as two bars, and as two graphs."""

import numpy as np

import pca_math
from pca_math import Array, Cloud
from pca_math.formatting import significant
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Property, now
from scenes.parts.plane import Chart
from scenes.parts.shapes import Areas, Curve, Dots, Segments
from scenes.parts.text import Readout, Text

BAR_LENGTH = 6.8
TURN = {90: "e2", 180: "-e1", 270: "-e2", 360: "e1", 450: "e2"}


class Gauge:
    """A named number across the top of the stage, with a bar that is full at `full`."""

    def __init__(
        self, name: str, value: Property, full: Property, colour: str, height: float, digits: int
    ) -> None:
        self.reading = Readout(
            "", value, (-3.05, height), colour, form=lambda shown: significant(shown, digits)
        )
        self.bar = Segments(
            SCREEN, (0, height), lambda: (BAR_LENGTH * value() / now(full), height), colour, 48
        )
        self.parts = (Text(name, (-3.3, height), size=56, align="right"), self.reading, self.bar)


class TurnGraph:
    """Both quantities against φ, for a full turn from e₂. They are traced as far as `reached`."""

    def __init__(self, cloud: Cloud, box: Box, reached: Property) -> None:
        values = cloud.pca.eigenvalues
        self.chart = chart = Chart(box, (90, 450), (0, 1.08 * values[0]), dict.fromkeys(TURN, ""))

        def traced() -> Array:
            angles = np.linspace(90, now(reached), 181)
            e = pca_math.direction(angles) @ cloud.pca.components
            variances = pca_math.quadratic_form(cloud.covariance, e)
            lengths = pca_math.length(e @ cloud.covariance)
            return np.array([np.c_[angles, variances], np.c_[angles, lengths]])

        def gap() -> Array:
            below, above = traced()
            return np.vstack([below, above[::-1]])

        self.variance = Curve(chart, lambda: traced()[0], "e", 6)
        self.length = Curve(chart, lambda: traced()[1], "sigma_e", 6)
        self.parts: list[Live] = [
            chart,
            Areas(chart, gap, "sigma_e", 0.2),
            self.variance,
            self.length,
            *(
                Text(f"${name}$", chart.at((angle, 0), (0, -0.35)), size=SMALL + 10)
                for angle, name in TURN.items()
            ),
        ]
        self.meetings = [
            Dots(
                chart,
                [(angle, values[i - 1]) for angle in TURN if f"e{i}" in TURN[angle]],
                f"pc{i}",
                13,
            )
            for i in (1, 2)
        ]
