"""A space of many dimensions is vast, data fills a sliver of it, and its cells stand empty."""

from functools import partial

import numpy as np
from scipy.ndimage import affine_transform

import pca_math
from pca_math import Array, datasets
from pca_math.examples import EXAMPLES
from pca_math.formatting import count, number, percent
from scenes.parts.crowd import Crowd, piled
from scenes.parts.curse_of_dimensionality.cells import CUBE, LINE, SQUARE, Cells, sheet
from scenes.parts.depth import Surface, lattice
from scenes.parts.explainer import Explainer
from scenes.parts.frame import BODY, LARGE, SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, grow, hide, show, together
from scenes.parts.pixels import Pixels, Tiles, cell_centres, mosaic
from scenes.parts.plane import Chart
from scenes.parts.shapes import Areas, Curve, Dots, Lines, Segments, rectangles
from scenes.parts.slider import slider
from scenes.parts.space import Space
from scenes.parts.text import Readout, Text

INK, HERO = 255, 3
AS_WRITTEN = 0.7  # where that digit's own slant sits on the slider
WALL = (3, 4)
LINE_LENGTH = 30  # digits of the huge number on each line
ROWS = (2.35, 0.65, -1.05)
ESTIMATES = Box(2.2, -1.9, 6.5, 3.2)
COIN = ("sigma_e", "data")


def tenths(x: float) -> str:
    return number(x, 1)


