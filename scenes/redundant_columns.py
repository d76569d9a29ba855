"""Two columns can hold one quantity: recorded dimension against intrinsic dimension."""

from collections import Counter

import numpy as np

import pca_math
from pca_math import Array, datasets
from pca_math.examples import EXAMPLES
from pca_math.formatting import count, number
from scenes.parts.explainer import Explainer
from scenes.parts.frame import LARGE, PIXEL, SMALL, WIDE_PANEL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, grow, hide, show, swap
from scenes.parts.palette import DARK
from scenes.parts.pixels import Pixels
from scenes.parts.plane import Chart, Plane
from scenes.parts.redundant_columns.ruler import bodies, ruler_edge
from scenes.parts.shapes import Areas, Curve, Dots, Lines, Segments, rectangles
from scenes.parts.slider import slider
from scenes.parts.text import Readout, Text

GRAPH = Box(-0.4, -2.15, 6.8, 3.15)
RULER = Box(-6.8, -0.6, 6.8, 2.3)
PHOTO = Box(*PIXEL * np.array([-860, -200, -160, 500]))  # on whole pixels, so no seams show
COLUMNS, COLOURS = (-5.65, -2.85), ("pc1", "sigma_e")
INCHES = np.array([56.0, 78.0])
LISTED, RUN, TALLY = 7, 10, -2.65
SENTENCE = "the cat sat on the mat"
DICTIONARY = "a aardvark … cat … mat … on … sat … the … zebra"


def tenths(x: float) -> str:
    return number(x, 1)


