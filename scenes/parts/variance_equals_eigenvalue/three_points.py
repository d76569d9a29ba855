"""A variance worked out by hand: three scores, their squares, and the average square."""

import numpy as np

import pca_math
from pca_math import Array
from pca_math.examples.three_points import three_points
from pca_math.formatting import number
from scenes.parts.explainer import Explainer
from scenes.parts.frame import LARGE, WIDE_PANEL
from scenes.parts.live import Number, grow, hide, show
from scenes.parts.plane import Plane
from scenes.parts.shadow import Shadow
from scenes.parts.shapes import Areas, Arrows, Dots, rectangles
from scenes.parts.text import Readout, Text, morph

GAP = 0.25  # between squares in a row


def short(value: float) -> str:
    return number(value).rstrip("0").rstrip(".")


def listed(values: Array) -> str:
    *first, last = map(short, values)
    return f"{', '.join(first)} and {last}"


class ThreePoints:
    """The beats of the warm-up, played on the given scene."""

    def __init__(self, scene: Explainer) -> None:
        self.scene, self.example = scene, three_points()
        self.shift = Number(np.zeros(2))
        self.plane = Plane(WIDE_PANEL, 3.1, (1.5, 0.5))

    def points(self) -> Array:
        return self.example.points - self.shift()

    def scores(self) -> Array:
        return pca_math.scores_along(self.points(), self.example.e)

    def drop_them_on_e(self) -> None:
        scene, plane, e = self.scene, self.plane, self.example.e
        self.dots = Dots(plane, self.points, radius=14)
        self.arrow = Arrows(plane, e, width=9)
        self.name = Text("$ee$", plane.at(e / 2, (0, 0.38)))
        self.shadow = Shadow(plane, self.points, e)
        self.shadow.drops.put(width=5, opacity=1)
        self.shadow.feet.put(radius=11)
        self.labels = [self._score_label(index) for index in range(len(self.points()))]
        with scene.beat(
            "Three points",
            f"""Start small: three points, and a unit vector e along the first axis.
            It is no eigenvector, just a direction. Their scores are {listed(self.scores())}.""",
        ):
            scene.play(show(plane), grow(self.dots, run_time=2))
            scene.play(grow(self.arrow, self.name, self.shadow.line, run_time=2.5, lag=0.5))
            scene.play(grow(self.shadow.drops, self.shadow.feet, run_time=2.5, lag=0.8))
            scene.play(grow(*self.labels, run_time=2, lag=0.8))

    def _score_label(self, index: int) -> Readout:
        side = -np.sign(self.example.points[index, 1])  # away from the perpendicular
        place = self.plane.at(lambda: self.shadow.foot_points()[index], (0, 0.42 * side))
        return Readout("", lambda: self.scores()[index], place, "e", form=short, align="centre")

    def centre_them(self) -> None:
        scene, example = self.scene, self.example

        def mean() -> Array:
            return self.scores().mean() * example.e

        def above() -> Array:
            return np.add(mean(), (0, 1))

        self.marker = Arrows(self.plane, mean, "ink", 6, tails=above)
        place = self.plane.at(above, (-0.5, 0.3))
        self.mean = Readout("mean", lambda: mean()[0], place, form=short, align="centre")
        with scene.beat(
            "Centre them",
            f"""Variance is measured from the mean, {short(example.mean_score)}.
            So slide everything along until the mean is zero.""",
        ):
            scene.play(grow(self.marker, self.mean, run_time=1.8), hide(self.arrow, self.name))
            scene.play(
                self.shift.go(example.mean_score * example.e, 3.8),
                self.plane.to(centre=(0, 0.5), run_time=3.8),
            )

    def square_them(self) -> None:
        scene, scores = self.scene, self.example.centred_scores
        heights = np.abs(scores) * (1, -1, 1)  # the small one hangs below, clear of its neighbour
        self.squares = Areas(
            self.plane, rectangles((0, 0), np.c_[scores, heights]), "e", 0.25, 4, stacked=True
        )
        self.areas = [self._area_label(index) for index in range(len(scores))]
        with scene.beat("Square them", "Now build a square on each score, and note its area."):
            scene.play(
                self.plane.zoom(1.25, 1.6, centre=(0, 0.5)),
                hide(self.marker, self.mean, self.dots, self.shadow.drops),
                *(
                    label.to(at=self.plane.at((score, 0), (0.5 * np.sign(score), -0.35)))
                    for label, score in zip(self.labels, scores, strict=True)
                ),
            )
            scene.play(grow(self.squares, run_time=2))
            scene.play(grow(*self.areas, run_time=1.5, lag=0.6))

    def _area_label(self, index: int) -> Readout:
        def corners() -> Array:
            return self.squares.value("corners")[index]

        def area() -> float:
            return float(np.prod(np.ptp(corners(), axis=0)))

        place = self.plane.at(lambda: corners().mean(axis=0))
        return Readout("", area, place, size=66, form=short, align="centre")

    def average_them(self) -> None:
        scene, example = self.scene, self.example
        sides = Number(np.abs(example.centred_scores))

        def row() -> Array:
            rights = np.cumsum(sides() + GAP) - GAP
            rights -= rights[-1] / 2
            return rectangles(np.c_[rights - sides(), 0 * rights], np.c_[rights, sides()])

        fraction = example.variance_fraction.replace("/", " slash ")
        terms = " + ".join(map(short, example.squares))
        mean = f"({terms}) slash {len(example.squares)}"
        average = Text(f"${mean}$", (0.25, -1.6), size=LARGE)
        result = Text(f"$V = {mean} = dir({fraction})$", (0.25, -1.6), size=LARGE)
        areas = Number(example.squares)
        with scene.beat(
            "Average them",
            f"""Share the area out equally, and each square gets {example.variance_fraction}.
            That is all a variance is: the area of the average square.""",
        ):
            scene.play(hide(*self.labels, self.shadow.feet, self.plane, run_time=0.6))
            corners = self.squares.value("corners")
            self.squares.put(corners=rectangles(corners.min(axis=1), corners.max(axis=1)))
            scene.play(self.squares.to(corners=row, run_time=1.5), grow(average, run_time=1.5))
            sides.put(number=lambda: np.sqrt(areas()))
            scene.play(areas.go(np.full(len(areas()), example.variance), 3))
            scene.play(morph(average, result, 1.5))
