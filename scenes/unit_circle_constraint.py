"""Why e must have length one, and how the variance changes as e goes round the circle."""

from dataclasses import replace

import numpy as np

import pca_math
from pca_math import Array
from pca_math.formatting import degrees, number, percent, significant
from scenes.parts.cloud_explainer import CloudExplainer
from scenes.parts.frame import BODY, LARGE, LEFT_PANEL, RIGHT_PANEL, SMALL, STAGE, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, grow, hide, show
from scenes.parts.plane import Plane
from scenes.parts.shadow import Shadow
from scenes.parts.shapes import Arrows, Curve, Dots, Lines, Segments, arc, right_angle
from scenes.parts.text import Readout, Text, beyond, morph
from scenes.parts.unit_circle_constraint.score_line import LEVEL, LONGEST, ScoreLine
from scenes.parts.unit_circle_constraint.variance_graph import VarianceGraph

COLUMN, FORMULA = -0.5, 72  # where the formulas start, and their size
RAISED_PANEL = Box(-6.3, -1.15, -1.0, 3.75)
CIRCLE_PANEL = Box(1.0, -2.65, 6.8, 3.15)
SMALL_CIRCLE_PANEL = Box(-0.6, 0.85, 2.3, 3.75)
GAUGE = (3.7, 0.2)
NEAR_PEAK = 5
STRETCHED = -30  # the angle from the best direction at which e is stretched


