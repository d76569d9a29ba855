"""A 2×2 covariance matrix in which each entry is drawn as an area, above its number."""

from collections.abc import Callable

import numpy as np

from pca_math import Array
from pca_math.formatting import significant
from scenes.parts.building_covariance.signed_rectangles import SignedRectangles
from scenes.parts.frame import FRAME
from scenes.parts.lens import SCREEN, Lens
from scenes.parts.live import Live
from scenes.parts.shapes import Curve
from scenes.parts.text import Readout, Text

COLUMNS, ROWS = (3.05, 5.55), (1.3, -1.25)
LEFT, RIGHT, BOTTOM, TOP = 1.72, 6.88, -2.85, 2.3
LONGEST_SIDE = 1.55


class Cell:
    """An entry's rectangle has its two columns' spreads as sides, shrunk to the entry's area."""

    def __init__(self, a: int, b: int, entry: Callable[[], float], spreads: Array) -> None:
        x, y = COLUMNS[b], ROWS[a]
        scale, sides = LONGEST_SIDE / spreads.max(), spreads[[a, b]]

        def corner() -> Array:
            share = entry() / sides.prod()
            return sides * np.sqrt(abs(share)) * (1, np.sign(share))

        def lens() -> Lens:
            dx, dy = scale * corner() / 2
            return Lens(((scale, 0), (0, scale)), (x - dx, y - dy), FRAME)

        self.centre = (x, y)
        self.name = Text(f"$Sigma_({a + 1}{b + 1})$", (x, y - 0.3), "muted", 64)
        self.area = SignedRectangles(lens, corner, fill=0.7)
        self.readout = Readout("", entry, (x, y - 1.15), "ink", 46, significant, "centre")
        self.parts = (self.area, self.readout)


def brackets() -> list[Live]:
    """Σ = and the two brackets around the cells."""
    sides = [
        [(x + lip, TOP), (x, TOP), (x, BOTTOM), (x + lip, BOTTOM)]
        for x, lip in ((LEFT, 0.2), (RIGHT, -0.2))
    ]
    return [
        Text("$Sigma =$", (LEFT - 0.15, (TOP + BOTTOM) / 2), size=64, align="right"),
        Curve(SCREEN, np.array(sides), "ink", 4),
    ]
