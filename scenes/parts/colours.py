"""The theme in force, and colours by the name of their role."""

from functools import cache
from typing import SupportsInt

import numpy as np

from pca_math.arrays import Array
from scenes.parts.palette import DARK, Theme

_theme = DARK


def use_theme(theme: Theme) -> None:
    """Set the theme for the parts made from now on. Like Manim's config, it is per process."""
    global _theme
    _theme = theme


def current_theme() -> Theme:
    return _theme


def rgb(colour: str | SupportsInt) -> Array:
    """The colour of a role such as "pc1", of a class given by its index, or of "#rrggbb"."""
    if not isinstance(colour, str):
        return _from_hex(_theme.classes[int(colour) % len(_theme.classes)])
    return _from_hex(colour if colour.startswith("#") else getattr(_theme, colour))


@cache
def _from_hex(code: str) -> Array:
    return np.array(list(bytes.fromhex(code[1:7]))) / 255
