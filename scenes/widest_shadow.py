"""Kept variance and squared residual have a constant sum, so the widest shadow is the closest."""

from functools import partial

import numpy as np

import pca_math
from pca_math import Array
from pca_math.formatting import number, percent, significant
from pca_math.misses import mean_squared_miss, quarter_turn
from scenes.parts.cloud_explainer import CloudExplainer
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Change, Live, Number, Property, grow, hide, now, show
from scenes.parts.plane import Chart, Plane
from scenes.parts.point_table import PointTable
from scenes.parts.shadow import Shadow
from scenes.parts.shapes import Areas, Curve, Dots, Lines, Segments, rectangles
from scenes.parts.tally import Tally
from scenes.parts.text import Text
from scenes.parts.widest_shadow.pairs import PairChart, distances, every_pair, span
from scenes.parts.widest_shadow.windmill import Triangle, Windmill, side_names

COLUMN, MIDDLE = 0.75, 3.8
GRAPH = Box(0.75, -2.6, 6.7, 1.6)
PAIR_CHART = Box(0.75, -2.2, 6.6, 2.35)
MAGNIFIER = Box(0.75, -2.65, 6.8, 2.3)
COLOURS = ("e", "residual")


class WidestShadow(CloudExplainer):
    title = "The widest shadow is the closest line"
    order = 3.2
    takes = "cloud"

    def construct(self) -> None:
        self.ask_for_one_number()
        self.cast_a_shadow()
        self.state_two_wishes()
        self.follow_one_point()
        self.square_the_sides()
        self.stack_every_point()
        self.average_the_stacks()
        self.sweep_half_a_turn()
        self.settle_on_the_peak()
        self.compare_distances()
        self.preserve_distances()
        self.collapse_a_pair()

    def setup(self) -> None:
        super().setup()
        self.best = float(pca_math.angle_of(self.cloud.pca.components[0])) % 180
        self.total = float(self.cloud.pca.eigenvalues.sum())
        self.angle = Number(self.best - 35)

    def e(self) -> Array:
        return pca_math.direction(self.angle())

    def kept(self) -> float:
        return pca_math.quadratic_form(self.cloud.covariance, self.e())

    def lost(self) -> float:
        return mean_squared_miss(self.cloud.pca, self.e(), quarter_turn(self.e()))

    def summand(self, value: float) -> str:
        """To the same decimal place as the total, so that the table can be added up by eye."""
        places = 4 - int(np.floor(np.log10(self.total)))
        return number(value, places) if 0 <= places <= 6 else significant(value)

    def turn_to(self, angle: float, run_time: float) -> Change:
        """A line repeats every half turn, so take the short way."""
        return self.angle.go(self.angle() + (angle - self.angle() + 90) % 180 - 90, run_time)

    def ask_for_one_number(self) -> None:
        self.lay_out_cloud()
        self.table = table = PointTable(self.plane, self.cloud)
        self.blanks = [Text("?", (6.1, y), "e", 72) for y in table.heights]
        with self.opening("Can one number stand for each?"):
            self.play(
                show(self.plane, *table.frame, run_time=0.6),
                grow(*table.rows, table.more, run_time=1.6, lag=0.15),
                grow(self.dots, run_time=2.2),
            )
            self.play(grow(table.wires, table.marks, run_time=1.6, lag=0.6))
            self.play(grow(*self.blanks, run_time=1.4, lag=0.3))

    def cast_a_shadow(self) -> None:
        points = self.cloud.shown
        self.shadow = Shadow(self.plane, points, self.e)
        feet, table = self.shadow.foot_points, self.table
        self.scores = table.scores(self.e)
        marked = Dots(self.plane, table.points, "e", 11, layer=5)
        self.listing = [*table.parts, *self.scores, marked, table.heading("shadow", 2, "e")]
        with self.beat(
            "A shadow",
            """Drop the points straight on to a line. We keep this shadow,
            and lose each point's drop: its residual.""",
        ):
            self.play(grow(self.shadow.line, run_time=1.2), hide(table.wires))
            self.add(self.shadow.feet.put(points=points, colour="data"))
            self.play(
                self.shadow.feet.to(points=feet, colour="e", run_time=3),
                marked.to(points=lambda: feet()[table.picks], run_time=3),
                grow(self.shadow.drops, run_time=3),
            )
            self.play(hide(*self.blanks, run_time=0.3), grow(*self.scores, self.listing[-1]))
            self.play(self.angle.go(self.best + 40, 2.6))

    def state_two_wishes(self) -> None:
        def bar(value: Property, y: float, colour: str) -> Areas:
            def corners() -> Array:
                return rectangles((COLUMN, y), (COLUMN + 6 * now(value) / self.total, y - 1.5))

            return Areas(SCREEN, corners, colour, fill=0.75)

        self.wishes = [bar(self.kept, 2.6, "e"), bar(self.lost, -0.6, "residual")]
        self.kept_row = Tally("kept variance", self.kept, 3.1, "e", self.summand)
        self.lost_row = Tally("mean squared residual", self.lost, -0.1, "residual", self.summand)
        with self.beat(
            "Two wishes",
            """Which line is best? We want a wide shadow, with a large variance.
            We also want small residuals. Must we choose?""",
        ):
            self.play(hide(*self.listing, run_time=0.7))
            self.play(show(*self.kept_row.parts, self.wishes[0]), self.angle.go(self.best - 10, 3))
            self.play(show(*self.lost_row.parts, self.wishes[1]), self.angle.go(self.best - 50, 4))

    def follow_one_point(self) -> None:
        points = self.cloud.shown
        self.chosen = int(np.argmax(pca_math.length(points) * (points[:, 0] >= 0)))
        point = points[self.chosen]
        self.bearing = float(pca_math.angle_of(point))

        def foot() -> Array:
            return pca_math.feet_on([point], self.e())[0]

        self.triangle, self.copy = (Triangle(self.plane, point, foot) for _ in range(2))
        self.windmill = Windmill(point, foot, (MIDDLE - 1.35, -0.3), 2.7)
        large = Windmill(point, foot, (MIDDLE - 2.9, -0.6), 5.8).lens
        self.side_names = side_names(large, point, pca_math.direction(self.bearing + 35))
        with self.beat(
            "One point",
            "Take one point. Its shadow and its residual are the legs of a right triangle.",
        ):
            self.play(
                hide(*self.wishes, *self.kept_row.parts, *self.lost_row.parts),
                self.turn_to(self.bearing + 35, 1.2),
                *(part.to(opacity=0.25) for part in self.crowd()),
                grow(*self.triangle.parts, run_time=2, lag=0.3),
            )
            self.play(*(part.to(view=large, run_time=2) for part in self.copy.parts))
            self.play(grow(*self.side_names, run_time=1.5, lag=0.5))

    def crowd(self) -> list[Live]:
        return [self.dots, self.shadow.drops, self.shadow.feet]

    def square_the_sides(self) -> None:
        self.theorem = Text(
            '$dir("shadow"^2) + res("residual"^2) = "distance"^2$', (MIDDLE, 3.45), size=50
        )
        mill = self.windmill
        with self.beat(
            "Pythagoras",
            """By Pythagoras, their squares fill the square on the long side.
            Turn the line: that side never changes, so what one loses, the other gains.""",
        ):
            shrink = [part.to(view=mill.lens) for part in self.copy.parts]
            self.play(hide(*self.side_names, run_time=0.5), *shrink)
            self.play(grow(*mill.squares))
            poured = [
                Areas(mill.lens, square.value("corners"), colour, fill=0.6, width=2)
                for square, colour in zip(mill.squares, COLOURS, strict=True)
            ]
            self.add(mill.altitude)
            for moves in zip(mill.proof(0), mill.proof(1), strict=True):
                self.play(
                    *(p.to(corners=c, run_time=1.2) for p, c in zip(poured, moves, strict=True))
                )
            self.remove(*poured).add(*mill.shares)
            self.play(self.turn_to(self.bearing + 70, 2.3), grow(self.theorem, run_time=1.5))
            self.play(self.turn_to(self.bearing + 25, 3))

    def stacks(self, edges: Array, kept: Array | float, whole: Array | float) -> list[Array]:
        """Columns between these left and right edges: the kept part, and the rest on top."""
        left, right = edges.T
        levels = [np.broadcast_to(level, left.shape) for level in (0, kept, whole)]
        return [rectangles(np.c_[left, levels[i]], np.c_[right, levels[i + 1]]) for i in (0, 1)]

    def stack_every_point(self) -> None:
        order = np.argsort(-pca_math.length(self.cloud.shown), kind="stable")
        points = self.cloud.shown[order]
        whole = pca_math.length(points) ** 2
        width = 180 / len(points)
        self.edges = width * (np.arange(len(points))[:, None] + (0.08, 0.92))

        def corners() -> list[Array]:
            return self.stacks(self.edges, pca_math.scores_along(points, self.e()) ** 2, whole)

        self.ledger = Chart(GRAPH._replace(top=2.35), (0, 180), (0, max(whole[0], self.total)))
        self.columns = [
            Areas(self.ledger, lambda i=i: corners()[i], COLOURS[i], fill=0.9) for i in (0, 1)
        ]
        self.each = Text("one bar for each point", (6.6, 2.7), "muted", SMALL, "right")
        place = int(np.flatnonzero(order == self.chosen)[0])
        mill = self.windmill
        with self.beat(
            "Every point",
            "Every point has such a fixed budget, split between shadow and residual.",
        ):
            self.play(
                hide(*self.triangle.parts, *self.copy.parts, *mill.squares, mill.altitude),
                *(
                    part.to(opacity=0.6 if part is self.shadow.drops else 1)
                    for part in self.crowd()
                ),
                *(
                    share.put(view=SCREEN, corners=mill.lens.to_screen(share.value("corners"))).to(
                        corners=self.ledger().to_screen(column[place, [0, 3, 2, 1]]), run_time=1.3
                    )
                    for share, column in zip(mill.shares, corners(), strict=True)
                ),
            )
            self.play(show(*self.columns, self.each), hide(*mill.shares))
            self.play(self.turn_to(self.best - 35, 3))

    def average_the_stacks(self) -> None:
        self.graph = Chart(
            GRAPH, (0, 180), (0, self.total), {angle: f"{angle}°" for angle in range(0, 181, 45)}
        )
        self.sum_row = Tally("sum", lambda: self.kept() + self.lost(), 2.05, "ink", self.summand)
        self.kept_row.height.put(number=3.5)
        self.lost_row.height.put(number=2.85)
        rule = Segments(SCREEN, (COLUMN, 2.45), (6.75, 2.45), "muted", 2)
        rows = [*self.kept_row.parts, *self.lost_row.parts, *self.sum_row.parts, rule]
        touching = np.linspace(0, 180, len(self.edges) + 1)
        level = self.stacks(np.c_[touching[:-1], touching[1:]], self.kept(), self.total)
        whole = np.array([[0, 180]])
        with self.beat(
            "A constant sum",
            f"""Average them. Kept variance plus mean squared residual is
            {self.summand(self.total)}, for every line through the mean.""",
        ):
            self.play(
                hide(self.each, self.theorem),
                *(c.to(corners=k, run_time=2.2) for c, k in zip(self.columns, level, strict=True)),
            )
            self.play(
                self.ledger.to(y_range=(0, self.total), box=GRAPH, opacity=0, run_time=1.6),
                show(*rows, run_time=1.6),
            )
            for i, column in enumerate(self.columns):
                column.put(corners=lambda i=i: self.stacks(whole, self.kept(), self.total)[i])
            self.play(self.turn_to(0, 3))
            self.angle.put(number=0)

    def sweep_half_a_turn(self) -> None:
        def slider(part: int) -> Array:
            edges = self.angle() + np.array([[-2.5, 2.5]])
            return self.stacks(edges, self.kept(), self.total)[part]

        def border(last: float) -> Array:
            angles = np.linspace(0, last, 91)
            kept = pca_math.quadratic_form(self.cloud.covariance, pca_math.direction(angles))
            return np.c_[angles, kept]

        def region(level: float) -> Array:
            return np.vstack([border(swept()), (swept(), level), (0, level)])

        swept = Number(self.angle)
        self.regions = [
            Areas(self.graph, lambda level=level: region(level), colour, fill=0.3)
            for level, colour in zip((0, self.total), COLOURS, strict=True)
        ]
        self.border = Curve(self.graph, lambda: border(swept()), "ink", 4)
        self.ceiling = Lines(self.graph, (1, 0), "ink", 5, through=(0, self.total))
        with self.beat(
            "Half a turn",
            "Try every angle. The border rises and falls, but the ceiling never moves.",
        ):
            self.play(
                show(self.graph, self.ceiling),
                *(c.to(corners=slider(i), run_time=1.2) for i, c in enumerate(self.columns)),
            )
            for i, column in enumerate(self.columns):
                column.put(corners=lambda i=i: slider(i), fill=1)
            self.add(*self.regions, self.border)
            self.play(self.angle.go(180, 5.5))
            swept.put(number=180)

    def settle_on_the_peak(self) -> None:
        self.peak = Dots(self.graph, (self.best, self.cloud.pca.eigenvalues[0]), "pc1", 13)
        with self.beat(
            "Widest and closest",
            """So the widest shadow is also the closest line.
            That line is the first principal component.""",
            poster=True,
        ):
            self.play(self.angle.go(self.best, 3.5))
            self.play(grow(self.peak), self.shadow.line.to(colour="pc1", width=6, opacity=1))

    def compare_distances(self) -> None:
        self.chart = PairChart(PAIR_CHART, self.cloud.shown, self.e)
        self.pair = span(self.plane, self.chart.longest, self.e)
        with self.beat(
            "Distances",
            """Distances matter too, since near neighbours tend to share a class.
            A shadow can shrink them, but never stretch them.""",
        ):
            self.play(
                self.sweep_away(self.plane, self.dots, *self.shadow.parts, self.angle),
                self.shadow.line.to(colour="e", width=3, opacity=0.7),
                self.shadow.drops.to(opacity=0.25),
                self.angle.go(self.best - 30, 1.2),
            )
            self.play(grow(*self.pair), show(*self.chart.frame))
            self.play(grow(self.chart.dots, run_time=2))
            self.play(self.angle.go(self.best - 68, 3.5))

    def preserve_distances(self) -> None:
        self.share = Tally(
            "squared distance kept",
            lambda: self.kept() / self.total,
            3.5,
            "ink",
            lambda share: f"{number(100 * share, 1)}%",
        )
        with self.beat(
            "Best on the whole",
            f"""Add up the squared distances of all pairs, and the same line keeps the most:
            {percent(self.cloud.pca.ratios[0])}.""",
        ):
            self.play(show(*self.share.parts), self.angle.go(self.best, 4.5))
            self.play(self.shadow.line.to(colour="pc1", width=4, opacity=1))

    def collapse_a_pair(self) -> None:
        pairs = every_pair(self.cloud.shown)
        ends = pairs[np.diff(distances(pairs, self.e())).argmin()]
        apart, near = distances(ends, self.e())
        near *= near > 1e-9 * apart  # anything less is rounding
        corners = np.vstack([ends, pca_math.feet_on(ends, self.e())])
        centre = (corners.min(axis=0) + corners.max(axis=0)) / 2
        reach = 0.65 * np.ptp(corners, axis=0).max()
        half = reach * np.array([MAGNIFIER.width / MAGNIFIER.height, 1])
        window = Areas(self.plane, rectangles(centre - half, centre + half), "ink", 0.08, 3)
        lens = Plane(
            self.plane().to_screen([centre - half, centre + half]).ravel(),
            reach,
            centre,
            grid=False,
        )
        self.collapsed = span(lens, ends, self.e)
        magnified = [
            Areas(lens, window.value("corners"), "ink", 0.04, 3),
            Dots(lens, self.cloud.shown, opacity=0.4),
            Lines(lens, self.e(), "pc1", 4),
        ]
        short = partial(significant, digits=4 if 99 <= apart < 1e8 else 2)
        verdict = "But a single pair can still collapse. These two"
        if near > apart / 2:
            verdict = "A single pair could still collapse. Here the two that lose most"
        self.apart = Tally("between points", apart, 3.5, "data", short)
        self.near = Tally("between shadows", near, 2.85, "e", short)
        with self.beat(
            "One pair can collapse",
            f"{verdict} are {short(apart)} apart, and their shadows {short(near)}.",
        ):
            self.play(hide(*self.pair, *self.chart.frame, self.chart.dots, *self.share.parts))
            self.play(show(window, *span(self.plane, ends, self.e)))
            self.add(*magnified, *self.collapsed)
            self.play(lens.to(box=MAGNIFIER, run_time=2.5))
            self.play(show(*self.apart.parts, *self.near.parts, run_time=1.5, lag=0.3))
