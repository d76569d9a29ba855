"""Three ways out of too many dimensions, and the two ways to reduce: select or extract."""

import numpy as np

import pca_math
from pca_math import Array, datasets
from pca_math.arrays import Labels
from pca_math.examples import EXAMPLES
from pca_math.formatting import count, percent
from scenes.parts.bars import bars
from scenes.parts.crowd import Crowd
from scenes.parts.explainer import Explainer
from scenes.parts.frame import BODY, LARGE, SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, grow, hide, show, together
from scenes.parts.pixels import Pixels, Tiles, cell_centres
from scenes.parts.plane import Chart, Plane
from scenes.parts.shapes import Areas, Curve, Dots, Lines, arc, rectangles
from scenes.parts.text import Readout, Text, morph
from scenes.parts.wires import Wires

THIRDS = [Box(x - 2.2, -1.7, x + 2.2, 2.7) for x in (-4.65, 0, 4.65)]
PLOT = Box(1.0, -2.65, 6.9, 3.0)
NAMES_END, TOP, BOTTOM = -3.75, 2.7, -2.95
OUTPUTS = np.array([(-0.3, 1.3), (-0.3, -1.3)])
PCS = ("pc1", "pc2")
GAMMA = 4
SHOWN = 31  # wines drawn as columns of shaded cells


def framed(third: int, title: str, note: str, colour: str = "ink") -> tuple[Areas, Text, Text]:
    box = THIRDS[third]
    return (
        Areas(SCREEN, rectangles(box[:2], box[2:]), "muted", 0.07, 2, layer=0),
        Text(title, (box.centre[0], 3.3), colour, LARGE),
        Text(note, (box.centre[0], -2.3), "muted", BODY),
    )


def view_of(third: int, reach: float, centre: tuple[float, float] = (0, 0)) -> Plane:
    return Plane(THIRDS[third], reach, centre, grid=False)


