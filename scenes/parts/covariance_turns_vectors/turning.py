"""Pictures of arrows under repeated multiplication, drawn by their parts along and across e₁."""

import numpy as np
from manim import Animation

import pca_math
from pca_math import Array
from pca_math.formatting import degrees, number, significant
from pca_math.stretch import Stretch
from scenes.parts.frame import BODY, SMALL, STAGE, Box
from scenes.parts.lens import SCREEN, Lens
from scenes.parts.live import Live, Number, Property, ease, now
from scenes.parts.shapes import Areas, Arrows, Curve, Dots, Segments, arc, rectangles
from scenes.parts.text import Readout, Text
from scenes.parts.typeset import literal

BENCH = Box(-6.0, -2.3, 6.3, 2.1)  # the room for an arrow whose tail is at the lower left


def plain(value: float, places: int = 2) -> str:
    """Fixed places for a number of everyday size, and three figures for any other."""
    everyday = 10.0**-places <= abs(value) < 100 or value == 0
    return (
        number(value, places)
        if everyday
        else significant(value, 4 if 100 <= abs(value) < 1e6 else 3)
    )


def fine_degrees(angle: float) -> str:
    return degrees(angle) if angle >= 1 else f"{significant(angle, 2)}°"


def matrix_text(name: str, entries: list[str], at: Property, **more: Property) -> Text:
    """A named 2×2 matrix, from its entries row by row. Long entries make it smaller."""
    a, b, c, d = (literal(entry).removesuffix(";") + " " for entry in entries)
    size = BODY if max(map(len, entries)) <= 7 else SMALL
    return Text(f"${name} mat({a}, {b}; {c}, {d})$", at, size=size, **more)


def apparent(length: float) -> float:
    """How much longer an arrow looks when it is stretched and the camera follows."""
    return float(np.exp(0.33 * np.tanh(np.log(length))))


class Turntable:
    """A view that can turn. `scale` is screen units per unit, and `zoom` multiplies it."""

    def __init__(self, angle: float, scale: float, origin: tuple[float, float]) -> None:
        self.pose, self.zoom = Number(np.array([angle, scale, *origin])), Number(1.0)

    def __call__(self) -> Lens:
        angle, scale, x, y = self.pose()
        cos, sin = scale * self.zoom() * pca_math.direction(angle)
        return Lens(((cos, sin), (-sin, cos)), (x, y), STAGE)

    def go(self, angle: float, scale: float, origin: Property, run_time: float) -> Animation:
        return self.pose.go(np.array([angle, scale, *origin]), run_time)

    def at(self, point: Property, offset: tuple[float, float] = (0, 0)) -> Property:
        return lambda: self().to_screen(now(point)) + offset


class SplitArrow:
    """A unit arrow and its two parts, each stretched by its own factor as `power` goes to 1."""

    def __init__(self, table: Turntable, stretch: Stretch, angle: float) -> None:
        self.stretch, self.start, self.power = stretch, pca_math.direction(angle), Number(0.0)
        # The picture keeps its scale if the stretched arrow suits it. Otherwise the camera follows.
        fit = np.min(np.array([BENCH.width, BENCH.height]) / stretch.stretched(self.start, 1))
        self.zooms = not 0.8 <= fit / BENCH.height <= 1.25
        self.scale = BENCH.height if self.zooms else min(fit, BENCH.height)
        zoom = fit / self.scale if self.zooms else 1
        table.zoom.put(number=lambda: zoom ** self.power())

        self.arrow = Arrows(table, self.tip, "e", 9, layer=5)
        self.along = Arrows(table, lambda: self.tip() * (1, 0), "pc1", 9)
        self.across = Arrows(table, lambda: self.tip() * (0, 1), "pc2", 9)
        self.box = Areas(table, lambda: rectangles((0, 0), self.tip()), "muted", 0.08, 1.5)
        self.path = Curve(table, self._path, "sigma_e", 4, dashed=True)
        self.names = [
            Text("along", table.at((0, 0), (0, -0.45)), "pc1", align="left"),
            Text("across", table.at((0, 0), (-0.45, 1)), "pc2", angle=90),
        ]
        self.factors = [self._factor(0, (-4.8, BENCH.bottom - 0.45)), self._factor(1, (-4.7, 3.45))]
        self.magnification = Readout(
            "#muted[view zoomed $times$]", table.zoom, (6.8, -2.75), "muted", SMALL, plain, "right"
        )
        self.tangent = Readout(
            "$tan phi =$ #pc2[across] / #pc1[along] $=$",
            self._slope,
            (-0.8, 3.45),
            form=significant,
        )
        self.shrunk = Readout(
            "shrunk by a factor of",
            lambda: pca_math.slope(self.start) / self._slope(),
            (-0.8, 2.6),
            "sigma_e",
            BODY,
            significant,
        )
        self.angle = [
            Curve(
                SCREEN,
                lambda: table().origin + arc(2.4, 0, float(pca_math.angle_of(self.tip())), 30),
            ),
            Text("$phi$", table.at((0, 0), (2.7, 0.55))),
        ]

    def _slope(self) -> float:
        return float(pca_math.slope(self.tip()))

    def tip(self) -> Array:
        return self.stretch.stretched(self.start, self.power())

    def _path(self) -> Array:
        return self.stretch.stretched(self.start, np.linspace(0, self.power(), 80))

    def _factor(self, index: int, at: tuple[float, float]) -> Readout:
        def factor() -> float:
            return self.tip()[index] / self.start[index]

        return Readout("$times$", factor, at, ("pc1", "pc2")[index], form=significant)


