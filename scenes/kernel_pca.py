"""Curved data: lift it until a plane will do, and let a kernel stand in for the lift."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

import pca_math
from pca_math import Array, datasets
from pca_math.examples.kernel import kernel
from pca_math.formatting import count, number, percent
from scenes.parts.depth import Surface, Threads, floor, lattice, loop
from scenes.parts.explainer import Explainer
from scenes.parts.frame import LARGE, SMALL, Box
from scenes.parts.kernel_pca.strip import Strip
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, Property, grow, hide, now, show, swap
from scenes.parts.pixels import Pixels, cell_centres, full_range
from scenes.parts.plane import Chart
from scenes.parts.shapes import Areas, Curve, Dots, Segments, arc
from scenes.parts.space import Space, raised
from scenes.parts.text import Readout, Text, morph

ASIDE: dict[str, Property] = {"anchor": (-3.7, 0.4), "scale": 2.75}
UPPER, LOWER = Box(0.9, 1.15, 6.8, 3.15), Box(0.9, -2.3, 6.8, -0.3)
BELL = Box(1.0, -2.0, 6.6, 1.9)
GRAM, GRAM_SIDE = np.array([2.65, -0.05]), 4.6
EVERY = 10  # the Gram matrix is drawn for one point in this many
ENTRIES = 6.0  # where on the screen the eigenvector's bars start
TALL = 1.7  # scores have no unit in common with the floor, so their scale is ours to choose


class KernelPca(Explainer):
    title = "Kernel PCA: lifting curved data"
    order = 14

    def construct(self) -> None:
        self.fail_on_the_rings()
        self.lift_the_rings()
        self.part_them_with_a_plane()
        self.measure_similarity()
        self.fill_the_gram_matrix()
        self.centre_it()
        self.read_its_eigenvector()
        self.lift_by_the_scores()
        self.try_the_moons()
        self.widen_the_kernel()
        self.project_a_new_point()

    def setup(self) -> None:
        self.example, self.rings, self.moons = kernel(), datasets.circles(), datasets.moons()
        self.space = Space((0, 0.4), 2.95, 0, 90)
        self.floor = floor(self.space, 0.25, 1.7)
        self.rise = Number(0)
        self.stand(self.rings, pca_math.lift(self.rings.values)[:, 2])
        self.gamma = Number(self.example.circles_gamma)
        self.fit_moons = lru_cache(lambda g: pca_math.fit_kernel_pca(self.moons.values, g, 1))

    def stand(self, table: pca_math.Table, heights: Property) -> None:
        """Put the table's points on the floor, from where `rise` takes them to these heights."""
        self.table, self.heights = table, heights
        tops = [lambda k=k: self.tops()[table.codes == k] for k in (0, 1)]
        self.groups = [Dots(self.space, tops[k], k, self.space.radii(tops[k])) for k in (0, 1)]

    def tops(self) -> Array:
        return self.risen(raised(self.table.values, now(self.heights)))

    def risen(self, points: Array) -> Array:
        return points * (1, 1, self.rise())

    def ordinary(self, table: pca_math.Table, reach: float) -> tuple[Strip, Segments]:
        pca = pca_math.fit(table.values)
        strip = Strip("ordinary PC1", pca.transform(table.values)[:, 0], table.codes, UPPER, reach)
        ends = pca.mean + 0.95 * reach * np.outer([-1, 1], pca.components[0])
        return strip, Segments(self.space, ends[0], ends[1], "pc1", 4)

    def level_with_zero(self, radius: float) -> Areas:
        return Areas(self.space, arc(radius, count=49), "pc1", 0.13, 3, layer=2)

    def places(self) -> list[Array]:
        return [self.space().to_screen(dots.value("points")) for dots in self.groups]

    def fail_on_the_rings(self) -> None:
        self.straight, self.line = self.ordinary(self.rings, 1.25)
        strip = self.straight
        strip.chart.put(box=UPPER._replace(bottom=-1.9, top=2.6))
        with self.beat(
            "Two rings",
            f"""No straight line parts these rings. Along the first component they overlap,
            and the best cut gets only {percent(self.example.circles_linear_accuracy, 0)} right.""",
        ):
            self.play(show(self.floor), grow(*self.groups, run_time=2))
            self.play(self.space.to(run_time=1.5, **ASIDE), grow(self.line, run_time=1.5))
            self.play(show(strip.chart, strip.title), strip.gather(self.places(), 2.5))
            self.play(show(*strip.hills), grow(strip.cut, strip.accuracy))

    def lift_the_rings(self) -> None:
        circles = np.concatenate([arc(radius, count=49) for radius in np.linspace(0, 1.12, 15)])
        bowl = pca_math.lift(circles).reshape(15, 49, 3)
        self.bowl = [
            Surface(self.space, lambda: self.risen(bowl), "ink", 0.13),
            Curve(self.space, lambda: self.risen(bowl[:, ::4].swapaxes(0, 1)), "muted", 1.5),
            loop(self.space, lambda: self.risen(bowl[-1]), "muted", 2.5),
        ]
        self.bowl[1].put(opacity=0.35)
        self.height = Text("$x_3 = x_1^2 + x_2^2$", (6.8, -2.3), size=LARGE, align="right")
        with self.beat(
            "Lift them",
            "Give each point a third coordinate: its squared distance from the centre.",
        ):
            self.play(
                hide(*self.straight.parts, self.line, run_time=0.7),
                self.space.look(20, 17, 1.5),
            )
            self.play(
                show(*self.bowl),
                grow(self.height),
                self.rise.go(1, 3.5),
                self.space.look(45, 17, 3.5, anchor=(-1.4, -1.75), scale=3.4),
            )

    def part_them_with_a_plane(self) -> None:
        self.level = Number(0)
        square = lattice(*np.outer([1.2, 1.2], (-1, 1)))
        rim = square.reshape(4, 2)[[0, 1, 3, 2, 0]]
        self.rim = Curve(self.space, lambda: raised(rim, self.level()), "pc1", 3)
        self.cutter = [
            Surface(self.space, lambda: raised(square, self.level()), "pc1", 0.25),
            self.rim,
        ]
        with self.beat(
            "A plane parts them",
            "Now a flat plane slides between them. But we had to guess that lift.",
        ):
            self.play(show(*self.cutter), self.level.go(self.example.plane_height, 1.6))
            self.play(self.space.look(70, 0, 1.6))
            self.wait(0.5)
            self.play(self.space.look(60, 9, 1.2))

    def measure_similarity(self) -> None:
        points, codes = self.rings.values, self.rings.codes
        self.drawn = np.lexsort((pca_math.angle_of(points), codes))[::EVERY]
        self.probe_at = Number(points[self.drawn[4]])
        self.probe = Dots(self.space, self.probe_at, "ink", 12, layer=5)
        self.formula = Text(
            "$kappa(bold(a), bold(b)) = exp(-gamma ||bold(a) - bold(b)||^2)$", (3.6, 3.2), size=64
        )

        def likeness(others: Array) -> Array:
            return pca_math.rbf_kernel(self.probe_at(), others, self.gamma())[0]

        def on_bell(code: int) -> Array:
            ring = points[codes == code]
            return np.column_stack([pca_math.length(ring - self.probe_at()), likeness(ring)])

        def swollen(code: int) -> Array:
            return 3 + 11 * likeness(points[codes == code])

        ticks = {0.0: "0", 1.0: "1"}
        chart = Chart(
            BELL, (0, 2.3), (0, 1.05), ticks | {2: "2"}, ticks, ("distance", "similarity")
        )
        gaps = np.linspace(0, 2.3, 70)[:, None]
        bell = np.column_stack([gaps, pca_math.rbf_kernel(gaps, [[0]], self.gamma())])
        self.on_bell = [Dots(chart, lambda k=k: on_bell(k), k, 7) for k in (0, 1)]
        self.bell = [chart, Curve(chart, bell, "muted"), *self.on_bell]
        self.legend = Text("size: similarity", (-6.8, -2.88), "muted", SMALL, "left")
        with self.beat(
            "A kernel",
            """Kernel PCA uses a far richer lift, but never builds it. A kernel gives
            the dot products up there: a similarity that fades with distance.""",
        ):
            self.play(
                hide(*self.cutter, *self.bowl, self.height),
                self.rise.go(0, 1.8),
                self.space.to(run_time=1.8, **ASIDE),
            )
            self.play(self.space.look(0, 90, 1.5))
            self.play(
                show(*self.bell, run_time=2),
                grow(self.probe, self.formula, self.legend, run_time=2),
                *(dots.to(radius=lambda k=k: swollen(k)) for k, dots in enumerate(self.groups)),
            )
            self.play(self.probe_at.go(points[self.drawn[28]], 1.7))
            self.play(self.probe_at.go(points[self.drawn[0]], 1.7))

    def fill_the_gram_matrix(self) -> None:
        points, rows = self.rings.values, np.arange(len(self.drawn))
        gram, shown = pca_math.rbf_kernel(points, points, self.gamma()), np.ix_(*[self.drawn] * 2)
        # One scale of shades serves before and after centring, which takes some entries past 1.
        whole, self.centred = full_range(np.array([gram[shown], pca_math.centre_gram(gram)[shown]]))
        self.row = Number(0)
        self.matrix = Pixels(lambda: whole * (rows <= self.row())[:, None], GRAM, GRAM_SIDE)
        self.probe_at.put(
            number=lambda: np.array([np.interp(self.row(), rows, x) for x in points[self.drawn].T])
        )
        half, out = GRAM_SIDE / 2, GRAM_SIDE / 2 + 0.12
        middles = GRAM + np.array([(-out, 0), (0, out)])
        self.frame: list[Live] = [
            Segments(SCREEN, middles, middles + np.array([(0, y), (-y, 0)]), k, 9)
            for k, y in enumerate((half, -half))
        ]
        sample = f"{len(rows)} of {count(self.rings.n)} points shown"
        self.frame.append(Text(sample, (GRAM[0], -2.85), "muted", SMALL))
        self.matrix_name = Text("$K_(i j) = kappa(bold(x)_i, bold(x)_j)$", (GRAM[0], 3.3), size=64)
        with self.beat(
            "The Gram matrix",
            "Compare every point with every other. That fills the Gram matrix, K.",
        ):
            self.play(morph(self.formula, self.matrix_name), hide(*self.bell))
            self.play(show(*self.frame, self.matrix, run_time=0.5))
            self.play(self.row.go(rows[-1], 3.8, steady=True))

    def centre_it(self) -> None:
        self.centred_name = Text("centred $K$: positive, #res[negative]", (GRAM[0], 3.3), size=54)
        with self.beat(
            "Centre it", "Centre its rows and columns, which centres the lifted points."
        ):
            self.play(
                hide(self.probe, self.legend),
                *(dots.to(radius=6) for dots in self.groups),
                swap(self.matrix_name, self.centred_name),
                self.matrix.to(values=self.centred, run_time=3),
            )

    def read_its_eigenvector(self) -> None:
        scores, codes = self.example.circles_scores[self.drawn, 0], self.rings.codes[self.drawn]
        rows = cell_centres((len(scores), 1), self.matrix.box())[:, 0, 1]
        starts, ends = np.c_[ENTRIES + 0 * rows, rows], np.c_[ENTRIES + 1.8 * scores, rows]
        self.stems = [Segments(SCREEN, starts[codes == k], ends[codes == k], k, 10) for k in (0, 1)]
        self.frame += [
            Segments(SCREEN, starts[0], starts[-1], "muted"),
            Text("eigenvector", (ENTRIES, 2.6), size=SMALL),
        ]
        with self.beat("Its eigenvector", "Its top eigenvector has one entry for each point."):
            self.play(show(*self.frame[-2:]), grow(*self.stems, run_time=2.6, lag=0.6))

    def lift_by_the_scores(self) -> None:
        scores, codes = self.example.circles_scores[:, 0], self.rings.codes
        self.curved = strip = Strip("kernel PC1", scores, codes, LOWER, 0.8)
        self.heights = TALL * scores
        self.dial = Readout(
            "$gamma =$", self.gamma, (-2.3, 3.45), "e", form=lambda gamma: number(gamma, 1)
        )
        self.legend = Text("height: kernel PC1", (-6.8, 3.45), align="left")
        self.zero, flights = self.level_with_zero(1.17), []
        for code, stems in enumerate(self.stems):
            rows = self.drawn[codes[self.drawn] == code]
            feet = self.rings.values[rows]
            tips = self.space.at(raised(feet, self.heights[rows]))
            flights.append(stems.to(starts=self.space.at(feet), ends=tips, width=3, run_time=2))
        with self.beat(
            "Lift by the scores",
            f"""Scaled, those entries are the scores. Raise each point by its own, and with
            γ = {count(self.gamma())} the rings part, without any labels.""",
            poster=True,
        ):
            self.play(
                hide(*self.frame, self.centred_name, self.matrix),
                self.space.look(0, 16, 2),
                *flights,
            )
            self.play(
                self.rise.go(1, 2.2),
                self.space.look(20, 14, 2.2),
                *(
                    dots.to(radius=self.space.radii(dots.properties["points"]))
                    for dots in self.groups
                ),
                grow(self.legend, self.dial),
                hide(self.floor),
                show(self.zero),
            )
            self.straight.chart.put(box=UPPER)
            self.play(
                show(strip.chart, strip.title, *self.straight.parts), strip.gather(self.places(), 2)
            )
            self.play(show(*strip.hills), grow(strip.cut, strip.accuracy))

    def moon_scores(self, point: Array | None = None) -> Array:
        """First kernel scores, signed so that the moons keep their sides as γ changes."""
        fitted = self.fit_moons(float(self.gamma()))
        sign = np.sign(fitted.scores[:, 0] @ self.example.moons_scores[:, 0])
        return sign * (fitted.scores[:, 0] if point is None else fitted.transform(point)[0])

    def try_the_moons(self) -> None:
        example = self.example
        old = [*self.straight.parts, *self.curved.parts, *self.groups, *self.stems, self.dial]
        with self.beat(
            "Two moons",
            f"""These moons give ordinary PCA {percent(example.moons_linear_accuracy, 0)}.
            A narrower kernel, γ = {count(example.moons_gamma)}, gets every point right.""",
        ):
            self.play(hide(*old, self.zero, self.legend, run_time=0.6))
            self.lay_out_moons()
            first, second = self.straight, self.curved
            self.play(grow(*self.groups, self.line), show(self.floor))
            self.play(show(first.chart, first.title), first.gather(self.places(), 1))
            self.play(show(*first.hills), grow(first.cut, first.accuracy), run_time=0.7)
            self.play(
                hide(self.line, self.floor),
                show(*self.stems, self.zero, self.legend, self.dial),
                self.space.look(160, 17, 2.6),  # from here, the moon that sinks is in front
                self.rise.go(1, 2.6),
            )
            self.play(show(second.chart, second.title), second.gather(self.places(), 1))
            self.play(show(*second.hills), grow(second.cut, second.accuracy), run_time=0.6)

    def lay_out_moons(self) -> None:
        moons = self.moons
        self.gamma.put(number=self.example.moons_gamma)
        self.rise.put(number=0)
        self.space.put(azimuth=0, elevation=90, scale=2.15, anchor=(-3.4, 0.25))
        self.floor, self.zero = floor(self.space, 0.25, 1.7), self.level_with_zero(1.6)
        self.middle = pca_math.mean_of(moons.values)
        # Distances, and so all scores, are the same wherever the moons are drawn.
        centred = replace(moons, values=moons.values - self.middle)
        self.stand(centred, lambda: TALL * self.moon_scores())
        self.straight, self.line = self.ordinary(centred, 1.7)
        self.curved = Strip("kernel PC1", self.moon_scores, moons.codes, LOWER, 0.8)
        self.stems = [
            Segments(
                self.space,
                centred.values[moons.codes == k],
                dots.properties["points"],
                k,
                2,
                opacity=0.55,
            )
            for k, dots in enumerate(self.groups)
        ]

    def widen_the_kernel(self) -> None:
        example = self.example
        self.probe_at.put(number=example.new_point)
        spot = self.moons.values[pca_math.length(self.moons.values - (1, 0)).argmin()] - self.middle
        self.halo = [
            Areas(
                self.space, lambda r=r: spot + arc(r / np.sqrt(self.gamma()), count=49), "e", 0.05
            )
            for r in np.linspace(0.2, 1.4, 10)
        ]
        with self.beat(
            "Too wide a kernel",
            f"""But γ must suit the data. At {count(example.failing_gamma)}, each point's
            neighbourhood takes in both moons, and we fall to
            {percent(example.failing_accuracies[0], 0)}.""",
        ):
            self.play(show(*self.halo), self.space.look(170, 17, 1))
            self.play(self.gamma.go(example.failing_gamma, 5))

    def project_a_new_point(self) -> None:
        self.placed = Number(0)

        def score() -> Array:
            return self.moon_scores(self.probe_at())

        def foot() -> Array:
            return self.probe_at() - self.middle

        def top() -> Array:
            return raised(foot(), self.placed() * TALL * score())

        def spokes() -> Array:
            return np.stack(np.broadcast_arrays(top(), self.tops()), axis=1)

        def strength() -> Array:
            likeness = pca_math.rbf_kernel(self.probe_at(), self.moons.values, self.gamma())
            return likeness.T.repeat(2, axis=1)

        self.probe = Dots(self.space, top, "ink", 13, layer=5)
        self.spokes = Threads(self.space, spokes, strength, "ink", 5)
        self.landing = Dots(self.curved.chart, lambda: (score(), -0.15), "ink", 13, layer=5)
        self.new_score = Readout("new point's score:", score, (-6.2, -2.6))
        stem = Segments(self.space, foot, top, "ink", 4, layer=4)
        with self.beat(
            "A new point",
            """To place a new point, measure its similarity to the old ones, centre,
            and weight by the eigenvector. It joins the nearer moon.""",
        ):
            self.play(self.gamma.go(self.example.moons_gamma, 1.5), hide(*self.halo, run_time=1.5))
            self.play(grow(self.probe), show(self.spokes, stem, run_time=1.5))
            self.play(self.placed.go(1, 2), grow(self.landing, self.new_score, run_time=2))
            self.play(self.probe_at.go(np.array([1.2, -0.3]), 3))
