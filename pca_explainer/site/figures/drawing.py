"""Drawing helpers that figures share. Points are rows of (x, y)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import patheffects
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import Colormap, LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyArrowPatch
from numpy.typing import ArrayLike

from pca_explainer.site.figures.style import FULL, PANEL
from scenes.parts.palette import Theme

MARKERS = "os^DvP<X>*"


def chart(size: tuple[float, float] = FULL, **settings: Any) -> tuple[Figure, Axes]:
    """A figure with one pair of axes. `settings` go to `Axes.set`, as in `xlabel="k"`."""
    figure = Figure(figsize=size)
    axes = figure.add_subplot()
    axes.set(**settings)
    return figure, axes


def panel(title: str, **settings: Any) -> tuple[Figure, Axes]:
    """One of a list of figures that sit two abreast on a wide screen and stack on a phone."""
    return chart(PANEL, title=title, **settings)


def plane(
    axes: Axes, theme: Theme, x: tuple[float, float], y: tuple[float, float], ticks: bool = True
) -> None:
    """Show these ranges at equal scales, so that angles are true, with lines through the origin."""
    axes.set(xlim=x, ylim=y, aspect="equal")
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)
    axes.locator_params(nbins=5, steps=[1, 2, 5, 10])
    for draw_axis in (axes.axhline, axes.axvline):
        draw_axis(0, color=theme.muted, linewidth=0.8, alpha=0.7, zorder=0.6)
    if ticks:
        axes.grid(linewidth=0.6)
    else:
        axes.set(xticks=[], yticks=[])


def cloud(axes: Axes, theme: Theme, points: ArrayLike, **style: Any) -> None:
    """Data points. `style` goes to `Axes.plot`, as in `color=theme.e` or `markersize=3`."""
    look: dict[str, Any] = {
        "color": theme.data,
        "marker": "o",
        "markersize": 4.5,
        "alpha": 0.85,
    } | style
    axes.plot(*np.asarray(points).T, linestyle="none", markeredgewidth=0, **look)


def classes(
    axes: Axes,
    theme: Theme,
    points: ArrayLike,
    labels: ArrayLike,
    names: Sequence[str] = (),
    **style: Any,
) -> None:
    """Points with a colour and a shape for each label, ready for `axes.legend()`."""
    for n, value in enumerate(np.unique(np.asarray(labels))):
        members = np.asarray(points)[np.asarray(labels) == value]
        look: dict[str, Any] = {
            "color": theme.classes[n],
            "marker": MARKERS[n],
            "markersize": 5.5,
        } | style
        cloud(axes, theme, members, label=names[n] if names else str(value), **look)


def arrow(axes: Axes, tip: ArrayLike, colour: str, tail: ArrayLike = (0, 0), **style: Any) -> None:
    """An arrow whose point is exactly at `tip`."""
    look: dict[str, Any] = {"linewidth": 2.2, "mutation_scale": 16, "zorder": 4} | style
    ends = _xy(tail), _xy(tip)
    axes.add_patch(
        FancyArrowPatch(*ends, arrowstyle="-|>", color=colour, shrinkA=0, shrinkB=0, **look)
    )


def line(
    axes: Axes, direction: ArrayLike, colour: str, through: ArrayLike = (0, 0), **style: Any
) -> None:
    """A line along `direction`, right across the axes."""
    further = np.asarray(through) + np.asarray(direction)
    axes.axline(_xy(through), _xy(further), color=colour, **{"linewidth": 1.6} | style)


def segments(axes: Axes, starts: ArrayLike, ends: ArrayLike, colour: str, **style: Any) -> None:
    """A thin line from each start to its end, as from points to their feet."""
    pairs = list(np.stack([np.asarray(starts), np.asarray(ends)], axis=1))
    look: dict[str, Any] = {"linewidth": 0.9, "zorder": 1.5} | style
    axes.add_collection(LineCollection(pairs, color=colour, **look))


def unit_circle(axes: Axes, theme: Theme) -> None:
    axes.add_patch(Circle((0, 0), 1, fill=False, edgecolor=theme.ink, linewidth=1.4))


def label(
    axes: Axes,
    theme: Theme,
    text: str,
    at: ArrayLike,
    colour: str | None = None,
    offset: tuple[float, float] = (6, 0),
    **style: Any,
) -> None:
    """Text that starts `offset` points away from `at`, with a halo that parts it from lines."""
    look: dict[str, Any] = {
        "ha": ("center", "left", "right")[int(np.sign(offset[0]))],
        "va": ("center", "bottom", "top")[int(np.sign(offset[1]))],
        "path_effects": [patheffects.withStroke(linewidth=3.5, foreground=theme.background)],
        "zorder": 6,
    } | style
    axes.annotate(
        text, _xy(at), offset, textcoords="offset points", color=colour or theme.ink, **look
    )


def inked(theme: Theme) -> Colormap:
    """From paper to ink, for pictures of digits."""
    return LinearSegmentedColormap.from_list("inked", [theme.background, theme.ink])


def signed(theme: Theme) -> Colormap:
    """Negative, zero and positive. Give `vmin` and `vmax` the same size."""
    return LinearSegmentedColormap.from_list(
        "signed", [theme.residual, theme.background, theme.data]
    )


def _xy(point: ArrayLike) -> tuple[float, float]:
    x, y = np.asarray(point, dtype=float)
    return x, y
