"""A labelled knob on a track, for a quantity that the scene turns up and down."""

from scenes.parts.frame import SMALL
from scenes.parts.lens import SCREEN
from scenes.parts.live import Live, Property, now
from scenes.parts.shapes import Dots, Segments
from scenes.parts.text import Text


def slider(
    label: str, value: Property, at: tuple[float, float], length: float, colour: str = "e"
) -> list[Live]:
    """A track centred on the screen at `at`, a knob at `value` from −1 to 1, and a label."""
    x, y = at
    return [
        Segments(SCREEN, (x - length / 2, y), (x + length / 2, y), "muted", 5),
        Dots(SCREEN, lambda: (x + now(value) * length / 2, y), colour, 17),
        Text(label, (x, y + 0.48), colour, SMALL),
    ]
