"""One edge of a ruler, and people to measure with it."""

from collections.abc import Callable

import numpy as np

from pca_math.arrays import Array, Labels
from scenes.parts.frame import SMALL
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Property, now
from scenes.parts.shapes import Areas, Segments
from scenes.parts.text import Text

# The right half of a figure below the head, in its own heights, from the ground between its feet.
_HALF = np.array(
    [
        *((0, 0.85), (0.055, 0.85), (0.073, 0.82), (0.076, 0.49), (0.055, 0.49), (0.052, 0.76)),
        *((0.046, 0.76), (0.048, 0), (0.008, 0), (0.004, 0.46)),
    ]
)
_BODY = np.vstack([_HALF, _HALF[::-1] * (-1, 1)])


def ruler_edge(
    values: Labels, x_of: Callable[[Labels], Array], y: float, inwards: float, colour: str
) -> list[Live]:
    """A mark at each whole value along the edge at height y, and a number at every fifth."""
    x, long = x_of(values), values % 5 == 0
    tips = np.c_[x, y + inwards * np.where(long, 0.32, 0.17)]
    return [
        Segments(SCREEN, np.c_[x, np.full(len(x), y)], tips, colour, 3),
        *(
            Text(str(value), (place, y + 0.58 * inwards), colour, SMALL)
            for value, place in zip(values[long], x[long], strict=True)
        ),
    ]


def bodies(feet: Property, heights: Array) -> Areas:
    """Figures that stand at these screen points. Their heads are left to the caller."""
    return Areas(SCREEN, lambda: now(feet)[:, None] + heights[:, None, None] * _BODY, fill=0.75)