class UnitCircleConstraint(CloudExplainer):
    title = "Why the direction has length one"
    order = 6
    takes = "cloud"

    def construct(self) -> None:
        self.ask_for_the_widest()
        self.pick_a_direction()
        self.drop_perpendiculars()
        self.lay_out_scores()
        self.measure_variance()
        self.regroup_the_sum()
        self.agree_for_every_e()
        self.double_e()
        self.stretch_without_end()
        self.pin_to_the_circle()
        self.fan_out_candidates()
        self.start_the_sweep()
        self.reach_the_second_axis()
        self.finish_the_turn()
        self.mark_the_maxima()
        self.mark_the_minima()
        self.rock_on_the_peak()
        self.wrap_the_graph()

    def setup(self) -> None:
        super().setup()
        self.best = float(pca_math.angle_of(self.cloud.pca.components[0])) % 180
        self.angle, self.length = Number(self.best - 70), Number(1)
        self.graph = VarianceGraph(self.cloud, self.angle)

    def direction(self) -> Array:
        return pca_math.direction(self.angle())

    def e(self) -> Array:
        return self.length() * self.direction()

    def variance(self) -> float:
        return pca_math.quadratic_form(self.cloud.covariance, self.e())

    def arrow_name_place(self) -> Array:
        among_data = 1 - self.compass.value("opacity")
        lens = self.compass()
        room = replace(lens, box=STAGE).blend(lens, among_data)  # a small panel has none to spare
        return beyond(room, self.e, 0.45, -30 - 40 * among_data, 0.3 + among_data)()

    def ask_for_the_widest(self) -> None:
        def ends() -> Array:
            return 1.4 * np.sqrt(self.variance()) * np.outer((1, -1), self.direction())

        def laid_flat() -> Array:
            widest = self.cloud.pca.eigenvalues[0]
            return np.array([[1], [-1]]) * (2.9 * np.sqrt(self.variance() / widest), 0) + GAUGE

        self.lay_out_cloud()
        self.callipers = Arrows(self.plane, ends, "ink", 9)
        self.gauge: list[Live] = [
            Arrows(SCREEN, laid_flat, "ink", 14, GAUGE),
            Text("spread", (GAUGE[0], GAUGE[1] + 1.1), size=96),
        ]
        with self.opening("Along which direction do they spread the most?"):
            self.play(show(self.plane), grow(self.dots, run_time=1.8))
            self.angle.put(number=self.best - 220)
            self.play(
                grow(self.callipers, *self.gauge, run_time=0.6), self.angle.go(self.best - 55, 4.2)
            )

    def pick_a_direction(self) -> None:
        self.compass = Plane(LEFT_PANEL, 3.05, ticks=False, opacity=0)
        self.arrow = Arrows(self.compass, self.e, width=9, layer=5)
        self.arrow_name = Text("$ee$", self.arrow_name_place)
        self.shadow = Shadow(self.plane, self.cloud.shown, self.direction)
        self.legend = [
            Text("$||ee|| = 1$", (GAUGE[0], 0.9), size=2 * BODY),
            Text("arrow not to scale", (GAUGE[0], -0.2), "muted", SMALL),
        ]
        with self.beat(
            "A direction", "Try one. Call it e, an arrow of length one, and draw the line along it."
        ):
            self.play(hide(self.callipers, *self.gauge, run_time=0.5))
            self.play(grow(self.arrow, self.arrow_name, *self.legend, run_time=1.2))
            self.play(grow(self.shadow.line))
            self.play(self.angle.go(self.best - 35, 2))

    def drop_perpendiculars(self) -> None:
        points = self.cloud.shown
        point = points[pca_math.scores_along(points, self.direction()).argmax()]
        foot = pca_math.feet_on([point], self.direction())[0]
        toward = point - foot if pca_math.length(point - foot) else self.direction()
        close = Plane(
            RIGHT_PANEL, 0.62 * pca_math.length(point), (point + 3 * foot) / 4, grid=False
        )

        def perpendicular(view: Plane, size: float) -> list[Live]:
            return [
                Dots(view, point, radius=11 * size),
                Segments(view, point, foot, "residual", 5 * size),
                Dots(view, foot, "e", 10 * size),
                right_angle(view, foot, toward, side=22 * size**2),
            ]

        first, away = perpendicular(self.plane, 1), pca_math.unit(toward) * (1.3, 0.75)
        dot, drop, landing, corner = perpendicular(close, 1.6)
        self.close_up = [
            Lines(close, self.direction(), "e", 4),
            dot,
            Text("$xx$", close.at(point, 0.8 * away), size=LARGE),
            drop,
            landing,
            Text("shadow", close.at(foot, -1.1 * away), "e"),
            corner,
        ]
        with self.beat(
            "Shadows",
            """Drop a perpendicular from a point to the line: its foot is the point's shadow.
            Now do the same for every point.""",
        ):
            self.play(hide(*self.legend, run_time=0.4))
            self.play(
                grow(*first, run_time=3.5, lag=0.8), grow(*self.close_up, run_time=3.5, lag=0.5)
            )
            self.wait(0.8)
            self.play(grow(self.shadow.drops, self.shadow.feet, run_time=2.5, lag=0.4))
            self.play(hide(*first, run_time=0.6))

    def lay_out_scores(self) -> None:
        self.line = line = ScoreLine(self.cloud, self.e, pca_math.direction(self.best + STRETCHED))
        self.scores = Dots(SCREEN, self.plane.at(self.shadow.foot_points), "e", 5, opacity=0.8)
        self.score_name = Text('$"score" = xx dot ee$', (3, 1.3), size=2 * BODY)
        with self.beat(
            "Scores",
            """A foot's position along the line is one number, its score: x·e.
            Lay the scores out on a number line of their own.""",
        ):
            aside = [view.to(box=RAISED_PANEL, run_time=1.5) for view in (self.plane, self.compass)]
            self.play(hide(*self.close_up, run_time=0.5), *aside)
            self.play(grow(self.score_name, *line.rule, run_time=2))
            self.play(
                self.scores.to(points=line.view.at(line.scores), lag=0.6, run_time=4.5),
                self.scores.to(radius=7, run_time=4.5),
            )
            self.scores.put(view=line.view, points=line.scores)

    def measure_variance(self) -> None:
        line, each = self.line, self.line.every_square()
        self.definition = Text(
            "$V(ee) = 1/n sum_i (xx dot ee)^2$", (COLUMN, 2.7), size=FORMULA, align="left"
        )
        self.measured = Readout(
            "mean square:", line.variance, (2.3, LEVEL + 0.6), "e", 50, significant
        )
        with self.beat(
            "Their variance",
            """The cloud is centred, so the scores average to zero.
            Their variance, V, is then just the mean of their squares.""",
        ):
            self.play(morph(self.score_name, self.definition, 2), grow(each, run_time=2.5))
            self.play(each.to(corners=line.mean_square(), run_time=2.2))
            self.play(hide(each, run_time=0.6), show(line.square, self.measured, run_time=0.6))
            self.play(self.angle.go(self.best - 15, 1.9))

    def regroup_the_sum(self) -> None:
        steps = [
            Text(f"$#hide($V(ee)$) = {right}$", (COLUMN, 0.75), size=FORMULA, align="left")
            for right in (
                "1/n sum_i (ee^tr xx) (xx^tr ee)",
                "ee^tr (1/n sum_i xx xx^tr) ee",
                "ee^tr Sigma ee",
            )
        ]
        self.compact = steps[-1]
        with self.beat(
            "Regroup the sum",
            """Write each square as a product. Every term has the same e, so pull it outside.
            What is left in the middle is the covariance matrix, Σ.""",
        ):
            self.play(morph(self.definition, steps[0], 2, keep=True))
            self.wait(1.2)
            self.play(morph(steps[0], steps[1], 2))
            self.wait(1.5)
            self.play(morph(steps[1], steps[2], 1.8))

    def agree_for_every_e(self) -> None:
        self.predicted = Readout(
            "$=$", self.variance, self.compact.after(0.15), "e", FORMULA, significant
        )
        with self.beat(
            "True for every e",
            "Turn e as you like. The variance of the scores and eᵀΣe are always the same number.",
        ):
            self.play(show(self.predicted, run_time=0.7))
            self.play(self.angle.go(self.best + 50, 3))
            self.play(self.angle.go(self.best + STRETCHED, 2.5))

    def double_e(self) -> None:
        unit_variance = self.variance()
        self.ghost, self.tiles = self.line.ghosts(), self.line.tiles(self.length)
        self.norm = Readout("length of $ee$ $times$", self.length, (-0.6, 3.45), "e")
        self.factor = Readout(
            "variance $times$", lambda: self.variance() / unit_variance, (3.7, 3.45), "e"
        )
        with self.beat(
            "Double e",
            """So make V as large as we can. Here is a cheat: double e without turning it.
            The feet stay put, the scores double, and the variance quadruples.""",
        ):
            self.play(hide(self.definition, self.compact, self.predicted, self.measured))
            self.play(show(self.norm, self.factor, self.ghost, *self.tiles))
            self.wait(1)
            self.play(self.length.go(2, 5))

    def stretch_without_end(self) -> None:
        with self.beat(
            "No maximum",
            """Keep stretching and V grows without limit, though we learn nothing about the cloud.
            There is no maximum.""",
        ):
            self.play(self.length.go(LONGEST, 5.5))

    def pin_to_the_circle(self) -> None:
        self.circle = Curve(self.compass, arc(), "ink", 3.5)
        self.constraint = Text("$||ee|| = 1$", (CIRCLE_PANEL.centre[0], 3.55))
        cleared = [*self.line.rule, self.line.square, *self.tiles, self.scores, self.ghost]
        with self.beat(
            "Pin e to the circle",
            """Only direction should count, so pin e to the unit circle.
            The circle holds directions, not data, so it gets a panel of its own.""",
        ):
            self.play(self.length.go(1, 2))
            self.play(
                grow(self.circle, run_time=1.5),
                hide(*cleared, self.norm, self.factor),
            )
            self.play(
                self.compass.zoom(1.3, 3, box=CIRCLE_PANEL, opacity=1),
                self.plane.to(box=LEFT_PANEL, run_time=3),
            )
            self.play(grow(self.constraint))

    def fan_out_candidates(self) -> None:
        turns = self.angle() + np.arange(15, 360, 15)
        fanned = Number(np.full(len(turns), self.angle()))
        self.fan = Arrows(self.compass, lambda: pca_math.direction(fanned()), "e", 3.5, opacity=0.4)
        with self.beat(
            "The candidates",
            "Every arrow on this circle is a candidate, with its own line and its own variance.",
        ):
            self.add(self.fan)
            self.play(fanned.go(turns, 2.5))
            self.play(self.angle.go(self.angle() + 60, 3))

    def start_the_sweep(self) -> None:
        self.theta = Readout("$theta =$", self.angle, (2.9, 3.3), "e", form=degrees)
        self.height = Readout("$V =$", self.variance, (2.9, 2.55), "e", form=significant)
        self.diagonal = [self.diagonal_entry(index) for index in (0, 1)]
        with self.beat(
            "Along the first axis",
            f"""Let's try them all. At 0° the scores are just the first column,
            so V is that column's variance: {significant(self.graph.height(0))}.""",
        ):
            self.play(hide(self.fan, self.constraint, run_time=0.6))
            self.play(
                self.plane.to(box=Box(-6.3, -2.65, -1.3, 3.75), run_time=2),
                self.compass.zoom(1.45, 2, box=SMALL_CIRCLE_PANEL),
                self.angle.go(0, 2),
            )
            self.play(show(self.graph.chart, self.theta, self.height))
            self.play(grow(self.graph.stem, self.graph.pen, run_time=1.5, lag=0.5))
            self.play(grow(*self.diagonal[0], run_time=1.5))

    def diagonal_entry(self, index: int) -> tuple[Dots, Readout]:
        entry = self.cloud.covariance[index, index]
        label = f"$Sigma_({index + 1}{index + 1}) =$"
        return (
            Dots(self.graph.chart, (90 * index, entry), "data", 9, layer=4),
            Readout(label, entry, (2.9, 1.7 - 0.6 * index), "data", SMALL, significant),
        )

    def reach_the_second_axis(self) -> None:
        with self.beat(
            "Along the second axis",
            f"""Turn e, and graph V against the angle. At 90° it is the second column's variance,
            {significant(self.graph.height(90))}. These two are the diagonal of Σ.""",
        ):
            self.add(self.graph.trace)
            self.play(self.angle.go(90, 6))
            self.play(grow(*self.diagonal[1], run_time=1.5))

    def finish_the_turn(self) -> None:
        with self.beat(
            "A full turn",
            "Carry on round. As the shadow stretches and shrinks, the graph rises and falls.",
        ):
            self.play(self.angle.go(360, 10))
            self.graph.trace.put(points=self.graph.up_to(360))

    def mark_the_maxima(self) -> None:
        self.maxima = self.graph.marks(self.best, "pc1", self.compass, self.plane)
        with self.beat(
            "Two peaks, one answer",
            f"""V peaks at {significant(self.graph.height(self.best))}, at {degrees(self.best)}
            and again half a turn later. They are the same answer: e and −e lie on one line.""",
        ):
            self.play(
                self.angle.go(self.best + 180, 2.5), hide(*self.diagonal[0], *self.diagonal[1])
            )
            self.play(grow(*self.maxima, run_time=1.5))
            self.wait(1)
            self.play(self.angle.go(self.best, 4.5))

    def mark_the_minima(self) -> None:
        worst = (self.best + 90) % 180
        self.minima = self.graph.marks(worst, "pc2", self.compass, self.plane)
        with self.beat(
            "The troughs",
            f"""A quarter turn from each peak the shadow is narrowest,
            and V is down to {significant(self.graph.height(worst))}.""",
        ):
            self.play(self.angle.go(worst, 3.5))
            self.play(grow(*self.minima, run_time=1.5))

    def rock_on_the_peak(self) -> None:
        top = self.cloud.pca.eigenvalues[0]
        self.share = Readout(
            "of the peak:",
            lambda: self.variance() / top,
            (2.9, 1.7),
            "pc1",
            SMALL,
            lambda share: f"{number(100 * share)}%",
        )
        aside = self.best + NEAR_PEAK
        with self.beat(
            "A flat peak",
            f"""The peak is flat: {NEAR_PEAK}° off still keeps
            {percent(self.graph.height(aside) / top, 2)} of it.
            To find the exact top we need something sharper than our eyes.""",
            poster=True,
        ):
            self.play(self.angle.go(self.best, 2), show(self.share))
            self.wait(0.5)
            self.play(self.angle.go(aside, 3.5))

    def wrap_the_graph(self) -> None:
        first, second = self.cloud.pca.eigenvalues
        unrolled = self.graph.chart().to_screen(self.graph.up_to(360))
        self.polar, polar = Curve(SCREEN, unrolled, "e", 5, layer=4), self.graph.wrapped()
        # The polar plot of a + b cos 2θ has a waist exactly when a < 5b.
        shape = "a peanut" if first > 1.5 * second else "an oval"
        legend = Text("distance $prop V(theta)$", (2.9, 1.7), "e", SMALL, "left")
        with self.beat(
            "The graph, wrapped round",
            f"""Wrap the graph round the origin and you get {shape}, not an ellipse.
            It reaches furthest along the cloud: that line is the first principal component.""",
        ):
            self.play(self.angle.go(self.best, 1), hide(*self.shadow.parts, self.share))
            self.play(self.polar.to(points=self.plane.at(polar), lag=0.5, run_time=5))
            self.play(grow(legend), hide(self.minima[2]))
            self.play(self.maxima[2].to(width=8, run_time=1.5))
