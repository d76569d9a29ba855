"""A Manim camera that repaints only the parts of the frame that changed."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

import cairo
import numpy as np
from manim import Camera, Mobject, ValueTracker, VMobject

Rect = tuple[int, int, int, int]  # left, top, right, bottom, in pixels
TILE = 40  # dirty rectangles snap to this, so that colour conversion meets few different sizes
_MITRE_REACH = 5  # Cairo's mitres reach up to five line widths from a corner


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
        leaves = [m for m in self.get_mobjects_to_display(mobjects) if type(m) is not ValueTracker]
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
        points = vmobject.points
        spans = vmobject.get_subpath_split_indices_from_points(points, n_dims=2) // 4
        curves = points[: len(points) // 4 * 4, :2].reshape(-1, 8)
        starts, handles, curve_to = curves[:, :2].tolist(), curves[:, 2:].tolist(), ctx.curve_to
        for first, stop in spans.tolist():
            ctx.move_to(*starts[first])
            for curve in handles[first:stop]:
                curve_to(*curve)
            if vmobject.consider_points_equals_2d(starts[first], handles[stop - 1][4:]):
                ctx.close_path()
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
            tuple(leaf.sheen_direction),
        )
        if old is None or old.points != points:
            return _Seen(points, style, self._rect(leaf), None)
        return old if old.style == style else _Seen(points, style, self._rect(leaf), old.path)

    def _rect(self, leaf: VMobject) -> Rect | None:
        """Tiles that hold all of a mobject's ink. Curves stay within their control points."""
        x, y = leaf.points[:, 0], leaf.points[:, 1]
        corners = np.array([x.min(), -y.max(), x.max(), -y.min()])
        if not np.isfinite(corners).all():
            return None
        width = max(leaf.stroke_width, leaf.background_stroke_width)
        margin = _MITRE_REACH * width * self.cairo_line_width_multiple
        size = np.array([self.pixel_width, self.pixel_height] * 2)
        scale = size / ([self.frame_width, self.frame_height] * 2)
        tiles = (corners * scale + size / 2 + (margin * scale + 1) * (-1, -1, 1, 1)) // TILE
        left, top, right, bottom = (
            np.clip((tiles + (0, 0, 1, 1)) * TILE, 0, size).astype(int).tolist()
        )
        return (left, top, right, bottom) if left < right and top < bottom else None

    def _paint(self, rect: Rect) -> None:
        left, top, right, bottom = rect
        assert self.background is not None
        self.pixel_array[top:bottom, left:right] = self.background[top:bottom, left:right]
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
