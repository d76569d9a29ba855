"""A 3D view. It projects arrays itself, so the flat parts draw in it, ordered by their layers."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from pca_math.arrays import Array
from scenes.parts.frame import CAPTION_TOP, FRAME, Box
from scenes.parts.lens import Lens
from scenes.parts.live import Change, Property, now
from scenes.parts.plane import Panel

ABOVE_CAPTIONS = FRAME._replace(bottom=CAPTION_TOP)
_SWELL = 0.09  # how much a dot grows for each screen unit that it comes nearer
Floats = tuple[float, ...]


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
        box: Property = ABOVE_CAPTIONS,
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
        anchor, centre, box = (tuple(self.value(name)) for name in ("anchor", "centre", "box"))
        return _lens(self._angles(), float(self.value("scale")), anchor, centre, box)

    def basis(self) -> Array:
        """Unit rows: the screen's right, the screen's up, and towards the viewer."""
        return _basis(self._angles())

    def _angles(self) -> tuple[float, ...]:
        return tuple(float(self.value(name)) for name in ("azimuth", "elevation", "roll"))

    def nearness(self, points: Array) -> Array:
        """How far points stand out towards the viewer, in screen units: a cue for size or order."""
        return self.value("scale") * (points - np.asarray(self.value("centre"))) @ self.basis()[2]

    def radii(self, points: Property, radius: float = 6.5) -> Property:
        """A `radius` for `Dots` that makes the nearer ones larger."""
        return lambda: radius * np.clip(1 + _SWELL * self.nearness(now(points)), 0.5, 1.6)

    def look(self, azimuth: float, elevation: float, run_time: float, **more: Property) -> Change:
        """Swing the camera round, and change any other properties on the way."""
        return self.to(azimuth=azimuth, elevation=elevation, run_time=run_time, **more)


@lru_cache(maxsize=16)  # every part in a space asks for the same lens, each frame
def _lens(angles: Floats, scale: float, anchor: Floats, centre: Floats, box: Floats) -> Lens:
    axes = scale * _basis(angles)[:2].T
    x, y = anchor - np.asarray(centre) @ axes
    return Lens(tuple(map(tuple, axes)), (x, y), Box(*box))


@lru_cache(maxsize=16)
def _basis(degrees: Floats) -> Array:
    angles = np.radians(degrees)
    (cos_a, cos_e, cos_r), (sin_a, sin_e, sin_r) = np.cos(angles), np.sin(angles)
    right = np.array([cos_a, sin_a, 0])
    up = np.array([-sin_a * sin_e, cos_a * sin_e, cos_e])
    towards = np.array([sin_a * cos_e, -cos_a * cos_e, sin_e])
    return np.array([cos_r * right - sin_r * up, sin_r * right + cos_r * up, towards])


def raised(points: ArrayLike, heights: ArrayLike = 0) -> Array:
    """Points of the floor, lifted to these heights."""
    points = np.asarray(points, dtype=float)[..., :2]
    x, y, z = np.broadcast_arrays(points[..., 0], points[..., 1], np.asarray(heights))
    return np.stack([x, y, z], axis=-1)


def facing(right: Array, up: Array) -> dict[str, float]:
    """The angles at which these two perpendicular unit vectors point right and up the screen."""
    towards = np.cross(right, up)
    return {
        "azimuth": np.degrees(np.arctan2(towards[0], -towards[1])),
        "elevation": np.degrees(np.arcsin(towards[2])),
        "roll": np.degrees(np.arctan2(-right[2], up[2])),
    }


def framing(points: Array, box: Box, largest: float = np.inf) -> dict[str, Property]:
    """The `scale` and `anchor` at which a space, seen from above, fits these points in a box."""
    low, high = points.min(axis=0), points.max(axis=0)
    scale = min(largest, *np.divide((box.width, box.height), high - low))
    return {"scale": scale, "anchor": box.centre - scale * (low + high) / 2}
