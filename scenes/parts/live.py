"""Mobjects that redraw themselves from properties, and the one animation that changes them.

A property is a value or a function that returns one. `dots.to(points=feet)` glides from the old
property to the new, even while both keep moving. Opacity and growth are properties too, so a
part can appear, move and follow other parts at the same time, and is never copied.
"""

from collections.abc import Callable
from typing import Any, Self

import numpy as np
from manim import Animation, AnimationGroup, CapStyleType, LineJointType, Scene, VMobject

from pca_math.arrays import Array
from scenes.parts.colours import rgb
from scenes.parts.frame import PIXEL

Property = Any  # a value, or a function of no arguments that returns it
NOTHING = np.zeros((0, 3))
_STROKE_UNITS = 100 * PIXEL  # Manim's stroke widths are in hundredths of a unit


def now(value: Property) -> Any:
    """The present value of a property."""
    return value() if callable(value) else value


def ease(alpha: Any) -> Any:
    """From 0 to 1 with no jolt at either end. Takes arrays, and clamps."""
    alpha = alpha.clip(0, 1) if isinstance(alpha, np.ndarray) else min(max(alpha, 0.0), 1.0)
    return alpha * alpha * (3 - 2 * alpha)


def stagger(alpha: float, count: int, lag: float) -> Array:
    """Progress of `count` things that start one after another over the first `lag` of the time."""
    return ease((alpha - np.linspace(0, lag, count)) / (1 - lag))


class Live(VMobject):
    """The base of every part. Subclasses give `draw`, which calls `paint` once per colour."""

    layer: float = 0

    def __init__(self, *, layer: float | None = None, **properties: Property) -> None:
        super().__init__(z_index=self.layer if layer is None else layer)
        self.properties = {"opacity": 1.0, "presence": 1.0, "growth": 1.0} | properties
        self._drawn: list[object] | None = None
        self._leaves: list[VMobject] = []
        self.add_updater(_refresh)
        self.refresh()

    def update(self, dt: float = 0, recursive: bool = True) -> Self:
        """As Manim's, which would inspect the updater and visit every path on each frame."""
        return self.refresh() if self.updaters == [_refresh] else super().update(dt, recursive)

    def value(self, name: str) -> Any:
        """The present value of one property."""
        return _resolve(name, self.properties[name])

    def put(self, **properties: Property) -> Self:
        """Change properties at once."""
        self.properties |= self._known(properties)
        return self.refresh()

    def to(self, *, run_time: float = 1, lag: float = 0, **properties: Property) -> "Change":
        """Change properties gradually. With `lag` below 1, the rows of an array go in turn."""
        return Change(self, self._known(properties), lag=lag, run_time=run_time)

    def refresh(self) -> Self:
        values = {name: _resolve(name, value) for name, value in self.properties.items()}
        state = [_comparable(value) for value in values.values()]
        if state != self._drawn:
            self._drawn = state
            self._painted = 0
            self.visibility = values.pop("opacity") * values.pop("presence")
            self.draw(**values)
            for leaf in self._leaves[self._painted :]:
                leaf.points = NOTHING
        return self

    def draw(self, *args: Any, **values: Any) -> None:
        """Paint the part from the present values of its properties."""

    def paint(self, curves: Array, colour: Array, fill: float = 0, width: float = 0) -> None:
        """Add cubic Bézier curves in screen coordinates, filled or `width` pixels thick."""
        if self._painted == len(self._leaves):
            leaf = VMobject(z_index=self.z_index)
            leaf.joint_type, leaf.cap_style = LineJointType.BEVEL, CapStyleType.BUTT
            self._leaves.append(leaf)
            self.submobjects.append(leaf)
        leaf = self._leaves[self._painted]
        self._painted += 1
        flat = curves.reshape(-1, 2)
        leaf.points = np.zeros((len(flat), 3))
        leaf.points[:, :2] = flat
        leaf.fill_rgbas = np.array([[*colour, fill * self.visibility]])
        leaf.stroke_rgbas = np.array([[*colour, self.visibility]])
        leaf.stroke_width = width * _STROKE_UNITS

    def outline(self) -> Array:
        """The screen points that this part has painted."""
        return np.concatenate([NOTHING, *(leaf.points for leaf in self._leaves)])[:, :2]

    def _known(self, properties: dict[str, Property]) -> dict[str, Property]:
        if unknown := properties.keys() - self.properties.keys():
            raise TypeError(f"{type(self).__name__} has no property {unknown.pop()!r}")
        return properties


