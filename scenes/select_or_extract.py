"""Three ways out of too many dimensions, and the two ways to reduce: select or extract."""

import numpy as np
from manim import Animation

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
from scenes.parts.live import Live, Number, grow, hide, show, swap
from scenes.parts.pixels import Pixels, Tiles, cell_centres
from scenes.parts.plane import Chart, Plane
from scenes.parts.select_or_extract.wires import Wires
from scenes.parts.shadow import Shadow
from scenes.parts.shapes import Areas, Curve, Dots, arc, rectangles
from scenes.parts.text import Readout, Text

THIRDS = [Box(x - 2.2, -1.7, x + 2.2, 2.7) for x in (-4.65, 0, 4.65)]
PLOT = Box(1.0, -2.65, 6.9, 3.0)
NAMES_END, TOP, BOTTOM = -3.75, 2.7, -2.95
OUTPUTS = np.array([(-0.3, 1.3), (-0.3, -1.3)])
PCS = ("pc1", "pc2")
GAMMA = 4
PAIR = ("total phenols", "flavanoids")
PAIR_HEIGHTS, PAIR_END = (1.7, -1.1), (-0.6, 0.3)
HALVES = [Box(x - 3.3, -2.2, x + 3.3, 2.85) for x in (-3.5, 3.5)]
SHOWN = 31  # wines drawn as columns of shaded cells


def framed(third: int, title: str, note: str, colour: str = "ink") -> tuple[Areas, Text, Text]:
    box = THIRDS[third]
    return (
        Areas(SCREEN, rectangles(box[:2], box[2:]), "muted", 0.07, 2, layer=0),
        Text(title, (box.centre[0], 3.3), colour, LARGE),
        Text(note, (box.centre[0], -2.3), "muted", BODY),
    )


def heading(words: str) -> Text:
    return Text(words, (-6.9, 3.5), "e", LARGE, "left")


