"""A short scene of everything that could leave stale pixels, in our parts and in Manim's own."""

import manim
import numpy as np

from scenes.parts.explainer import Explainer
from scenes.parts.frame import LEFT_PANEL
from scenes.parts.live import Number, grow, hide, show
from scenes.parts.plane import Plane
from scenes.parts.shapes import Arrows, Dots
from scenes.parts.text import Readout, Text, morph

SWATCH = "#83C167"


class Medley(Explainer):
    title = "Medley"
    order = 0

    def construct(self):
        x = Number(-2)
        plane = Plane(LEFT_PANEL, 3, names=("a", "b"))
        dots = Dots(plane, np.random.default_rng(0).normal(size=(20, 2)))
        arrow, before = Arrows(plane, lambda: (x(), 1)), Text("$a + b$", (3, 3))
        with self.beat("Parts", "Ours."):
            self.play(show(plane), grow(dots, arrow, before), run_time=0.5)
            self.add(Readout("x", x, (2, 2)))
            self.play(x.go(9), morph(before, Text("$b + a = c$", (4, 1))), run_time=0.5)
            self.play(plane.zoom(8), hide(dots), run_time=0.5)

        swatch = manim.Square(2, color=SWATCH, fill_opacity=1).shift(3 * manim.RIGHT + manim.DOWN)
        spike = manim.Polygon((0, 0, 0), (2, 0.3, 0), (0, 0.8, 0), stroke_width=25)
        disc = manim.Circle(fill_opacity=1).set_color([manim.RED, manim.BLUE])
        specks = manim.PointCloudDot(radius=0.5)
        with self.beat("Manim's", "Theirs.", poster=True):
            self.play(manim.Create(spike), manim.FadeIn(disc, swatch), run_time=0.5)
            self.play(manim.Rotate(spike), disc.animate.shift(manim.UP), run_time=0.5)
            self.bring_to_back(disc)
            self.wait(0.3)
            self.play(specks.animate.shift(manim.LEFT), run_time=0.2)
            self.remove(specks, spike)
            self.wait(5)
