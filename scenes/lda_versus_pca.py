"""PCA looks for spread. LDA uses the labels, and looks for the line that parts the classes."""

from functools import partial
from typing import NamedTuple

import numpy as np

import pca_math
from pca_math import Array, datasets
from pca_math.examples.lda import lda
from pca_math.formatting import degrees, percent, significant
from scenes.parts.class_shadows import ClassShadows
from scenes.parts.crowd import Crowd
from scenes.parts.explainer import Explainer
from scenes.parts.frame import LEFT_PANEL, SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, Property, grow, hide, show
from scenes.parts.plane import Chart, Plane
from scenes.parts.shadow import Shadow
from scenes.parts.shapes import Arrows, Curve, Dots, Lines, Segments, arc
from scenes.parts.tally import Tally
from scenes.parts.text import Readout, Text, morph

MIDDLE = 3.8
FIRST_PANEL = Box(-6.4, -2.75, 6.4, 3.45)
BELLS = Box(0.75, -2.65, 6.85, 2.2)
SMALL_BELLS = Box(0.75, 0.75, 6.85, 2.9)
GRAPH = Box(0.75, -2.6, 6.6, -0.2)
WINE_PANELS = (Box(-6.8, -2.2, -0.2, 3.1), Box(0.2, -2.2, 6.8, 3.1))
OUTLINE = 2  # the size of the classes' ellipses, in standard deviations

short = partial(significant, digits=3)


def outline(covariance: Array) -> Array:
    return arc(OUTLINE) @ pca_math.matrix_power(covariance, 0.5)


def class_outlines(plane: Plane, groups: list[Array]) -> list[Curve]:
    return [
        Curve(plane, pca_math.mean_of(group) + outline(pca_math.covariance(group)), code, 3)
        for code, group in enumerate(groups)
    ]


class Verdict(NamedTuple):
    """One method's line through the two classes, above their shadows on it."""

    plane: Plane
    title: Text
    dots: Crowd
    line: Lines
    drops: Segments
    shadows: ClassShadows