class Dial:
    """A quarter circle on which an arrow closes on the line of e₁, leaving a mark at each step."""

    def __init__(self, table: Turntable, stretch: Stretch, start: float, steps: int) -> None:
        parts, self.power = pca_math.direction(start), Number(0.0)
        self.angles = stretch.angle_after(parts, np.arange(steps + 1))

        def angle() -> float:
            return float(stretch.angle_after(parts, self.power()))

        def tip() -> Array:
            return stretch.turned(parts, self.power())

        def label(value: Property, place: Property, **more: Property) -> Readout:
            def at() -> Array:
                return table().to_screen(now(place)) + now(place) * (1.0, 0.4)

            return Readout("", value, at, size=SMALL + 6, form=fine_degrees, align="centre", **more)

        def clearance(step: int) -> float:
            return 6 + 8 * np.sin(np.radians(self.angles[step]))  # numbers are wider than tall

        def left_behind(step: int) -> Property:
            return lambda: ease((self.angles[step] - angle() - clearance(step)) / 2 + 1)

        def sector() -> Array:
            return np.vstack([(0, 0), arc(1, 0, angle(), 24)])

        self.face: list[Live] = [
            Curve(table, arc(1, 0, 90, 40), "muted", 3),
            Segments(table, (0, 0), (1.03, 0), "pc1", 4),
            Areas(table, sector, "e", 0.1),
        ]
        self.arrow = Arrows(table, tip, "e", 9, layer=5)
        self.reading = label(angle, tip, colour="e")
        tips = stretch.turned(parts, np.arange(steps))
        self.ghosts = Arrows(table, lambda: tips[: int(self.power()) + 1], "e", 5, opacity=0.5)
        # Where steps crowd together, only the last of them keeps its number.
        self.marks = {
            step: label(self.angles[step], tips[step], colour="muted", opacity=left_behind(step))
            for step in range(steps)
            if self.angles[step] - self.angles[step + 1] > clearance(step)
        }
        self.parts = [*self.face, self.ghosts, self.arrow, self.reading, *self.marks.values()]


class Ring:
    """Unit arrows all round the circle. Four of them lie exactly on the eigenvectors' lines."""

    def __init__(self, table: Turntable, stretch: Stretch) -> None:
        self.stretch, self.power = stretch, Number(0.0)
        self.rescaled = Number(0.0)  # 0 for true lengths, 1 for length one
        self.steps = max(1, stretch.steps_to_settle(pca_math.direction(45), within=3))
        angles = np.arange(0, 360, 7.5)
        self.starts = pca_math.direction(angles[angles % 90 != 0])
        rim = pca_math.direction(np.linspace(0, 360, 145))
        table.zoom.put(number=self._zoom)

        self.circle = Curve(table, arc(), "ink", 3)
        self.image = Curve(table, lambda: self.tips(rim), "sigma_e", 4)
        self.arrows = Arrows(table, lambda: self.tips(self.starts), "e", 3.5, opacity=0.85)
        axes = pca_math.direction([[0, 180], [90, 270]])
        self.fixed = [Arrows(table, lambda p=p: self.tips(p), "e", 3.5, layer=5) for p in axes]
        self.lines = [Segments(table, a, b, f"pc{i}", 4) for i, (a, b) in enumerate(1.15 * axes, 1)]

        # The further an arrow has to turn, the further out its arc, so that no two arcs meet.
        self._radii = 0.25 + 0.7 * pca_math.angle_between_lines(self.starts, (1, 0)) / 90
        self.trails = Curve(table, lambda: self._arcs(np.linspace(0, 1, 16)), "sigma_e", 3)
        self.record: list[Live] = [
            Segments(table, (0, 0), self.starts, "muted", 1.5, opacity=0.4),
            Dots(table, self._radii[:, None] * self.starts, "ink", 5),
            self.trails,
            Arrows(
                table, lambda: self._arcs(0.6)[:, 0], "sigma_e", 3, lambda: self._arcs(0.4)[:, 0]
            ),
        ]

    def tips(self, starts: Array) -> Array:
        directions = self.stretch.turned(starts, self.power())
        return directions if self.rescaled() == 1 else directions * self._lengths(starts)[:, None]

    def replay(self, run_time: float) -> Animation:
        """Take `steps` steps from the start, slowly at first, when the arrows swing fastest."""
        progress = Number(0.0)
        self.power.put(number=lambda: self.steps * progress() ** 2)
        return progress.go(1, run_time)

    def _lengths(self, starts: Array) -> Array:
        lengths = pca_math.length(self.stretch.stretched(starts, self.power()))
        return np.asarray(lengths) ** (1 - self.rescaled())

    def _zoom(self) -> float:
        longest = 1.0 if self.rescaled() == 1 else float(self._lengths(np.array([1, 0])))
        return min(apparent(longest), 1) / longest

    def _arcs(self, shares: Array | float) -> Array:
        """For each arrow, points these shares of the way from where it began to where it is."""
        first = pca_math.angle_of(self.starts)
        turns = pca_math.angle_of(self.stretch.turned(self.starts, self.power())) - first
        angles = first[:, None] + np.outer((turns + 180) % 360 - 180, shares)
        return self._radii[:, None, None] * pca_math.direction(angles)
