"""Words, formulas and changing numbers, placed on the screen."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

import numpy as np
from manim import Animation, Scene

from pca_math.arrays import Array
from pca_math.formatting import number
from scenes.parts.colours import current_theme, rgb
from scenes.parts.frame import BODY, CAPITAL, PIXEL, SMALL, Box
from scenes.parts.live import Change, Live, Property, ease, now, stagger
from scenes.parts.palette import Theme
from scenes.parts.typeset import OWN_COLOUR, Glyph, Typeset, literal, typeset

_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--")


class Text(Live):
    """Typst markup, with mathematics between dollar signs.

    `at` is on the screen, half a capital above the last baseline, so texts at one height line up.
    `data(…)`, `dir(…)`, `sig(…)`, `pc1(…)`, `pc2(…)`, `res(…)`, `muted(…)` and `group(#i, …)` give
    colour. `ee`, `Se`, `xx`, `e1`, `e2`, `l1` and `l2` are the coloured e, Σe, xᵢ, e₁, e₂, λ₁ and
    λ₂, and `ee^tr` is a transpose. Pass users' words through `literal`.
    """

    layer = 6

    def __init__(
        self,
        source: Property,
        at: Property = (0, 0),
        colour: Property = "ink",
        size: Property = BODY,
        align: str = "centre",
        angle: float = 0,
        **more: Property,
    ) -> None:
        self.alignment = _ALIGNMENTS[align]
        cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        self._turn = np.array([[cos, sin], [-sin, cos]])
        super().__init__(source=source, at=at, colour=colour, size=size, **more)

    def set_type(self, source: Any) -> Typeset:
        return typeset(source, current_theme())

    def draw(self, source: Any, at: Array, colour: Array, size: float, growth: float) -> None:
        self._set, self._own_colour = self.set_type(source), colour
        self._matrix = size * PIXEL * self._turn
        self._corner = at - np.array([self.alignment * self._set.width, CAPITAL / 2]) @ self._matrix
        glyphs: Iterable[Glyph] = self._set.glyphs
        if growth < 1:
            shares = stagger(growth, len(self._set.glyphs), 0.7)
            glyphs = [_shrunk(g, share) for g, share in zip(glyphs, shares, strict=True) if share]
        for code, curves in _by_colour((glyph.colour, glyph.curves) for glyph in glyphs):
            self.paint(curves @ self._matrix + self._corner, self._rgb(code), fill=1)

    def bounds(self) -> Box:
        """The box around the ink."""
        points = self.refresh().outline()
        if not len(points):
            points = np.atleast_2d(self._corner)
        return Box(*points.min(axis=0), *points.max(axis=0))

    def after(self, gap: float = 0.15) -> tuple[float, float]:
        """Where left-aligned text would carry on this line."""
        return self.bounds().right + gap, self.value("at")[1]

    def placed_glyphs(self) -> list[tuple[str, Array, Array]]:
        """The shape, screen curves and colour of each glyph."""
        self.refresh()
        return [
            (glyph.shape, glyph.curves @ self._matrix + self._corner, self._rgb(glyph.colour))
            for glyph in self._set.glyphs
        ]

    def _rgb(self, code: str) -> Array:
        return self._own_colour if code == OWN_COLOUR else rgb(code)


class Readout(Text):
    """A label in markup, then a changing number set from cached digits in the given colour.

    It is left-aligned by default, so that the label stays put.
    """

    def __init__(
        self,
        label: str,
        value: Property,
        at: Property = (0, 0),
        colour: Property = "ink",
        size: Property = BODY,
        form: Callable[[Any], str] = number,
        align: str = "left",
        **more: Property,
    ) -> None:
        self.label = label
        super().__init__(lambda: form(now(value)), at, colour, size, align, **more)

    def set_type(self, source: str) -> Typeset:
        self.digits = source
        return _spell(self.label, source, current_theme())

    def reading(self) -> float:
        """The number on the screen, without any % or °."""
        plain = self.digits.rstrip("%°").replace(",", "").replace("×10", "e").replace("∞", "inf")
        return float(plain.translate(_SUPERSCRIPTS))


def fitted(words: str, width: float, size: float = SMALL) -> str:
    """Markup for a user's words, cut short with an ellipsis if they are wider than `width`."""
    kept = words[:80]
    while True:
        source = literal(kept if kept == words else f"{kept.rstrip()}…")
        excess = typeset(source, current_theme()).width * size * PIXEL / width
        if excess <= 1 or len(kept) <= 1:
            return source
        kept = kept[: max(1, min(len(kept) - 1, int(len(kept) / excess)))]