class CurseOfDimensionality(Explainer):
    title = "The curse of dimensionality"
    order = 1.2

    def construct(self) -> None:
        self.unroll_a_digit()
        self.count_the_pictures()
        self.draw_at_random()
        self.turn_a_few_knobs()
        self.find_the_sliver()
        self.fill_a_line()
        self.fill_a_square()
        self.fill_a_cube()
        self.toss_coins()
        self.trust_no_single_toss()

    def setup(self) -> None:
        self.facts = facts = EXAMPLES["dimensions"]()
        self.digits = datasets.mnist().values.reshape(-1, facts.side, facts.side) / INK
        self.noise = datasets.random_bitmaps().reshape(self.digits.shape)
        self.credit = Text(
            "digits: MNIST, LeCun and Cortes, CC BY-SA 3.0", (-6.9, -2.88), "muted", SMALL, "left"
        )

    def unroll_a_digit(self) -> None:
        facts, digit = self.facts, self.digits[HERO]
        self.digit = Pixels(digit, (0, 0.65), 6.1, gap=0.08)
        box = Box(-6.1, -0.85, -1.5, 3.75)
        self.strip = Tiles(
            digit, cell_centres(digit.shape, box), np.full(2, 0.92 * box.width / facts.side)
        )
        row = Box(-6.8, -2.3, 6.8, -1.3)
        places = cell_centres((1, facts.pixels), row).reshape(*digit.shape, 2)
        self.plate = Pixels(np.zeros((1, 1)), row.centre, row.height, stretch=row.width)
        self.size = Readout(
            f"${facts.side} times {facts.side} =$", facts.pixels, (0, 2), "e", 110, count
        )
        self.unit = Text("dimensions", (0, 0.8), "e", 110, "left")
        with self.beat(
            "A digit is a point",
            f"""This handwritten digit is {facts.side} pixels by {facts.side}. Unroll it,
            and it is one row of numbers: a single point, in {facts.pixels} dimensions.""",
        ):
            self.play(grow(self.digit, run_time=2), show(self.credit))
            self.play(self.digit.to(at=box.centre, side=box.height), show(self.plate))
            cell = np.tile([row.width / facts.pixels, row.height], (facts.side, 1, 1))
            self.play(self.strip.to(centres=places, size=cell, lag=0.85, run_time=4.5))
            self.play(grow(self.size, self.unit, run_time=2.2, lag=0.6))

    def count_the_pictures(self) -> None:
        facts, self.freed = self.facts, Number(1)
        order = np.arange(facts.pixels).reshape(facts.side, -1)
        plain = (self.digits[HERO] >= 0.5).astype(float)

        def scrambled() -> Array:
            return np.where(order < self.free(), self.noise[0], plain)

        self.power = Readout("pixels to choose:", self.free, (-0.3, 3.45), "e", BODY, count)
        self.asked = Text("possible pictures:", (-0.3, 2.75), align="left")
        self.lines = [
            Readout(
                "", partial(self.line_of_digits, line), (-0.3, 2.1 - 0.46 * line), "data", 54, str
            )
            for line in range(facts.bitmaps_power // LINE_LENGTH + 1)
        ]
        self.total = Text(
            f"$2^{facts.pixels} approx 10^{facts.bitmaps_power}$",
            (-0.3, -2.05),
            "e",
            LARGE,
            "left",
        )
        with self.beat(
            "How many pictures?",
            f"""Allow only black or white, and each pixel doubles the number of possible pictures.
            All {facts.pixels} make about ten to the power {facts.bitmaps_power}.""",
        ):
            self.play(
                hide(self.strip, self.plate, self.size, self.unit, run_time=0.7),
                self.digit.to(values=plain, at=(-3.85, 0.65), side=6.1, run_time=1.4),
            )
            self.digit.put(values=scrambled)
            self.play(show(self.power, self.asked, *self.lines, run_time=0.5))
            self.play(self.freed.go(10, 2.2, steady=True))
            self.play(self.freed.go(facts.pixels, 3.8))
            self.play(grow(self.total, run_time=1.5))

    def free(self) -> int:
        return round(float(self.freed()))

    def line_of_digits(self, line: int) -> str:
        return str(pca_math.bitmap_count(self.free()))[line * LINE_LENGTH :][:LINE_LENGTH]

    def draw_at_random(self) -> None:
        shown, self.draws = int(np.prod(WALL)), Number(0)

        def draws() -> Array:
            return mosaic(np.roll(self.noise, -shown * int(self.draws()), 0)[:shown], WALL[1], 2)

        self.static = Pixels(draws, (-3.55, 0.3), 5, gap=0, backing=0)
        self.real = Pixels(mosaic(self.digits[:shown], WALL[1], 2), (3.55, 0.3), 5, gap=0)
        self.titles = [
            Text("picked at random", (-3.55, 3.35)),
            Text("written by hand", (3.55, 3.35), "e"),
        ]
        first = cell_centres(WALL, self.static.box())[0, 0]
        with self.beat(
            "Almost all are static",
            """Pick some at random, and you get static. You could keep picking
            for the age of the universe and never see a digit like these.""",
        ):
            self.play(
                hide(self.power, self.asked, self.total, *self.lines, run_time=0.7),
                self.digit.to(at=first, side=5 / WALL[0] * 28 / 32, run_time=1.3),
            )
            self.play(
                grow(self.static, self.titles[0], run_time=1.5), hide(self.digit, run_time=1.5)
            )
            self.play(self.draws.go(4, 3, steady=True))
            self.play(grow(self.real, self.titles[1], run_time=2))

    def turn_a_few_knobs(self) -> None:
        self.knobs, digit = Number(np.array([AS_WRITTEN, 0])), self.digits[HERO]

        def penned() -> Array:
            slant, width = self.knobs()
            matrix = np.array([[1, 0], np.array([0.35 * (slant - AS_WRITTEN), 1]) / 1.35**width])
            middle = np.full(2, (len(digit) - 1) / 2)
            return affine_transform(digit, matrix, middle - matrix @ middle, order=1)

        home = cell_centres(WALL, self.real.box())[divmod(HERO, WALL[1])]
        self.pen = Pixels(penned, home, 5 / WALL[0] * 28 / 32, "e", gap=0.08)
        self.sliders = slider("slant", lambda: self.knobs()[0], (-5.4, -2.2), 2.3)
        self.sliders += slider("width", lambda: self.knobs()[1], (-2.5, -2.2), 2.3)
        with self.beat(
            "A few pen strokes",
            "Real digits are set by a few choices of the pen, such as slant and width.",
        ):
            self.play(hide(self.static, self.titles[0], run_time=0.6), show(self.pen, run_time=0.6))
            self.play(self.pen.to(at=(-3.95, 1.2), side=5, run_time=1.2), show(*self.sliders))
            self.play(self.knobs.go(np.array([-0.9, 0]), 1.6))
            self.play(self.knobs.go(np.array([-0.9, 0.9]), 1.6))

    def find_the_sliver(self) -> None:
        self.space = Space((3.2, 0.3), 4.1, azimuth=-30, elevation=20)
        self.cells = Cells(self.space, self.facts.bins)
        grid = sheet(lattice(np.linspace(-1, 1, 21), np.linspace(-1, 1, 5)))
        heads = self.noise.ravel()[: self.facts.observations].astype(int)
        self.dots = Crowd(
            self.space,
            lambda: self.cells.place(self.facts.points),
            heads,
            COIN,
            tint=0,
            colour="muted",
            radius=5,
        )
        self.bead = Dots(self.space, lambda: sheet(self.knobs()), "e", 15, layer=5)
        self.sketch: list[Live] = [
            Surface(self.space, grid, "e", 0.45),
            Curve(self.space, grid.swapaxes(0, 1), "e", 2, opacity=0.6),
            Text("all pictures (a sketch)", (3.2, 3.6), "muted", SMALL),
        ]
        with self.beat(
            "A manifold",
            """So digits fill only a sliver of the space: a thin, curved sheet, called a manifold.
            Turning the knobs moves us along it.""",
            poster=True,
        ):
            self.play(hide(self.real, self.titles[1], run_time=0.6))
            self.play(
                show(self.cells.frame, self.dots), grow(*self.sketch, self.bead, run_time=1.8)
            )
            self.play(
                self.knobs.go(np.array([0.9, 0.2]), 2.8), self.space.to(azimuth=-15, run_time=2.8)
            )
            self.play(
                self.knobs.go(np.array([0.45, -0.7]), 2.8), self.space.to(azimuth=18, run_time=2.8)
            )

    def fill_a_line(self) -> None:
        facts = self.facts
        self.table = [
            (
                Readout("cells:", cells, (0.3, y), "ink", BODY, count),
                Readout("", each, (2.9 + 2.6 * each / facts.per_cell[0], y), "data", BODY, tenths),
                Areas(
                    SCREEN,
                    rectangles((2.7, y - 0.3), (2.7 + 2.6 * each / facts.per_cell[0], y + 0.3)),
                    fill=0.9,
                ),
            )
            for cells, each, y in zip(facts.cells, facts.per_cell, ROWS, strict=True)
        ]
        self.observations = Readout(
            "observations:", facts.observations, (-6.45, ROWS[0]), "data", LARGE, count
        )
        self.heading = Text("observations per cell", (2.7, 3.4), "data", SMALL, "left")
        self.counts = [
            Readout("", inside, (4.3 * (cell - 1), -2.1), "ink", LARGE, count, "centre")
            for cell, inside in enumerate(pca_math.cell_counts(facts.points[:, :1], facts.bins))
        ]
        self.aside = Text("spread upwards only to be seen", (0, 0.85), "muted", SMALL)
        with self.beat(
            "Three cells",
            f"""All that room has a price. Put {facts.observations} observations on a line,
            in {facts.cells[0]} cells. On average each cell gets {tenths(facts.per_cell[0])}.""",
        ):
            self.play(hide(self.pen, self.bead, self.credit, *self.sliders, *self.sketch))
            self.play(
                self.space.to(anchor=(0, -0.5), scale=12.9, azimuth=0, elevation=90, run_time=2.8),
                self.cells.extent.go(LINE, 2),
                self.dots.to(colour="data", radius=9, run_time=2),
            )
            self.play(
                show(*self.cells.walls, self.observations, self.aside),
                grow(*self.counts, run_time=1.5, lag=0.4),
            )
            self.play(grow(self.heading, *self.table[0], run_time=2, lag=0.3))

    def fill_a_square(self) -> None:
        facts = self.facts
        with self.beat(
            "Nine cells",
            f"""Add a second column. The same points now share {facts.cells[1]} cells:
            {tenths(facts.per_cell[1])} each.""",
        ):
            self.play(
                hide(self.observations, self.aside, *self.counts, run_time=0.4),
                self.space.to(anchor=(-3.6, 0.45), scale=6.3, run_time=1.2),
            )
            self.play(self.cells.extent.go(SQUARE, 2.2))
            self.play(grow(*self.table[1], run_time=1.5, lag=0.3))

    def fill_a_cube(self) -> None:
        facts = self.facts
        with self.beat(
            "Twenty-seven cells",
            f"""A third column makes {facts.cells[2]} cells, with {tenths(facts.per_cell[2])} each.
            Every new dimension thins the data threefold.""",
        ):
            self.play(self.space.to(scale=4.5, azimuth=12, elevation=20, run_time=1.5))
            self.play(self.cells.extent.go(CUBE, 2.2))
            self.play(
                grow(*self.table[2], run_time=1.5, lag=0.3), self.space.to(azimuth=24, run_time=2.8)
            )

    def toss_coins(self) -> None:
        ticks = {share: percent(share, 0) for share in (0, 0.5, 1)}
        titles = ("each cell's share of #data[heads]", "")
        self.chart = Chart(
            ESTIMATES._replace(left=2.7), (-0.05, 1.05), ESTIMATES[1::2], ticks, {}, titles
        )
        self.estimates = []
        for dimensions, y in enumerate(ROWS, 1):
            points = self.facts.points[:, :dimensions]
            shares = np.sort(pca_math.cell_shares(points, self.dots.codes == 1, self.facts.bins))
            self.estimates.append(Dots(self.chart, np.c_[shares, y + piled(shares)], "e", 10))
        self.key = Text("#data[heads] and #sig[tails]", (0, 3.3), size=LARGE)
        self.truth = Lines(self.chart, (0, 1), through=(0.5, 0), dashed=True)
        shares = pca_math.cell_shares(
            self.facts.points[:, :1], self.dots.codes == 1, self.facts.bins
        )
        middles = 4.3 * (np.arange(len(shares)) - 1)
        left, cut, right = (middles + 3.6 * (share - 0.5) for share in (0, shares, 1))
        low, high = np.full(3, -1.35), np.full(3, -0.45)
        self.tallies = [
            Areas(SCREEN, rectangles(np.c_[a, low], np.c_[b, high]), colour, 0.9)
            for a, b, colour in ((left, cut, "data"), (right, cut, "sigma_e"))
        ]
        halves = Segments(SCREEN, np.c_[middles, low - 0.2], np.c_[middles, high + 0.2], width=5)
        self.guesses = [
            Readout("heads:", share, (x, -2.2), "data", LARGE, partial(percent, places=0), "centre")
            for share, x in zip(shares, middles, strict=True)
        ]
        self.crowded: list[Live] = [*self.tallies, halves, *self.guesses]
        with self.beat(
            "Estimates need repetition",
            """Why does that hurt? Make each observation a toss of a fair coin, and let every cell
            estimate the chance of heads. Crowded cells come close.""",
        ):
            self.play(
                hide(self.heading, *(part for row in self.table for part in row)),
                self.dots.to(tint=1, run_time=2),
                self.space.to(azimuth=12, run_time=2),
            )
            self.play(
                self.cells.extent.go(LINE, 2),
                self.space.to(anchor=(0, 1.4), scale=12.9, azimuth=0, elevation=90, run_time=2.5),
                self.dots.to(radius=12, run_time=2.5),
            )
            self.play(grow(self.key))
            self.play(grow(*self.crowded, run_time=3, lag=0.4))

    def trust_no_single_toss(self) -> None:
        points, bins = self.facts.points, self.facts.bins
        crowding = pca_math.cell_counts(points, bins)[*(points * bins).astype(int).T]
        lone = np.flatnonzero(crowding == 1)[0]
        here = self.space.at(points[lone] - 0.5)
        there = self.chart.at((self.dots.codes[lone], ROWS[2]))
        self.lone = Dots(SCREEN, here, COIN[self.dots.codes[lone]], 15, layer=5)
        verdict = Dots(SCREEN, here, COIN[self.dots.codes[lone]], 15, layer=5)
        home = self.cells.outline_around(points[lone])
        with self.beat(
            "One toss says little",
            """Thin them out, and the estimates scatter. A cell with one toss says always, or never.
            To learn from so few rows, we need fewer dimensions.""",
        ):
            self.play(
                hide(self.key, *self.crowded, run_time=0.4),
                self.space.to(anchor=(-3.6, 0.45), scale=6.3),
                self.dots.to(radius=9),
            )
            labels = (row[0] for row in self.table)
            self.play(show(self.chart, self.truth, self.estimates[0], *labels, run_time=0.7))
            self.play(self.cells.extent.go(SQUARE, 1.8), grow(self.estimates[1], run_time=1.8))
            self.play(self.space.to(scale=4.5, azimuth=10, elevation=20, run_time=1.2))
            self.play(self.cells.extent.go(CUBE, 2), grow(self.estimates[2], run_time=2))
            self.play(show(verdict, run_time=0.2))
            self.play(
                self.space.to(azimuth=22, run_time=4),
                self.dots.to(opacity=0.25),
                together(grow(self.lone, home), verdict.to(points=there), lag=1, run_time=3.5),
            )
