"""Typst source to glyph outlines, in about a millisecond.

Manim's `Typst` goes through files and parses every glyph again each time. Here one compiler
stays loaded and each glyph is parsed once.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import svgelements
import typst

from pca_math.arrays import Array
from scenes.parts.palette import QUANTITIES, Theme
from scenes.parts.shapes import closed, rectangles

OWN_COLOUR = "#000001"  # stands for whatever colour the text is given
_SIZE = 100
_SVG = "{http://www.w3.org/2000/svg}"
_BUNDLED = re.compile("[\0-\u017f\u0370-\u03ff\u1d40\u1d62\u2000-\u22ff]*")
_SHORTHANDS = """
#let ee = dir($bold(e)$)
#let Se = sig($Sigma bold(e)$)
#let xx = data($bold(x)_i$)
#let e1 = pc1($bold(e)_1$)
#let e2 = pc2($bold(e)_2$)
#let l1 = pc1($lambda_1$)
#let l2 = pc2($lambda_2$)
#let tr = $sans(upright(T))$
"""
_FUNCTIONS = {"e": "dir", "sigma_e": "sig", "residual": "res"}


class Glyph(NamedTuple):
    """Bézier control points, in ems from the left end of the baseline."""

    shape: str
    curves: Array
    colour: str


class Typeset(NamedTuple):
    glyphs: tuple[Glyph, ...]
    width: float


def literal(text: str) -> str:
    """Typst markup that shows this text as it is, whatever it contains."""
    return '#"' + "".join(f"\\u{{{ord(c):x}}}" for c in " ".join(text.split())) + '";'


@lru_cache(maxsize=2048)
def typeset(source: str, theme: Theme) -> Typeset:
    """Set Typst markup. Its last baseline is at height 0."""
    plain = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), source)
    compiler = _compiler(system_fonts=not _BUNDLED.fullmatch(plain))
    svg = compiler.compile(input=(_preamble(theme) + source).encode(), format="svg")
    assert isinstance(svg, bytes)  # one page
    page = ElementTree.fromstring(svg)
    _, _, width, height = map(float, page.attrib["viewBox"].split())
    symbols = {
        f"#{symbol.get('id')}": symbol[0].get("d", "") for symbol in page.iter(f"{_SVG}symbol")
    }
    to_ems = np.array([[1, 0, 0], [0, -1, 0], [0, height, _SIZE]]) / _SIZE
    return Typeset(tuple(_glyphs(page, to_ems, symbols)), width / _SIZE)


@cache
def _compiler(system_fonts: bool) -> typst.Compiler:
    # Scanning the machine's fonts is slow, and only other scripts need them.
    return typst.Compiler(font_paths=typst.Fonts(include_system_fonts=system_fonts))


@cache
def _preamble(theme: Theme) -> str:
    colours = "".join(
        f'#let {_FUNCTIONS.get(role, role)}(x) = text(fill: rgb("{getattr(theme, role)}"), x)\n'
        for role in (*QUANTITIES, "ink", "muted")
    )
    classes = ", ".join(f'rgb("{colour}")' for colour in theme.classes)
    return (
        "#set page(width: auto, height: auto, margin: 0pt, fill: none)\n"
        f'#set text(font: "New Computer Modern", size: {_SIZE}pt, fill: rgb("{OWN_COLOUR}"))\n'
        "#set par(leading: 0.55em)\n"
        '#set math.mat(delim: "[", column-gap: 0.7em)\n#set math.vec(delim: "[")\n'
        "#show math.equation.where(block: false): math.display\n"
        f"#let group(i, x) = text(fill: ({classes}).at(i), x)\n{colours}{_SHORTHANDS}"
    )


def _glyphs(node: ElementTree.Element, outer: Array, symbols: dict[str, str]) -> list[Glyph]:
    found = []
    for child in node:
        matrix = _transform(child.get("transform", "")) @ outer
        if child.tag in (f"{_SVG}g", f"{_SVG}a"):
            found += _glyphs(child, matrix, symbols)
            continue
        offset: tuple[float, float] = (0, 0)
        colour = child.get("fill", OWN_COLOUR)
        if child.tag == f"{_SVG}use":
            shape = symbols[child.attrib["{http://www.w3.org/1999/xlink}href"]]
            curves, offset = _curves(shape), (float(child.get("x", 0)), float(child.get("y", 0)))
        elif child.tag == f"{_SVG}path":
            shape = child.attrib["d"]
            curves = _curves(shape)
            if colour == "none":  # a fraction bar or another rule
                colour, half = child.attrib["stroke"], float(child.get("stroke-width", 1)) / 2
                pad = half * (np.ptp(curves, axis=0) < 1e-6)
                bar = rectangles(curves.min(axis=0) - pad, curves.max(axis=0) + pad)
                curves = closed(bar).reshape(-1, 2)
        else:
            continue
        if len(curves):
            found.append(Glyph(shape, (curves + offset) @ matrix[:2, :2] + matrix[2, :2], colour))
    return found


@lru_cache(maxsize=4096)
def _transform(attribute: str) -> Array:
    m = svgelements.Matrix(attribute)
    return np.array([[m.a, m.b, 0], [m.c, m.d, 0], [m.e, m.f, 1]])


@cache
def _curves(path: str) -> Array:
    points: list[complex] = []
    for piece in svgelements.Path(path):
        if isinstance(piece, svgelements.Move):
            continue
        start, end = complex(*piece.start), complex(*piece.end)
        if isinstance(piece, svgelements.CubicBezier):
            points += [start, complex(*piece.control1), complex(*piece.control2), end]
        elif start != end:
            bend = complex(*getattr(piece, "control", None) or ((start + end) / 2,))
            points += [start, (start + 2 * bend) / 3, (end + 2 * bend) / 3, end]
    return np.array(points, dtype=complex).view(float).reshape(-1, 2)