class Number(Live):
    """An unseen number or array for parts to follow: `t()` reads it, and `t.go(1)` moves it."""

    def __init__(self, start: Property) -> None:
        super().__init__(number=start)

    def __call__(self) -> Any:
        return now(self.properties["number"])

    def refresh(self) -> Self:
        return self

    def go(self, target: Property, run_time: float = 1, *, steady: bool = False) -> "Change":
        """Move to the target, easing in and out unless `steady`."""
        return Change(self, {"number": target}, steady=steady, run_time=run_time)


class Change(Animation):
    """Blend some properties of a part into others. The part joins the scene if it is not there."""

    def __init__(
        self,
        part: Live,
        targets: dict[str, Property],
        *,
        starts: dict[str, Property] | None = None,
        lag: float = 0,
        steady: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(part, rate_func=lambda alpha: alpha, introducer=True, **kwargs)
        self.part, self.targets, self.starts = part, targets, starts or {}
        self.lag, self.steady, self.alpha = lag, steady, 0.0

    def begin(self) -> None:
        self.alpha = 0.0
        for name, target in self.targets.items():
            start = self.starts.get(name, self.part.properties[name])
            self.part.properties[name] = self._between(name, start, target)

    def update_mobjects(self, dt: float) -> None:
        """There are no copies to update."""

    def interpolate(self, alpha: float) -> None:
        self.alpha = min(max(self.rate_func(alpha), 0.0), 1.0)

    def finish(self) -> None:
        self.alpha = 1.0
        if self.rate_func(1.0) > 0.5:
            self.part.properties |= self.targets
            self.part._drawn = None  # a part may look different at rest, as a plane's grid does
        else:  # a rate function that goes there and back
            self.alpha = 0.0

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        if self.is_remover():
            self.part.properties["presence"] = 1.0

    def _between(self, name: str, start: Property, target: Property) -> Callable[[], Any]:
        def blended() -> Any:
            old, new = _resolve(name, start), _resolve(name, target)
            share = self.alpha if self.steady else ease(self.alpha)
            if hasattr(old, "blend"):
                return old.blend(new, share)
            if isinstance(old, float | int) and isinstance(new, float | int):
                return old + share * (new - old)
            old, new = np.asarray(old, dtype=float), np.asarray(new, dtype=float)
            if self.lag and (rank := max(old.ndim, new.ndim)) > 1:
                rows = len(old if old.ndim == rank else new)
                share = stagger(self.alpha, rows, self.lag).reshape(-1, *[1] * (rank - 1))
            return old + share * (new - old)

        return blended


def show(*parts: Live, run_time: float = 1, lag: float = 0) -> Animation:
    """Fade parts in. With `lag`, each starts that share of a fade after the last."""
    changes = [Change(part, {"presence": 1}, starts={"presence": 0}) for part in parts]
    return together(*changes, run_time=run_time, lag=lag)


def grow(*parts: Live, run_time: float = 1, lag: float = 0) -> Animation:
    """Bring parts in as they would be drawn: arrows extend, dots pop up, text is written."""
    changes = [Change(part, {"growth": 1}, starts={"growth": 0}, steady=True) for part in parts]
    return together(*changes, run_time=run_time, lag=lag)


def hide(*parts: Live, run_time: float = 1) -> Animation:
    """Fade parts out and take them from the scene. They can be shown again."""
    changes = [Change(part, {"presence": 0}, remover=True) for part in parts]
    return together(*changes, run_time=run_time)


def swap(old: Live, new: Live, run_time: float = 1) -> Animation:
    """Fade one part out and then another in, so that the two never overlap."""
    return together(hide(old), show(new), run_time=run_time, lag=1)


def together(*animations: Animation, run_time: float = 1, lag: float = 0) -> Animation:
    """Animations of different parts as one. With `lag=1` they go one after another."""
    # As an introducer the group stays out of the scene, so its parts can leave one by one.
    group = AnimationGroup(*animations, run_time=run_time, lag_ratio=lag, introducer=True)
    group.suspend_mobject_updating = False
    return group


def _refresh(part: Any) -> None:
    part.refresh()


def _resolve(name: str, value: Property) -> Any:
    value = now(value)
    return (
        rgb(value)
        if name.endswith("colour") and isinstance(value, str | int | np.integer)
        else value
    )


def _comparable(value: Any) -> object:
    if isinstance(value, np.ndarray):
        return value.tobytes()
    if isinstance(value, list | tuple):
        return [_comparable(item) for item in value]
    return value
