"""At the highest point of a constraint the contours touch, and for variance that reads Σe = λe."""

import numpy as np

import pca_math
from pca_math.examples.lagrange import GRADIENT, NUDGE
from pca_math.formatting import degrees, number, significant
from scenes.parts.climber import SHRINK, Climber
from scenes.parts.cloud_explainer import CloudExplainer
from scenes.parts.frame import BODY, LARGE, SMALL, STAGE, Box
from scenes.parts.landscape import PEAK, RIM, WALL, Landscape
from scenes.parts.live import Number, grow, hide, show, together
from scenes.parts.multiplier_algebra import COLUMN, Algebra, line
from scenes.parts.shapes import Arrows, Dots, Segments, arc
from scenes.parts.space import Space, framing
from scenes.parts.text import Readout, Text, beyond, morph

SLOPE = np.array(GRADIENT, dtype=int)
MAP = Box(-6.8, -2.9, 1.3, 3.75)
CLOSE = {"scale": 2.9, "anchor": (-3.75, 0.45)}
WHOLE = {"scale": 2.04, "anchor": (-2.6, 0.4)}
ASLANT = {"scale": 2.35, "anchor": (-1.7, -1.6)}
LONGEST_AXIS = 14  # a longer contour runs off the stage, so that the circle stays visible
ARROW = 0.95  # the drawn length of the variance's gradient at its longest


