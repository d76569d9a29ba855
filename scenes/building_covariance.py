"""Centre the cloud, then build each entry of Σ as the mean of signed rectangles."""

import numpy as np
from manim import Animation

import pca_math
from pca_math import Array
from pca_math.formatting import count, significant
from pca_math.products import running_covariance, uncorrelating_map, with_correlation
from scenes.parts.building_covariance.area_matrix import Cell, brackets
from scenes.parts.building_covariance.signed_rectangles import FLIGHT, SignedRectangles, sign_colour
from scenes.parts.cloud_explainer import CloudExplainer, without_rounding
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, grow, hide, show, swap
from scenes.parts.point_table import EDGES, FOOTING, LEFT, PointTable
from scenes.parts.shapes import Arrows, Dots, Lines, Segments
from scenes.parts.text import Readout, Text, morph

HEADING = (4.2, 3.15)
STRONG = 0.85  # the correlation of the clouds that show what the sign means


class BuildingCovariance(CloudExplainer):
    title = "Building the covariance matrix"
    order = 4
    takes = "cloud"

    def construct(self) -> None:
        self.find_the_mean()
        self.describe_data()
        self.slide_to_the_origin()
        self.draw_one_rectangle()
        self.visit_the_quadrants()
        self.draw_every_rectangle()
        self.average_the_areas()
        self.swap_the_columns()
        self.fill_the_diagonal()
        self.change_the_tilt()
        self.multiply_once()
        self.divide_by_one_less()
        self.agree_with_numpy()

    def setup(self) -> None:
        super().setup()
        self.spreads = pca_math.spread(self.cloud.points)
        self.covariance = without_rounding(self.cloud.covariance)
        self.sigma = Number(self.covariance)
        self.cells: dict[tuple[int, int], Cell] = {}
        self.entries = {(a, b): Number(0) for a in (0, 1) for b in (0, 1)}
        self.formula = self.entry_formula(0, 1)
        self.is_centred = pca_math.length(self.cloud.mean) < 1e-9 * self.cloud.radius

    def find_the_mean(self) -> None:
        cloud = self.cloud
        self.lay_out_cloud()
        self.offset = Number(cloud.mean)
        self.dots.put(points=lambda: cloud.shown + self.offset())
        # Much closer than this, the tick labels of a far-off cloud would be too long.
        reach = max(1.08 * cloud.radius, np.abs(cloud.mean).max() / 100)
        self.plane.put(centre=cloud.mean, reach=reach)
        self.mean = Dots(self.plane, self.offset, "ink", 13, layer=5)
        self.cross = Lines(self.plane, np.eye(2), "ink", 2.5, self.offset, dashed=True)
        self.table = table = PointTable(self.plane, cloud, self.offset)
        table.marks.put(colour="data")
        self.means = [table.cell(lambda j=j: self.offset()[j], j, FOOTING, "ink") for j in (0, 1)]
        self.footing: list[Live] = [
            Segments(SCREEN, (LEFT, FOOTING + 0.5), (EDGES[2], FOOTING + 0.5), "muted", 2),
            *self.means,
            Text("mean", (EDGES[2], FOOTING), size=table.size, align="right"),
        ]
        with self.beat(
            "The mean",
            f"""Here are {count(cloud.n)} points,
            and here is their mean. How do they vary around it?""",
        ):
            self.play(
                show(self.plane, *table.frame),
                grow(self.dots, table.marks, table.wires, *table.rows, table.more, run_time=2.2),
            )
            self.play(grow(self.mean, self.cross, *self.footing, run_time=2.5, lag=0.3))

    def slide_to_the_origin(self) -> None:
        self.pull = Arrows(self.plane, (0, 0), "ink", 6, self.offset)
        extent = np.vstack([self.cloud.shown + self.cloud.mean, self.cloud.shown])
        low, high = extent.min(axis=0), extent.max(axis=0)
        reach = 0.56 * max(high - low)
        words = """First subtract the mean from every point.
            The cloud slides to the origin, and keeps its shape."""
        if self.is_centred:
            words = "The first step is to subtract the mean. Here it is on the origin already."
        with self.beat("Centre", words):
            self.play(
                hide(self.table.wires),
                grow(self.pull, run_time=1.8),
                # Unlike `zoom`, a straight blend keeps a far-off cloud in view all the way.
                self.plane.to(reach=reach, centre=(low + high) / 2, run_time=1.8),
            )
            self.play(self.offset.go(np.zeros(2), 3))
            self.play(
                self.plane.to(reach=1.08 * self.cloud.radius, centre=(0, 0), run_time=1.8),
                hide(self.pull, self.cross, self.mean),
            )
            self.dots.put(points=self.cloud.shown)

    def draw_one_rectangle(self) -> None:
        points = self.cloud.shown
        self.probe = Number(points[np.abs(points.prod(axis=1)).argmax()])

        def bend() -> Array:
            return self.probe() * (1, 0)

        def colour() -> int:
            return sign_colour(np.sign(self.probe()).prod())

        self.rectangle = SignedRectangles(self.plane, self.probe)
        self.sides = [
            Segments(self.plane, (0, 0), bend, "ink", 7),
            Segments(self.plane, bend, self.probe, "ink", 7),
        ]
        self.marker = Dots(self.plane, self.probe, "data", 13, layer=5)
        self.factors = [
            Readout(
                f"$x_{i + 1} =$",
                lambda i=i: self.probe()[i],
                (1.2, 2.4 - 1.3 * i),
                "data",
                76,
                significant,
            )
            for i in (0, 1)
        ]
        self.product = Readout(
            "$x_1 x_2 =$", lambda: self.probe().prod(), (0.64, -0.9), colour, 76, significant
        )
        with self.beat(
            "One rectangle",
            """Now take one point and multiply its two coordinates.
            The product is the signed area of this rectangle.""",
        ):
            self.play(
                hide(*self.table.parts, *self.footing),
                self.dots.to(opacity=0.3),
                grow(self.marker),
            )
            for line, factor in zip(self.sides, self.factors, strict=True):
                self.play(grow(line, factor, run_time=1.2))
            self.play(grow(self.rectangle, self.product, run_time=2))

    def visit_the_quadrants(self) -> None:
        places = (
            0.62
            * self.cloud.radius
            * np.array([[1.3, 0.8], [-1.3, 0.8], [-1.3, -0.8], [1.3, -0.8]])
        )
        self.signs = [
            Text("$+$" if x * y > 0 else "$-$", self.plane.at((x, y)), sign_colour(x * y), 130)
            for x, y in places
        ]
        tour = self.cloud.radius * np.sign(places) * (0.4, 0.6)
        with self.beat(
            "Its sign",
            """If both coordinates are above the mean, or both below, the area counts as positive.
            If they disagree, it counts as negative.""",
        ):
            for quadrant in (0, 2, 3, 1):
                self.play(self.probe.go(tour[quadrant], 1.5))
                self.play(show(self.signs[quadrant], run_time=0.6))

    def draw_every_rectangle(self) -> None:
        self.fill = min(0.3, 2.6 / len(self.cloud.shown))
        self.rectangles = SignedRectangles(
            self.plane, lambda: self.dots.value("points"), self.fill, 0.5
        )
        self.cells = {key: Cell(*key, entry, self.spreads) for key, entry in self.entries.items()}
        one: list[Live] = [self.rectangle, *self.sides, self.marker, *self.factors, self.product]
        with self.beat(
            "Every rectangle",
            "Give every point its rectangle. Their mean areas will fill a matrix, Σ.",
        ):
            self.play(hide(*one), self.dots.to(opacity=1), grow(self.rectangles, run_time=3))
            self.play(grow(*brackets(), *(cell.name for cell in self.cells.values()), run_time=1.5))

    def pour(self, a: int, b: int, run_time: float) -> None:
        """Fly a copy of each rectangle into a cell, which grows by its share of their mean."""
        cell, running = self.cells[a, b], running_covariance(self.cloud.points, a, b)
        progress = Number(0)
        points = self.dots.value("points")
        flying = SignedRectangles(self.plane, points, 2 * self.fill, 1.5, progress, cell.centre)

        def so_far() -> float:
            landed = np.clip((progress() - FLIGHT) / (1 - FLIGHT), 0, 1)
            return running[int(landed * self.cloud.n)]

        self.entries[a, b].put(number=so_far)
        self.add(flying)
        self.play(
            hide(cell.name, run_time=0.2 * run_time),
            show(*cell.parts, run_time=0.5 * run_time),
            progress.go(1, run_time, steady=True),
        )
        self.remove(flying)
        self.entries[a, b].put(number=lambda: self.sigma()[a, b])

    def entry_formula(self, a: int, b: int) -> Text:
        x, y = (f"data(x_(i {index + 1}))" for index in (a, b))
        return Text(f"$Sigma_({a + 1}{b + 1}) = 1/n sum_i {x} thin {y}$", (4.2, 3.2), size=50)

    def rewrite(self, formula: Text, run_time: float = 1.2) -> Animation:
        old, self.formula = self.formula, formula
        return morph(old, formula, run_time)

    def pair_columns(self, a: int, b: int, run_time: float) -> list[Animation]:
        """Plot column a across and column b up."""
        names = self.cloud.names
        self.plane.rename((names[a], names[b]))
        return [
            self.dots.to(points=self.cloud.shown[:, [a, b]], run_time=run_time),
            self.rewrite(self.entry_formula(a, b)),
        ]

    def average_the_areas(self) -> None:
        with self.beat(
            "The covariance",
            f"""Add up the signed areas and divide by n. This mean rectangle is the covariance
            of the two columns: {significant(self.covariance[0, 1])}.""",
        ):
            self.play(grow(self.formula, run_time=1.2))
            self.pour(0, 1, 6)

    def swap_the_columns(self) -> None:
        self.mirror = Lines(self.plane, (1, 1), "muted", dashed=True)
        with self.beat(
            "Symmetry",
            "Swap the columns. Every rectangle flips over, but keeps its area. So Σ is symmetric.",
        ):
            self.play(grow(self.mirror, run_time=0.6), hide(*self.signs, run_time=0.6))
            self.play(*self.pair_columns(1, 0, 2.8))
            self.pour(1, 0, 2.8)

    def fill_the_diagonal(self) -> None:
        with self.beat(
            "The diagonal",
            """Pair a column with itself, and the rectangles become squares, never negative.
            Their mean is that column's variance. The two variances fill the diagonal.""",
        ):
            for index in (0, 1):
                self.play(*self.pair_columns(index, index, 2))
                self.pour(index, index, 3)

    def change_the_tilt(self) -> None:
        cloud = self.cloud
        parts = cloud.shown @ uncorrelating_map(cloud.points)

        def moved(sigma: Array) -> Array:
            (_, product), (_, variance) = sigma
            along = product / self.spreads[0]
            rest = np.sqrt(max(variance - along**2, 0))
            return parts @ [[self.spreads[0], along], [0, rest]]

        stops = [with_correlation(cloud.covariance, r) for r in (STRONG, 0, -STRONG)]
        reach = 1.08 * max(cloud.radius, *(np.abs(moved(sigma)).max() for sigma in stops))
        with self.beat(
            "What the sign means",
            """The sign tells the tilt. In a rising cloud, positive areas win.
            With no tilt, they cancel. In a falling cloud, negative areas win.""",
        ):
            self.play(*self.pair_columns(0, 1, 1.5), hide(self.mirror), self.plane.zoom(reach, 1.5))
            self.dots.put(points=lambda: moved(self.sigma()))
            for sigma in stops:
                self.play(self.sigma.go(sigma, 2))
                self.wait(0.6)

    def multiply_once(self) -> None:
        with self.beat(
            "One product",
            """Back to our own cloud. With its points as the rows of X,
            one product does all four sums.""",
            poster=True,
        ):
            self.play(
                self.sigma.go(self.covariance, 3),
                self.plane.zoom(1.08 * self.cloud.radius, 3),
            )
            self.dots.put(points=self.cloud.shown)
            self.play(self.rewrite(Text("$Sigma = 1/n data(X)^tr data(X)$", HEADING), 2))

    def call(self, arguments: str, divisor: str) -> Text:
        code = f'#text(size: 1.2em, raw("np.cov({arguments})"))'
        return Text(f"#align(center)[{code} \\ #muted[divides by] {divisor}]", (4.2, 2.8), size=48)

    def divide_by_one_less(self) -> None:
        with self.beat(
            "Dividing by one less",
            """By default, NumPy divides by n minus one.
            Every entry grows by the same factor, so no direction changes.""",
        ):
            old, self.formula = self.formula, self.call("X.T", "$n - 1$")
            self.play(swap(old, self.formula, 2))
            self.play(
                self.sigma.go(without_rounding(pca_math.covariance(self.cloud.points, ddof=1)), 3.5)
            )

    def agree_with_numpy(self) -> None:
        with self.beat(
            "By hand and by NumPy",
            "This course divides by n. Ask NumPy to do the same, and it matches our sums.",
        ):
            self.play(self.rewrite(self.call("X.T, bias=True", "$n$"), 2))
            self.play(self.sigma.go(self.covariance, 2))
