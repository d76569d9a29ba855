"""V = λ₁cos²φ + λ₂sin²φ as a balance: two squares of total area one, weighed on a beam."""

from collections.abc import Callable

import numpy as np

import pca_math
from pca_math import Array
from pca_math.formatting import significant
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Number, ease
from scenes.parts.plane import Plane
from scenes.parts.shapes import Areas, Arrows, Curve, Dots, Segments, arc, rectangles
from scenes.parts.text import Readout, Text, beyond

SIDE = 2.6  # of a square of area one, on the screen
ORIGIN = np.array([-4.4, -0.3])
BEAM = Box(0.3, -1.1, 5.55, -1.1)
ROLES = ("pc1", "pc2")


class Weighing:
    """Follows `angle`, which is φ, from 0 to 90 degrees."""

    def __init__(self, angle: Number, eigenvalues: Array) -> None:
        self.angle, self.eigenvalues = angle, eigenvalues
        view = Plane(Box(*ORIGIN - 2 * SIDE, *ORIGIN + 2 * SIDE), 2, grid=False)
        self.arrow = Arrows(view, self.parts, "e", 9, layer=5)
        self.frame: list[Live] = [
            Curve(view, arc(1, 0, 90, 40), "ink", 3),
            Segments(view, (0, 0), (1.1, 0), "pc1", 3),
            Segments(view, (0, 0), (0, 1.1), "pc2", 3),
            Text("$e1$", view.at((1.1, 0), (0.35, -0.1))),
            Text("$e2$", view.at((0, 1.1), (-0.4, 0))),
            Text("$ee$", beyond(view, self.parts, 0.42, lambda: 70 * (1 - angle() / 45))),
            Curve(view, lambda: arc(0.22, 0, angle(), 20), "ink", 3),
            Text(
                "$phi$",
                view.at(lambda: 0.34 * pca_math.direction(angle() / 2)),
                size=SMALL,
                opacity=lambda: ease(angle() / 10 - 2),
            ),
        ]
        self.guides = Segments(
            view, self.parts, lambda: np.diag(self.parts()), "muted", 2, dashed=True
        )
        self.squares = [self._square(index, self._on_part) for index in (0, 1)]
        self.weights = [self._square(index, self._on_beam) for index in (0, 1)]
        self.shares = [self._share(index) for index in (0, 1)]

        self.beam = Segments(SCREEN, BEAM[:2], BEAM[2:], "ink", 8)
        self.ends = [
            Text(f"$l{i + 1}$", (x, BEAM.top - 0.45), size=70, align=align)
            for i, (x, align) in enumerate(
                ((BEAM.right + 0.42, "left"), (BEAM.left - 0.42, "right"))
            )
        ]
        stops = np.reshape(BEAM, (2, 2))
        self.stops = [
            Dots(SCREEN, stop, role, 11) for stop, role in zip(stops[::-1], ROLES, strict=True)
        ]
        wedge = np.array([(0, -0.04), (-0.3, -0.65), (0.3, -0.65)])
        self.pivot = Areas(SCREEN, lambda: self._balance_point() + wedge, "e", 1)
        self.value = Readout(
            "$V =$",
            self.variance,
            lambda: (min(self._balance_point()[0], 5), BEAM.top - 1.15),
            "e",
            form=significant,
            align="centre",
        )

    def parts(self) -> Array:
        return pca_math.direction(self.angle())

    def variance(self) -> float:
        return float(pca_math.quadratic_form(np.diag(self.eigenvalues), self.parts()))

    def _balance_point(self) -> Array:
        first, second = self.eigenvalues
        share = (self.variance() - second) / (first - second)
        return np.array([BEAM.left + share * BEAM.width, BEAM.top])

    def _on_part(self, index: int) -> Array:
        side = SIDE * self.parts()[index]
        left, bottom = ORIGIN - side * np.eye(2)[1 - index]
        return rectangles((left, bottom), (left + side, bottom + side))

    def _on_beam(self, index: int) -> Array:
        side, middle = SIDE * self.parts()[index], (BEAM.right, BEAM.left)[index]
        return rectangles((middle - side / 2, BEAM.top), (middle + side / 2, BEAM.top + side))

    def _square(self, index: int, place: Callable[[int], Array]) -> Areas:
        return Areas(SCREEN, lambda: place(index), ROLES[index], 0.3, 3)

    def _share(self, index: int) -> Readout:
        def place() -> Array:
            return np.add(self._on_beam(index)[0, 2:].mean(axis=0), (0, 0.35))

        label = f"#{ROLES[index]}[${('cos', 'sin')[index]}^2 phi =$]"
        return Readout(
            label, lambda: self.parts()[index] ** 2, place, ROLES[index], 48, align="centre"
        )