class SelectOrExtract(Explainer):
    title = "Select columns, or extract new ones"
    order = 2

    def construct(self) -> None:
        self.know_the_domain()
        self.assume_something()
        self.reduce()
        self.drop_columns()
        self.plot_the_survivors()
        self.mix_every_column()
        self.read_a_component()
        self.count_the_gains()
        self.map_the_methods()

    def setup(self) -> None:
        self.facts, self.recipe = EXAMPLES["ways_out"](), datasets.wine_recipe()
        self.wines = self.recipe.prepare(self.recipe.train.values)
        self.shown = np.argsort(self.recipe.train.codes[:SHOWN], kind="stable")

    def know_the_domain(self) -> None:
        self.panels = [
            framed(0, "know", "e.g. SIFT, MFCC"),
            framed(1, "assume", "smoothness"),
            framed(2, "reduce", "fewer columns", "e"),
        ]
        self.loudness = np.array([0.45, 1, 0.3, 0.65, 0.2])
        time, tones = np.linspace(-1, 1, 240), np.arange(1, 6)
        sound = np.sin(3 * np.pi * np.outer(time, tones)) @ self.loudness
        view = Chart(THIRDS[0], (-0.1, 6.1), (-0.15, 2.6))
        self.wave = Curve(view, np.c_[3 + 2.8 * time, 1.9 + 0.25 * sound], "data", 4)
        self.features = Areas(view, bars(0 * tones), "e", 0.9)
        self.cloud = datasets.noisier_cloud()
        self.nine = Crowd(view_of(1, 3.5, (3, 3)), self.facts.points, self.facts.labels, radius=10)
        self.unsquashed = Dots(view_of(2, 0.85 * self.cloud.radius), self.cloud.centred, radius=6)
        with self.beat(
            "Know your domain",
            """There are three ways out of too many dimensions. If you know your field,
            design features by hand, such as the loudness of each pitch in a sound.""",
        ):
            self.play(show(*(panel[0] for panel in self.panels), run_time=1.5, lag=0.5))
            titles, pictures = (
                (panel[1] for panel in self.panels),
                (self.wave, self.nine, self.unsquashed),
            )
            self.play(grow(*titles, run_time=3, lag=0.7), grow(*pictures, run_time=3, lag=0.7))
            self.play(grow(self.panels[0][2], run_time=1.5))
            self.play(self.features.to(corners=bars(self.loudness), lag=0.5, run_time=2.5))

    def assume_something(self) -> None:
        facts, view = self.facts, self.nine.value("view")
        self.halos = [
            Dots(view, facts.points[facts.labels == c], c, 80, opacity=0.25, layer=1)
            for c in range(3)
        ]
        self.bells = [
            Areas(view, mean + np.array([arc(1) * spread, arc(2) * spread]), c, 0.2, 2, True)
            for c, (mean, spread) in enumerate(
                zip(facts.class_means, facts.class_spreads, strict=True)
            )
        ]
        note = Text("independence", self.panels[1][2].value("at"), "muted")
        with self.beat(
            "Assume something",
            """Or assume something: that each point speaks for its neighbourhood,
            or that the columns are independent within each class.""",
        ):
            self.play(grow(*self.halos, self.panels[1][2], run_time=3.5))
            self.wait(0.6)
            self.play(
                hide(*self.halos),
                show(*self.bells, run_time=2.4, lag=0.4),
                morph(self.panels[1][2], note),
            )

    def reduce(self) -> None:
        along, view = self.cloud.pca.components[0], self.unsquashed.value("view")
        self.squashed = Dots(view, self.cloud.centred, radius=6, layer=4)
        feet = pca_math.feet_on(self.cloud.centred, along)
        with self.beat(
            "Reduce", "Or reduce: keep fewer numbers, chosen to hold what the task needs."
        ):
            self.play(grow(Lines(view, along, "e", 2), self.panels[2][2], run_time=1.5))
            squash = self.squashed.to(points=feet, colour="e", run_time=2.6)
            self.play(squash, self.unsquashed.to(opacity=0.35))

    def drop_columns(self) -> None:
        facts, self.steps = self.facts, Number(0)
        box = Box(NAMES_END, BOTTOM, 6.9, TOP)
        cells = cell_centres((facts.d, SHOWN), box)
        self.heights = cells[:, 0, 1]
        self.names = [
            Text(
                name,
                (NAMES_END - 0.12, y),
                "ink",
                SMALL,
                "right",
                opacity=lambda j=j: 0.25 + 0.75 * self.remaining()[j],
            )
            for j, (name, y) in enumerate(zip(self.recipe.train.names, self.heights, strict=True))
        ]
        self.heading = Text("selection", (-6.9, 3.5), "e", LARGE, "left")
        shades, stretch = self.wines[self.shown].T / 2, box.width / box.height * facts.d / SHOWN
        self.table = Pixels(
            lambda: shades * self.remaining()[:, None],
            box.centre,
            box.height,
            "data",
            stretch=stretch,
        )
        self.key = Crowd(
            SCREEN, cells[0] + (0, 0.42), self.recipe.train.codes[self.shown], radius=11
        )
        self.left = Readout(
            "columns:", lambda: facts.d - int(self.steps()), (-3.3, 3.5), "e", BODY, count
        )
        self.correct = Readout(
            "training accuracy:",
            lambda: facts.step_accuracies[int(self.steps())],
            (PLOT.left, 3.5),
            "e",
            BODY,
            percent,
        )
        with self.beat(
            "Selection",
            f"""Here is a table of wines, on its side, with {facts.d} columns.
            Selection keeps a few: we go on dropping whichever column a classifier misses least.""",
        ):
            self.play(self.sweep_away(run_time=0.7))
            self.play(grow(self.heading, *self.names, self.key, self.table, run_time=2.2))
            self.play(show(self.left, self.correct))
            self.play(self.steps.go(len(facts.dropped), 7.5, steady=True))

    def remaining(self) -> Array:
        """1 for each column that is still there, fading to 0 as it is dropped."""
        left = np.ones(self.facts.d)
        left[self.facts.dropped] = np.clip(
            np.arange(len(self.facts.dropped)) + 1 - self.steps(), 0, 1
        )
        return left

    def weights(self) -> Array:
        picked = np.eye(self.facts.d)[:, self.facts.selected]
        return picked + self.mixed() * (self.recipe.W - picked)

    def plot_the_survivors(self) -> None:
        facts, self.mixed = self.facts, Number(0)
        starts = np.c_[np.full(facts.d, NAMES_END), self.heights]
        self.wires = [
            Wires(starts, OUTPUTS[j], lambda j=j: self.weights()[:, j], PCS[j]) for j in (0, 1)
        ]
        self.nodes: list[Live] = [Dots(SCREEN, OUTPUTS[j], PCS[j], 44) for j in (0, 1)]
        self.nodes += [
            Text(f"$arrow.{way}$", OUTPUTS[j], "background") for j, way in enumerate("rt")
        ]
        self.planes = [
            Plane(PLOT, lambda: 3.3 + 1.1 * self.mixed(), names=names)
            for names in (facts.selected_names, ("PC1", "PC2"))
        ]
        self.dots = Crowd(
            self.planes[0], lambda: self.wines @ self.weights(), self.recipe.train.codes, radius=7
        )
        self.results = [
            Readout("test accuracy:", accuracy, (PLOT.left, 3.5), "e", BODY, percent)
            for accuracy in (facts.selected_accuracy, facts.extracted_accuracy)
        ]
        with self.beat(
            "Two columns survive",
            f"""{" and ".join(facts.selected_names).capitalize()} survive. They keep their meaning,
            but whatever the other {len(facts.dropped)} knew is gone.""",
        ):
            self.play(hide(self.table, self.key, self.left, self.correct, run_time=0.7))
            self.play(grow(*self.wires, *self.nodes, run_time=1.8), show(self.planes[0]))
            self.play(grow(self.dots, run_time=2))
            self.play(grow(self.results[0], run_time=1.5))

    def mix_every_column(self) -> None:
        old, self.heading = self.heading, Text("extraction", (-6.9, 3.5), "e", LARGE, "left")
        with self.beat(
            "Extraction",
            """Extraction builds new columns, each a weighted mix of all the old ones.
            We still keep two numbers, but now every column has a say.""",
            poster=True,
        ):
            back = [name.to(opacity=1) for name in self.names]
            self.play(morph(old, self.heading), hide(self.results[0]), *back)
            swap = together(hide(self.planes[0]), show(self.planes[1]), run_time=1.5)
            self.play(self.mixed.go(1, 5), swap)
            self.play(grow(self.results[1], run_time=1.5))

    def read_a_component(self) -> None:
        self.numbers = [
            Readout("", weight, (NAMES_END + 0.95, y), "pc1", SMALL, align="right")
            for weight, y in zip(self.recipe.W[:, 0], self.heights, strict=True)
        ]
        with self.beat(
            "A component is a recipe",
            """Each new column is called a component. It is none of the original columns,
            but a recipe, with a weight for each.""",
        ):
            starts = self.wires[0].value("starts") + np.array([1.1, 0])
            self.play(
                hide(self.wires[1], *self.nodes[1::2]),
                self.wires[0].to(starts=starts, run_time=1.5),
            )
            self.play(grow(*self.numbers, run_time=4.5, lag=0.3))

    def count_the_gains(self) -> None:
        facts, rows = self.facts, self.shown[::2]
        cells = cell_centres((facts.d + 2 + facts.k, len(rows)), Box(-5.9, BOTTOM, 0.1, TOP + 0.2))
        size = 0.9 * np.abs(cells[1, 1] - cells[0, 0])
        full, moving = (Tiles(self.wines[rows].T / 2, cells[: facts.d], size, "data") for _ in "ab")
        self.slots = cells[-facts.k :]
        self.small = Tiles(self.recipe.scores[rows].T / 4, self.slots, size, "data")
        before, after = (
            Text(count(len(part)), (-6.5, part[:, 0, 1].mean()), "ink", LARGE)
            for part in (cells[: facts.d], self.slots)
        )
        self.stored = Readout("storage:", facts.stored_share, (-3.1, 3.5), "e", BODY, percent)
        with self.beat(
            "What it buys",
            f"""{facts.k} numbers in place of {facts.d} means less to store, faster sums,
            a picture we can look at, and often less overfitting.""",
        ):
            self.play(
                hide(self.wires[0], *self.nodes[::2], *self.numbers, *self.names, run_time=0.6)
            )
            self.play(grow(full, before, run_time=1.5))
            merged = self.slots[np.arange(facts.d) % facts.k]
            self.play(moving.to(centres=merged, run_time=2.2), full.to(opacity=0.45))
            self.play(hide(moving), show(self.small, after))
            self.play(grow(self.stored, run_time=1.5))

    def map_the_methods(self) -> None:
        pair, rings = datasets.parallel_classes(), datasets.circles()
        centred = pca_math.centre(pair.values)
        self.methods = [
            self.method(0, centred, pair.codes, pca_math.fit(centred).transform(centred, 1)),
            self.method(
                1, centred, pair.codes, pca_math.fit_lda(centred, pair.codes).transform(centred)
            ),
            self.method(
                2, rings.values, rings.codes, pca_math.fit_kernel_pca(rings.values, GAMMA, 1).scores
            ),
        ]
        panels = (
            framed(0, "PCA", "no labels", "e"),
            framed(1, "LDA", "labels"),
            framed(2, "kernel PCA", "curved data"),
        )
        with self.beat(
            "The map of extraction",
            """PCA extracts without labels, by following the spread.
            LDA uses labels to part classes, and kernel PCA copes with curves.
            We start with PCA.""",
        ):
            self.play(self.sweep_away(run_time=0.7))
            for panel, (cloud, shadow, places) in zip(panels, self.methods, strict=True):
                self.play(show(*panel, cloud))
                self.play(shadow.to(points=places, lag=0.3, run_time=2))
            self.play(panels[0][0].to(colour="e", width=5))

    def method(
        self, third: int, points: Array, codes: Labels, scores: Array
    ) -> tuple[Crowd, Crowd, Array]:
        """A cloud, a copy of it, and where the copy lands: the one new column, along the bottom."""
        box = THIRDS[third]
        above = Plane(
            box._replace(bottom=box.bottom + 0.9), 1.1 * np.abs(points[:, 1]).max(), grid=False
        )
        reach = min(1, 0.86 * box.width / np.ptp(above().to_screen(points)[:, 0]))
        starts = above().to_screen(reach * points)
        x = np.interp(scores[:, 0], (scores.min(), scores.max()), (box.left + 0.3, box.right - 0.3))
        cloud, copy = (
            Crowd(SCREEN, starts, codes, tint=min(third, 1), colour="ink", radius=5) for _ in "ab"
        )
        return cloud, copy, np.c_[x, np.full(len(x), box.bottom + 0.45)]
