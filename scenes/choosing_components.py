"""Three ways to choose k for the 8×8 digits: by variance, by rebuilding, and by the task."""

from functools import cache, partial

import numpy as np

import pca_math
from pca_math import Array, datasets
from pca_math.examples import EXAMPLES
from pca_math.formatting import count, number, percent
from scenes.parts.bars import bars, staircase
from scenes.parts.choosing_components.inset import Inset
from scenes.parts.crowd import Crowd
from scenes.parts.explainer import Explainer
from scenes.parts.frame import BODY, LARGE, SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Change, Live, Number, grow, hide, show, swap
from scenes.parts.pixels import Pixels, Tiles, cell_centres, full_range
from scenes.parts.plane import Chart, Plane
from scenes.parts.shapes import Areas, Curve, Dots, Lines, Segments
from scenes.parts.text import Readout, Text

WIDE = Box(-6.0, -2.2, 6.8, 3.15)
MAGNIFIER = Box(2.4, -1.9, 6.6, 1.3)
CORNER = Box(1.9, -2.55, 6.8, 1.2)
WALL = (4, 8)
INK = 16
TERMS = 3


def shares(*values: float) -> dict[float, str]:
    return {value: percent(value, 0) for value in values}


class ChoosingComponents(Explainer):
    title = "How many components?"
    order = 9

    def construct(self) -> None:
        self.meet_the_digits()
        self.keep_two()
        self.draw_the_scree()
        self.stack_the_bars()
        self.fall_short_of_ninety()
        self.reach_ninety()
        self.fall_short_of_ninety_five()
        self.reach_ninety_five()
        self.rebuild_a_digit()
        self.measure_the_error()
        self.let_the_task_decide()

    def setup(self) -> None:
        self.facts, self.table = EXAMPLES["digits"](), datasets.digits()
        self.pca = pca_math.fit(self.table.values)
        self.dial = Number(1)

    def k(self) -> int:
        return max(1, round(float(self.dial())))

    def image(self, pixels: Array) -> Array:
        return pixels.reshape(self.facts.side, -1)

    def meet_the_digits(self) -> None:
        facts = self.facts
        self.square = cell_centres((facts.side,) * 2, Box(-0.5, -0.5, 0.5, 0.5)).reshape(-1, 2)
        places = cell_centres(WALL, Box(-6.8, -2.9, 6.8, 3.8)).reshape(-1, 1, 2)
        images = self.table.values[: len(places)] / INK
        self.wall = Tiles(images, places + 1.3 * self.square, np.full(2, 1.3 / facts.side))
        with self.beat(
            "Handwritten digits",
            f"""Take {count(facts.n)} handwritten digits, each made of {facts.d} pixels.
            How many components do they need?""",
        ):
            self.play(grow(self.wall, run_time=5.5))

    def keep_two(self) -> None:
        facts, codes = self.facts, self.table.codes
        self.plane = Plane(Box(-6.3, -2.65, 2.2, 3.75), 32, names=("PC1", "PC2"))
        self.dots = Crowd(self.plane, facts.scores, codes, radius=4.5)
        middles = np.array([np.median(facts.scores[codes == c], axis=0) for c in range(10)])
        self.badges: list[Live] = [
            Dots(self.plane, middles, "background", 33, layer=4),
            Crowd(self.plane, middles, np.arange(10), radius=27, layer=5),
        ]
        self.badges += [
            Text(f"*{c}*", self.plane.at(at), "background", 50) for c, at in enumerate(middles)
        ]
        self.view = Chart(Box(3.0, -2.65, 4.0, 3.75), (0.5, 1.5), (0, 1))
        column = bars(facts.cumulative - 0.1 * facts.ratios, facts.cumulative - facts.ratios, 1)
        self.bars = Areas(self.view(), column, "muted", 0.85)
        self.leaders = [Areas(self.view(), column[j], f"pc{j + 1}", 1, layer=2) for j in (0, 1)]
        self.two = Readout("", facts.two_share, (4.25, -1.5), "e", LARGE, percent)
        self.words = [
            Text("in the picture", (4.25, -2.15), size=SMALL, align="left"),
            Text("left out", (4.25, 1.4), "muted", SMALL, "left"),
        ]
        landing = self.plane().to_screen(facts.scores[: np.prod(WALL), None]) + 0.4 * self.square
        with self.beat(
            "Two components",
            f"""Two are enough for a picture, and like digits already gather.
            But those two hold only {percent(facts.two_share)} of the variance.""",
        ):
            shrink = self.wall.to(centres=landing, size=np.full(2, 0.05), run_time=2.2)
            self.play(shrink, show(self.plane, run_time=2.2))
            self.play(grow(self.dots, run_time=1.8), hide(self.wall, run_time=1.8))
            self.play(grow(*self.badges), show(self.bars))
            self.play(grow(*self.leaders, self.two, *self.words, run_time=2.5, lag=0.3))

    def move_bars(self, corners: Array, run_time: float, lag: float = 0) -> list[Change]:
        moves = [
            bar.to(corners=corners[j], run_time=run_time * (1 - lag))
            for j, bar in enumerate(self.leaders)
        ]
        return [self.bars.to(corners=corners, run_time=run_time, lag=lag), *moves]

    def draw_the_scree(self) -> None:
        facts, self.top = self.facts, Number(0.16)
        self.counted: dict[float, str] = {k: str(k) for k in (1, 10, 20, 30, 40, 50, facts.d)}
        self.scree, self.totals = (
            Chart(WIDE, (0, facts.d + 1), lambda: (0, self.top()), self.counted, ticks, titles)
            for ticks, titles in (
                (shares(0, 0.05, 0.1, 0.15), ("component", "share of the variance")),
                (shares(0, 0.25, 0.5, 0.75, 1), ("components kept, $k$", "running total")),
            )
        )
        with self.beat(
            "The scree plot",
            """Stand every component's share in a row, largest first. This is the scree plot:
            a steep cliff, then a long tail of rubble.""",
        ):
            self.play(hide(self.plane, self.dots, *self.badges, self.two, *self.words))
            for bar in (self.bars, *self.leaders):
                bar.put(view=SCREEN, corners=self.view().to_screen(bar.value("corners")))
            upright = self.scree().to_screen(bars(facts.ratios))
            self.play(*self.move_bars(upright, 5.5, 0.7), show(self.scree, run_time=2))
            for bar in (self.bars, *self.leaders):
                bar.put(view=self.scree, corners=self.scree().from_screen(bar.value("corners")))

    def stack_the_bars(self) -> None:
        self.stairs = staircase(self.facts.cumulative)
        self.running = np.c_[np.arange(1, self.facts.d + 1), self.facts.cumulative]
        self.curve = Curve(self.totals, self.running, "ink", 3)
        with self.beat(
            "The running total",
            "Zoom out and stand each bar on the one before: the share that k components keep.",
        ):
            self.play(self.top.go(1, 1.5), swap(self.scree, self.totals, 1.5))
            self.play(*self.move_bars(self.stairs, 3, 0.6))
            self.play(grow(self.curve, run_time=1.2))

    def fall_short_of_ninety(self) -> None:
        facts, self.target = self.facts, Number(0.9)
        self.inset = Inset(
            self.totals, MAGNIFIER, Number((facts.k90 - 0.5, 0.9)), Number(np.array([2, 0.016]))
        )
        self.level, level_close_up = (
            Lines(view, (1, 0), "sigma_e", 4, lambda: (self.k(), self.target()), layer=3)
            for view in (self.totals, self.inset.view)
        )
        self.kept, kept_close_up = (
            Areas(view, lambda: self.stairs[: self.k()], "e", 1, layer=2)
            for view in (self.totals, self.inset.view)
        )
        below_level = self.totals.at(lambda: (0.6, self.target()), (0, -0.3))
        self.aim = Readout(
            "target:",
            lambda: round(self.target(), 2),
            below_level,
            "sigma_e",
            SMALL,
            partial(percent, places=0),
        )
        self.stem = Segments(self.totals, lambda: (self.k(), 0), self.reached, "e", 3)
        clear = 5  # further left, the readouts would sit on the first bars
        upper, lower = (
            self.totals.at(lambda: (max(self.k(), clear), 0), (0.25, y)) for y in (2, 1.1)
        )
        self.count = Readout("$k =$", self.k, upper, "e", LARGE, count)
        self.share = Readout(
            "", lambda: self.reached()[1], lower, "e", LARGE, partial(percent, places=2)
        )
        close_up = Areas(self.inset.view, self.stairs, "muted", 0.4), kept_close_up, level_close_up
        with self.beat(
            "A target",
            f"""Choose a target, say {percent(self.target(), 0)}, and count until you reach it.
            The first {facts.k90 - 1} give {percent(facts.share_before_k90, 2)}: not quite.""",
        ):
            self.play(grow(self.level, self.aim, run_time=1.5), hide(*self.leaders))
            self.play(show(self.kept, self.stem, self.count, self.share, run_time=0.5))
            self.play(self.dial.go(facts.k90 - 1, 3.5))
            self.play(show(*self.inset.parts, *close_up, run_time=1.5))

    def reached(self) -> Array:
        return self.running[self.k() - 1]

    def reach_ninety(self) -> None:
        with self.beat(
            "The smallest k that reaches it",
            f"One more crosses the line. The smallest k that gets there is {self.facts.k90}.",
            poster=True,
        ):
            self.play(self.dial.go(self.facts.k90, 1.5))
            self.play(self.stem.to(width=7, run_time=1.5))

    def fall_short_of_ninety_five(self) -> None:
        facts, target = self.facts, 0.95
        with self.beat(
            "Short by a whisker",
            f"""Raise the target to {percent(target, 0)}. Now {facts.k95 - 1} seem to reach it,
            but look closer: {percent(facts.share_before_k95, 2)}.""",
        ):
            self.play(
                self.target.go(target, 2.5),
                self.inset.centre.go((facts.k95 - 0.5, target), 2.5),
                self.dial.go(facts.k95 - 1, 2.5),
            )
            self.wait(0.5)
            self.play(self.inset.half.go(np.array([1.1, 0.0005]), 2.5))

    def reach_ninety_five(self) -> None:
        words = f"Never round a share up across its target. It takes {self.facts.k95}."
        with self.beat("Never round up", words):
            self.play(self.inset.half.go(np.array([2, 0.01]), 2.5))
            self.play(self.dial.go(self.facts.k95, 1))

    def rebuild_a_digit(self) -> None:
        facts, pca = self.facts, self.pca
        digit = self.table.values[facts.shown_row]
        scores, original = pca.transform(digit), self.image(digit) / INK

        def rebuilt() -> Array:
            used = np.clip(self.dial() - np.arange(facts.d), 0, 1)
            return self.image(pca.reconstruct(used * scores)) / INK

        self.pictures = [
            Pixels(original, (-4.5, -0.6), 3.8),
            Pixels(lambda: rebuilt().clip(0), (0, -0.6), 3.8),
            Pixels(lambda: np.abs(original - rebuilt()), (4.5, -0.6), 3.8, "residual"),
        ]
        left, middle, right = (partial(_under, picture) for picture in self.pictures)
        self.used_so_far = Readout(
            "$k =$", lambda: round(float(self.dial())), middle, "e", BODY, count, "centre"
        )
        names = Text("original", left), self.used_so_far, Text("error", right, "residual")
        self.mean = Pixels(self.image(pca.mean) / INK, (-5.9, 3), 1.6)
        self.terms = [
            (
                Readout("", scores[j], (-3.6 + 3.55 * j, 3), "e", BODY, _signed, "right"),
                Text("$times$", (-3.35 + 3.55 * j, 3)),
                Pixels(
                    full_range(self.image(pca.components[j])), (-2.25 + 3.55 * j, 3), 1.6, "data"
                ),
                Text(f"PC{j + 1}", (-2.25 + 3.55 * j, 1.92), "muted", SMALL),
            )
            for j in range(TERMS)
        ]
        with self.beat(
            "Rebuild a digit",
            """What do those shares look like? Each component is itself an image, an eigen-digit.
            Start from the mean, and add each one times its score.""",
        ):
            self.play(self.sweep_away(run_time=0.8))
            self.dial.put(number=0)
            label = Text("mean", (-5.9, 1.92), "muted", SMALL)
            self.play(grow(*self.pictures, self.mean, label, *names, run_time=1.8))
            for j, term in enumerate(self.terms):
                self.play(grow(*term, run_time=1.2), self.dial.go(j + 1, 2.2))
            self.play(grow(Text("$+ dots.c$", (6.35, 3)), run_time=0.6))

    def measure_the_error(self) -> None:
        facts, values = self.facts, self.pca.eigenvalues
        ticks = {k: self.counted[k] for k in (1, 20, 40, facts.d)}
        self.spectrum = Chart(CORNER, (0, facts.d + 1), (0, values[0]), ticks)
        self.used = Areas(self.spectrum, lambda: bars(values)[: self.k()], "e", 1)
        self.dropped = Areas(self.spectrum, lambda: bars(values)[self.k() :], "residual", 1)
        error_with = cache(partial(pca_math.reconstruction_error, self.pca, self.table.values))
        self.error, self.discarded = (
            Readout(label, value, (6.8, y), "residual", SMALL, lambda x: number(x, 1), "right")
            for label, value, y in (
                ("mean error², all digits:", lambda: error_with(self.k()), 0.7),
                (
                    "sum of dropped $lambda$:",
                    lambda: pca_math.discarded_variance(self.pca, self.k()),
                    0.1,
                ),
            )
        )
        with self.beat(
            "The error is what we dropped",
            """With more components the digit sharpens. Averaged over all the digits,
            the squared error is exactly the sum of the eigenvalues that we drop.""",
        ):
            self.play(
                *(p.to(at=(2.8 * j - 5.6, -0.6), side=2.65) for j, p in enumerate(self.pictures))
            )
            self.play(show(self.spectrum, self.used, self.dropped, self.error, self.discarded))
            self.play(self.dial.go(10, 3.5))
            self.play(self.dial.go(facts.k90, 3.5))

    def let_the_task_decide(self) -> None:
        facts = self.facts
        ticks: dict[float, str] = {k: str(k) for k in (1, 5, 10, 20, 30, 40)}
        titles = ("components kept, $k$", "test accuracy of nearest neighbour")
        self.task = Chart(WIDE, (0, 41), (0, 1.03), ticks, shares(0, 0.25, 0.5, 0.75, 1), titles)
        points = np.c_[facts.accuracy_ks, facts.accuracies]
        enough = points[facts.accuracy_ks == facts.enough_k][0]
        self.trials = Dots(self.task, points, "data", 8)
        self.ceiling = Lines(self.task, (1, 0), through=(0, facts.full_accuracy), dashed=True)
        self.full = Readout(
            f"all {facts.d} pixels:", facts.full_accuracy, (6.6, 2.2), "ink", BODY, percent, "right"
        )
        self.enough = Readout(
            f"$k = {facts.enough_k}$:", enough[1], (-2.95, 1.2), "e", LARGE, percent
        )
        mark = (
            Segments(self.task, enough * (1, 0), enough, "e", 5),
            Dots(self.task, enough, "e", 13, layer=4),
        )
        with self.beat(
            "Let the task decide",
            f"""With a task in hand, let its result choose. To recognise new digits,
            {facts.enough_k} components do almost as well as all {facts.d} pixels.""",
        ):
            self.play(self.sweep_away(run_time=0.8))
            self.play(show(self.task), grow(self.ceiling, self.full, run_time=1.5))
            self.play(grow(self.trials, Curve(self.task, points, "data"), run_time=4))
            self.play(grow(*mark, self.enough, run_time=2, lag=0.4))


def _signed(score: float) -> str:
    return f"{'+' * int(score >= 0)}{number(score, 1)}"


def _under(picture: Pixels) -> tuple[float, float]:
    return picture.box().centre[0], picture.box().bottom - 0.33