class SelectOrExtract(Explainer):
    title = "Select columns, or extract new ones"
    order = 2

    def construct(self) -> None:
        self.know_the_domain()
        self.assume_something()
        self.keep_one_of_two()
        self.turn_the_line()
        self.drop_columns()
        self.plot_the_survivors()
        self.mix_every_column()
        self.read_a_component()
        self.count_the_gains()
        self.map_the_methods()

    def setup(self) -> None:
        self.heading = heading("know your field")
        self.facts, self.recipe = EXAMPLES["ways_out"](), datasets.wine_recipe()
        self.wines = self.recipe.prepare(self.recipe.train.values)
        self.shown = np.argsort(self.recipe.train.codes[:SHOWN], kind="stable")

    def retitle(self, words: str) -> Animation:
        old, self.heading = self.heading, heading(words)
        return swap(old, self.heading)

    def know_the_domain(self) -> None:
        loudness = np.array([0.45, 1, 0.3, 0.65, 0.2])
        time, tones = np.linspace(-1, 1, 240), np.arange(1, 6)[:, None]
        pitches = loudness[:, None] * np.sin(3 * np.pi * tones * time)
        view = Chart(Box(-6.8, -2.9, 6.8, 3.0), (0.5, 5.5), (0, 3.3))
        sound = np.c_[3 + 2.45 * time, 2.65 + 0.3 * pitches.sum(axis=0)]
        self.wave = Curve(view, sound, "data", 5)
        parts = Curve(view, np.tile(sound, (len(tones), 1, 1)), "data", 2.5)
        apart = np.stack([tones + 0.42 * time, 1.5 + 0.3 * pitches], axis=-1)
        self.features = Areas(view, bars(0 * loudness), "e", 0.9)
        note = Text("features such as SIFT, MFCC", (6.8, 3.5), "muted", align="right")
        with self.beat(
            "Know your domain",
            """There are three ways out. If you know your field,
            design features by hand, such as the loudness of each pitch in a sound.""",
        ):
            self.play(grow(self.wave, self.heading, run_time=2.6))
            self.play(parts.to(points=apart, lag=0.5, run_time=2.8), grow(note, run_time=2))
            self.play(self.features.to(corners=bars(loudness), lag=0.5, run_time=2))

    def assume_something(self) -> None:
        facts = self.facts
        left, right = (Plane(box, 3.55, (3, 3), ticks=False) for box in HALVES)
        first, self.nine = (Crowd(v, facts.points, facts.labels, radius=13) for v in (left, right))
        halos = [
            Dots(left, facts.points[facts.labels == c], c, 105, opacity=0.25, layer=1)
            for c in range(3)
        ]
        self.bells = [
            Areas(right, mean + np.array([arc(1) * spread, arc(2) * spread]), c, 0.2, 2, True)
            for c, (mean, spread) in enumerate(
                zip(facts.class_means, facts.class_spreads, strict=True)
            )
        ]
        notes = [
            Text(name, (box.centre[0], -2.7))
            for name, box in zip(("smoothness", "independence"), HALVES, strict=True)
        ]
        with self.beat(
            "Assume something",
            """Or assume something: that each point speaks for its neighbourhood,
            or that columns are independent within a class.""",
        ):
            self.play(self.sweep_away(self.heading, run_time=0.5))
            self.play(self.retitle("assume something"), show(left, right, first, self.nine))
            self.play(grow(*halos, notes[0], run_time=2.7))
            self.play(show(*self.bells, run_time=2.4, lag=0.4), grow(notes[1], run_time=2))

    def keep_one_of_two(self) -> None:
        pair = self.wines[:, [self.recipe.train.names.index(name) for name in PAIR]]
        self.angle, self.best = Number(0), pca_math.angle_of(pca_math.fit(pair).components[0])

        def e() -> Array:
            return pca_math.direction(self.angle())

        plane = Plane(PLOT, 3.4, names=PAIR)
        self.shadow = shadow = Shadow(plane, pair, e)
        starts = np.c_[np.full(2, NAMES_END), PAIR_HEIGHTS]
        self.pair_wires = Wires(starts, PAIR_END, e, "e")
        names = [Text(n, at - (0.15, 0), align="right") for n, at in zip(PAIR, starts, strict=True)]
        self.pair_weights = [
            Readout("$times$", lambda j=j: e()[j], (NAMES_END + 0.1, y), "e", LARGE)
            for j, y in enumerate(np.add(PAIR_HEIGHTS, (0.65, -0.65)))
        ]
        self.kept = Readout(
            "variance kept:",
            lambda: pca_math.share_along(pair, e()),
            (PLOT.left, 3.5),
            "e",
            BODY,
            percent,
        )
        with self.beat(
            "Keep one column",
            """Or reduce. Of two standardised columns, select this one, or that.
            Each is a shadow on an axis.""",
        ):
            self.play(self.sweep_away(self.heading, run_time=0.5))
            self.play(self.retitle("reduce: select"), show(plane, *names, Dots(plane, pair)))
            wiring = (
                self.pair_wires,
                *self.pair_weights,
                Dots(SCREEN, PAIR_END, "e", 44),
                Text("$+$", PAIR_END, "background", LARGE),
            )
            self.play(
                grow(*wiring, shadow.line, shadow.drops, shadow.feet, self.kept, run_time=1.6)
            )
            self.wait(0.8)
            self.play(self.angle.go(90, 1.8))

    def turn_the_line(self) -> None:
        with self.beat(
            "Mix two columns",
            "But on the way, we did better. A line between the axes mixes both columns.",
        ):
            self.play(self.retitle("reduce: extract"), self.angle.go(self.best, 4.4))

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
        self.shades = Text(
            "#data[high] and #res[low]", (NAMES_END - 0.12, TOP + 0.2), size=SMALL, align="right"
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
            f"""Now all {facts.d} columns of a table of wines, on its side.
            To select, keep dropping whichever one a classifier misses least.""",
        ):
            self.play(self.sweep_away(self.heading, run_time=0.5))
            self.play(
                self.retitle("selection"), grow(*self.names, self.key, self.table, run_time=1.8)
            )
            self.play(show(self.shades, self.left, self.correct, run_time=0.7))
            self.play(self.steps.go(len(facts.dropped), 5.5, steady=True))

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
            self.play(
                hide(self.table, self.shades, self.key, self.left, self.correct, run_time=0.7)
            )
            self.play(grow(*self.wires, *self.nodes, run_time=1.8), show(self.planes[0]))
            self.play(grow(self.dots, run_time=2))
            self.play(grow(self.results[0], run_time=1.5))

    def mix_every_column(self) -> None:
        with self.beat(
            "Extraction",
            """To extract, let each axis be a weighted mix.
            We still keep two numbers, but every column has a say.""",
            poster=True,
        ):
            back = [name.to(opacity=1) for name in self.names]
            self.play(self.retitle("extraction"), hide(self.results[0]), *back)
            self.play(self.mixed.go(1, 4), swap(self.planes[0], self.planes[1], 1.5))
            self.play(grow(self.results[1], run_time=1.5))

    def read_a_component(self) -> None:
        self.numbers = [
            Readout("", weight, (NAMES_END + 0.95, y), "pc1", SMALL, align="right")
            for weight, y in zip(self.recipe.W[:, 0], self.heights, strict=True)
        ]
        with self.beat(
            "A component is a recipe",
            """Each mix is called a component. It is none of the original columns,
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
            f"""Keeping {facts.k} numbers in place of {facts.d} means less to store, faster sums,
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
                self.play(shadow.to(points=places, lag=0.3, run_time=1.6))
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
