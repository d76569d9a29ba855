"""The arrow Σe and its shadow on the line of e, which is eᵀΣe long."""

import numpy as np

import pca_math
from pca_math import Array, Cloud
from pca_math.formatting import number, significant
from scenes.parts.frame import SMALL, Box
from scenes.parts.live import Number, Property, ease, now
from scenes.parts.plane import Plane
from scenes.parts.shapes import Arrows, Lines, Segments, right_angle
from scenes.parts.text import Readout, Text, beyond

E_LENGTH = 0.95  # on the screen: at true scale, e could be a speck or fill the hall


def framing(points: Array, box: Box, margin: float = 0.72) -> tuple[float, Array]:
    """The reach and centre of a plane that shows these points with a margin round them."""
    low, high = points.min(axis=0), points.max(axis=0)
    room = np.array([box.width, box.height]) - 2 * margin
    return min(box.width, box.height) / 2 * np.max((high - low) / room), (low + high) / 2


class ImageShadow:
    """Follows `angle`, which is φ. As `follow` goes to 1, the view magnifies to keep Σe large."""

    def __init__(self, cloud: Cloud, box: Box, angle: Number, tour: Array) -> None:
        self.cloud, self.angle, self.follow = cloud, angle, Number(0.0)
        values, axes = cloud.pca.eigenvalues, cloud.pca.components
        toured = pca_math.direction(tour) @ axes
        feet = pca_math.quadratic_form(cloud.covariance, toured)[:, None] * toured
        self.wide = framing(np.vstack([(0, 0), toured @ cloud.covariance, feet]), box)
        quarter = values[0] * pca_math.direction(np.arange(0, 91, 10)) @ axes
        self.close = framing(np.vstack([(0, 0), quarter]), box)
        self.plane = plane = Plane(
            box, lambda: self._framing(0), lambda: self._framing(1), ticks=False
        )

        def drawn_e() -> Array:
            return self.e() * E_LENGTH / plane().axes[0][0]

        self.line = Lines(plane, self.e, "e", 3, opacity=0.7)
        self.arrow = Arrows(plane, drawn_e, "e", 9, layer=5)
        self.image = Arrows(plane, self.tip, "sigma_e", 9)
        self.drop = Segments(plane, self.tip, self.foot, "residual", 4)
        self.shadow = Segments(plane, (0, 0), self.foot, "e", 26, opacity=0.45, layer=1)
        self.corner = right_angle(plane, self.foot, self._corner_side, opacity=self._has_room)
        self.e_name = Text("$ee$", self._beside(lambda: drawn_e() / 2, 0.42))
        self.image_name = Text(
            "$Se$", beyond(plane, self.tip, 0.55, lambda: 60 * self._turn() * self._side(), 0.4)
        )
        self.shadow_name = Text("$ee^tr Sigma ee$", self._beside(self.foot, 0.65))
        self.note = Text(
            "$ee$ #muted[not to scale]", (box.right, box.bottom - 0.25), size=SMALL, align="right"
        )
        self.zoom = Readout(
            "#muted[zoom $times$]",
            self.magnification,
            (box.left, box.bottom - 0.25),
            "ink",
            SMALL,
            lambda factor: number(factor, 1) if factor < 1e6 else significant(factor, 2),
        )

    def e(self) -> Array:
        return pca_math.direction(self.angle()) @ self.cloud.pca.components

    def tip(self) -> Array:
        # Part by part, since for a needle of a cloud Σ's rounded entries would swamp λ₂.
        pca = self.cloud.pca
        return pca.eigenvalues * pca_math.direction(self.angle()) @ pca.components

    def foot(self) -> Array:
        return pca_math.feet_on([self.tip()], self.e())[0]

    def length(self) -> float:
        return float(pca_math.length(self.tip()))

    def magnification(self) -> float:
        return self.wide[0] / self._framing(0)

    def enlargement(self) -> float:
        """The part of the magnification that makes up for Σe being shorter than λ₁."""
        return (self.cloud.pca.eigenvalues[0] / self.length()) ** self.follow()

    def _framing(self, index: int) -> Property:
        share = self.follow()
        return ((1 - share) * self.wide[index] + share * self.close[index]) / self.enlargement()

    def _turn(self) -> float:
        """+1 if φ runs clockwise, and −1 if not."""
        return -float(np.sign(np.linalg.det(self.cloud.pca.components)))

    def _side(self) -> float:
        """+1 while Σe trails behind e, passing smoothly to −1 when it leads."""
        return float(np.tanh((self.angle() + 8) / 3))

    def _beside(self, point: Property, gap: float) -> Property:
        """A place by the line of e, on the side away from Σe."""

        def place() -> Array:
            away = self.e()[::-1] * (1, -1) * self._turn() * self._side()
            return self.plane().to_screen(now(point)) + gap * away * (1.25, 0.85)

        return place

    def _corner_side(self) -> Array:
        across = self.e()[::-1] * (-1, 1)
        return across if across @ self.tip() > 0 else -self.e()

    def _has_room(self) -> float:
        sides = pca_math.length([self.foot(), self.tip() - self.foot()]) * self.plane().axes[0][0]
        return float(ease(sides.min() / 0.2 - 1))
