"""Multiply any arrow by Σ again and again, and it turns toward one line: an eigenvector's."""

import numpy as np
from manim import Animation

import pca_math
from pca_math.examples.turning import FAR_START, GENTLE_MATRIX, GENTLE_START
from pca_math.formatting import count, number, significant
from pca_math.stretch import Stretch
from scenes.parts.cloud_explainer import CloudExplainer, without_rounding
from scenes.parts.covariance_turns_vectors.three_arrows import (
    COLUMNS,
    NAMES,
    ROOM,
    ThreeArrows,
    starting_arrows,
)
from scenes.parts.covariance_turns_vectors.turning import (
    BENCH,
    Dial,
    Ring,
    SplitArrow,
    Turntable,
    fine_degrees,
    matrix_text,
    plain,
)
from scenes.parts.frame import BODY, LARGE, SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Number, grow, hide, show, together
from scenes.parts.plane import Plane
from scenes.parts.shapes import Arrows, Curve, Lines, Segments, arc
from scenes.parts.text import Readout, Text, morph

PANEL = Box(-6.3, -2.65, 0.8, 3.75)
MIDDLE = 4.1  # of what stands beside the panel
TABLE_ROWS = (0.6, 0.0, -0.6, -1.2)
SETTLED = 0.001  # degrees from the line
CLOSING = 0.55  # the camera zooms less than the arrows grow, by this factor
SPLIT_ANGLE = 80
DIM = 0.4
RING_RADIUS, RING_CENTRE, RING_ASIDE = 2.8, (0, 0.41), (-3.2, 0.41)


