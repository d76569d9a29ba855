"""The pictures of the everyday baseline, made with our parts."""

import numpy as np

import pca_math
from scenes.parts.explainer import REST, Explainer
from scenes.parts.frame import Box
from scenes.parts.live import Number, grow, show
from scenes.parts.plane import Plane
from scenes.parts.shapes import Dots, Segments
from scenes.parts.text import Readout, Text


class Sweep(Explainer):
    title = "The baseline"
    order = 0
    points = 100
    half_turns = 1

    def construct(self) -> None:
        x = np.linspace(0, 6, self.points)
        X = pca_math.centre(np.c_[x, 2 * x + np.random.default_rng(0).normal(size=self.points)])
        sigma = pca_math.covariance(X)
        plane = Plane(Box(-6.61, -3.5, 0.39, 3.5), reach=8, ticks=False)
        formula = Text(
            "$V(e) = 1/n sum_(i=1)^n (x_i dot e)^2 = e^top Sigma e$",
            (6.6, 3),
            size=50,
            align="right",
        )
        angle = Number(0)

        def e() -> np.ndarray:
            return pca_math.direction(angle())

        def feet() -> np.ndarray:
            return pca_math.feet_on(X, e())

        with self.beat("Cloud", "A cloud."):
            self.play(grow(plane), show(Dots(plane, X, radius=5.4)), run_time=2)
            self.wait(3 - REST)
        with self.beat("Formula", "A formula."):
            self.play(grow(formula), run_time=2)
            self.wait(3 - REST)
        with self.beat("Sweep", "A line turns."):
            self.add(
                Segments(plane, lambda: -8 * e(), lambda: 8 * e(), "e", 5.4),
                Segments(plane, X, feet, "muted", 1.35),
                Dots(plane, feet, "residual", 4),
                Readout("", lambda: pca_math.quadratic_form(sigma, e()), (3.4, 1.9), size=67),
            )
            for _ in range(self.half_turns):
                self.play(angle.go(angle() + 180), run_time=6)
            self.wait(4 - REST)


class LongSweep(Sweep):
    half_turns = 10


class CrowdedSweep(Sweep):
    points = 1000
