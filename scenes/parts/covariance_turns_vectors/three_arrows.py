"""Three arrows that are multiplied and rescaled in turn, on a plane that keeps them in view."""

import numpy as np
from manim import Animation

import pca_math
from pca_math import Array, Cloud, datasets
from pca_math.examples.turning import STARTS
from pca_math.formatting import count
from pca_math.stretch import Stretch
from scenes.parts.covariance_turns_vectors.turning import apparent, plain
from scenes.parts.frame import BODY, SMALL
from scenes.parts.live import Number, Property, now, together
from scenes.parts.plane import Plane
from scenes.parts.shapes import Arrows, Curve, arc
from scenes.parts.text import Readout, Text, beyond
from scenes.parts.typeset import literal

NAMES = "abc"
ROOM = 1.45  # the plane's reach, in lengths of the longest arrow
LIST = ((1.3, 0.7), (1.3, -0.4), (1.3, -1.5))  # where a line about each arrow starts
COLUMNS = (1.65, 3.05, 4.65, 6.25)


def starting_arrows(cloud: Cloud) -> Array:
    """The course's arrows, turned and scaled so that they lie on this cloud as they do on ours."""
    ours = datasets.running_cloud()
    turn = Stretch.of(ours.covariance).axes.T @ Stretch.of(cloud.covariance).axes
    arrows = np.array(STARTS) @ turn * cloud.radius / ours.radius
    return arrows.round(2 - int(np.floor(np.log10(np.abs(arrows).max()))))


class ThreeArrows:
    """`power` counts the multiplications so far, and `lengths` says how long the arrows are."""

    def __init__(self, plane: Plane, stretch: Stretch, starts: Array) -> None:
        self.plane, self.stretch, self.starts = plane, stretch, starts
        self.parts = starts @ stretch.axes.T
        self.power, self.lengths = Number(0.0), Number(pca_math.length(starts))
        self.arrows = Arrows(plane, self.tips, "e", 9)
        # b and c end on top of each other, so their names keep to opposite sides.
        self.names = [
            Text(f"$bold({name})$", beyond(plane, self._tip(index), 0.66, turn, 0.8), "e", 66)
            for index, (name, turn) in enumerate(zip(NAMES, (65, 75, -75), strict=True))
        ]

    def directions(self, power: float) -> Array:
        return self.stretch.turned(self.parts, power) @ self.stretch.axes

    def tips(self) -> Array:
        return self.directions(self.power()) * self.lengths()[:, None]

    def reach(self) -> float:
        """A reach for the plane that follows arrows which began at length one."""
        longest = self.lengths().max()
        return ROOM * longest / apparent(longest)

    def multiply(self, run_time: float) -> Animation:
        """Apply Σ once, by way of Σᵗ."""
        done = self.power()
        parts = self.tips() @ self.stretch.axes.T
        self.lengths.put(
            number=lambda: pca_math.length(self.stretch.stretched(parts, self.power() - done))
        )
        return self._recoloured(self.power.go(done + 1), "sigma_e", run_time)

    def rescale(self, run_time: float) -> Animation:
        lengths, left = self.lengths(), Number(1.0)
        self.lengths.put(number=lambda: lengths ** left())
        return self._recoloured(left.go(0.0), "e", run_time)

    def _recoloured(self, move: Animation, colour: str, run_time: float) -> Animation:
        tints = [part.to(colour=colour, run_time=0.3) for part in (self.arrows, *self.names)]
        return together(move, *tints, run_time=run_time)

    def _tip(self, index: int) -> Property:
        """The tip of an arrow, or a point on its shaft if the tip is near the panel's edge."""

        def point() -> Array:
            tip = self.tips()[index]
            return tip * min(1, self.plane.value("reach") / ROOM / float(pca_math.length(tip)))

        return point

    def coordinates(self) -> list[Text]:
        rows = [f"({plain(x)}, {plain(y)})" for x, y in self.starts]
        size = BODY if max(map(len, rows)) < 20 else SMALL
        return [
            Text(f"#dir[$bold({name})$] $=$ {literal(row)}", place, size=size, align="left")
            for name, row, place in zip(NAMES, rows, LIST, strict=True)
        ]

    def lines(self, markup: str) -> list[Text]:
        """A line about each arrow, whose name takes the place of the @."""
        return [
            Text(markup.replace("@", f"bold({name})"), place, align="left")
            for name, place in zip(NAMES, LIST, strict=True)
        ]

    def rename(self, markup: str) -> None:
        for label, name in zip(self.names, NAMES, strict=True):
            label.put(source=markup.replace("@", f"bold({name})"))

    def length_readouts(self) -> list[Readout]:
        return [
            Readout("length", lambda i=i: self.lengths()[i], (x + 2.2, y), "sigma_e", form=plain)
            for i, (x, y) in enumerate(LIST)
        ]

    def journeys(self) -> Curve:
        """Arcs from where each arrow began to where it now points."""
        first = pca_math.angle_of(self.starts)
        turns = (pca_math.angle_of(self.tips()) - first + 180) % 360 - 180
        arcs = map(arc, (0.8, 0.8, 0.6), first, first + turns)
        return Curve(self.plane, np.array(list(arcs)), "e", 4)

    def slope_row(self, step: int, power: Property, height: float) -> list[Readout]:
        """A row of the table: the number of steps, then each arrow's slope at `power`."""

        def slope(index: int) -> Property:
            return lambda: pca_math.slope(self.directions(now(power))[index])

        values = [lambda: max(step, np.ceil(now(power))), *map(slope, range(len(NAMES)))]
        forms = [count] + [lambda slope: plain(slope, 4 if abs(slope) < 10 else 2)] * len(NAMES)
        colours = ["muted"] + ["ink"] * len(NAMES)
        return [
            Readout("", value, (x, height), colour, SMALL + 4, form, "centre")
            for value, x, colour, form in zip(values, COLUMNS, colours, forms, strict=True)
        ]
