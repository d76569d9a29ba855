"""Products as areas: a rectangle from the origin to each point, coloured by its sign."""

from typing import Any

import numpy as np

from pca_math.arrays import Array
from scenes.parts.colours import rgb
from scenes.parts.lens import Lens
from scenes.parts.live import Property, stagger
from scenes.parts.palette import NEGATIVE, POSITIVE
from scenes.parts.shapes import Shape, closed, rectangles

FLIGHT = 0.25  # the share of a pouring for which each rectangle is in the air


def sign_colour(product: float) -> int:
    return NEGATIVE if product < 0 else POSITIVE


class SignedRectangles(Shape):
    """Overlaps look denser. With a `sink` on the screen, they fly into it in turn as `poured`
    goes to 1, and show only on the way.
    """

    layer = 1

    def __init__(
        self,
        view: Property,
        points: Property,
        fill: Property = 0.45,
        width: Property = 3,
        poured: Property = 0,
        sink: Property = None,
        **more: Property,
    ) -> None:
        super().__init__(
            view=view, points=points, fill=fill, width=width, poured=poured, sink=sink, **more
        )

    def draw(self, view: Lens, points: Array, growth: float, **look: Any) -> None:
        points = np.atleast_2d(points)
        grown = stagger(growth, len(points), 0.7 if len(points) > 1 else 0)
        corners = view.to_screen(rectangles((0, 0), points * grown[:, None]))
        corners = np.clip(corners, view.box[:2], view.box[2:])
        seen = grown > 0
        if look["sink"] is not None:
            gone = stagger(look["poured"], len(points), 1 - FLIGHT)
            middles = corners.mean(axis=1, keepdims=True)
            share = gone[:, None, None]
            corners = (
                middles + share * (look["sink"] - middles) + (1 - share**3) * (corners - middles)
            )
            seen &= (gone > 0) & (gone < 1)
        curves, signs = closed(corners), np.sign(points).prod(axis=1)
        for curve, sign in zip(curves[seen], signs[seen], strict=True):
            self.paint(curve, rgb(sign_colour(sign)), look["fill"], look["width"])

    def areas(self) -> Array:
        """The painted areas, in the view's units, negative where they have that colour."""
        corners = self._read(self.outline()[::4].reshape(-1, 4, 2), on_screen=False)
        colours = np.array([leaf.fill_rgbas[0, :3] for leaf in self._leaves[: len(corners)]])
        negative = np.isclose(colours, rgb(NEGATIVE)).all(axis=1)
        return np.ptp(corners, axis=1).prod(axis=1) * np.where(negative, -1, 1)
