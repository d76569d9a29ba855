"""A named number in a table: the name at the left, the number at the right."""

from collections.abc import Callable
from typing import Any

from pca_math.formatting import significant
from scenes.parts.live import Number, Property
from scenes.parts.text import Readout, Text

LEFT, RIGHT = 0.75, 6.75


class Tally:
    """One row across the right of the stage. `height.go(y)` moves it."""

    def __init__(
        self,
        name: str,
        value: Property,
        y: float,
        colour: str | int,
        form: Callable[[Any], str] = significant,
    ) -> None:
        self.height = Number(y)
        self.name = Text(name, lambda: (LEFT, self.height()), colour, 50, "left")
        self.readout = Readout("", value, lambda: (RIGHT, self.height()), colour, 54, form, "right")
        self.parts = (self.name, self.readout)
