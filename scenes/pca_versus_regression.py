"""Three best lines through one cloud, each for its own way of measuring a miss."""

from functools import partial

import numpy as np
from manim import Animation

import pca_math
from pca_math import Array, Cloud, datasets
from pca_math.formatting import significant
from pca_math.misses import landing_points, least_miss_direction, mean_squared_miss, quarter_turn
from scenes.parts.backing import Backing
from scenes.parts.cloud_explainer import CloudExplainer, without_rounding
from scenes.parts.frame import LEFT_PANEL, SMALL, WIDE_PANEL, Box
from scenes.parts.live import Live, Number, Property, grow, hide, now, show, together
from scenes.parts.plane import Chart, Plane, axis_name
from scenes.parts.shapes import Areas, Curve, Dots, Lines, Segments, arc, rectangles, right_angle
from scenes.parts.tally import Tally
from scenes.parts.text import Text

VERTICAL, HORIZONTAL, PERPENDICULAR = range(3)
GRAPH = Box(0.75, -2.6, 6.6, 0.45)
OVER_MISSES = 2.25  # a layer that is still under the backing of the axes' names
TRIPTYCH = {
    VERTICAL: Box(-6.9, -2.2, -2.5, 2.9),
    PERPENDICULAR: Box(-2.2, -2.2, 2.2, 2.9),
    HORIZONTAL: Box(2.5, -2.2, 6.9, 2.9),
}
COLOURS: tuple[str | int, ...] = (1, 6, "pc1")
NAMES = ("vertical", "horizontal", "perpendicular")
ROWS = (2.9, 1.7, 2.3)
MARGIN = 8  # degrees by which trial lines stay off the axes, where some misses are endless
NARROW = 2  # degrees, below which the lines are hard to tell apart
OUTLINE = 2  # the ellipse's size, in standard deviations

short = partial(significant, digits=3)