class CovarianceTurnsVectors(CloudExplainer):
    title = "The covariance turns vectors"
    order = 5
    takes = "cloud"

    def construct(self) -> None:
        self.meet_the_matrix()
        self.place_three_arrows()
        self.ask_for_a_guess()
        self.multiply_at_true_scale()
        self.rescale_to_length_one()
        self.tabulate_the_slopes()
        self.settle_on_a_line()
        self.show_the_two_ends()
        self.split_an_arrow()
        self.stretch_the_parts()
        self.shrink_the_tangent()
        self.start_far_away()
        self.try_another_matrix()
        self.multiply_a_ring()
        self.find_the_lines_that_stay()
        self.name_the_eigenvectors()
        self.return_to_the_cloud()

    def setup(self) -> None:
        super().setup()
        self.stretch = Stretch(self.cloud.pca.eigenvalues, self.cloud.pca.components[0])
        self.slightly = " slightly" * bool(self.stretch.ratio < 1.5)
        self.tilt = (float(pca_math.angle_of(self.stretch.first)) + 180) % 360 - 180

    def meet_the_matrix(self) -> None:
        entries = [plain(entry) for entry in without_rounding(self.cloud.covariance).flat]
        self.matrix = matrix_text("Sigma =", entries, (MIDDLE, 0.55))
        self.matrix_size = self.matrix.value("size")
        self.matrix.put(size=self.matrix_size * min(5.2 / self.matrix.bounds().width, 1.6))
        self.lay_out_cloud(PANEL)
        with self.opening("What does their covariance matrix do?"):
            self.play(show(self.plane), grow(self.dots, run_time=2.2))
            self.play(grow(self.matrix, run_time=2.5))

    def place_three_arrows(self) -> None:
        self.trio = trio = ThreeArrows(self.plane, self.stretch, starting_arrows(self.cloud))
        self.listed = trio.coordinates()
        with self.beat(
            "Three arrows",
            """Σ is a matrix, so it can multiply a vector.
            Leave the cloud where it is, move in close, and pick three arrows.""",
        ):
            self.play(self.matrix.to(at=(MIDDLE, 2.6), size=self.matrix_size, run_time=2))
            self.play(self.plane.zoom(ROOM * trio.lengths().max(), 2.8), self.dots.to(opacity=0.6))
            self.play(grow(trio.arrows, *trio.names), grow(*self.listed, run_time=2, lag=0.5))

    def ask_for_a_guess(self) -> None:
        self.questions = self.trio.lines("#sig[$Sigma @$] $=$ ?")
        with self.beat("A guess", "Multiply each one by Σ. Where will they point? Take a guess."):
            for row, question in zip(self.listed, self.questions, strict=True):
                self.play(morph(row, question, 1))
            self.wait(1.5)

    def multiply_at_true_scale(self) -> None:
        trio, plane = self.trio, self.plane
        lengths = pca_math.length(trio.starts @ self.cloud.covariance)
        # The camera keeps the longest arrow in view, and leans its way.
        self.lean = Number(lambda: 0.4 * trio.power() * trio.directions(trio.power())[-1])
        plane.put(
            reach=lambda: trio.lengths().max() * ROOM * CLOSING ** trio.power(),
            centre=lambda: self.lean() * plane.value("reach"),
        )
        zoom = ROOM * CLOSING * lengths.max() / plane.value("reach")
        self.sizes, self.changes = trio.length_readouts(), trio.lines("$dir(@) -> sig(Sigma @)$")
        with self.beat(
            "Multiply once",
            f"""Here it is at true scale, zooming {"out" if zoom > 1 else "in"} to follow.
            Their lengths change, and all three turn{self.slightly}
            toward the cloud's longest direction.""",
        ):
            self.play(*map(morph, self.questions, self.changes), show(*self.sizes))
            self.play(trio.multiply(6.8), self.dots.to(radius=3.5, run_time=6.8))
            trio.rename("$Sigma @$")

    def light(self, move: int) -> Animation:
        """Light up the name of the move that is under way."""
        lights = [name.to(opacity=1 if i == move else DIM) for i, name in enumerate(self.moves)]
        return together(*lights, run_time=0.3)

    def rescale_to_length_one(self) -> None:
        trio, plane = self.trio, self.plane
        self.moves = [
            Text("multiply by $Sigma$", (MIDDLE, 3.5), "sigma_e", opacity=DIM),
            Text("rescale to length 1", (MIDDLE, 2.85), "e"),
        ]
        self.circle = Curve(plane, arc(), "ink", 3)
        self.backdrop = Plane(PANEL, plane.value("reach"), grid=False)
        self.backdrop.put(centre=lambda: self.lean() * self.backdrop.value("reach"))
        self.warning = Text("cloud not to scale", (1.25, -2.75), "data", SMALL, "left")
        with self.beat(
            "Rescale",
            """Only direction matters here, so rescale each arrow to length one.
            That gives us two separate moves: multiply, then rescale.""",
        ):
            self.play(hide(self.matrix, run_time=0.7))
            old, self.changes = self.changes, trio.lines("new $dir(@)$")
            self.play(grow(*self.moves, run_time=1.2, lag=0.5), *map(morph, old, self.changes))
            trio.rename("$@$")
            self.dots.put(view=self.backdrop)
            self.lean.put(number=self.lean())
            self.add(self.circle)
            self.play(
                trio.rescale(4),
                plane.put(reach=plane.value("reach")).zoom(ROOM, 4),
                self.lean.go(np.zeros(2), 4),
                self.backdrop.zoom(1.08 * self.cloud.radius, 4),
                self.dots.to(opacity=0.4, radius=5.5, run_time=4),
                *(size.to(colour="e") for size in self.sizes),
            )
            plane.put(reach=trio.reach)
            self.play(show(self.warning))

    def take_a_step(self, seconds: float) -> None:
        self.play(self.trio.multiply(0.55 * seconds), self.light(0))
        self.play(self.trio.rescale(0.45 * seconds), self.light(1))

    def tabulate_the_slopes(self) -> None:
        trio = self.trio
        heads = ["#muted[step]", *(f"$bold({name})$" for name in NAMES)]
        self.heads = [Text(h, (x, 1.35), "e", 50) for h, x in zip(heads, COLUMNS, strict=True)]
        self.heads.append(Text("slope of", (COLUMNS[2], 1.9), "muted", 50))
        self.rule = Segments(SCREEN, (1.1, 1.0), (6.95, 1.0), "muted", 2)
        powers = (0, 1, lambda: min(trio.power(), 2), trio.power)
        self.rows = [trio.slope_row(i, power, TABLE_ROWS[i]) for i, power in enumerate(powers)]
        with self.beat(
            "The slopes",
            """Write down each arrow's slope, before and after.
            Then do it again: multiply, and rescale. Keep your eye on the slopes.""",
        ):
            self.play(hide(*self.sizes, *self.changes, run_time=0.5))
            self.play(
                grow(*self.heads, self.rule, *self.rows[0], *self.rows[1], run_time=2.5, lag=0.2)
            )
            self.play(show(*self.rows[2], run_time=0.5))
            self.take_a_step(4.5)

    def settle_on_a_line(self) -> None:
        steps = max(3, self.stretch.steps_to_settle(self.trio.parts, SETTLED))
        slope = pca_math.slope(
            self.stretch.first.round(13) + 0.0
        )  # level or upright, but for rounding
        self.line = Lines(self.plane, self.stretch.first, "pc1", 4)
        self.limit = Readout(
            "limit:", slope, (COLUMNS[2], -1.9), "pc1", form=lambda s: plain(s, 5), align="centre"
        )
        goal = "slope" if np.isfinite(slope) else "upright line"
        onward = "Once more" if steps == 3 else f"Run on to step {count(steps)}"
        with self.beat(
            "One slope",
            f"""{onward}, and they have all but stopped.
            Three different starts, and they close in on the very same {goal}.""",
        ):
            self.play(show(*self.rows[3], run_time=0.4))
            self.take_a_step(3)
            if steps > 3:
                self.play(self.trio.power.go(steps, 4), self.moves[0].to(opacity=1))
            self.play(grow(self.line, self.limit, run_time=2.5))

    def show_the_two_ends(self) -> None:
        trio = self.trio
        ghosts = Arrows(self.plane, pca_math.unit(trio.starts), "e", 5, opacity=0.5)
        with self.beat(
            "One line, two ends",
            """One arrow ends up pointing one way, and two the opposite way.
            What they share is a line: the long axis of the cloud.""",
        ):
            self.play(show(ghosts))
            self.play(grow(trio.journeys(), run_time=3))
            self.play(self.dots.to(opacity=1, run_time=2.5), self.line.to(width=7, run_time=2.5))

    def split_an_arrow(self) -> None:
        scale = self.plane().axes[0][0]
        self.table = table = Turntable(self.tilt, scale, PANEL.centre)
        self.split = split = SplitArrow(table, self.stretch, SPLIT_ANGLE)
        self.axis = Lines(table, (1, 0), "pc1", 3, opacity=0.6)
        in_parts = self.cloud.shown @ self.stretch.axes.T * self.backdrop().axes[0][0] / scale
        self.dots.put(view=table, points=in_parts)
        with self.beat(
            "Two parts",
            """Why? Take any arrow, and turn the picture so that the line lies flat.
            Split the arrow into a part along the line and a part across it.""",
        ):
            self.play(self.sweep_away(self.dots), show(self.axis), grow(split.arrow))
            self.play(table.go(0, split.scale, (0, -1.3), 3.2))
            self.play(self.dots.to(opacity=0.45, run_time=0.7), show(split.box))
            self.play(grow(split.along, split.names[0], run_time=1.4))
            self.play(grow(split.across, split.names[1], run_time=1.4))

    def stretch_the_parts(self) -> None:
        split, (first, second) = self.split, map(significant, self.stretch.factors)
        self.across_name = Text("across", (BENCH.left, 3.45), "pc2", align="left")
        with self.beat(
            "Two stretches",
            f"""Σ multiplies the part along by {first}, and the part across by {second}.
            It is no rotation: the arrow turns because the two stretches are unequal.""",
        ):
            aid = split.magnification if split.zooms else split.path
            self.play(self.table.go(0, split.scale, BENCH[:2], 1.3), hide(self.dots))
            self.play(hide(split.names[1], run_time=0.4), show(self.across_name, run_time=0.4))
            self.play(show(*split.factors, aid, run_time=0.6))
            self.play(split.power.go(1, 7.5), split.arrow.to(colour="sigma_e"))

    def shrink_the_tangent(self) -> None:
        split = self.split

        with self.beat(
            "The angle shrinks",
            f"""The tangent of the arrow's angle from the line is across over along.
            So every step divides it by the same number, {significant(self.stretch.ratio)}.""",
        ):
            self.play(split.power.go(0, 1.5), split.arrow.to(colour="e", run_time=1.5))
            self.play(grow(*split.angle, split.tangent, run_time=2))
            self.play(show(split.shrunk, run_time=0.5))
            self.play(split.power.go(1, 4.5), split.arrow.to(colour="sigma_e"))

    def start_far_away(self) -> None:
        self.table = table = Turntable(0, 5.5, (-3.2, -2.6))
        self.far = far = Dial(table, self.stretch, FAR_START, 2)
        self.dial_name = Text("our $Sigma$", table.at((0.85, 1.05)), size=LARGE)
        _, once, twice = map(fine_degrees, far.angles)
        opening = "That can look instant, so" if self.stretch.ratio > 10 else "Now"
        slow = "With stretches this close, the turning is slow." if self.stretch.ratio < 2 else ""
        with self.beat(
            "A far start",
            f"""{opening} start {number(FAR_START, 0)}° from the line, and watch direction alone.
            One step leaves {once}, and the next {twice}. {slow}""",
        ):
            self.play(self.split.power.go(0, 1.2), self.sweep_away(self.split.arrow))
            self.play(
                self.split.arrow.to(view=table, tips=far.arrow.tips()[0], colour="e", run_time=1.5),
                show(*far.face, self.dial_name, run_time=1.5),
            )
            self.remove(self.split.arrow).add(*far.parts)
            self.play(show(far.reading))
            for step in (1, 2):
                self.play(far.power.go(step, 2.8))

    def try_another_matrix(self) -> None:
        other = Stretch.of(GENTLE_MATRIX)
        self.gentle = dial = Dial(Turntable(0, 4.5, (0.7, -2.6)), other, GENTLE_START, 4)
        entries = [number(entry, 0) for entry in np.ravel(GENTLE_MATRIX)]
        kind = "a gentler" if other.ratio < self.stretch.ratio else "another"
        name = matrix_text(f'"{kind} matrix"', entries, (3.6, 3.05))
        with self.beat(
            "Another matrix",
            f"""Here is {kind} matrix, with its own line, and stretches in the ratio
            {number(other.ratio)} to one. You can watch the arrow close in, step by step.""",
        ):
            self.play(
                self.table.go(0, 4.5, (-6.3, -2.6), 1.2),
                self.dial_name.to(at=(-4, 3.28), size=BODY, run_time=1.2),
            )
            self.play(grow(name, run_time=1.5), show(*dial.parts, run_time=1.5))
            for step in range(1, len(dial.angles)):
                self.play(dial.power.go(step, 1.8))

    def multiply_a_ring(self) -> None:
        self.table = Turntable(self.tilt, 3.2, RING_CENTRE)
        self.ring = ring = Ring(self.table, self.stretch)
        self.all_arrows = (ring.arrows, *ring.fixed)
        self.moves[0].put(at=(-5.05, 0.4), size=52, opacity=DIM)
        self.moves[1].put(at=(5.05, 0.4), size=52, opacity=DIM)
        with self.beat(
            "A ring of arrows",
            f"""Back to our Σ, with a whole ring of arrows at once. Multiply, and the circle becomes
            an ellipse. Rescale, and almost every arrow has turned{self.slightly}.""",
        ):
            self.play(self.sweep_away(run_time=0.7))
            self.play(grow(ring.circle, *self.all_arrows, *self.moves, run_time=2))
            self.add(ring.image)
            tints = [part.to(colour="sigma_e") for part in self.all_arrows]
            self.play(ring.power.go(1, 4), self.light(0), *tints)
            tints = [part.to(colour="e") for part in self.all_arrows]
            self.play(ring.rescaled.go(1, 2.5), self.light(1), hide(ring.image), *tints)

    def find_the_lines_that_stay(self) -> None:
        ring = self.ring
        self.key = key = [
            Text("$bullet$ start", (3.9, 0.8), align="left"),
            Text("$arrow.r$ turn", (3.9, 0), "sigma_e", align="left"),
        ]
        again = "Watch again" if ring.steps == 1 else f"Watch {count(ring.steps)} steps"
        with self.beat(
            "Two lines do not turn",
            f"""Almost. {again}, with an arc to mark how far each arrow turns.
            Four arrows draw no arc at all: there are two lines that Σ does not turn.""",
        ):
            self.play(
                ring.power.go(0, 1.5),
                hide(*self.moves),
                self.table.go(self.tilt, RING_RADIUS, RING_CENTRE, 1.5),
            )
            self.play(ring.replay(6), show(*ring.record, *key, run_time=0.6))
            self.play(
                *(a.to(colour=f"pc{i + 1}", width=10) for i, a in enumerate(ring.fixed)),
                grow(*ring.lines),
                ring.arrows.to(opacity=0.5),
                run_time=1.5,
            )

    def name_the_eigenvectors(self) -> None:
        self.law = Text("$Sigma bold(v) = lambda bold(v)$", (MIDDLE, 2.3), size=1.3 * LARGE)
        self.word = Text("eigenvectors", (MIDDLE, 3.35))
        self.cases = [
            Text(f"$Sigma e{i} = l{i} e{i}$", (MIDDLE, 2.8 - 2 * i), size=LARGE) for i in (1, 2)
        ]
        self.values = [
            Readout(f"$l{i} =$", value, (MIDDLE, 2.05 - 2 * i), f"pc{i}", 52, significant, "centre")
            for i, value in enumerate(self.stretch.factors, 1)
        ]
        tips = self.cloud.pca.components @ self.stretch.axes.T
        self.names = [
            Text(
                f"$e{i}$",
                self.table.at(1.1 * tip + 0.24 * tip[::-1] * (-1, 1)),
                size=LARGE,
            )
            for i, tip in enumerate(tips, 1)
        ]
        with self.beat(
            "Eigenvectors",
            """A vector that a matrix only stretches is called an eigenvector. Its stretch
            factor, λ, is its eigenvalue. Σ has two such directions, at right angles.""",
            poster=True,
        ):
            self.play(self.table.go(self.tilt, RING_RADIUS, RING_ASIDE, 1.5), hide(*self.key))
            self.play(grow(self.word, self.law, run_time=2.5, lag=0.6))
            for old, case, name in zip(
                (self.law, self.cases[0]), self.cases, self.names, strict=True
            ):
                self.play(morph(old, case, 1.5, keep=True), show(name))
            self.play(grow(*self.values, run_time=2.2, lag=0.7))

    def return_to_the_cloud(self) -> None:
        ring = self.ring
        self.dots.put(view=self.table, points=self.dots.value("points") * 0.87)
        with self.beat(
            "The long axis",
            """Because λ₁ is the larger, any arrow with some part along e₁ is drawn to its line.
            That line runs the length of the cloud. Why should it? That is our next question.""",
        ):
            self.play(ring.power.go(0, 1.2))
            self.play(ring.replay(4))
            self.play(
                hide(ring.arrows, *ring.record, ring.circle, run_time=1.5),
                show(self.warning),
                grow(self.dots.put(opacity=1), run_time=4),
                *(arrows.to(width=7) for arrows in ring.fixed),
            )
