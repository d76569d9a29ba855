"""Euclid's picture of Pythagoras' theorem, for a point, its foot on a line and the origin."""

import numpy as np

from pca_math import Array, angle_of, feet_on, unit
from pca_math.misses import quarter_turn
from scenes.parts.frame import FRAME
from scenes.parts.lens import Lens
from scenes.parts.live import Property, now
from scenes.parts.shapes import Areas, Dots, Segments, right_angle
from scenes.parts.text import Text


class Triangle:
    """The right triangle from the origin to a point, whose foot lies anticlockwise of it."""

    def __init__(self, view: Property, point: Array, foot: Property) -> None:
        self.sides = [
            Segments(view, (0, 0), foot, "e", 7, layer=4),
            Segments(view, foot, point, "residual", 7, layer=4),
            Segments(view, (0, 0), point, "ink", 7, layer=4),
        ]
        self.marks = [
            right_angle(view, foot, lambda: -now(foot), colour="ink"),
            Dots(view, foot, "e", 10, layer=5),
            Dots(view, point, "data", 12, layer=5),
        ]
        self.parts = [*self.sides, *self.marks]


class Windmill:
    """The squares on the triangle's legs, and the two shares of the square on its long side.

    Its `lens` lays the long side level, `length` long, from the screen point `start`.
    """

    def __init__(self, point: Array, foot: Property, start: tuple[float, float], length: float):
        x, y = point * length / (point @ point)
        self.lens = Lens(((x, -y), (y, x)), start, FRAME)
        origin, down = np.zeros(2), -quarter_turn(point)

        def split() -> Array:
            return point * (now(foot) @ point) / (point @ point)

        def block(a: Property, b: Property, colour: str, side: Array | None = None) -> Areas:
            def corners() -> Array:
                first, second = now(a), now(b)
                out = quarter_turn(second - first) if side is None else side
                return np.array([first, second, second + out, first + out])

            return Areas(self.lens, corners, colour, fill=0.6, width=2)

        self.squares = [block(origin, foot, "e"), block(foot, point, "residual")]
        self.shares = [block(origin, split, "e", down), block(split, point, "residual", down)]
        self.down = down
        self.altitude = Segments(self.lens, foot, split, "muted", 2.5, dashed=True)

    def proof(self, leg: int) -> list[Array]:
        """A square's corners after each move that keeps its area: a shear, a slide and a shear."""
        a, b = self.squares[leg].value("corners")[:2]
        sheared = np.array([a, b, b - self.down, a - self.down])
        return [sheared, sheared + self.down, self.shares[leg].value("corners")[::-1]]


def side_names(lens: Lens, point: Array, e: Array) -> list[Text]:
    """A word along the outside of each side, for the triangle on the line along e."""
    origin, foot, tip = lens.to_screen(np.array([(0, 0), feet_on([point], e)[0], point]))

    def along(word: str, colour: str, a: Array, b: Array, gap: float) -> Text:
        place = (a + b) / 2 + gap * unit(quarter_turn(b - a))
        return Text(word, place, colour, angle=float(angle_of(b - a)))

    return [
        along("shadow", "e", origin, foot, 0.4),
        along("residual", "residual", foot, tip, 0.4),
        along("distance from the mean", "ink", origin, tip, -0.5),
    ]