class RedundantColumns(Explainer):
    title = "Two columns, one quantity"
    order = 1.1

    def construct(self) -> None:
        self.meet_the_table()
        self.plot_the_people()
        self.measure_the_slope()
        self.solve_the_mystery()
        self.lay_the_line_down()
        self.count_dimensions()
        self.light_a_ball()
        self.count_words()
        self.look_ahead()

    def setup(self) -> None:
        self.facts = EXAMPLES["dimensions"]()
        self.people = self.facts.heights

    def meet_the_table(self) -> None:
        listed = self.people[:LISTED]
        self.heads = [
            Text(name, (x, 3.3), colour)
            for name, x, colour in zip(("height (in)", "urefu"), COLUMNS, COLOURS, strict=True)
        ]
        self.rows = [
            [
                Readout("", value, (x, 2.35 - 0.7 * i), form=tenths, align="centre")
                for value, x in zip(row, COLUMNS, strict=True)
            ]
            for i, row in enumerate(listed)
        ]
        self.trim: list[Live] = [Segments(SCREEN, (-6.9, 2.87), (-1.6, 2.87), "muted")]
        self.trim += [Text("$dots.v$", (x, -2.55), "muted") for x in COLUMNS]
        feet = np.c_[np.linspace(-0.4, 6.35, LISTED), np.full(LISTED, -2.7)]
        tall = 6.2 * listed[:, 0] / listed[:, 0].max()
        stand = Number(np.c_[np.linspace(-5.7, 5.7, LISTED), feet[:, 1]])
        self.bodies = bodies(stand, tall)
        self.listed = Dots(SCREEN, lambda: stand() + np.outer(0.93 * tall, (0, 1)), radius=46)
        inches, mystery = zip(*self.rows, strict=True)
        with self.beat(
            "A mystery column",
            f"""Here are {self.facts.people} people. One column is their height in inches.
            The other is called urefu. What could that be?""",
        ):
            self.play(show(self.bodies, self.listed))
            self.play(stand.go(feet, 1.4))
            self.play(grow(self.heads[0], *self.trim[:2], *inches, run_time=2.4, lag=0.2))
            self.play(grow(self.heads[1], self.trim[2], *mystery, run_time=2.4, lag=0.2))

    def plot_the_people(self) -> None:
        across, up = (
            {float(v): str(v) for v in vs} for vs in (range(60, 80, 5), range(150, 200, 10))
        )
        self.chart = Chart(GRAPH, INCHES, (140, 200), across, up, ("#pc1[height (in)]", ""))
        self.up_name = Text("urefu", (GRAPH.left, 3.55), COLOURS[1], SMALL, "left")
        self.others = Dots(self.chart, self.people[LISTED:], radius=9)
        x, y = first = self.people[0]
        guides: list[Live] = [
            Segments(self.chart, start, first, colour, 4, dashed=True)
            for start, colour in zip(((x, 140), (INCHES[0], y)), COLOURS, strict=True)
        ]
        guides += [Areas(SCREEN, rectangles((-6.7, 2.02), (-1.8, 2.68)), "data", 0.25)]
        with self.beat(
            "A point for each person",
            "Draw each person as a point: height across, urefu up. Two columns, so two dimensions.",
        ):
            self.play(hide(self.bodies, run_time=0.8), show(self.chart, self.up_name))
            move = self.listed.to(
                points=self.chart.at(self.people[:LISTED]), radius=9, run_time=2.2
            )
            self.play(move, grow(*guides, run_time=2.2))
            self.play(grow(self.others, run_time=2.5))
            self.play(hide(*guides, run_time=0.5))

    def measure_the_slope(self) -> None:
        slope, self.start = self.facts.slope, Number(59)
        self.ends = np.outer(INCHES, (1, slope))
        self.line = Curve(SCREEN, self.chart.at(self.ends), "ink", 3)

        def corner(across: float, up: float) -> Array:
            return np.array([self.start() + across * RUN, slope * (self.start() + up * RUN)])

        self.run = Segments(self.chart, lambda: corner(0, 0), lambda: corner(1, 0), COLOURS[0], 6)
        self.rise = Segments(self.chart, lambda: corner(1, 0), lambda: corner(1, 1), COLOURS[1], 6)
        self.legs = [
            Readout(
                "", RUN, self.chart.at(lambda: corner(0.55, 0), (0, -0.35)), COLOURS[0], form=count
            ),
            Readout(
                "",
                RUN * slope,
                self.chart.at(lambda: corner(1, 0.5), (0.15, 0)),
                COLOURS[1],
                form=tenths,
            ),
        ]
        self.slope = Readout("slope", slope, (0, 2.5), "e", LARGE)
        with self.beat(
            "One straight line",
            f"""Yet they all lie on one line. Every {RUN} inches
            add {tenths(RUN * slope)} urefu: a slope of {number(slope)}.""",
        ):
            self.play(grow(self.line, run_time=2))
            self.play(grow(self.run, self.legs[0], self.rise, self.legs[1], run_time=1.5, lag=0.5))
            self.play(self.start.go(64.5, 2.5), grow(self.slope, run_time=2))

    def solve_the_mystery(self) -> None:
        old = [self.heads[1], self.up_name]
        self.heads[1] = Text("height (cm)", (COLUMNS[1], 3.3), COLOURS[1])
        self.up_name = Text("height (cm)", (GRAPH.left, 3.55), COLOURS[1], SMALL, "left")
        self.rate = Readout("cm per inch:", self.facts.slope, (-0.2, 2.7), "e", 58)
        with self.beat(
            "Urefu means height",
            """That is the number of centimetres in an inch. Urefu is Swahili for height:
            the table holds the same thing twice.""",
            poster=True,
        ):
            self.play(self.start.go(62, 2.8), swap(self.slope, self.rate, 2))
            self.play(swap(old[0], self.heads[1], 2.5), swap(old[1], self.up_name, 2.5))

    def along_ruler(self, inches: Array) -> Array:
        return np.interp(inches, INCHES, (RULER.left, RULER.right))

    def lay_the_line_down(self) -> None:
        slope, middle = self.facts.slope, RULER.centre[1]
        self.dots = Dots(SCREEN, self.chart().to_screen(self.people), radius=9)
        flat = np.c_[self.along_ruler(self.people[:, 0]), np.full(len(self.people), middle)]
        self.edges = [
            ruler_edge(np.arange(57, 78), self.along_ruler, RULER.top, -1, COLOURS[0]),
            ruler_edge(
                np.arange(143, 199),
                lambda cm: self.along_ruler(cm / slope),
                RULER.bottom,
                1,
                COLOURS[1],
            ),
        ]
        plate = Areas(SCREEN, rectangles(RULER[:2], RULER[2:]), "muted", 0.12, 3)
        self.units = [
            Text("inches", (0, 3.1), COLOURS[0], LARGE),
            Text("centimetres", (0, -1.35), COLOURS[1], LARGE),
        ]
        with self.beat(
            "One ruler, two scales",
            "Lay the line flat, and nothing is lost. It is one ruler, with a scale on each edge.",
        ):
            self.remove(self.listed, self.others)
            self.add(self.dots)
            self.play(self.sweep_away(self.dots, self.line, run_time=0.8))
            level = np.array([(RULER.left, middle), (RULER.right, middle)])
            self.play(
                self.dots.to(points=flat, radius=12, run_time=2.4),
                self.line.to(points=level, opacity=0.4, run_time=2.4),
            )
            self.play(
                show(plate, *self.units),
                *(grow(*edge, run_time=2.4, lag=0.3) for edge in self.edges),
            )

    def tally(self, recorded: int, intrinsic: int | None) -> list[Text]:
        first = Readout("recorded:", recorded, (-6.4, TALLY), "data", LARGE, count)
        if intrinsic is None:
            return [first, Text("intrinsic: #dir[far fewer]", (1, TALLY), size=LARGE, align="left")]
        return [first, Readout("intrinsic:", intrinsic, (1, TALLY), "e", LARGE, count)]

    def count_dimensions(self) -> None:
        height = Number(62.0)

        def at(y: float) -> tuple[float, float]:
            return float(self.along_ruler(height())), y

        self.cursor = Segments(
            SCREEN, lambda: at(RULER.bottom - 0.3), lambda: at(RULER.top + 0.4), "e", 7, layer=4
        )
        self.readings = [
            Readout("inches:", height, lambda: at(3.1), COLOURS[0], LARGE, tenths, "centre"),
            Readout(
                "cm:",
                lambda: self.facts.slope * height(),
                lambda: at(-1.35),
                COLOURS[1],
                LARGE,
                tenths,
                "centre",
            ),
        ]
        self.ruler_tally = self.tally(self.people.shape[1], self.facts.intrinsic_dimension)
        with self.beat(
            "Recorded and intrinsic",
            """Two numbers change, but only one thing moves. The recorded dimension is two;
            the intrinsic dimension is one.""",
        ):
            self.play(show(self.cursor), *map(swap, self.units, self.readings))
            self.play(height.go(73, 2.6))
            self.play(height.go(68, 3.6), grow(*self.ruler_tally, run_time=3.6, lag=1))

    def light_a_ball(self) -> None:
        side, self.lamp = round(self.facts.photo_pixels**0.5), Number(np.array([-0.6, 0.6]))
        x, y = np.meshgrid(np.linspace(-1.1, 1.1, side), np.linspace(1.1, -1.1, side))
        depth = np.sqrt(np.maximum(1 - x**2 - y**2, 0))
        normals = np.stack([x, y, depth], axis=-1) * (depth > 0)[..., None]

        def photo() -> Array:
            return np.maximum(normals @ pca_math.unit([*self.lamp(), 0.6]), 0.12 * (depth > 0))

        self.photo = Pixels(photo, PHOTO.centre, PHOTO.height, DARK.ink, gap=0, backing=0)
        patch = Pixels(
            lambda: photo()[14:22, 72:80], (1.0, 2.3), 2.8, DARK.ink, gap=0.12, backing=0
        )
        # A photograph is light on dark in either theme.
        dark = Areas(SCREEN, rectangles(PHOTO[:2], PHOTO[2:]), "#000000", 1, layer=0)
        dark_patch = Areas(SCREEN, rectangles((-0.4, 0.9), (2.4, 3.7)), "#000000", 1, layer=0)
        window = PHOTO[::3] + PHOTO.width / side * np.array([[72, -14], [80, -22]])
        zoom: list[Live] = [
            Areas(SCREEN, rectangles(*window), "data", 0, 3, layer=3),
            Segments(
                SCREEN,
                [(window[1, 0], y) for y in window[:, 1]],
                [(-0.4, 3.7), (-0.4, 0.9)],
                "data",
                2,
            ),
            Text(f"{side} $times$ {side}", (4.8, 2.65), "data", LARGE),
            Text("pixels", (4.8, 1.85), "data", LARGE),
            dark_patch,
            patch,
        ]
        knobs = slider("lamp across", lambda: self.lamp()[0], (3.2, -0.2), 6)
        knobs += slider("lamp up", lambda: self.lamp()[1], (3.2, -1.45), 6)
        self.photo_tally = self.tally(self.facts.photo_pixels, len(self.lamp()))
        with self.beat(
            "A picture",
            f"""The gap can be huge. This small picture is recorded as {count(side**2)} numbers.
            But if only the lamp moves, two numbers settle them all.""",
        ):
            self.play(self.sweep_away(run_time=0.7))
            self.play(show(dark), grow(self.photo, run_time=1.3))
            self.play(show(*zoom), grow(self.photo_tally[0], run_time=1.8))
            self.play(show(*knobs, run_time=0.7))
            self.play(self.lamp.go(np.array([0.9, 0.6]), 2))
            self.play(self.lamp.go(np.array([0.9, -0.8]), 1.6), grow(self.photo_tally[1]))
            self.play(self.lamp.go(np.array([0.5, 0.6]), 1.6))

    def count_words(self) -> None:
        entries, words = DICTIONARY.split(), SENTENCE.split()
        places = np.linspace(-6.45, 6.45, len(entries))
        self.counts = {
            word: Readout(
                "",
                Counter(words)[word],
                (x, 0.7),
                "data" if word in words else "muted",
                LARGE,
                count,
                "centre",
            )
            for word, x in zip(entries, places, strict=True)
            if word != "…"
        }
        boxes = Areas(
            SCREEN,
            rectangles(
                np.c_[places - 0.46, 0 * places + 0.15], np.c_[places + 0.46, 0 * places + 1.25]
            ),
            "muted",
            0.12,
        )
        labels = [
            Text(word, (x, -0.1), "ink", SMALL, "right", 55)
            for word, x in zip(entries, places + 0.1, strict=True)
            if word != "…"
        ]
        labels += [
            Text("$dots.c$", (x, 0.7), "muted")
            for word, x in zip(entries, places, strict=True)
            if word == "…"
        ]
        written = [Text(word, (2 * i - 5, 2.9), "data", 110) for i, word in enumerate(words)]
        threads = Segments(
            SCREEN,
            [(2 * i - 5, 2.4) for i in range(len(words))],
            [(places[entries.index(word)], 1.3) for word in words],
            "data",
            3,
        )
        self.text_tally = self.tally(self.facts.vocabulary, None)
        with self.beat(
            "A text",
            f"""A text is recorded with a column for every word, perhaps
            {count(self.facts.vocabulary)} of them.
            Yet words travel together, in far fewer topics.""",
        ):
            self.play(self.sweep_away(run_time=0.7))
            self.play(grow(*written, run_time=1.5, lag=0.4))
            self.play(show(boxes), grow(*labels, self.text_tally[0], run_time=2, lag=0.1))
            self.play(grow(threads, *self.counts.values(), run_time=2.8, lag=0.25))
            self.play(grow(self.text_tally[1], run_time=1.5))

    def look_ahead(self) -> None:
        noisy = pca_math.Cloud(datasets.noisier_cloud().points * (2.3, 1))
        along = noisy.pca.components[0]
        self.plane = Plane(
            WIDE_PANEL._replace(left=-6.8),
            1.1 * np.abs(noisy.centred[:, 1]).max(),
            names=("one column", "a related column"),
            ticks=False,
        )
        self.cloud = Dots(self.plane, pca_math.feet_on(noisy.centred, along), radius=9)
        angle = Number(pca_math.angle_of(along) + 100)
        self.axis = Lines(self.plane, lambda: pca_math.direction(angle()), "pc1", 6)
        with self.beat(
            "The plan",
            """Real columns are seldom exact copies, only related. PCA is a way to find
            the few directions that matter, even so.""",
        ):
            self.play(self.sweep_away(run_time=0.7))
            self.play(show(self.plane, self.cloud))
            self.play(self.cloud.to(points=noisy.centred, run_time=2.2))
            self.play(show(self.axis), angle.go(pca_math.angle_of(along), 3.2))
