"""Products as areas: a rectangle from the origin to each point, coloured by its sign."""

from typing import Any

import numpy as np

from pca_math.arrays import Array
from scenes.parts.colours import rgb
from scenes.parts.lens import Lens
from scenes.parts.live import Property, stagger
from scenes.parts.shapes import Shape, closed, rectangles

POSITIVE, NEGATIVE = 1, 6  # class colours: neither sign is a quantity with a colour of its own


def sign_colour(product: float) -> int:
    return NEGATIVE if product < 0 else POSITIVE


class SignedRectangles(Shape):
    """Overlaps look denser. As `poured` goes to 1 they fly in turn to `sink`, on the screen."""

    layer = 1

    def __init__(
        self,
        view: Property,
        points: Property,
        fill: Property = 0.45,
        width: Property = 3,
        **more: Property,
    ) -> None:
        more = {"poured": 0.0, "sink": (0, 0)} | more
        super().__init__(view=view, points=points, fill=fill, width=width, **more)

    def draw(self, view: Lens, points: Array, growth: float, **look: Any) -> None:
        points = np.atleast_2d(points)
        grown = stagger(growth, len(points), 0.7 if len(points) > 1 else 0)
        corners = view.to_screen(rectangles((0, 0), points * grown[:, None]))
        corners = np.clip(corners, view.box[:2], view.box[2:])
        gone = stagger(look["poured"], len(points), 0.75)
        corners += gone[:, None, None] * (look["sink"] - corners)
        curves, signs = closed(corners), np.sign(points).prod(axis=1)
        seen = (gone < 1) & (grown > 0)
        for curve, sign in zip(curves[seen], signs[seen], strict=True):
            self.paint(curve, rgb(sign_colour(sign)), look["fill"], look["width"])

    def areas(self) -> Array:
        """The painted areas, in the view's units, negative where they have that colour."""
        corners = self._read(self.outline()[::4].reshape(-1, 4, 2), on_screen=False)
        colours = np.array([leaf.fill_rgbas[0, :3] for leaf in self._leaves[: len(corners)]])
        negative = np.isclose(colours, rgb(NEGATIVE)).all(axis=1)
        return np.ptp(corners, axis=1).prod(axis=1) * np.where(negative, -1, 1)
