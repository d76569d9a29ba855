"""Panels with coordinates: a zoomable plane with equal scales, and a chart with its own."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from manim import Animation

from pca_math.arrays import Array
from pca_math.formatting import number
from scenes.parts.backing import Backing
from scenes.parts.colours import rgb
from scenes.parts.frame import SMALL, TICK, Box
from scenes.parts.lens import Lens
from scenes.parts.live import Change, Live, Property, ease, now
from scenes.parts.shapes import closed, rectangles, straight
from scenes.parts.text import Readout, Text, fitted

_LEAST_SPACING = 0.68  # between grid lines, in screen units


class Tick(Readout):
    """A number beside an axis. The layout check allows it a smaller size."""

    def __init__(self, align: str) -> None:
        super().__init__("", "", colour="muted", size=TICK, form=str, align=align, layer=0)


class Panel(Live):
    """What planes and charts share. Calling one gives its lens, so it serves as a `view`."""

    def __init__(self, backed: bool = False, **properties: Property) -> None:
        self._labels: dict[Any, Text] = {}
        self._backed, self._backings = backed, dict[str, Backing]()
        super().__init__(**properties)

    def __call__(self) -> Lens:
        raise NotImplementedError

    def at(self, point: Property, offset: Sequence[float] | Array = (0, 0)) -> Property:
        """The screen position of a point, plus a screen offset: an `at` for text that follows."""
        return lambda: self().to_screen(now(point)) + offset

    def _label_ticks(self, lens: Lens, ticks: Sequence[dict[float, str]]) -> None:
        box = lens.box
        wanted: dict[tuple[int, int], tuple[str, tuple[float, float]]] = {}
        for axis, labels in enumerate(ticks):
            for value, digits in labels.items():
                x, y = lens.to_screen((value, value))
                if axis == 0 and box.left - 1e-6 <= x <= box.right + 1e-6:
                    wanted[axis, len(wanted)] = digits, (x, box.bottom - 0.26)
                elif axis == 1 and box.bottom - 1e-6 <= y <= box.top + 1e-6:
                    wanted[axis, len(wanted)] = digits, (box.left - 0.1, y)
        for key in wanted.keys() - self._labels.keys():
            self._adopt(key, Tick("right" if key[0] else "centre"))
        for key, label in self._labels.items():
            if isinstance(label, Tick):
                digits, place = wanted.get(key, ("", (0, 0)))
                label.put(source=digits, at=place, opacity=self.visibility)

    def _label(self, key: str, source: str, at: Sequence[float], align: str, **more: Any) -> None:
        if key not in self._labels:
            layer = Text.layer if self._backed else 0
            self._adopt(key, Text(source, at, "muted", SMALL, align, layer=layer, **more))
            if self._backed:
                self._backings[key] = Backing(self._labels[key]).clear_updaters()
                self.submobjects.append(self._backings[key])
        self._labels[key].put(source=source, at=at, opacity=self.visibility)
        if self._backed:
            self._backings[key].refresh()

    def _adopt(self, key: Any, label: Text) -> None:
        self._labels[key] = label.clear_updaters()  # `draw` keeps it up to date
        self.submobjects.append(label)


class Plane(Panel):
    """A grid with equal scales, which shows `reach` either way from `centre` on its shorter side.

    `names` are plain words for the axes, and `note` is markup for a corner. If `backed`, lines
    pass behind those. Without `grid` nothing is drawn, which gives a second scale over the same
    panel. `to(box=…)` moves the panel and `zoom` changes what it shows.
    """

    def __init__(
        self,
        box: Property,
        reach: Property,
        centre: Property = (0, 0),
        names: Sequence[str] = (),
        grid: bool = True,
        ticks: bool = True,
        note: str = "",
        **more: Property,
    ) -> None:
        self.names, self.has_grid, self.has_ticks, self.note = names, grid, ticks, note
        super().__init__(box=box, reach=reach, centre=centre, **more)

    def __call__(self) -> Lens:
        box, centre = (tuple(now(self.properties[name])) for name in ("box", "centre"))
        return _plane_lens(box, float(now(self.properties["reach"])), centre)

    def rename(self, names: Sequence[str]) -> None:
        """Give the axes other names, at once."""
        self.names, self._drawn = names, None

    def zoom(self, reach: float, run_time: float = 2, **others: Property) -> Animation:
        """Change the reach by an equal factor each instant, as a camera would."""
        return _Zoom(self, {"reach": reach} | others, run_time=run_time)

    def draw(self, box: Array, reach: float, centre: Array, growth: float) -> None:
        if not self.has_grid:
            return
        self.visibility *= ease(growth)
        lens = self()
        frame, scale = lens.box, lens.axes[0][0]
        step, exponent = _round_step(_LEAST_SPACING / scale)
        values = _multiples(lens, step)
        # In a zoom, one set of grid lines dissolves into the next.
        moving = callable(self.properties["reach"]) or callable(self.properties["box"])
        share = ease((step * scale / _LEAST_SPACING - 1) / 0.25) if moving else 1
        if share < 1:
            coarser = _multiples(lens, _round_step(1.5 * step)[0])
            self.paint(_grid(lens, *coarser), _grid_colour(1 - share), width=2)
        self.paint(_grid(lens, *values), _grid_colour(share), width=2)
        self.paint(closed(rectangles(frame[:2], frame[2:])), rgb("grid"), width=2)
        self.paint(_grid(lens, [0], [0]), (rgb("grid") + rgb("muted")) / 2, width=2.5)

        # Labels stay short: far from 1, a power of ten moves to the axes' names.
        power = 0 if -1 <= exponent <= 1 else exponent
        places = max(0, power - exponent)
        if self.has_ticks:
            ticks = [{v: number(v / 10.0**power, places) for v in axis} for axis in values]
            self._label_ticks(lens, ticks)
        unit = f" $times 10^({power})$" if power and self.has_ticks else ""
        if self.names or unit or self._labels.keys() & {"x"}:
            room = frame.width * 0.55 - (1.3 if unit else 0)
            x, y = (axis_name(name, round(room)) for name in self.names or ("", ""))
            x, y = [f"{n}{unit} ${a}$" if n or unit else "" for n, a in ((x, "->"), (y, "arrow.t"))]
            self._label("x", x, (frame.right - 0.12, frame.bottom + 0.28), "right")
            self._label("y", y, (frame.left + 0.12, frame.top - 0.3), "left")
        if self.note:
            self._label("note", self.note, (frame.left + 0.12, frame.top - 0.75), "left")


class _Zoom(Change):
    def _between(self, name: str, start: Property, target: Property) -> Callable[[], Any]:
        if name != "reach":
            return super()._between(name, start, target)
        return lambda: now(start) * (now(target) / now(start)) ** ease(self.alpha)


class Chart(Panel):
    """Axes with separate scales. Ticks map values to plain words, and `titles` are markup.

    The y title sits above the chart's top left corner, and the x title under its tick labels.
    """

    def __init__(
        self,
        box: Property,
        x_range: Property,
        y_range: Property,
        x_ticks: dict[float, str] | None = None,
        y_ticks: dict[float, str] | None = None,
        titles: Sequence[str] = ("", ""),
        **more: Property,
    ) -> None:
        self.ticks, self.titles = (x_ticks or {}, y_ticks or {}), titles
        super().__init__(box=box, x_range=x_range, y_range=y_range, **more)

    def __call__(self) -> Lens:
        box = Box(*self.value("box"))
        (x0, x1), (y0, y1) = self.value("x_range"), self.value("y_range")
        x, y = box.width / (x1 - x0), box.height / (y1 - y0)
        return Lens(((x, 0), (0, y)), (box.left - x * x0, box.bottom - y * y0), box)

    def draw(self, box: Array, x_range: Array, y_range: Array, growth: float) -> None:
        self.visibility *= ease(growth)
        lens = self()
        frame = lens.box
        self.paint(_grid(lens, *map(list, self.ticks)), rgb("grid"), width=2)
        self.paint(_grid(lens, [x_range[0]], [y_range[0]]), rgb("muted"), width=2.5)
        self._label_ticks(lens, self.ticks)
        self._label("x", self.titles[0], (frame.centre[0], frame.bottom - 0.68), "centre")
        self._label("y", self.titles[1], (frame.left, frame.top + 0.35), "left")


def round_ticks(low: float, high: float, most: int = 5) -> Array:
    """At most `most` + 1 round values from low to high."""
    step, _ = _round_step((high - low) / most)
    return step * np.arange(np.ceil(low / step - 1e-9), high / step + 1e-9)


@lru_cache(maxsize=64)
def _plane_lens(corners: tuple[float, ...], reach: float, centre: tuple[float, float]) -> Lens:
    box = Box(*corners)
    scale = min(box.width, box.height) / 2 / reach
    x, y = box.centre
    return Lens(((scale, 0), (0, scale)), (x - scale * centre[0], y - scale * centre[1]), box)


def _round_step(least: float) -> tuple[float, int]:
    """The first of 1, 2, 5, 10, … times a power of ten that is at least `least`, and that power."""
    exponent = int(np.floor(np.log10(least)))
    digit = next(digit for digit in (1, 2, 5, 10) if digit * 10.0**exponent >= least * (1 - 1e-9))
    return digit * 10.0**exponent, exponent + (digit == 10)


def _multiples(lens: Lens, step: float) -> list[Array]:
    corners = lens.from_screen(np.reshape(lens.box, (2, 2))) / step
    return [step * np.arange(np.ceil(low), high + 1e-9) for low, high in corners.T]


def _grid_colour(strength: float) -> Array:
    return rgb("background") + strength * (rgb("grid") - rgb("background"))


def axis_name(name: str, room: float) -> str:
    return name and {"x₁": "$x_1$", "x₂": "$x_2$"}.get(name, fitted(name, room))


def _grid(lens: Lens, xs: Any, ys: Any) -> Array:
    left, bottom, right, top = lens.box
    xs = [lens.origin[0] + lens.axes[0][0] * x for x in xs]
    ys = [lens.origin[1] + lens.axes[1][1] * y for y in ys]
    lines = [(x, bottom, x, top) for x in xs if left - 1e-6 <= x <= right + 1e-6]
    lines += [(left, y, right, y) for y in ys if bottom - 1e-6 <= y <= top + 1e-6]
    ends = np.reshape(lines, (-1, 2, 2))
    return straight(ends[:, 0], ends[:, 1])
