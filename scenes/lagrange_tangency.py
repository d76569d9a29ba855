"""At the highest point of a constraint the contours touch, and for variance that reads Σe = λe."""

import numpy as np

import pca_math
from pca_math.examples.lagrange import NUDGE
from pca_math.formatting import degrees, significant
from scenes.parts.frame import LARGE, SMALL, STAGE, Box
from scenes.parts.lagrange_tangency.landscape import PEAK, RIM
from scenes.parts.lagrange_tangency.multiplier_algebra import COLUMN, line
from scenes.parts.lagrange_tangency.warm_up import ASLANT, WHOLE, WarmUp
from scenes.parts.live import Number, grow, hide, show
from scenes.parts.shapes import Dots, Segments, arc
from scenes.parts.space import ABOVE_CAPTIONS, framing
from scenes.parts.text import Readout, Text, beyond, morph

MAP = Box(-6.8, -2.9, 1.3, 3.75)
LONGEST_AXIS = 14  # a longer contour runs off the stage, so that the circle stays visible
ARROW = 0.95  # the drawn length of the variance's gradient at its longest


class LagrangeTangency(WarmUp):
    title = "Where the contours touch"
    order = 7
    takes = "cloud"

    def construct(self) -> None:
        self.pose_the_problem()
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
        self.first, self.second = self.cloud.pca.eigenvalues
        self.best = (self.land.summit.angle + 90) % 360 - 90

    def bend_into_variance(self) -> None:
        land, climber = self.land, self.climber
        self.f_is = Text("$sig(f) = ee^tr Sigma ee$", (3.2, 3.2), size=LARGE, align="left")
        self.g_is = Text("$g = ee^tr ee = 1$", (3.2, 2.2), align="left")
        self.variance = Readout("$sig(f) =$", self.level, (3.2, 1.1), "sigma_e", form=significant)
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
        zoom = "Zoom out." if wide["scale"] < 0.9 * WHOLE["scale"] else ""
        cleared = (self.f_is, self.g_is, self.variance, climber.dot, climber.stem, self.arrow)
        with self.beat(
            "Contours of variance",
            f"""From above, its contours are ellipses. {zoom}
            They are longest across the cloud, not along it.""",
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
        visited = np.concatenate([1.05 * RIM, arc(1.05 + ARROW, self.best - 90, self.best + 7)])
        with self.beat(
            "The new gradients", "The gradients are now 2Σe and 2e. Climb until they line up."
        ):
            self.play(
                hide(self.touches, self.axis, self.axis_length, self.variance, self.note),
                self.space.to(
                    run_time=2, box=ABOVE_CAPTIONS._replace(right=1.7), **framing(visited, MAP)
                ),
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
            self.play(climber.angle.go(self.best - 90 + NUDGE, 4), self.punchline.to(opacity=0.25))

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
            self.play(self.punchline.to(opacity=1, run_time=0.8))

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