class LagrangeTangency(CloudExplainer):
    title = "Where the contours touch"
    order = 7
    takes = "cloud"

    def construct(self) -> None:
        self.open_on_cloud("Which unit vector gives them the most variance?")
        self.pose_a_simpler_problem()
        self.raise_the_plane()
        self.raise_the_cylinder()
        self.walk_the_ellipse()
        self.look_from_above()
        self.cross_twice()
        self.miss_then_touch()
        self.draw_the_gradients()
        self.climb()
        self.name_the_multiplier()
        self.solve()
        self.visit_the_minimum()
        self.pack_the_lagrangian()
        self.bend_into_variance()
        self.map_the_variance()
        self.touch_again()
        self.climb_the_variance()
        self.read_the_eigenvector_equation()
        self.approach_the_dip()
        self.land_in_the_dip()
        self.compare_all_four()

    def setup(self) -> None:
        super().setup()
        self.space = Space((0.25, 0.45), 2.9, azimuth=0, elevation=90)
        self.land = Landscape(self.space, SLOPE, self.cloud.covariance)
        self.top, self.bottom = pca_math.linear_on_circle(SLOPE)
        self.algebra = Algebra(SLOPE)
        self.first, self.second = self.cloud.pca.eigenvalues
        self.best = (self.land.summit.angle + 90) % 360 - 90
        self.climber = Climber(self.land, -200)
        self.level = Number(self.climber.height)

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
            self.play(grow(land.circle, run_time=1.6), show(climber.dot))
            self.play(
                hide(self.plane, self.dots),
                show(land.floor, land.axes),
                self.space.to(anchor=(-1.7, 0.4), run_time=1.5),
            )
            self.play(
                grow(self.f_is, self.g_is, self.height, run_time=2, lag=0.4),
                climber.angle.go(-60, 3.5),
            )

    def raise_the_plane(self) -> None:
        land, self.ruler = self.land, self.land.ruler()
        with self.beat("A tilted plane", "Draw f as a height above the floor: a tilted plane."):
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
        note = line(f"#muted[gradients drawn $times 1 slash {SHRINK}$]", -2.8, size=SMALL)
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
            self.play(*(morph(vectors, row, 1.8, keep=True) for row in stated[:2]))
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
            self.play(hide(*self.lowest, self.height), morph(self.law, algebra.lagrangian, 1.8))
            moves = list(map(morph, algebra.solved, algebra.derivatives))
            self.play(together(*moves[::-1], run_time=3, lag=0.5))
            self.wait(0.8)

    def bend_into_variance(self) -> None:
        land, climber = self.land, self.climber
        self.f_is = Text("$sig(f) = ee^tr Sigma ee$", (3.2, 3.2), size=LARGE, align="left")
        self.g_is = Text("$g = ee^tr ee = 1$", (3.2, 2.2), align="left")
        self.variance = Readout("$sig(f) =$", self.level, (3.2, 1.1), "sigma_e", form=significant)
        self.arrow = Arrows(self.space, climber.point)
        with self.beat(
            "The real problem",
            f"""Now let f be the variance along e. The plane bends into a
            {"valley" if self.first > 3 * self.second else "bowl"},
            and our path has two peaks and two dips.""",
        ):
            self.play(self.sweep_away(land.axes, land.circle, run_time=0.6))
            self.play(
                self.space.look(-10, 22, 1.8, **ASLANT),
                show(*land.solid, land.floor),
                grow(self.f_is, self.g_is, run_time=1.8),
            )
            climber.angle.put(number=self.best - 410)
            self.play(
                land.bend.go(1, 2.4),
                land.wall.go(1.15 * PEAK, 2.4),
                self.space.look(self.best - 25, 22, 2.4),
            )
            self.play(
                show(climber.dot, climber.stem, self.arrow, self.variance, run_time=0.5),
                climber.angle.go(self.best - 50, 4.5),
                self.space.look(self.best - 12, 22, 4.5),
            )

    def map_the_variance(self) -> None:
        land, climber, self.cloud_reach = self.land, self.climber, Number(0.9)
        self.level.put(number=climber.height())
        self.oval, ovals = land.oval_contours(self.level)
        shape = self.cloud.shown / self.cloud.radius
        self.backdrop = Dots(self.space, lambda: self.cloud_reach() * shape, radius=5, layer=1)
        # The long axis leaves two corners free for words.
        self.corner = 3.0 if self.best % 180 < 90 else -6.8
        side = "left" if self.corner > 0 else "right"
        self.note = Text("cloud not to scale", (np.sign(self.corner) * -6.8, -2.8), align=side)
        self.note.put(colour="muted", size=SMALL)
        self.long = pca_math.level_set_semi_axes(self.cloud.covariance, self.first)[1]
        seen = pca_math.quadratic_level_set(self.cloud.covariance, self.first)
        seen *= 1.05 * min(1, LONGEST_AXIS / self.long)
        wide = framing(np.concatenate([seen, 1.1 * RIM]), STAGE, 2.3)
        cleared = (self.f_is, self.g_is, self.variance, climber.dot, climber.stem, self.arrow)
        with self.beat(
            "Contours of variance",
            """From above, its contours are ellipses. Zoom out:
            they are long across the cloud, not along it.""",
        ):
            self.play(self.space.look(0, 90, 2, **WHOLE), hide(*cleared))
            self.play(hide(*land.solid, land.floor), show(ovals, self.oval, self.backdrop))
            self.play(
                self.space.to(run_time=3, **wide),
                self.cloud_reach.go(3.2 / wide["scale"], 3),
                show(self.note, run_time=3),
            )

    def touch_again(self) -> None:
        places = [found.point for found in self.land.stationary]
        self.variance.put(at=(self.corner, 3.4))
        self.touches = Dots(self.space, places[:2], "e", 11, layer=5)
        self.axis = Segments(self.space, (0, 0), self.long * places[3], "ink", 3, dashed=True)
        self.axis_length = Readout(
            "long semi-axis",
            self.long,
            (self.corner, 2.7),
            "ink",
            SMALL,
            significant,
        )
        with self.beat(
            "The last to touch",
            f"The last to touch the circle has semi-axes of one and {significant(self.long)}.",
        ):
            self.play(show(self.variance, run_time=0.5), self.level.go(self.first, 2.5))
            self.play(grow(self.touches, self.axis, self.axis_length, run_time=1.8, lag=0.4))

    def climb_the_variance(self) -> None:
        climber = self.climber
        climber.gain.put(number=ARROW / (2 * self.first))
        climber.angle.put(number=self.best)
        self.level.put(number=climber.height)
        names = [climber.name_f("2 Sigma bold(e)"), climber.name_g("2 ee")]
        names.append(Text("$ee$", beyond(self.space, lambda: 0.7 * climber.point(), 0.45, -90)))
        self.law = line("$sig(nabla f) = lambda nabla g$", 3.2, size=LARGE)
        self.gauges = climber.gauges(COLUMN, -0.2)
        visited = np.concatenate([1.05 * RIM, arc(1.05 + ARROW, self.best - 90, self.best)])
        with self.beat(
            "The new gradients", "The gradients are now 2Σe and 2e. Climb until they line up."
        ):
            self.play(
                hide(self.touches, self.axis, self.axis_length, self.variance, self.note),
                self.space.to(run_time=2, box=STAGE._replace(right=1.7), **framing(visited, MAP)),
                self.cloud_reach.go(0.9, 2),
                self.backdrop.to(opacity=0.7, radius=3.5, run_time=2),
                climber.angle.go(self.best - 50, 2),
                grow(self.arrow, climber.dot, run_time=2),
            )
            self.note = line("#muted[cloud not to scale]", -2.8, size=SMALL)
            arrows = (climber.grad_f, climber.grad_g, climber.along, climber.drop)
            self.play(grow(*arrows, *names, self.law, *self.gauges, self.note, run_time=1.5))
            self.play(climber.angle.go(self.best, 4))

    def read_the_eigenvector_equation(self) -> None:
        doubled = line("$sig(2) Se = lambda 2 ee$", 1.6, size=1.4 * LARGE)
        self.punchline = line("$Se = lambda ee$", 1.6, size=1.4 * LARGE)
        with self.beat(
            "An eigenvector",
            """Cancel the twos, and tangency reads Σe = λe.
            The direction of most variance must be an eigenvector.""",
            poster=True,
        ):
            self.play(morph(self.law, doubled, 1.5, keep=True))
            self.wait(0.6)
            self.play(morph(doubled, self.punchline, 1.5))
            self.play(self.punchline.to(size=1.9 * LARGE, run_time=1.5))

    def approach_the_dip(self) -> None:
        climber = self.climber
        climber.gain.put(number=lambda: ARROW / pca_math.length(climber.gradient()))
        with self.beat(
            "Down to the dip", "Downhill, the gradient shrinks, so we keep rescaling its arrow."
        ):
            self.play(climber.angle.go(self.best - 90 + NUDGE, 4))

    def land_in_the_dip(self) -> None:
        dip = self.land.stationary[2].point
        swing = Number(pca_math.angle_between_lines(self.climber.gradient(), dip))

        def angle() -> float:
            """Where e must be for its gradient to turn at an even pace."""
            along, across = pca_math.direction(swing())
            return self.best - 90 + np.degrees(np.arctan2(across / self.first, along / self.second))

        self.climber.angle.put(number=angle)
        with self.beat(
            "The last degree",
            f"""The last degree swings it by {degrees(swing(), 0)},
            and the gradients line up again: another eigenvector.""",
        ):
            self.play(swing.go(0, 5))

    def compare_all_four(self) -> None:
        land, space = self.land, self.space
        self.marks = [land.stationary_marks(rank) for rank in (0, 1)]
        self.values = [
            Readout(f"$f(plus.minus e{k}) =$", value, (COLUMN, y), f"pc{k}", form=significant)
            for k, value, y in ((1, self.first, 1.0), (2, self.second, -1.2))
        ]
        verdicts = [line("#pc1[maximum]", 0.25), line("#pc2[minimum]", -1.95)]
        dots, arrows, stems, rings = zip(*self.marks, strict=True)
        kept = (land.axes, land.circle, self.backdrop, self.punchline)
        with self.beat(
            "Four points, two values",
            """So four points pass the test, with just two values. Stationary is not yet maximal:
            compare them, and the higher pair is the first principal component.""",
        ):
            self.play(self.sweep_away(*kept, run_time=0.5))
            self.play(
                space.look(self.best - 38, 22, 2.5, scale=2.45, anchor=(-2.7, -1.6)),
                show(*land.solid, land.floor, run_time=1.5),
                grow(*dots, *arrows, *stems, run_time=2),
                self.punchline.to(at=(COLUMN, 2.8), size=1.5 * LARGE, run_time=2),
            )
            self.play(
                space.look(self.best - 16, 20, 6.5),
                grow(*rings, *self.values, *verdicts, run_time=5.5, lag=0.6),
            )
