"""A Manim camera that repaints only the parts of the frame that changed."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Self

import cairo
import numpy as np
from manim import Camera, LineJointType, Mobject, ValueTracker, VMobject

Rect = tuple[int, int, int, int]  # left, top, right, bottom, in pixels
TILE = 40  # dirty rectangles snap to this, so that colour conversion meets few different sizes
_MITRE_REACH = 5  # Cairo's mitres reach up to five line widths from a corner
_MITRED = (LineJointType.AUTO, LineJointType.MITER)


@dataclass
class _Seen:
    """How a mobject looked when it was last painted."""

    points: bytes
    style: tuple[object, ...]
    rect: Rect | None
    path: cairo.Path | None


class Painter(Camera):
    """Gives the same pixels as Manim's camera. `repaint` keeps them between frames."""

    def __init__(self, **kwargs: Any) -> None:
        self._seen: dict[Mobject, _Seen] = {}
        self._view: object = None
        super().__init__(**kwargs)

    def repaint(self, mobjects: Iterable[Mobject]) -> list[Rect]:
        """Bring `pixel_array` up to date and return the rectangles that changed."""
        leaves = _leaves(mobjects)
        whole = (0, 0, self.pixel_width, self.pixel_height)
        before, self._seen = self._seen, {}
        view, self._view = self._view, (self.background_color.to_hex(), self.background_opacity)
        if not all(map(_is_plain, leaves)):
            self._view = None
            self.reset().capture_mobjects(leaves, include_submobjects=False)
            return [whole]

        dirty = [before[leaf].rect for leaf in before.keys() - leaves]
        for leaf in leaves:
            old = before.get(leaf)
            self._seen[leaf] = new = self._look(leaf, old)
            if new is not old:
                dirty += [new.rect, old.rect if old else None]
        kept_before = [leaf for leaf in before if leaf in self._seen]
        reordered = kept_before != [leaf for leaf in leaves if leaf in before]
        rects = [whole] if reordered or view != self._view else _merge(filter(None, dirty))
        for rect in rects:
            self._paint(rect)
        return rects

    def set_cairo_context_path(self, ctx: cairo.Context, vmobject: VMobject) -> Self:
        """Manim's path, built in fewer Python steps and kept while the points stay the same."""
        seen = self._seen.get(vmobject)
        if seen is None:
            return super().set_cairo_context_path(ctx, vmobject)
        ctx.new_path()
        if seen.path is not None:
            ctx.append_path(seen.path)
            return self
        _trace(ctx, vmobject)
        seen.path = ctx.copy_path()
        return self

    def apply_fill(self, ctx: cairo.Context, vmobject: VMobject) -> Self:
        """As Manim's, without filling in a colour that cannot be seen."""
        if self.get_fill_rgbas(vmobject)[:, 3].any():
            super().apply_fill(ctx, vmobject)
        return self

    def _look(self, leaf: Any, old: _Seen | None) -> _Seen:
        points = leaf.points.tobytes()
        style = (
            leaf.fill_rgbas.tobytes(),
            leaf.stroke_rgbas.tobytes(),
            leaf.stroke_width,
            leaf.background_stroke_width and leaf.background_stroke_rgbas.tobytes(),
            leaf.background_stroke_width,
            leaf.joint_type,
            leaf.cap_style,
            len(leaf.fill_rgbas) + len(leaf.stroke_rgbas) > 2 and tuple(leaf.sheen_direction),
        )
        if old is None or old.points != points:
            return _Seen(points, style, self._rect(leaf), None)
        return old if old.style == style else _Seen(points, style, self._rect(leaf), old.path)

    def _rect(self, leaf: VMobject) -> Rect | None:
        """Tiles that hold all of a mobject's ink. Curves stay within their control points."""
        xy = leaf.points.T[:2].copy()  # contiguous rows reduce far faster
        (x0, y0), (x1, y1) = xy.min(axis=1).tolist(), xy.max(axis=1).tolist()
        if not math.isfinite(x0 + y0 + x1 + y1):
            return None
        reach = _MITRE_REACH if leaf.joint_type in _MITRED else 1
        margin = reach * max(leaf.stroke_width, leaf.background_stroke_width)
        margin *= self.cairo_line_width_multiple
        left, right = _tiles(x0 - margin, x1 + margin, self.frame_width, self.pixel_width)
        top, bottom = _tiles(-y1 - margin, -y0 + margin, self.frame_height, self.pixel_height)
        return (left, top, right, bottom) if left < right and top < bottom else None

    def _paint(self, rect: Rect) -> None:
        left, top, right, bottom = rect
        assert self.background is not None
        words = self.pixel_array.view(np.uint32)
        words[top:bottom, left:right] = self.background[0, 0].view(np.uint32)
        ctx = self.get_cairo_context(self.pixel_array)
        matrix = ctx.get_matrix()
        ctx.new_path()
        ctx.identity_matrix()
        ctx.rectangle(left, top, right - left, bottom - top)
        ctx.clip()
        ctx.set_matrix(matrix)
        for leaf, seen in self._seen.items():
            if seen.rect and _overlap(seen.rect, rect):
                assert isinstance(leaf, VMobject)
                self.display_vectorized(leaf, ctx)
        ctx.reset_clip()


def _leaves(mobjects: Iterable[Mobject]) -> list[Mobject]:
    """What Manim would draw, in its order: the last mention of each mobject, sorted by z."""
    found: dict[Mobject, None] = {}
    stack = list(mobjects)[::-1]
    while stack:
        mobject = stack.pop()
        if len(mobject.points) and not isinstance(mobject, ValueTracker):
            found.pop(mobject, None)
            found[mobject] = None
        stack += mobject.submobjects[::-1]
    return sorted(found, key=attrgetter("z_index"))


def _trace(ctx: cairo.Context, vmobject: VMobject) -> None:
    """Add the curves. A gap starts a new subpath, and one that ends where it began is closed."""
    points = vmobject.points
    same, curve_to = vmobject.consider_points_equals_2d, ctx.curve_to
    start, x, y = None, math.nan, math.nan
    for x0, y0, x1, y1, x2, y2, x3, y3 in points[: len(points) & ~3, :2].reshape(-1, 8).tolist():
        if (x0 != x or y0 != y) and not same((x, y), (x0, y0)):
            if start and same(start, (x, y)):
                ctx.close_path()
            start = (x0, y0)
            ctx.move_to(x0, y0)
        curve_to(x1, y1, x2, y2, x3, y3)
        x, y = x3, y3
    if start and same(start, (x, y)):
        ctx.close_path()


def _tiles(low: float, high: float, units: float, pixels: int) -> tuple[int, int]:
    """The whole tiles that cover a span about the frame's centre, with a pixel to spare."""
    first = int(((low / units + 0.5) * pixels - 1) // TILE) * TILE
    stop = int(((high / units + 0.5) * pixels + 1) // TILE + 1) * TILE
    return max(first, 0), min(stop, pixels)


def _is_plain(leaf: Mobject) -> bool:
    return isinstance(leaf, VMobject) and not leaf.background_image


def _overlap(a: Rect, b: Rect) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _merge(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the same pixels and do not overlap."""
    merged: list[Rect] = []
    for rect in set(rects):
        while other := next((other for other in merged if _overlap(rect, other)), None):
            merged.remove(other)
            left, top, right, bottom = zip(rect, other, strict=True)
            rect = min(left), min(top), max(right), max(bottom)
        merged.append(rect)
    return merged
