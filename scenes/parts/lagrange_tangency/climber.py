"""A point that walks round the unit circle of a landscape, with the two gradients at its feet."""

import numpy as np

import pca_math
from pca_math import Array
from pca_math.formatting import number, significant
from scenes.parts.frame import SMALL, Box
from scenes.parts.lagrange_tangency.landscape import Landscape
from scenes.parts.live import Number, Property, ease, now
from scenes.parts.shapes import Arrows, Curve, Dots, Segments
from scenes.parts.text import Readout, Text

SHRINK = 3  # gradients are drawn this many times too short
_CORNER = 0.11 * np.array([[1, 0], [1, 1], [0, 1]])
_LABELS = Box(-6.5, -2.75, 1.4, 3.6)


class Climber:
    """The arrows lie on the floor, to be seen from above. `gain` is the drawn scale of ∇f."""

    def __init__(self, land: Landscape, angle: float) -> None:
        self.land, space = land, land.space
        self.angle, self.gain = Number(angle), Number(1 / SHRINK)
        self.dot = Dots(space, self.aloft, "e", 13, layer=6)
        self.foot = Dots(space, self.point, "e", 8, layer=5)
        self.stem = Segments(space, self.point, self.aloft, "e", 3, dashed=True)

        self.grad_f = Arrows(space, self.f_tip, "sigma_e", 12, self.point)
        self.grad_g = Arrows(space, self.g_tip, "ink", 6, self.point, layer=5)
        self.f_name = self.name_f("nabla f")
        self.g_name = self.name_g("nabla g")
        self.f_corner = self._corner(self.gradient, "sigma_e", 1)
        self.g_corner = self._corner(self.point, "ink", -1)
        self.corners = self.f_corner, self.g_corner
        self.along = Arrows(space, self.along_tip, "residual", 9, self.point)
        self.drop = Segments(space, self.f_tip, self.along_tip, "residual", 2.5, dashed=True)

    def point(self) -> Array:
        return pca_math.direction(self.angle())

    def aloft(self) -> Array:
        return self.land.lift(self.point())

    def height(self) -> float:
        return float(self.land.f(self.point()))

    def gradient(self) -> Array:
        return self.land.gradient(self.point())

    def constraint_gradient(self) -> Array:
        return pca_math.quadratic_gradient(np.eye(2), self.point())

    def part_along(self) -> Array:
        return pca_math.part_along_circle(self.gradient(), self.point())

    def f_tip(self) -> Array:
        return self.point() + self.gain() * self.gradient()

    def g_tip(self) -> Array:
        return self.point() + self.constraint_gradient() / SHRINK

    def along_tip(self) -> Array:
        return self.point() + self.gain() * self.part_along()

    def gauges(self, x: float, y: float) -> list[Readout]:
        """Each gradient's true length, over the scale at which it is drawn."""
        size = pca_math.length
        rows = [
            ("sig(nabla f)", lambda: size(self.gradient()), self.gain, "sigma_e"),
            ("nabla g", lambda: size(self.constraint_gradient()), 1 / SHRINK, "ink"),
        ]
        gauges = []
        for row, (name, length, gain, colour) in enumerate(rows):
            top = y - 1.35 * row
            gauges += [
                Readout(f"$||{name}|| =$", length, (x, top), colour, form=significant),
                Readout(
                    "#muted[at scale 1 :]",
                    lambda gain=gain: 1 / now(gain),
                    (x, top - 0.58),
                    "muted",
                    SMALL,
                    _rough,
                ),
            ]
        return gauges

    def name_f(self, formula: str) -> Text:
        def turn() -> float:
            """Beyond the tip while the dashed line takes up the side."""
            return 95 - 85 * ease(pca_math.angle_between_lines(self.gradient(), self.point()) / 25)

        return Text(f"${formula}$", self._beside(self.f_tip, self.gradient, turn), "sigma_e")

    def name_g(self, formula: str) -> Text:
        return Text(f"${formula}$", self._beside(self.g_tip, self.point, -95))

    def _corner(self, heading: Property, colour: str, side: int) -> Curve:
        """Marks the right angle between a gradient and its contour, on one side or the other."""

        def points() -> Array:
            turn = pca_math.angle_of(heading())
            return self.point() + _CORNER @ pca_math.direction([turn, turn + 90 * side])

        return Curve(self.land.space, points, colour, 3.5)

    def _beside(self, tip: Property, heading: Property, turn: Property) -> Property:
        """The two names keep to opposite sides, so that they stay apart when the arrows meet."""

        def place() -> Array:
            aside = pca_math.direction(pca_math.angle_of(heading()) + now(turn)) * (0.85, 0.55)
            return np.clip(self.land.space().to_screen(tip()) + aside, _LABELS[:2], _LABELS[2:])

        return place


def _rough(scale: float) -> str:
    whole = 1 <= scale < 1e6 and (scale % 1 == 0 or scale >= 10)
    return number(scale, 0) if whole else significant(scale, 2)