class PcaVersusRegression(CloudExplainer):
    title = "PCA is not regression"
    order = 12
    takes = "cloud"

    def own_cloud(self) -> Cloud:
        return datasets.noisier_cloud()

    def construct(self) -> None:
        self.offer_three_lines()
        self.measure_vertically()
        self.regress()
        self.regress_the_other_way()
        self.measure_at_right_angles()
        self.compare_the_lines()
        self.touch_the_ellipse()
        self.swing_the_misses()
        self.stop_at_the_right_angle()
        self.choose_by_the_question()

    def setup(self) -> None:
        super().setup()
        # Angles are measured toward the cloud's tilt, so every best line is between 0° and 90°.
        self.tilt = -1 if without_rounding(self.cloud.covariance)[0, 1] < 0 else 1
        self.best = [self.least_for(90), self.least_for(180)]
        self.best.append(self.angle_of(self.cloud.pca.components[0]))
        self.thin = self.best[HORIZONTAL] - self.best[VERTICAL] < NARROW
        self.angle, self.miss_angle = Number(MARGIN), Number(90)
        self.reach = 1.15 * np.abs(self.cloud.shown).max()
        self.winners: dict[int, Lines] = {}
        self.curves: dict[int, Curve] = {}
        self.lows: dict[int, Dots] = {}
        self.slopes: dict[int, Tally] = {}

    def direction(self, angle: Property) -> Array:
        return pca_math.direction(self.tilt * np.asarray(now(angle)))

    def angle_of(self, e: Array) -> float:
        return float(pca_math.angle_between_lines(e, (1, 0)))

    def least_for(self, miss_angle: float) -> float:
        return self.angle_of(
            least_miss_direction(self.cloud.covariance, self.direction(miss_angle))
        )

    def e(self) -> Array:
        return self.direction(self.angle)

    def cost(self, angle: Property, miss_angle: Property) -> Array:
        return mean_squared_miss(self.cloud.pca, self.direction(angle), self.direction(miss_angle))

    def landed(self) -> Array:
        return landing_points(self.cloud.shown, self.e(), self.direction(self.miss_angle))

    def clear_of_axes(self, angle: float) -> float:
        return float(np.clip(angle, MARGIN, 90 - MARGIN))

    def offer_three_lines(self) -> None:
        self.lay_out_cloud(WIDE_PANEL)
        across, up = 1.1 * np.abs(self.cloud.shown).max(axis=0)
        self.plane.put(reach=max(up, across * WIDE_PANEL.height / WIDE_PANEL.width))
        radius = self.dots.value("radius")
        with self.opening("Which line fits them best?"):
            self.play(show(self.plane), grow(self.dots.put(radius=1.2 * radius), run_time=2.2))
            self.offers = [
                Lines(self.plane, self.direction(best), colour, 7)
                for best, colour in zip(self.best, COLOURS, strict=True)
            ]
            self.play(grow(*self.offers, run_time=2.4, lag=0.7))

    def measure_vertically(self) -> None:
        self.line = Lines(self.plane, self.e, "e", 5, layer=OVER_MISSES)
        width = 3 if self.cloud.n <= 150 else 1.5
        self.misses = Segments(
            self.plane, self.cloud.shown, self.landed, "residual", width, opacity=0.8
        )
        with self.beat(
            "Vertical misses",
            """That depends on how we measure a miss.
            To predict the second column from the first, measure straight up and down.""",
        ):
            self.play(
                hide(*self.offers), grow(self.line, run_time=1.5), self.plane.zoom(self.reach, 1.5)
            )
            self.play(grow(self.misses, run_time=2))
            self.play(self.angle.go(self.clear_of_axes(self.best[VERTICAL] + 16), 4))

    def contest(self, kind: int) -> None:
        """Make the graph of one kind of miss, its lowest point, and the line that reaches it."""
        best, colour = self.best[kind], COLOURS[kind]
        angles = np.union1d(np.linspace(0.25, 89.75, 180), [best])
        miss_angles = (90, 180, angles + 90)[kind]
        points = np.c_[angles, self.cost(angles, miss_angles)]
        self.curves[kind] = Curve(self.graph, points, colour, 6)
        self.lows[kind] = Dots(
            self.graph, points[np.searchsorted(angles, best)], colour, 12, layer=5
        )
        self.winners[kind] = Lines(self.plane, self.direction(best), colour, 6, layer=OVER_MISSES)
        slope = pca_math.slope(
            self.direction(round(best, 11))
        )  # level or upright, but for rounding
        self.slopes[kind] = Tally(NAMES[kind], slope, ROWS[kind], colour, short)

    def settle(self, kind: int, overshoot: float) -> None:
        """Rock the line into the lowest point of its graph, and leave a copy there."""
        self.play(self.angle.go(self.clear_of_axes(self.best[kind] + overshoot), 2.5))
        self.play(self.angle.go(self.best[kind], 1.8))
        self.play(grow(self.lows[kind]), show(self.winners[kind], *self.slopes[kind].parts))

    def regress(self) -> None:
        lowest = max(self.cost(self.best[VERTICAL], 90), self.cost(self.best[HORIZONTAL], 180))
        self.top = max(1.9 * lowest, 0.5 * self.cloud.pca.eigenvalues[0])
        ticks: dict[float, str] = {
            angle: f"{'−' if self.tilt * angle < 0 else ''}{angle}°" for angle in (0, 30, 60, 90)
        }
        self.graph = Chart(GRAPH, (0, 90), (0, self.top), ticks, titles=("", "mean squared miss"))
        self.pen = Dots(
            self.graph, lambda: (self.angle(), self.cost(self.angle, self.miss_angle)), "e", 10
        )
        self.stem = Lines(self.graph, (0, 1), "e", 2.5, lambda: (self.angle(), 0), opacity=0.6)
        self.header = [
            Text("misses", (0.75, 3.55), "muted", SMALL, "left"),
            Text("best slope", (6.75, 3.55), "muted", SMALL, "right"),
        ]
        self.contest(VERTICAL)
        with self.beat(
            "Regression",
            """Turn the line until the mean squared miss is least.
            This is ordinary regression, the line of least squares.""",
        ):
            self.play(self.plane.to(box=LEFT_PANEL, run_time=1.3))
            self.play(
                show(self.graph, self.pen, self.stem, *self.header), grow(self.curves[VERTICAL])
            )
            self.settle(VERTICAL, -18)

    def regress_the_other_way(self) -> None:
        self.contest(HORIZONTAL)
        steeper = "a barely steeper" if self.thin else "a steeper"
        with self.beat(
            "The other regression",
            f"""To predict the first column from the second, measure sideways.
            The points have not moved, yet {steeper} line wins: regression has a direction.""",
        ):
            self.play(
                hide(self.pen, run_time=0.4),
                self.angle.go(self.clear_of_axes(self.angle()), 1),
                self.miss_angle.go(180, 3),
            )
            self.play(grow(self.curves[HORIZONTAL], run_time=1.3), show(self.pen))
            self.settle(HORIZONTAL, 15)

    def measure_at_right_angles(self) -> None:
        self.contest(PERPENDICULAR)
        with self.beat(
            "Perpendicular misses",
            """PCA predicts nothing, and treats both columns alike.
            It measures each miss by the shortest way: at right angles to the line.""",
        ):
            self.play(
                hide(self.pen, run_time=0.4), self.miss_angle.go(lambda: self.angle() + 90, 2.5)
            )
            self.play(grow(self.curves[PERPENDICULAR], run_time=1.3), show(self.pen))
            self.settle(PERPENDICULAR, -25)

    def compare_the_lines(self) -> None:
        edges = self.direction(np.linspace(self.best[VERTICAL], self.best[HORIZONTAL], 60))
        edges *= (self.reach / np.abs(edges).max(axis=1))[:, None]
        fan = np.vstack([(0, 0), edges])
        wedge = Areas(self.plane, np.array([fan, -fan]), "ink", 0.16)
        band = Areas(
            self.graph, rectangles((self.best[0], 0), (self.best[1], self.top)), "ink", 0.16
        )
        words = """Each line wins its own contest.
            The first principal component never leaves the wedge between the two regressions."""
        if self.thin:
            words += " This cloud is so thin that all three nearly agree."
        with self.beat("Three best lines", words):
            self.play(hide(self.line, self.misses, self.pen, self.stem, run_time=0.5))
            for kind in (VERTICAL, HORIZONTAL, PERPENDICULAR):
                parts = (self.winners[kind], self.curves[kind])
                self.play(*(part.to(width=14, run_time=0.5) for part in parts))
                self.play(*(part.to(width=6, run_time=0.5) for part in parts))
            self.play(grow(wedge, band, run_time=2.5))

    def touch_points(self) -> Array:
        """Where the trial line leaves the ellipse."""
        inside = np.linalg.solve(self.cloud.pca.loadings, self.e())
        return np.outer((1, -1), self.e()) * OUTLINE / pca_math.length(inside)

    def touch_the_ellipse(self) -> None:
        def along() -> Array:
            return self.direction(self.miss_angle)

        def chords() -> Array:
            """The ends of evenly spaced chords that run along the misses."""
            way = pca_math.unit(np.linalg.solve(self.cloud.pca.loadings, along()))
            steps = np.linspace(-1, 1, 13)[1:-1, None]
            ends = steps * quarter_turn(way) + np.sqrt(1 - steps**2) * [[way], [-way]]
            return OUTLINE * ends @ self.cloud.pca.loadings.T

        self.ellipse = Curve(self.plane, arc(OUTLINE) @ self.cloud.pca.loadings.T, "data", 5)
        self.chords = Segments(self.plane, lambda: chords()[0], lambda: chords()[1], "residual", 4)
        self.middles = Dots(self.plane, lambda: chords().mean(axis=0), "e", 9, layer=5)
        self.tangents = Lines(self.plane, along, "residual", 3, self.touch_points, dashed=True)
        self.line_names = [
            Text(name, (4.5, -1.5 if self.tilt > 0 else 2.6), colour)
            for name, colour in zip(
                ("regression", "the other regression", "PC1"), COLOURS, strict=True
            )
        ]
        self.titles = [(name, Backing(name)) for name in self.line_names]
        self.miss_angle.put(number=90)
        self.angle.put(number=lambda: self.least_for(self.miss_angle()))
        reach = 1.25 * max(np.abs(self.ellipse.value("points")).max(), 0.6 * self.cloud.radius)
        with self.beat(
            "Why they differ",
            """To see why, outline the cloud with an ellipse and slice it vertically.
            Regression joins the middles of the slices. That need not be the long axis.""",
        ):
            self.play(self.sweep_away(self.plane, self.dots, *self.winners.values()))
            self.play(
                self.plane.zoom(reach, 2, box=WIDE_PANEL),
                self.dots.to(opacity=0.3, run_time=2),
                grow(self.ellipse, run_time=2),
                *(line.to(opacity=0.45, width=4) for line in self.winners.values()),
            )
            self.play(grow(self.chords, run_time=1.8))
            self.play(grow(self.middles, run_time=1.8))
            self.play(
                grow(self.line.put(colour=COLOURS[VERTICAL], width=7), run_time=1.5),
                show(self.tangents, *self.titles[VERTICAL]),
            )

    def rename(self, old: int, new: int, run_time: float) -> Animation:
        """The line has no name while it is on its way."""
        names = hide(*self.titles[old]), show(*self.titles[new])
        return together(*names, run_time=run_time, lag=5)

    def swing_the_misses(self) -> None:
        with self.beat(
            "Swing the slices",
            "Swing the slices round to horizontal, and their middles move to the other regression.",
        ):
            self.play(
                self.miss_angle.go(180, 6),
                self.line.to(colour=COLOURS[HORIZONTAL], run_time=6),
                self.rename(VERTICAL, HORIZONTAL, 6),
            )

    def stop_at_the_right_angle(self) -> None:
        corner = self.touch_points
        self.square = right_angle(
            self.plane, lambda: corner()[0], lambda: -self.e(), colour="ink", width=4, layer=5
        )
        with self.beat(
            "The long axis",
            """On the way, the slices meet their own line at a right angle.
            That is the long axis, the first principal component.""",
        ):
            self.play(
                self.miss_angle.go(self.best[PERPENDICULAR] + 90, 4.5),
                self.line.to(colour="pc1", run_time=4.5),
                self.rename(HORIZONTAL, PERPENDICULAR, 4.5),
            )
            self.play(grow(self.square), self.line.to(width=10, run_time=1.5))

    def panel(self, kind: int, lens: Plane) -> list[Live]:
        """One best line with its own misses, and what it is for."""
        points, colour, box = self.cloud.shown, COLOURS[kind], TRIPTYCH[kind]
        e, along = (
            self.direction(self.best[kind]),
            self.direction((90, 180, self.best[kind] + 90)[kind]),
        )
        across, up = (axis_name(name, 1.9) for name in self.cloud.names)
        job = (f"predict {up}", f"predict {across}", "summarise both")[kind]
        return [
            Dots(lens, points, radius=5),
            Lines(lens, e, colour, 6, layer=OVER_MISSES),
            Segments(lens, points, landing_points(points, e, along), "residual", 2.2),
            Text(job, (box.centre[0], 3.4), colour, 52),
            Text("PCA" if kind == PERPENDICULAR else "regression", (box.centre[0], -2.65), colour),
        ]

    def choose_by_the_question(self) -> None:
        reach = self.plane.value("reach")
        lenses = {kind: Plane(WIDE_PANEL, reach, ticks=False) for kind in TRIPTYCH}
        self.panels = {kind: self.panel(kind, lens) for kind, lens in lenses.items()}
        with self.beat(
            "Choose by the question",
            """So choose by your question. To predict one column from the other, use regression.
            To summarise both at once, use PCA.""",
            poster=True,
        ):
            self.play(
                self.sweep_away(), show(*(p for parts in self.panels.values() for p in parts[:2]))
            )
            self.play(
                *(lens.zoom(self.reach, 2, box=TRIPTYCH[kind]) for kind, lens in lenses.items()),
                show(*lenses.values(), run_time=2),
            )
            for kind in (VERTICAL, HORIZONTAL, PERPENDICULAR):
                self.play(grow(*self.panels[kind][2:], run_time=1.6))
