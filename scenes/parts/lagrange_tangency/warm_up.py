"""Lagrange multipliers on an easy function: the beats that come before the variance."""

import numpy as np

import pca_math
from pca_math.examples.lagrange import GRADIENT
from pca_math.formatting import number
from scenes.parts.cloud_explainer import CloudExplainer
from scenes.parts.frame import BODY, LARGE, LEFT_PANEL, SMALL
from scenes.parts.lagrange_tangency.climber import SHRINK, Climber
from scenes.parts.lagrange_tangency.landscape import WALL, Landscape
from scenes.parts.lagrange_tangency.multiplier_algebra import COLUMN, Algebra, line
from scenes.parts.live import Number, Property, grow, hide, show, together
from scenes.parts.shapes import Arrows, Dots
from scenes.parts.space import Space
from scenes.parts.text import Readout, Text, morph

SLOPE = np.array(GRADIENT, dtype=int)
CLOSE: dict[str, Property] = {"scale": 2.9, "anchor": (-3.75, 0.45)}
WHOLE: dict[str, Property] = {"scale": 2.04, "anchor": (-2.6, 0.4)}
ASLANT: dict[str, Property] = {"scale": 2.35, "anchor": (-1.7, -1.6)}


class WarmUp(CloudExplainer):
    """The highest point of a tilted plane over the unit circle. It leaves `land` ready to bend."""

    def setup(self) -> None:
        super().setup()
        self.space = Space(LEFT_PANEL.centre, 2.9, azimuth=0, elevation=90)
        self.land = Landscape(self.space, SLOPE, self.cloud.covariance)
        self.top, self.bottom = pca_math.linear_on_circle(SLOPE)
        self.algebra = Algebra(SLOPE)
        self.climber = Climber(self.land, 0)
        self.arrow = Arrows(self.space, self.climber.point)
        self.level = Number(self.climber.height)

    def pose_the_problem(self) -> None:
        self.problem = [
            Text("maximise", (3.6, 2.5), "muted"),
            Text("$ee^tr Sigma ee$", (3.6, 1.4), size=1.7 * LARGE),
            Text("subject to", (3.6, -0.3), "muted"),
            Text("$||ee|| = 1$", (3.6, -1.4), size=1.7 * LARGE),
        ]
        self.lay_out_cloud()
        with self.opening("Which unit vector gives them the most variance?"):
            self.play(show(self.plane), grow(self.dots, run_time=2.2))
            self.play(grow(*self.problem, run_time=3.2, lag=0.6))

    def pose_a_simpler_problem(self) -> None:
        land, climber = self.land, self.climber
        self.f_is = Text(f"$sig(f) = {SLOPE[0]} x + y$", (3.2, 3.3), align="left")
        self.g_is = Text("$g = x^2 + y^2 = 1$", (3.2, 2.5), align="left")
        self.height = Readout("$sig(f) =$", self.level, (3.2, 1.4), "sigma_e", LARGE)
        with self.beat(
            "A simpler search",
            """That is a search round a circle. Practise on an easier one:
            where on the circle is f = 2x + y largest?""",
        ):
            self.play(hide(self.plane, run_time=0.5))
            self.play(grow(self.arrow, climber.dot, run_time=0.5))
            self.play(grow(land.circle, run_time=2), climber.angle.go(360, 2))
            self.play(
                hide(self.dots, self.arrow, *self.problem, run_time=0.6),
                show(land.floor, land.axes, run_time=0.6),
            )
            self.play(
                self.space.to(anchor=(-1.7, 0.4)),
                grow(self.f_is, self.g_is, self.height, run_time=2, lag=0.4),
                climber.angle.go(660, 3.8),
            )
        climber.angle.put(number=-60)

    def raise_the_plane(self) -> None:
        land, self.ruler = self.land, self.land.ruler()
        with self.beat("A tilted plane", "Draw f as a height, and you get a tilted plane."):
            self.add(self.climber.stem, self.climber.foot)
            self.play(self.space.look(-24, 20, 2.2, **ASLANT), show(land.surface, land.ribs))
            self.play(land.rise.go(1, 2.2), show(*self.ruler, run_time=2.2))

    def raise_the_cylinder(self) -> None:
        with self.beat(
            "A cylinder",
            """The constraint says nothing about height, so it lifts into a cylinder, not a sphere.
            It cuts the plane in an ellipse.""",
        ):
            self.play(
                show(*self.land.cylinder, run_time=0.6),
                self.land.wall.go(WALL, 4.5),
                self.space.look(-14, 20, 4.5),
            )
            self.play(grow(self.land.path, run_time=2.8), self.space.look(-6, 20, 2.8))

    def walk_the_ellipse(self) -> None:
        with self.beat("The path", "We may walk only on this ellipse. Where is its highest point?"):
            self.play(self.climber.angle.go(self.top.angle + 280, 5), self.space.look(-30, 22, 5))

    def look_from_above(self) -> None:
        land, climber = self.land, self.climber
        self.contours, self.contour = land.straight_contours(), land.straight_contour(self.level)
        texts = (self.f_is, self.g_is, self.height)
        with self.beat(
            "From above",
            """Along this line f stays the same: it is a contour.
            From above, the landscape becomes a map.""",
        ):
            self.play(grow(self.contour, run_time=1.5), hide(*self.ruler))
            self.wait(0.7)
            self.play(self.space.look(0, 90, 3, **WHOLE))
            self.play(
                hide(*land.solid, land.floor, climber.stem, climber.foot),
                show(self.contours),
                self.space.to(run_time=1.5, **CLOSE),
                *(text.to(at=(COLUMN, text.value("at")[1]), run_time=1.5) for text in texts),
            )

    def cross_twice(self) -> None:
        self.level.put(number=self.level())
        self.crossings = Dots(
            self.space, lambda: pca_math.circle_crossings(SLOPE, self.level()), "e", 13, layer=5
        )
        self.higher = self.land.higher_ground(self.level)
        with self.beat(
            "Two crossings",
            "While a contour crosses the circle twice, higher ground lies between. Slide it up.",
        ):
            self.play(show(self.crossings), hide(self.climber.dot), grow(self.higher, run_time=2))
            self.play(self.level.go(0.85 * self.top.value, 3.6))

    def miss_then_touch(self) -> None:
        self.exact = line(f"$max sig(f) = sig({self.algebra.root})$", -0.4, size=1.3 * LARGE)
        with self.beat(
            "One touch",
            f"""Too far, and it misses. The highest contour we can reach just touches,
            at √{self.algebra.square}.""",
        ):
            self.play(self.level.go(1.25 * self.top.value, 2.2))
            self.play(self.level.go(self.top.value, 2.6))
            self.remove(self.higher)
            self.play(grow(self.exact))

    def draw_the_gradients(self) -> None:
        climber, circle = self.climber, self.land.circle
        climber.angle.put(number=self.top.angle)
        self.level.put(number=climber.height)
        note = line(f"#muted[gradients at scale 1 : {SHRINK}]", -2.8, size=SMALL)
        with self.beat(
            "Two gradients",
            """A gradient points straight uphill, at right angles to its contour.
            The circle is a contour too, of g, with a gradient of its own.""",
        ):
            self.add(climber.dot).remove(self.crossings)
            self.play(hide(self.exact, run_time=0.4), climber.angle.go(self.top.angle - 52, 1.5))
            self.play(grow(climber.grad_f, climber.f_corner, climber.f_name, note, run_time=2))
            self.wait(1)
            self.play(circle.to(width=12, run_time=1.2))
            self.play(
                circle.to(width=4.5, run_time=1.5),
                grow(climber.grad_g, climber.g_corner, climber.g_name, run_time=2),
            )

    def climb(self) -> None:
        climber = self.climber
        self.pull = Readout(
            "along the circle:", lambda: pca_math.length(climber.part_along()), (COLUMN, 0.3)
        ).put(colour="residual")
        with self.beat(
            "Still climbing",
            """At a crossing, part of the gradient of f runs along the circle,
            so you can still climb.""",
        ):
            self.play(hide(*climber.corners, run_time=0.5))
            self.play(grow(climber.drop, climber.along, self.pull, run_time=2.5, lag=0.6))
            self.play(climber.angle.go(self.top.angle - 40, 2))
        with self.beat("Nothing left", "Walk on until that part vanishes: there is the top."):
            self.play(climber.angle.go(self.top.angle, 5))

    def name_the_multiplier(self) -> None:
        self.law = line("$sig(nabla f) = lambda nabla g$", -1.25, size=1.35 * LARGE)
        with self.beat(
            "Parallel gradients",
            "Touching contours have parallel gradients. One is a multiple, λ, of the other.",
        ):
            self.play(grow(*self.climber.corners, run_time=1.5))
            self.play(grow(self.law, run_time=3))

    def solve(self) -> None:
        vectors, stated, solved = self.algebra.vectors, self.algebra.stated, self.algebra.solved
        self.highest = self.algebra.answer(self.top)
        cleared = (self.f_is, self.g_is, self.pull, self.height, *self.climber.corners)
        with self.beat(
            "Three equations",
            "Write that out in coordinates, add the constraint, and we have three equations.",
        ):
            self.play(hide(*cleared, run_time=0.4), morph(self.law, vectors, 1.5))
            self.play(show(self.law.put(at=(COLUMN, 3.25), size=LARGE), run_time=0.8))
            self.play(
                together(
                    *(morph(vectors, row, keep=True) for row in stated[:2]), run_time=2.4, lag=0.8
                )
            )
            self.play(grow(stated[2], run_time=1.3))
        with self.beat(
            "Solve them",
            f"""Put the first two into the third, and out comes the top.
            Here λ is {number(self.top.multiplier)}, which is not the height.""",
        ):
            self.play(together(*map(morph, stated, solved), run_time=3, lag=0.7), hide(vectors))
            self.play(
                grow(*self.highest, run_time=2.5, lag=0.7), *(row.to(opacity=0.6) for row in solved)
            )
            self.play(grow(self.height.put(at=(COLUMN, -1.9), size=BODY)))

    def visit_the_minimum(self) -> None:
        self.lowest = self.algebra.answer(self.bottom)
        with self.beat(
            "The other solution", "The other solution is the bottom, where the gradients oppose."
        ):
            self.play(
                hide(*self.highest, run_time=0.6),
                self.space.to(run_time=1.6, **WHOLE),
                self.climber.angle.go(self.bottom.angle - 360, 3.6),
            )
            self.play(grow(*self.lowest, run_time=1.2))

    def pack_the_lagrangian(self) -> None:
        algebra = self.algebra
        with self.beat(
            "The Lagrangian",
            "The Lagrangian packs all three into one function: set each derivative to zero.",
        ):
            self.play(
                hide(*self.lowest, self.height),
                morph(self.law, algebra.lagrangian, 1.8),
                *(row.to(opacity=1) for row in algebra.solved),
            )
            moves = list(map(morph, algebra.solved, algebra.derivatives))
            self.play(together(*moves[::-1], run_time=3, lag=0.5))
            self.wait(0.8)
