"""A 3D view. It projects arrays itself, so the flat parts draw in it, ordered by their layers."""

import numpy as np

from pca_math.arrays import Array
from scenes.parts.frame import STAGE, Box
from scenes.parts.lens import Lens
from scenes.parts.live import Property
from scenes.parts.plane import Panel


class Space(Panel):
    """An orthographic camera that looks at `centre`, drawn at screen point `at`.

    `scale` is screen units per unit, the same on all axes. Angles are degrees. At azimuth 0 and
    elevation 90 it looks straight down, with x to the right and y up; at elevation 0, z is up.
    `roll` turns the picture anticlockwise.
    """

    def __init__(
        self,
        at: Property,
        scale: Property,
        azimuth: Property = 30,
        elevation: Property = 25,
        roll: Property = 0,
        centre: Property = (0, 0, 0),
        box: Property = STAGE,
    ) -> None:
        super().__init__(
            anchor=at,
            scale=scale,
            azimuth=azimuth,
            elevation=elevation,
            roll=roll,
            centre=centre,
            box=box,
        )

    def __call__(self) -> Lens:
        axes = self.value("scale") * self.basis()[:2].T
        x, y = self.value("anchor") - np.asarray(self.value("centre")) @ axes
        return Lens(tuple(map(tuple, axes)), (x, y), Box(*self.value("box")))

    def basis(self) -> Array:
        """Unit rows: the screen's right, the screen's up, and towards the viewer."""
        angles = np.radians([self.value(name) for name in ("azimuth", "elevation", "roll")])
        (cos_a, cos_e, cos_r), (sin_a, sin_e, sin_r) = np.cos(angles), np.sin(angles)
        right = np.array([cos_a, sin_a, 0])
        up = np.array([-sin_a * sin_e, cos_a * sin_e, cos_e])
        towards = np.array([sin_a * cos_e, -cos_a * cos_e, sin_e])
        return np.array([cos_r * right - sin_r * up, sin_r * right + cos_r * up, towards])

    def nearness(self, points: Array) -> Array:
        """How far points stand out towards the viewer, in screen units: a cue for size or order."""
        return self.value("scale") * (points - np.asarray(self.value("centre"))) @ self.basis()[2]