def beyond(
    view: Property, tip: Property, gap: float = 0.4, turn: Property = 0, margin: float = 0.3
) -> Property:
    """A place for a label just past an arrow's tip, swung `turn` degrees.

    It stays `margin` from the panel's top and bottom, where the axes' names are.
    """

    def place() -> Array:
        lens = now(view)
        end = lens.to_screen(now(tip))
        x, y = end - lens.origin
        angle = np.arctan2(y, x) + np.radians(now(turn))
        spot = end + gap * np.array([np.cos(angle), np.sin(angle)])
        return np.clip(
            spot, np.add(lens.box[:2], (0.35, margin)), np.subtract(lens.box[2:], (0.35, margin))
        )

    return place


def morph(old: Text, new: Text, run_time: float = 1.2, keep: bool = False) -> Animation:
    """Turn one formula into another: glyphs that they share slide, the others fade.

    With `keep`, the old text stays and the new one is drawn out of it. For words use `swap`.
    """
    return _Morph(old, new, keep, run_time)


class _Morph(Change):
    def __init__(self, old: Text, new: Text, keep: bool, run_time: float) -> None:
        self.old, self.new, self.keep = old, new, keep
        blend = _Blend(old.placed_glyphs(), new.placed_glyphs(), keep)
        super().__init__(blend, {"growth": 1}, starts={"growth": 0}, steady=True, run_time=run_time)

    def begin(self) -> None:
        super().begin()
        if not self.keep:
            self.old.put(presence=0)

    def finish(self) -> None:
        self.alpha = 1.0

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(self.part)
        if not self.keep:
            scene.remove(self.old.put(presence=1))
        scene.add(self.new)


class _Blend(Live):
    layer = Text.layer

    def __init__(self, old: list[Any], new: list[Any], keep: bool) -> None:
        shapes = [[glyph[0] for glyph in glyphs] for glyphs in (old, new)]
        blocks = SequenceMatcher(None, shapes[0], shapes[1], autojunk=False).get_matching_blocks()
        pairs = {a + i: b + i for a, b, count in blocks for i in range(count)}
        for a, shape in enumerate(shapes[0]):  # glyphs that change places
            free = [b for b, s in enumerate(shapes[1]) if s == shape and b not in pairs.values()]
            if a not in pairs and free:
                pairs[a] = free[0]
        self.moving = _by_colour(
            ((*old[a][2], *new[b][2]), np.hstack([old[a][1], new[b][1]])) for a, b in pairs.items()
        )
        self.leaving = _by_colour(
            (tuple(g[2]), g[1]) for a, g in enumerate(old) if a not in pairs and not keep
        )
        self.arriving = _by_colour(
            (tuple(g[2]), g[1]) for b, g in enumerate(new) if b not in pairs.values()
        )
        super().__init__()

    def draw(self, growth: float) -> None:
        share = ease(growth)
        for colours, curves in self.moving:
            old, new = np.reshape(colours, (2, 3))
            between = (1 - share) * curves[:, :2] + share * curves[:, 2:]
            self.paint(between, old + share * (new - old), fill=1)
        for colour, curves in self.leaving:
            self.paint(curves, colour, fill=1 - ease(2.5 * growth))
        for colour, curves in self.arriving:
            self.paint(curves, colour, fill=ease(2 * growth - 1))


def _by_colour(pieces: Iterable[tuple[Any, Array]]) -> list[tuple[Any, Array]]:
    groups = defaultdict(list)
    for colour, curves in pieces:
        groups[colour].append(curves)
    return [(colour, np.concatenate(group)) for colour, group in groups.items()]


def _shrunk(glyph: Glyph, share: float) -> Glyph:
    if share == 1:
        return glyph
    centre = glyph.curves.mean(axis=0)
    return glyph._replace(curves=centre + share * (glyph.curves - centre))


@lru_cache(maxsize=512)
def _spell(label: str, digits: str, theme: Theme) -> Typeset:
    glyphs, x = [], 0.0
    if label:
        words = typeset(f"#ink[{label}]", theme)
        glyphs, x = list(words.glyphs), words.width + 0.3
    for character in digits:
        if character == " ":
            x += 0.25
            continue
        piece = typeset(literal(character), theme)
        glyphs += [glyph._replace(curves=np.add(glyph.curves, (x, 0))) for glyph in piece.glyphs]
        x += piece.width
    return Typeset(tuple(glyphs), x)
