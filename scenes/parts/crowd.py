"""A cloud whose points have colours of their own, such as those of their classes."""

from collections.abc import Sequence

import numpy as np

from pca_math.arrays import Array, Labels
from scenes.parts.colours import rgb
from scenes.parts.frame import Box
from scenes.parts.lens import Lens
from scenes.parts.live import Property
from scenes.parts.pixels import cell_centres
from scenes.parts.shapes import Dots


class Crowd(Dots):
    """Point i has the colour `palette[codes[i]]`, by default that of its class.

    With `tint` at 0 they all have the plain `colour`.
    """

    def __init__(
        self,
        view: Property,
        points: Property,
        codes: Labels,
        palette: Sequence[str | int] = range(10),
        tint: Property = 1,
        **more: Property,
    ) -> None:
        self.codes, self.palette = np.asarray(codes), palette
        super().__init__(view, points, tint=tint, **more)

    def draw(  # type: ignore[override]
        self, view: Lens, points: Array, colour: Array, radius: float, growth: float, tint: float
    ) -> None:
        for code in np.unique(self.codes):
            mixed = colour + tint * (rgb(self.palette[code]) - colour)
            super().draw(view, points[self.codes == code], mixed, radius, growth)

    def centres(self, on_screen: bool = False) -> Array:
        """In the order of the points, which must all be in view."""
        return super().centres(on_screen)[_ranks(self.codes)]


def waffle(codes: Labels, box: Box) -> Array:
    """A place in a grid for each point, with the classes side by side."""
    down = max(1, round(np.sqrt(len(codes) * box.height / box.width)))
    places = cell_centres((down, -(-len(codes) // down)), box).swapaxes(0, 1).reshape(-1, 2)
    return places[_ranks(codes)]


def _ranks(codes: Labels) -> Labels:
    return np.argsort(np.argsort(codes, kind="stable"))


def piled(sorted_values: Array) -> Array:
    """Heights that set equal values one above another."""
    before = np.arange(len(sorted_values)) - np.searchsorted(sorted_values, sorted_values)
    after = np.searchsorted(sorted_values, sorted_values, "right") - np.arange(len(before)) - 1
    return 0.09 * (before - after)
