"""A component's variance drawn as a square, its spread as that square's side, and a magnifier."""

import numpy as np

import pca_math
from pca_math import Cloud
from pca_math.formatting import count, percent, significant
from scenes.parts.frame import SMALL, Box
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Property
from scenes.parts.plane import Plane, round_ticks
from scenes.parts.shapes import Areas, Arrows, Dots, Lines, Segments, rectangles
from scenes.parts.text import Readout, Text
from scenes.parts.typeset import literal

BAR = 0.5  # how far the bar across a spread mark reaches either way, on the screen


class Spread:
    """Marks at ±√λ along one component, and the square of area λ that stands on one of them."""

    def __init__(self, view: Plane, cloud: Cloud, rank: int, left: float) -> None:
        value, colour = cloud.pca.eigenvalues[rank], f"pc{rank + 1}"
        tip, side = np.sqrt(value) * cloud.pca.components[[rank, 1 - rank]]
        tips = np.array([tip, -tip])

        def bar_ends(sign: int) -> Property:
            return lambda: tips + sign * BAR * pca_math.unit(side) / view().axes[0][0]

        self.square = Areas(view, [0 * tip, tip, tip + side, side], colour, 0.3, 3)
        self.arrows = Arrows(view, tips, colour, 9)
        self.bars = Segments(view, bar_ends(-1), bar_ends(1), colour, 5, layer=4)
        name = f"l{rank + 1}"
        self.variance, self.spread = (
            Readout(label, shown, (left, 0), colour, 66, significant)
            for label, shown in (
                (f"area ${name} =$", value),
                (f"side $sqrt({name}) =$", value**0.5),
            )
        )


class Magnifier:
    """A window round a plane's origin. Moving `plane` to `box` enlarges it to show PC2's spread."""

    def __init__(self, source: Plane, cloud: Cloud, box: Box) -> None:
        lens = source()
        spread = np.sqrt(cloud.pca.eigenvalues[1]) * lens.axes[0][0]
        factor = max(1, int(round_ticks(0, box.height / 3.2 / spread, 10)[-1]))
        half = np.array([box.width, box.height]) / 2 / factor
        window = Box(*lens.origin - half, *lens.origin + half)
        self.plane = plane = Plane(window, half.min() / lens.axes[0][0], ticks=False)

        def corners() -> pca_math.Array:
            boxes = np.array([window, plane.value("box")])
            return rectangles(boxes[:, :2], boxes[:, 2:])

        first, second = cloud.pca.components
        self.rims = Areas(SCREEN, corners, "ink", 0, 3, layer=5)
        self.feet = Dots(plane, pca_math.feet_on(cloud.shown, second), "e", 7, opacity=0.7)
        self.contents: list[Live] = [
            Segments(
                SCREEN, lambda: corners()[0, 1:3], lambda: corners()[1, ::3], "muted", 2, True
            ),
            Dots(plane, cloud.shown, radius=8),
            Lines(plane, first, "pc1", 2.5),
            Lines(plane, second, "pc2", 2.5),
        ]
        share = literal(f"{percent(cloud.pca.ratios[1], 2)} of total")
        self.share = Text(share, (box.left, box.bottom - 0.25), "pc2", SMALL, "left")
        place = (box.right, box.bottom - 0.25)
        self.factor = Readout("magnified $times$", factor, place, "ink", SMALL, count, "right")
