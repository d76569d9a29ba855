"""Along an eigenvector the variance is the eigenvalue, and the larger one cannot be beaten."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

import pca_math
from pca_math import Array
from pca_math.formatting import count, percent, significant
from scenes.parts.cloud_explainer import CloudExplainer
from scenes.parts.frame import LARGE, LEFT_PANEL, Box
from scenes.parts.live import Live, Number, grow, hide, show, together
from scenes.parts.point_table import PointTable
from scenes.parts.shadow import Shadow
from scenes.parts.shapes import Areas, Dots, Lines, Segments
from scenes.parts.text import Readout, Text, beyond, morph
from scenes.parts.variance_equals_eigenvalue.agreement import Gauge, TurnGraph
from scenes.parts.variance_equals_eigenvalue.image_shadow import ImageShadow
from scenes.parts.variance_equals_eigenvalue.spread import Magnifier, Spread
from scenes.parts.variance_equals_eigenvalue.three_points import ThreePoints
from scenes.parts.variance_equals_eigenvalue.weighing import Weighing

COLUMN = 0.75
CLOUD_PANEL, IMAGE_PANEL = Box(-6.3, -2.65, -0.4, 2.45), Box(0.0, -2.65, 6.8, 2.45)
GRAPH = Box(0.4, -2.45, 6.6, 2.3)
MAGNIFIER = Box(0.75, -2.65, 6.8, 1.9)
HEADLINE = (0, 3.2)
START, OVERSHOOT = 50, -25  # angles from e₁


class VarianceEqualsEigenvalue(CloudExplainer):
    title = "The variance is the eigenvalue"
    order = 8
    takes = "cloud"

    def construct(self) -> None:
        self.warm_up.drop_them_on_e()
        self.warm_up.centre_them()
        self.warm_up.square_them()
        self.warm_up.average_them()
        self.switch_to_the_cloud()
        self.follow_the_mean()
        self.recall_the_formula()
        self.draw_sigma_e()
        self.cast_its_shadow()
        self.compare_two_numbers()
        self.agree_on_the_first()
        self.say_why()
        self.agree_on_the_second()
        self.agree_nowhere_else()
        self.split_e()
        self.weigh_the_eigenvalues()
        self.reach_the_maximum()
        self.mark_the_spread()
        self.magnify_the_second()

    def setup(self) -> None:
        super().setup()
        self.warm_up = ThreePoints(self)
        self.values, self.axes = self.cloud.pca.eigenvalues, self.cloud.pca.components
        self.angle, self.offset = Number(START), Number(np.zeros(2))
        # Several parts ask for this each frame, and it takes a pass over every point.
        self.variance_at = lru_cache(maxsize=1)(
            lambda angle: pca_math.projected_variance(self.cloud.centred, self.e(angle))
        )

    def e(self, angle: Array | float | None = None) -> Array:
        return pca_math.direction(self.angle() if angle is None else angle) @ self.axes

    def variance(self) -> float:
        return float(self.variance_at(float(self.angle())))

    def switch_to_the_cloud(self) -> None:
        def points() -> Array:
            return self.cloud.shown + self.offset()

        self.lay_out_cloud()
        self.dots.put(points=points)
        self.shadow = Shadow(self.plane, points, self.e)
        end = beyond(self.plane, lambda: 0.85 * self.cloud.radius * self.e(), 0.5, -80, 1.3)
        self.line_name = Text("$ee$", end, size=LARGE)
        self.table = table = PointTable(self.plane, self.cloud)
        self.scores = table.scores(self.e)
        self.third_column = [table.heading("score", 2, "e"), *self.scores]
        with self.beat(
            "The cloud",
            f"Now a whole cloud of {count(self.cloud.n)} points, centred, and any direction e.",
        ):
            self.play(self.sweep_away(run_time=0.6))
            self.play(show(self.plane), grow(self.dots, *table.parts, run_time=1.8))
            self.play(
                grow(*self.shadow.parts, run_time=2.5, lag=0.5),
                grow(self.line_name, *self.third_column, run_time=2.5, lag=0.3),
            )
        self.describe_data()

    def follow_the_mean(self) -> None:
        def foot() -> Array:
            return pca_math.feet_on([self.offset()], self.e())[0]

        self.mean_marks: list[Live] = [
            Text("mean", self.plane.at(self.offset, (-0.3, 0.3)), align="right"),
            Segments(self.plane, self.offset, foot, "ink", 6, layer=5),
            Dots(self.plane, self.offset, "ink", 13, layer=5),
            Dots(self.plane, foot, "e", 13, layer=5),
        ]
        self.mean_score = Readout(
            "mean score:",
            lambda: pca_math.scores_along(self.offset(), self.e()),
            (COLUMN, -2.1),
            "e",
            form=significant,
        )
        steps = [
            Text("$1/n sum_i xx dot ee$", (COLUMN, 3.0), align="left"),
            Text("$= (1/n sum_i xx) dot ee$", (COLUMN, 1.1), align="left"),
            Text("$= bold(0) dot ee = 0$", (COLUMN, -0.6), align="left"),
        ]
        pushed = 0.35 * self.cloud.radius * self.axes[1]  # across the cloud, where there is room
        with self.beat(
            "The mean score is zero",
            """Push the cloud off centre: the mean of the shadows is the shadow of the mean.
            So when the mean sits at the origin, the mean score is zero, whatever e is.""",
        ):
            self.play(
                hide(self.line_name, *self.table.parts, *self.third_column),
                *(p.to(opacity=0.35) for p in (self.dots, *self.shadow.parts)),
            )
            self.play(grow(*self.mean_marks, self.mean_score, steps[0]))
            self.play(self.offset.go(pushed, 2.5))
            self.play(morph(steps[0], steps[1], 1.5, keep=True))
            self.play(self.offset.go(np.zeros(2), 2.5))
            self.play(morph(steps[1], steps[2], 1.3, keep=True))
            self.play(self.angle.go(START - 10, 1))

    def recall_the_formula(self) -> None:
        def squares(scores: Array) -> Array:
            along = np.outer(scores, self.e())
            across = np.outer(np.abs(scores), self.e(self.angle() + 90))
            return np.stack([0 * along, along, along + across, across], axis=1)

        def average() -> Array:
            return squares(np.sqrt([self.variance()]))

        every = squares(pca_math.scores_along(self.cloud.shown, self.e()))
        each = Areas(self.plane, every, "e", 0, 1.5, opacity=0.55)
        self.square = Areas(self.plane, average, "e", 0.35, 4, layer=4)
        self.definition = Text(
            "$V = 1/n sum_i (xx dot ee)^2$", (COLUMN, 2.2), size=LARGE, align="left"
        )
        self.compact = Text("$V = ee^tr Sigma ee$", (COLUMN, 0.2), size=LARGE, align="left")
        self.measured = Readout("variance:", self.variance, (COLUMN, -1.6), "e", 66, significant)
        with self.beat(
            "The average square",
            """So the variance is again the average square.
            We have already regrouped that sum: for every e, it equals eᵀΣe.""",
        ):
            self.play(
                self.sweep_away(self.plane, self.dots, *self.shadow.parts, run_time=0.6),
                *(
                    part.to(opacity=level)
                    for part, level in zip(
                        (self.dots, *self.shadow.parts), (1, 0.7, 0.5, 1), strict=True
                    )
                ),
            )
            self.play(grow(each, self.definition, run_time=1.8))
            self.play(each.to(corners=average(), run_time=2))
            self.play(hide(each, run_time=0.5), show(self.square, self.measured, run_time=0.5))
            self.play(
                morph(self.definition, self.compact, 2.2, keep=True), self.angle.go(START, 2.2)
            )

    def draw_sigma_e(self) -> None:
        self.view = view = ImageShadow(
            self.cloud, IMAGE_PANEL, self.angle, np.linspace(OVERSHOOT, START + 5, 17)
        )
        self.dotted = Text("$V = ee^tr Sigma ee = ee dot (Se)$", HEADLINE, size=LARGE)
        with self.beat(
            "The arrow Σe",
            """Now let's see it. Multiply e by Σ to get a new arrow, Σe.
            The variance is its dot product with e.""",
        ):
            self.play(hide(self.definition, self.measured, self.square, run_time=0.6))
            self.play(self.plane.to(box=CLOUD_PANEL), self.compact.to(at=(-3, HEADLINE[1])))
            self.play(show(view.plane, view.note), grow(view.line, view.arrow, view.e_name))
            self.play(grow(view.image, view.image_name, run_time=2, lag=0.6))
            self.play(morph(self.compact, self.dotted, 1.5))

    def cast_its_shadow(self) -> None:
        view = self.view
        with self.beat(
            "The shadow of Σe",
            """And a dot product with a unit vector is a shadow.
            The variance of the whole cloud is the length of this one shadow.""",
        ):
            self.play(grow(view.drop, view.corner, run_time=1.8, lag=0.7))
            self.play(grow(view.shadow, view.shadow_name, run_time=2, lag=0.6))
            self.play(self.angle.go(START - 15, 3.2))

    def compare_two_numbers(self) -> None:
        view, (first, second) = self.view, self.values
        # A rounder cloud needs more digits before the two numbers part.
        digits = int(np.clip(3 - 2 * np.log10(1 - second / first), 4, 8))

        def full() -> float:
            return first / view.enlargement()

        self.gauges = (
            Gauge("variance of scores", self.variance, full, "e", 3.55, digits),
            Gauge("length of $Se$", view.length, full, "sigma_e", 2.9, digits),
        )
        short = "falls short" if first > 2 * second else "falls just short, in a cloud this round"
        self.gauge_parts = [part for gauge in self.gauges for part in gauge.parts]
        with self.beat(
            "Two numbers",
            f"""Measure two things separately: the variance of the scores, and the length of Σe.
            While Σe points off the line, its shadow {short}.""",
        ):
            self.play(hide(self.dotted, view.shadow_name, run_time=0.6))
            for gauge in self.gauges:
                self.play(grow(*gauge.parts, run_time=2))
            self.play(self.angle.go(START + 2, 3.5))

    def agree_on_the_first(self) -> None:
        self.first_line = Lines(self.plane, self.axes[0], "pc1", 6)
        with self.beat(
            "They agree",
            f"""Turn e, and watch the gap close, and open again. In between, Σe lies exactly
            along e: an eigenvector. There, both numbers are {significant(self.values[0])}.""",
        ):
            self.play(self.angle.go(OVERSHOOT, 3.8))
            self.play(self.angle.go(0, 2.5))
            self.play(grow(self.first_line, run_time=1.8))

    def say_why(self) -> None:
        chain = ["V = ee^tr Se", "= ee^tr (l1 ee)", "= l1 norm(ee)^2", "= l1"]
        steps = [
            Text(f"${' '.join(chain[:last])}$", (-4.2, HEADLINE[1]), size=LARGE, align="left")
            for last in range(1, len(chain) + 1)
        ]
        self.proof = steps[-1]
        with self.beat(
            "Variance equals eigenvalue",
            """Here Σe is just λ₁ times e. Pull λ₁ out, and what is left is the squared length of e,
            which is one. The variance is the eigenvalue.""",
            poster=True,
        ):
            self.play(hide(*self.gauge_parts, run_time=0.5))
            self.play(grow(steps[0], run_time=0.7))
            for old, new in pairwise(steps):
                self.play(morph(old, new, 1.5))
                self.wait(0.8)

    def agree_on_the_second(self) -> None:
        view, ratio = self.view, self.values[0] / self.values[1]
        # Near e₂ a tiny turn of e swings Σe a long way, so e slows down to keep that swing even.
        far = Number(np.arcsinh(ratio))
        self.second_line = Lines(self.plane, self.axes[1], "pc2", 6)
        with self.beat(
            "The other eigenvector",
            f"""Keep turning, and follow Σe as it shrinks. A quarter turn away it swings into line
            again, and both numbers are the other eigenvalue, {significant(self.values[1])}.""",
        ):
            self.play(hide(self.proof, self.first_line, run_time=0.5))
            self.play(show(*self.gauge_parts, run_time=0.5))
            self.play(self.angle.go(45, 2), view.follow.go(1, 2), show(view.zoom))
            self.angle.put(number=lambda: 90 - np.degrees(np.arctan(np.sinh(far()) / ratio)))
            self.play(far.go(0, 6))
            self.angle.put(number=90)
            self.play(grow(self.second_line))

    def agree_nowhere_else(self) -> None:
        reached = Number(self.angle)
        self.graph = graph = TurnGraph(self.cloud, GRAPH, reached)
        kept = (self.plane, self.dots, *self.shadow.parts, *self.gauge_parts)
        with self.beat(
            "Only there",
            "Graph both through a full turn. They meet at the eigenvectors, and nowhere else.",
        ):
            self.play(self.sweep_away(*kept, run_time=0.7), self.view.follow.go(0, 0.7))
            self.play(show(*graph.parts, run_time=0.5))
            self.play(self.angle.go(450, 7))
            reached.put(number=450)
            self.play(grow(*graph.meetings), self.angle.go(360, 1.8))

    def split_e(self) -> None:
        self.phi = Number(50)
        self.scales = scales = Weighing(self.phi, self.values)
        self.split = Text(
            "$ee = pc1(cos phi) thin e1 + pc2(sin phi) thin e2$", (2.6, 1.6), size=LARGE
        )
        self.total = Text("$pc1(cos^2 phi) + pc2(sin^2 phi) = 1$", (2.6, -0.6), size=LARGE)
        with self.beat(
            "Two parts of e",
            """Could some other direction do better? Split e along the two eigenvectors.
            By Pythagoras, the squares on its parts add up to one.""",
        ):
            self.play(self.sweep_away(run_time=0.6))
            self.play(grow(*scales.frame, scales.arrow, run_time=1.5))
            self.play(grow(scales.guides, self.split, run_time=2))
            self.play(show(*scales.squares), grow(self.total, run_time=1.5))
            self.play(self.phi.go(35, 2.3))

    def weigh_the_eigenvalues(self) -> None:
        scales = self.scales
        image = Text(
            "$Se = l1 pc1(cos phi) thin e1 + l2 pc2(sin phi) thin e2$", (2.6, 1.6), size=LARGE
        )
        dotted = Text("$V = ee dot (Se)$", (2.6, -1.4), size=LARGE)
        self.average = Text("$V = l1 pc1(cos^2 phi) + l2 pc2(sin^2 phi)$", (1.4, 3.2), size=LARGE)
        with self.beat(
            "A weighted average",
            """Σ stretches each part by its own λ. Dot that with e, and V is a weighted average
            of the eigenvalues. Put the squares on a beam, and V is where it balances.""",
        ):
            self.play(hide(self.total, run_time=0.5), self.split.to(at=(2.6, 0.2), run_time=0.7))
            self.play(morph(self.split, image, 1.5, keep=True))
            self.wait(1.5)
            self.play(grow(dotted, run_time=1.2))
            self.wait(1)
            self.play(morph(image, self.average, 2), hide(self.split, dotted, run_time=0.6))
            self.play(grow(scales.beam, *scales.stops, *scales.ends, run_time=1.3))
            flights = []
            for weight, square in zip(scales.weights, scales.squares, strict=True):
                place = weight.properties["corners"]
                flights.append(weight.put(corners=square.properties["corners"]).to(corners=place))
            self.play(together(*flights, run_time=2.3, lag=0.3))
            self.play(show(scales.pivot, scales.value, *scales.shares))
            self.play(self.phi.go(55, 2))

    def reach_the_maximum(self) -> None:
        with self.beat(
            "λ₁ is the maximum",
            """The balance point can never leave the beam.
            Put all the weight on λ₁, and you have the largest variance there is.""",
        ):
            self.play(self.phi.go(90, 2.5))
            self.play(self.phi.go(0, 5))

    def mark_the_spread(self) -> None:
        self.first = first = Spread(self.plane, self.cloud, 0, COLUMN)
        first.variance.put(at=(COLUMN, 1.2))
        room = np.sqrt(self.values) * (1.5, 2.1)  # for this square, and for the magnifier's
        with self.beat(
            "The spread",
            """So λ₁ is the area of the cloud's average square along e₁.
            The spread that you can see is its side, the square root of λ₁.""",
        ):
            self.play(self.sweep_away(run_time=0.6))
            self.plane.put(box=LEFT_PANEL, reach=max(self.plane.value("reach"), *room))
            self.play(show(self.plane, self.dots, self.first_line.put(width=2.5)))
            self.play(grow(first.square, first.variance, run_time=2.5))
            self.play(grow(first.arrows, first.bars, first.spread, run_time=3, lag=0.3))

    def magnify_the_second(self) -> None:
        self.magnifier = magnifier = Magnifier(self.plane, self.cloud, MAGNIFIER)
        self.second = second = Spread(magnifier.plane, self.cloud, 1, COLUMN)
        second.variance.put(at=(COLUMN, 2.5))
        with self.beat(
            "The second component",
            f"""Across it lies the rest, {percent(self.cloud.pca.ratios[1], 2)} of the total.
            Look closely, and it is the same story: the variance along e₂ is λ₂.""",
        ):
            self.play(hide(self.first.spread), self.first.variance.to(at=(COLUMN, 3.35)))
            self.play(show(magnifier.rims))
            self.play(show(magnifier.plane, *magnifier.contents, run_time=0.3))
            self.play(magnifier.plane.to(box=MAGNIFIER, run_time=2))
            self.play(show(magnifier.factor, magnifier.share), grow(magnifier.feet, run_time=1.3))
            self.play(
                grow(
                    second.arrows, second.bars, second.square, second.variance, run_time=3, lag=0.3
                )
            )
