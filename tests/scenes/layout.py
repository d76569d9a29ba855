"""The layout check: what is wrong with the text in a frame, judged from its painted outlines."""

import re
from itertools import combinations

import manim
import numpy as np

from scenes.parts.frame import CAPITAL, CAPTION_TOP, FRAME, PIXEL, Box
from scenes.parts.plane import Tick
from scenes.parts.text import Text

LEAST_HEIGHT, LEAST_TICK_HEIGHT = 28, 22
MANIM_TEXT = (manim.Typst, manim.Text, manim.MarkupText, manim.Paragraph)
PIXELS_PER_FONT_POINT = 1.4  # the em of Manim's own text at 1080p


def layout_faults(scene):
    texts = list(visible_texts(scene))
    faults = []
    for name, box, height, least in texts:
        if box.left < FRAME.left or box.right > FRAME.right or box.top > FRAME.top:
            faults.append(f"{name} leaves the frame")
        if box.bottom < CAPTION_TOP:
            faults.append(f"{name} is in the caption strip")
        if height < least:
            faults.append(f"{name} is {height:.0f} px high, under {least}")
    for (first, a, *_), (second, b, *_) in combinations(texts, 2):
        if a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top:
            faults.append(f"{first} overlaps {second}")
    return faults


def visible_texts(scene):
    """Name, box, height of a capital in pixels, and the least such height allowed."""
    for text in scene.get_mobject_family_members():
        if not isinstance(text, (Text, *MANIM_TEXT)):
            continue
        ink = [m.points for m in text.family_members_with_points() if m.get_fill_opacity() > 0.05]
        if not ink:
            continue
        points = np.concatenate(ink)[:, :2]
        box = Box(*points.min(axis=0), *points.max(axis=0))
        if isinstance(text, Text):
            name, em = readable(text), painted_size(text, points)
        else:
            name, em = type(text).__name__, text.font_size * PIXELS_PER_FONT_POINT
        least = LEAST_TICK_HEIGHT if isinstance(text, Tick) else LEAST_HEIGHT
        yield repr(name), box, em * CAPITAL, least


def painted_size(text, points):
    """The font size in pixels: the painted extent over the extent of the same text at one em."""
    glyphs = text.set_type(text.value("source")).glyphs
    in_ems = np.concatenate([glyph.curves for glyph in glyphs])
    return np.sqrt(points.var(axis=0).sum() / in_ems.var(axis=0).sum()) / PIXEL


def readable(text):
    source = getattr(text, "label", "") + text.value("source")
    return re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), source)