class LdaVersusPca(Explainer):
    title = "LDA: the line that parts the classes"
    order = 13

    def construct(self) -> None:
        self.find_the_widest_shadow()
        self.reveal_the_labels()
        self.turn_until_they_part()
        self.measure_two_scatters()
        self.graph_the_ratio()
        self.settle_on_the_peak()
        self.state_the_eigenproblem()
        self.make_the_classes_round()
        self.show_wine_under_pca()
        self.show_wine_under_lda()
        self.measure_the_angle()
        self.compare_side_by_side()

    def setup(self) -> None:
        self.found, pair = lda(), datasets.parallel_classes()
        self.points, self.codes = pca_math.centre(pair.values), pair.codes
        self.angle = Number(self.found.pair_pc1_angle - 40)
        self.rounding = Number(0)

    def squeeze(self) -> Array:
        """The map that makes the classes round, as far as it has gone. It keeps areas."""
        within = self.found.pair_within
        return pca_math.matrix_power(within / np.sqrt(np.linalg.det(within)), -self.rounding() / 2)

    def e(self) -> Array:
        return pca_math.direction(self.angle())

    def between(self) -> float:
        return pca_math.quadratic_form(self.found.pair_between, self.e())

    def within(self) -> float:
        return pca_math.quadratic_form(self.found.pair_within, self.e())

    def find_the_widest_shadow(self) -> None:
        self.plane = Plane(FIRST_PANEL, 1.2 * np.abs(self.points[:, 1]).max(), ticks=False)
        self.groups = [self.points[self.codes == code] for code in (0, 1)]
        self.dots = [Dots(self.plane, group, "muted", 7.5) for group in self.groups]
        self.shadows = [Shadow(self.plane, group, self.e) for group in self.groups]
        self.line = self.shadows[0].line.put(width=5, opacity=1)
        self.cast: list[Live] = []
        for shadow in self.shadows:
            self.cast += [shadow.drops.put(colour="muted", opacity=0.35), shadow.feet]
        self.pc1 = Lines(self.plane, pca_math.direction(self.found.pair_pc1_angle), "pc1", 5)
        with self.beat(
            "Without labels",
            "PCA never sees labels. Given these points, it picks the line with the widest shadow.",
        ):
            self.play(show(self.plane), grow(*self.dots, run_time=1.8))
            self.play(grow(self.line, *self.cast))
            self.play(self.angle.go(self.found.pair_pc1_angle, 2.5))
            self.play(show(self.pc1), self.line.to(opacity=0))

    def reveal_the_labels(self) -> None:
        self.caption = Text("each class's shadow", (MIDDLE, 2.4), "muted")
        self.bells = ClassShadows(BELLS, self.points, self.codes, self.e)
        with self.beat(
            "Two classes",
            """But they come from two classes,
            and on that line the classes fall on top of each other.""",
        ):
            self.play(
                *(dots.to(colour=code, run_time=1.5) for code, dots in enumerate(self.dots)),
                *(s.feet.to(colour=code, run_time=1.5) for code, s in enumerate(self.shadows)),
                *(s.drops.to(colour=code, run_time=1.5) for code, s in enumerate(self.shadows)),
            )
            self.play(self.plane.zoom(1.08 * np.abs(self.points).max(), 1.4, box=LEFT_PANEL))
            feet = [self.plane.at(shadow.foot_points) for shadow in self.shadows]
            self.play(self.bells.gather(feet, 2), grow(self.bells.axis))
            for dots, row in zip(self.bells.dots, self.bells.rows, strict=True):
                dots.put(view=self.bells.chart, points=row)
            self.play(show(*self.bells.hills, self.caption))

    def turn_until_they_part(self) -> None:
        with self.beat(
            "A narrower shadow",
            """Turn the line. The shadow gets narrower,
            which PCA dislikes, yet the classes come apart.""",
        ):
            self.play(
                self.line.to(opacity=1),
                self.pc1.to(opacity=0.5, width=3),
                self.angle.go(self.found.pair_angle - 3, 5.5),
            )

    def measure_two_scatters(self) -> None:
        self.between_row = Tally("between the classes", self.between, 3.5, "ink", short)
        self.within_row = Tally("within the classes", self.within, 2.8, "residual", short)
        with self.beat(
            "Between and within",
            """We want two things: much scatter between the class means,
            and little scatter within each class, around its own mean.""",
        ):
            self.play(hide(self.caption, run_time=0.4))
            self.play(
                grow(self.bells.stalks, self.bells.gap, *self.between_row.parts, run_time=1.5)
            )
            self.play(self.angle.go(self.found.pair_angle - 40, 2.2))
            self.play(grow(*self.bells.widths, *self.within_row.parts, run_time=1.5))
            self.play(self.angle.go(self.found.pair_angle - 10, 2.2))

    def ratio_curve(self, last: float) -> Array:
        angles = np.linspace(0, last, 241)
        between, within = (
            pca_math.quadratic_form(scatter, pca_math.direction(angles))
            for scatter in (self.found.pair_between, self.found.pair_within)
        )
        return np.c_[angles, between / within]

    def graph_the_ratio(self) -> None:
        def spot() -> tuple[float, float]:
            return self.angle(), self.between() / self.within()

        top = self.found.pair_fisher
        ticks: dict[float, str] = {angle: f"{angle}°" for angle in range(0, 181, 45)}
        self.graph = Chart(GRAPH, (0, 180), (-0.02 * top, 1.08 * top), ticks)
        self.pen = Dots(self.graph, spot, "e", 11, layer=5)
        self.trace = Curve(self.graph, lambda: self.ratio_curve(self.angle()), "e", 5)
        self.ratio_row = Tally(
            "#ink[between] $div$ #res[within]", lambda: spot()[1], 3.5, "e", short
        )
        with self.beat(
            "Their ratio",
            """So divide one by the other,
            and graph that ratio as the line turns. It has one sharp peak.""",
        ):
            self.play(
                hide(*self.between_row.parts, *self.within_row.parts, run_time=0.6),
                self.bells.chart.to(box=SMALL_BELLS, run_time=1.6),
                self.angle.go(0, 1.6),
            )
            self.play(show(self.graph, self.pen, self.trace, *self.ratio_row.parts, run_time=0.7))
            self.play(self.angle.go(180, 6.5))
            self.trace.put(points=self.ratio_curve(180))

    def settle_on_the_peak(self) -> None:
        found = self.found
        trough = (found.pair_pc1_angle, found.pair_pc1_fisher)
        self.pca_mark = Dots(self.graph, trough, "pc1", 11, layer=5)
        names = [
            Text("PCA", self.graph.at(trough, (0, 0.5)), "pc1"),
            Text("LDA", self.graph.at((found.pair_angle, found.pair_fisher), (1, -0.1)), "e"),
        ]
        with self.beat(
            "The discriminant",
            """That peak is linear discriminant analysis, LDA.
            Here the line that PCA chose is close to the worst there is.""",
            poster=True,
        ):
            self.play(self.angle.go(found.pair_angle, 3))
            self.play(grow(names[1]))
            self.play(grow(self.pca_mark, names[0], run_time=1.5), self.pc1.to(opacity=1, width=5))

    def state_the_eigenproblem(self) -> None:
        means = np.array([pca_math.mean_of(group) for group in self.groups])
        outlines = means[:, None] + outline(self.found.pair_within / len(self.points))
        self.outlines = Curve(self.plane, lambda: outlines @ self.squeeze(), "residual", 5, layer=4)
        self.means = Dots(self.plane, lambda: means @ self.squeeze(), "ink", 13, layer=5)
        self.quotient = Text("$(ee^tr S_B ee) / (ee^tr res(S_W) ee)$", (MIDDLE, 2.2), size=84)
        self.equation = Text("$S_B ee = lambda res(S_W) ee$", (MIDDLE, -0.4), size=96)
        self.equation_name = Text("generalised eigenproblem", (MIDDLE, -1.6), "muted", 52)
        with self.beat(
            "An eigenproblem",
            """Each scatter is a matrix, like Σ. Set the ratio's derivative to zero,
            and we get an eigenproblem with a matrix on each side.""",
        ):
            self.play(self.sweep_away(self.plane, *self.dots, self.line))
            self.play(grow(self.quotient, self.means, self.outlines, run_time=2.5))
            self.wait(0.7)
            self.play(morph(self.quotient, self.equation, 2.2, keep=True))
            self.play(grow(self.equation_name, run_time=1.3))

    def make_the_classes_round(self) -> None:
        for dots, group in zip(self.dots, self.groups, strict=True):
            dots.put(points=lambda group=group: group @ self.squeeze())
        # To give every point the score it had, the direction moves by the inverse map.
        self.line.put(ends=lambda: np.linalg.solve(self.squeeze(), self.e()))
        crossings = np.repeat(np.arange(-15, 16), 2)[:, None] * np.tile(np.eye(2), (31, 1))
        ways = np.tile(np.eye(2)[::-1], (31, 1))
        grid = Lines(
            self.plane,
            lambda: ways @ self.squeeze(),
            "grid",
            2.5,
            lambda: crossings @ self.squeeze(),
            layer=0,
        )
        rounded = Text("$S_B ee = lambda ee$", (MIDDLE, -0.4), size=96)
        name = Text("PCA of the class means", (MIDDLE, -1.6), "muted", 52)
        unit = Text("$res(S_W) -> I$", (MIDDLE, 2.2), size=84)
        with self.beat(
            "Make the classes round",
            """To solve it, stretch space until the classes are round.
            Then only the means matter, and the best line runs straight through them.""",
        ):
            self.play(
                show(grid),
                self.plane.to(opacity=0),
                hide(self.equation_name),
                morph(self.quotient, unit),
            )
            self.play(self.rounding.go(1, 4))
            self.play(morph(self.equation, rounded, 1.5))
            self.play(grow(name, run_time=1.3))

    def wine_panel(self, box: Box, scores: Array, prefix: str) -> Plane:
        low, high = scores.min(axis=0), scores.max(axis=0)
        side = WINE_PANELS[0]
        reach = 0.62 * max((high - low) * (side.height / side.width, 1))
        return Plane(box, reach, (low + high) / 2, (f"{prefix}1", f"{prefix}2"), ticks=False)

    def show_wine_under_pca(self) -> None:
        recipe = datasets.wine_recipe()
        self.cultivars = [recipe.train.codes == code for code in range(self.found.classes)]
        self.left = self.wine_panel(Box(-6.8, -2.9, 6.8, 3.1), recipe.scores, "PC")
        self.by_pca = [
            Dots(self.left, recipe.scores[rows], code, 7)
            for code, rows in enumerate(self.cultivars)
        ]
        self.rings = class_outlines(self.left, [recipe.scores[rows] for rows in self.cultivars])
        self.title_pca = Text("PCA", lambda: (self.left().box.centre[0], 3.5), "pc1")
        with self.beat(
            "Wine under PCA",
            f"""Now the wine, with its {recipe.train.d} columns.
            Under PCA its three cultivars are loose, and they touch.""",
        ):
            self.play(self.sweep_away(run_time=0.8))
            self.play(show(self.left, self.title_pca), grow(*self.by_pca, run_time=3, lag=0.5))
            self.play(grow(*self.rings, run_time=1.8))

    def show_wine_under_lda(self) -> None:
        found = self.found
        self.right = self.wine_panel(WINE_PANELS[1], found.scores, "LD")
        self.by_lda = [
            Dots(self.left, dots.value("points"), code, 7) for code, dots in enumerate(self.by_pca)
        ]
        self.shares = [
            Readout(f"LD{i + 1}", share, (1.9 + 3.2 * i, -2.65), "e", SMALL, percent, "centre")
            for i, share in enumerate(found.ratios)
        ]
        rings = class_outlines(self.right, [found.scores[rows] for rows in self.cultivars])
        self.rings += rings
        first, second = map(percent, found.ratios)
        with self.beat(
            "Wine under LDA",
            f"""LDA draws them tighter. Three classes allow two directions,
            with {first} and {second} of the separation.""",
        ):
            self.play(self.left.to(box=WINE_PANELS[0], run_time=1.2))
            flights = [
                dots.put(view=SCREEN, points=self.left().to_screen(dots.value("points"))).to(
                    points=self.right().to_screen(found.scores[rows]), lag=0.3, run_time=3.2
                )
                for dots, rows in zip(self.by_lda, self.cultivars, strict=True)
            ]
            self.play(*flights, show(self.right, Text("LDA", (3.5, 3.5), "e")))
            for dots, rows in zip(self.by_lda, self.cultivars, strict=True):
                dots.put(view=self.right, points=found.scores[rows])
            self.play(grow(*self.shares, run_time=2.5, lag=0.8), grow(*rings))

    def measure_the_angle(self) -> None:
        def spanned(scores: Array) -> Array:
            """The places whose shadows on the two arrows are these scores."""
            arrows = pca_math.direction([0, self.opening()])
            return np.asarray(np.linalg.solve(arrows, scores.T).T, dtype=float)

        def corner(plane: Plane, angle: Number, prefix: str, colour: str) -> list[Live]:
            origin = plane().to_screen((0, 0))

            def tips() -> Array:
                return origin + 2.05 * pca_math.direction([0, angle()])

            return [
                Arrows(SCREEN, tips, colour, 10, origin),
                Readout("", angle, (plane().box.centre[0], -2.7), colour, 84, degrees, "centre"),
                Curve(SCREEN, lambda: origin + arc(0.7, 0, angle(), 25), colour, 5, layer=4),
                Text(f"{prefix}1", lambda: tips()[0] + (0, -0.5), colour),
                Text(f"{prefix}2", lambda: tips()[1] + (0.75, -0.1), colour),
            ]

        self.opening = Number(90)
        self.corners = [
            corner(self.left, Number(90), "PC", "pc1"),
            corner(self.right, self.opening, "LD", "e"),
        ]
        for dots, rows in zip(self.by_lda, self.cultivars, strict=True):
            dots.put(points=partial(spanned, self.found.scores[rows]))
        with self.beat(
            "Not at right angles",
            f"""Unlike components, these directions need not be perpendicular.
            Among the original columns they meet at {degrees(self.found.angle_between)}.""",
        ):
            self.left.rename(())
            self.right.rename(())
            faint = (dots.to(opacity=0.6) for dots in (*self.by_pca, *self.by_lda))
            self.play(hide(*self.shares, *self.rings), *faint)
            self.play(grow(*self.corners[0], *self.corners[1], run_time=2))
            self.wait(0.8)
            self.play(self.opening.go(self.found.angle_between, 3))

    def verdict(self, side: Box, e: Property, title: str, colour: str) -> Verdict:
        reach = 1.1 * np.abs(self.points[:, 1]).max()
        plane = Plane(side._replace(bottom=-1.0), reach, ticks=False)
        shadow = Shadow(plane, self.points, e, colour)
        return Verdict(
            plane,
            Text(title, (side.centre[0], 3.5), colour, 64),
            Crowd(plane, self.points, self.codes, radius=7),
            shadow.line.put(width=6, opacity=1),
            shadow.drops.put(colour="muted", opacity=0.3),
            ClassShadows(side._replace(bottom=-3.1, top=-0.85), self.points, self.codes, e),
        )

    def compare_side_by_side(self) -> None:
        widest = pca_math.direction(self.found.pair_pc1_angle)
        self.angle.put(number=self.found.pair_pc1_angle)
        self.verdicts = left, right = [
            self.verdict(WINE_PANELS[0], widest, "PCA: most spread", "pc1"),
            self.verdict(WINE_PANELS[1], self.e, "LDA: classes apart", "e"),
        ]
        with self.beat(
            "Two questions",
            """So the two ask different questions. PCA keeps the most spread, and needs no labels.
            LDA uses the labels to keep the classes apart.""",
        ):
            self.play(self.sweep_away(run_time=0.7))
            self.play(show(left.plane, right.plane), grow(left.dots, right.dots, run_time=1.2))
            for side in self.verdicts:
                hills = side.shadows.axis, *side.shadows.dots, *side.shadows.hills
                self.play(grow(side.title, side.line, side.drops), show(*hills, run_time=1.8))
            self.play(self.angle.go(self.found.pair_angle, 3.8))
