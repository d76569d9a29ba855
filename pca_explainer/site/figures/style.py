"""The style that every figure shares, and its export as SVG."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

import matplotlib as mpl
from cycler import cycler
from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.text import Text

from pca_explainer.errors import UserError
from pca_explainer.site import fonts
from scenes.parts.palette import Theme

# Sizes in inches. A full figure shrinks to fit a phone; two panels stack there, and barely shrink.
FULL = (6.4, 4.0)
PANEL = (3.8, 3.6)

_PHONE_COLUMN_PIXELS = 328
_SMALLEST_TEXT_PIXELS = 8.5


@contextmanager
def styled(theme: Theme) -> Iterator[None]:
    """Figures made and saved in here take the course's look, whatever matplotlibrc says."""
    _register_fonts()
    with mpl.rc_context():
        mpl.rcdefaults()
        mpl.rcParams.update(_settings(theme))
        yield


def to_svg(figure: Figure, trim: bool) -> tuple[bytes, float, float]:
    """The figure as SVG and its size in points, provided that its text can be read on a phone."""
    file = io.BytesIO()
    unstamped = {"Date": None, "Creator": None}
    figure.savefig(file, format="svg", metadata=unstamped, bbox_inches="tight" if trim else None)
    svg = file.getvalue()
    width, height = map(float, re.findall(rb'viewBox="0 0 (\S+) (\S+)"', svg)[0])
    needed = _SMALLEST_TEXT_PIXELS * width / _PHONE_COLUMN_PIXELS
    for text in figure.findobj(Text):
        if text.get_visible() and text.get_text() and float(text.get_fontsize()) < needed:
            raise UserError(
                f"“{text.get_text()}” is too small for a phone: use at least {needed:.1f} pt, "
                "a narrower figure, or a list of panels"
            )
    return svg, width, height


@cache
def _register_fonts() -> None:
    for face in (fonts.SANS, fonts.SANS_BOLD):
        font_manager.fontManager.addfont(fonts.truetype(face))
    known = font_manager.fontManager.ttflist
    known.append(replace(known[-1], weight=700))  # the semibold face also answers to "bold"


def _settings(theme: Theme) -> dict:
    return {
        "figure.figsize": FULL,
        "figure.constrained_layout.use": True,
        "figure.facecolor": "none",
        "font.family": [fonts.SANS.family, "DejaVu Sans", "STIXGeneral"],
        "font.size": 14,
        "mathtext.fontset": "stix",
        "text.color": theme.ink,
        "axes.facecolor": "none",
        "axes.edgecolor": theme.muted,
        "axes.labelcolor": theme.ink,
        "axes.titlesize": 14,
        "axes.titlelocation": "left",
        "axes.titlepad": 8,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.axisbelow": True,
        "axes.prop_cycle": cycler(color=theme.classes),
        "axes3d.xaxis.panecolor": "none",
        "axes3d.yaxis.panecolor": "none",
        "axes3d.zaxis.panecolor": "none",
        "grid.color": theme.grid,
        "lines.linewidth": 2.2,
        "lines.solid_capstyle": "round",
        "patch.edgecolor": theme.ink,
        "legend.frameon": False,
        "legend.fontsize": 13,
        "xtick.color": theme.muted,
        "ytick.color": theme.muted,
        "xtick.labelsize": 13,
        "ytick.labelsize": 13,
        "ytick.alignment": "center",
        "image.interpolation": "none",
        "savefig.dpi": 180,
        "savefig.pad_inches": 0.03,
        "svg.hashsalt": "pca",
    }
