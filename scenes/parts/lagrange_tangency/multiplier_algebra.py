"""The written working that finds the highest and lowest values of slope·x on the unit circle."""

from typing import Any

import pca_math
from pca_math import Array
from scenes.parts.frame import LARGE
from scenes.parts.text import Readout, Text

COLUMN = 2.1  # where the formulas start


def line(source: str, y: float, **more: Any) -> Text:
    return Text(source, (COLUMN, y), align="left", **more)


class Algebra:
    """Three equations in three forms, row for row, so that each form can turn into the next."""

    def __init__(self, slope: Array) -> None:
        self.a, self.b = slope
        self.square = round(pca_math.length(slope) ** 2)
        self.root = f"sqrt({self.square})"
        a, b = f"sig({self.a})", f"sig({self.b})"
        self.vectors = line(
            f"$sig(vec({self.a}, {self.b})) = lambda vec(2 x, 2 y)$", -1.5, size=LARGE
        )
        self.stated = _rows(f"{a} = 2 lambda x", f"{b} = 2 lambda y", "x^2 + y^2 = 1")
        self.solved = _rows(
            f"x = {a} slash (2 lambda)",
            f"y = {b} slash (2 lambda)",
            f"{self.square} slash (2 lambda)^2 = 1",
        )
        self.lagrangian = line("$cal(L) = sig(f) - lambda (g - 1)$", 3.2, size=70)
        sides = {"x": f"{a} - 2 lambda x", "y": f"{b} - 2 lambda y", "lambda": "1 - g"}
        self.derivatives = [
            line(f"$(partial cal(L))/(partial {name}) = {side} = 0$", 1.75 - 1.5 * row)
            for row, (name, side) in enumerate(sides.items())
        ]

    def answer(self, found: pca_math.StationaryPoint) -> tuple[Readout, Text]:
        """A solution's multiplier and its place."""
        sign = "-" if found.multiplier < 0 else ""
        label = f"$lambda = {sign}{self.root} slash 2 approx$"
        return (
            Readout(label, found.multiplier, (COLUMN, -1.1)),
            line(f"$(x, y) = {sign}({self.a}, {self.b}) slash {self.root}$", -0.3),
        )


def _rows(*formulas: str) -> list[Text]:
    return [line(f"${formula}$", 2.25 - 0.72 * row) for row, formula in enumerate(formulas)]
