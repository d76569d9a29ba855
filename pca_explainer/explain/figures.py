"""The figures of a user's table, in the course's style."""

import re
from collections.abc import Callable

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator

from pca_explainer.explain import lettering
from pca_explainer.explain.analysis import Analysis
from pca_explainer.site.figures import drawing, style
from pca_math import Array, length
from pca_math.formatting import percent
from scenes.parts.palette import THEMES, Theme

MOST_BARS = 20
MOST_ARROWS = 10
_SMALL = 12.5
Drawing = tuple[bytes, float, float]


def draw_all(analysis: Analysis) -> dict[str, dict[str, list[Drawing]]]:
    """For each figure and theme, its panels: an SVG, and its width and height in points."""
    makers: list[Callable[[Analysis, Theme], list[Figure]]] = [variance, scores, biplot]
    names = [analysis.reading.names[at] for at in analysis.leading]
    names += [*analysis.recipe.train.classes, *_outermost(analysis).values()]
    drawn: dict[str, dict[str, list[Drawing]]] = {}
    for theme in THEMES.values():
        with style.styled(theme), mpl.rc_context(lettering.settings_for(names)):
            for make in makers if analysis.real_components > 1 else makers[:2]:
                drawn.setdefault(make.__name__, {})[theme.name] = [
                    style.to_svg(figure, trim=False) for figure in make(analysis, theme)
                ]
    return drawn


def variance(analysis: Analysis, theme: Theme) -> list[Figure]:
    """The scree plot and the cumulative curve."""
    pca = analysis.pca
    bars = pca.ratios[:MOST_BARS]
    scree, left = drawing.panel("Share of each component", xlabel="component")
    colours = [theme.pc1, theme.pc2, *[theme.muted] * len(bars)][: len(bars)]
    left.bar(np.arange(1, len(bars) + 1), bars, color=colours, width=0.7)

    held = pca.cumulative[: max(MOST_BARS, int(1.2 * pca.components_for(0.95)))]
    curve, right = drawing.panel("Share of the first k", xlabel="k", ylim=(0, 1.04))
    marker = "o" if len(held) <= MOST_BARS else ""
    right.plot(np.arange(1, len(held) + 1), held, color=theme.data, marker=marker, markersize=5)
    for share, dashes in ((0.9, "--"), (0.95, ":")):
        k = pca.components_for(share)
        look: dict = {"color": theme.ink, "linestyle": dashes, "linewidth": 1.1}
        right.plot([0.5, k, k], [share, share, 0], label=f"{percent(share, 0)}: k = {k:,}", **look)
    right.legend(loc="lower right", frameon=True, facecolor=theme.background, edgecolor=theme.grid)
    for axes, size in ((left, len(bars)), (right, len(held))):
        axes.set_xlim(0.4, size + 0.6)
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
        axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
    left.locator_params(axis="y", nbins=5, steps=[1, 2, 5, 10])
    return [scree, curve]


def scores(analysis: Analysis, theme: Theme) -> list[Figure]:
    """The rows on the first two components, at equal scales."""
    points = _points(analysis)
    low, high = points.min(axis=0), points.max(axis=0)
    room = 0.09 * (high - low).max()
    span = high - low + 2 * room
    span = np.maximum(span, [0.9 * span[1], 0.3 * span[0]])
    x, y = (
        (middle - side / 2, middle + side / 2)
        for middle, side in zip((low + high) / 2, span, strict=True)
    )
    groups = [lettering.shortened(name, 46) for name in analysis.recipe.train.classes]
    abreast = max(1, min(5, 54 // (max(map(lettering.width, groups), default=0) + 3)))
    legend_height = 0.3 * np.ceil(len(groups) / abreast)
    figure, axes = drawing.chart((6.4, min(5.5 * span[1] / span[0], 5) + 0.8 + legend_height))
    drawing.plane(axes, theme, x, y)
    _name_axes(axes, analysis, theme)
    handles = _scatter(axes, analysis, theme, points)
    if groups:
        order = sorted(range(len(groups)), key=lambda at: _naturally(groups[at]))
        figure.legend(
            [handles[at] for at in order],
            [groups[at] for at in order],
            loc="outside lower center",
            ncols=abreast,
            handletextpad=0,
            columnspacing=0.8,
            markerscale=7 / handles[0].get_markersize(),
        )
    placed: list[Array] = []
    for row, row_name in _outermost(analysis).items():
        point = points[np.searchsorted(analysis.drawn, row)]
        if all((abs(point - other) > [0.3 * span[0], 0.05 * span[0]]).any() for other in placed):
            placed.append(point)
            name = lettering.shortened(row_name, 18)
            inwards = -1 if point[0] > np.mean(x) else 1
            offset = (inwards * 0.01, 5 if point[1] > np.mean(y) else -7)
            axes.plot(*point, "o", color=theme.ink, fillstyle="none", markersize=9)
            drawing.label(axes, theme, name, point, None, offset, fontsize=_SMALL)
    return [figure]


def biplot(analysis: Analysis, theme: Theme) -> list[Figure]:
    """Loadings as arrows over the scores, with their names in the margins."""
    points = _points(analysis) / np.sqrt(analysis.pca.eigenvalues[:2])
    points /= abs(points).max()
    columns = analysis.leading[:MOST_ARROWS]
    tips = analysis.recipe.loadings[columns]
    tips = 0.8 * tips / length(tips).max()
    names = [lettering.two_lines(analysis.reading.names[at], 16) for at in columns]
    sides = [np.flatnonzero(tips[:, 0] < 0), np.flatnonzero(tips[:, 0] >= 0)]
    margins = [_inches([names[at] for at in side]) for side in sides]
    everything = np.vstack([points, tips, [[0, 0]]])
    low, high = everything.min(axis=0) - 0.06, everything.max(axis=0) + 0.06
    inch = max((high[0] - low[0]) / (5.9 - sum(margins)), (high[1] - low[1]) / 4.8)
    gap = inch * (0.5 if any("\n" in name for name in names) else 0.23)
    extra = max(0, gap * max(map(len, sides)) - (high[1] - low[1])) / 2
    bottom, top = low[1] - extra, high[1] + extra

    figure, axes = drawing.chart((6.4, (top - bottom) / inch + 0.5))
    x = (low[0] - margins[0] * inch, high[0] + margins[1] * inch)
    drawing.plane(axes, theme, x, (bottom, top), ticks=False)
    for line in axes.lines:
        line.set_visible(False)
    drawing.segments(axes, np.diag(low), np.diag(high), theme.grid)
    _name_axes(axes, analysis, theme)
    _scatter(axes, analysis, theme, points, alpha=0.45)
    for sign, edge, side in zip((-1, 1), (low[0], high[0]), sides, strict=True):
        side = side[np.argsort(tips[side, 1])]
        for at, level in zip(side, _spaced(tips[side, 1], gap, bottom, top), strict=True):
            drawing.arrow(axes, tips[at], theme.ink, linewidth=1.6, mutation_scale=13)
            anchor = (edge, level)
            drawing.segments(axes, [tips[at]], [anchor], theme.muted, linestyle=":", zorder=3)
            look = {"fontsize": _SMALL, "linespacing": 0.8}
            drawing.label(axes, theme, names[at], anchor, None, (sign * 3, 0), **look)
    return [figure]


def _inches(names: list[str]) -> float:
    """The margin that the widest of these names needs."""
    font = FontProperties(size=_SMALL)
    lines = [line for name in names for line in name.split("\n")]
    widths = [text_to_path.get_text_width_height_descent(line, font, False)[0] for line in lines]
    return (max(widths, default=0) + 6) / 72


def _spaced(levels: Array, gap: float, bottom: float, top: float) -> Array:
    """Ascending heights, moved as little as possible to lie `gap` apart inside the frame."""
    from scipy.optimize import isotonic_regression

    if not len(levels):
        return levels
    steps = gap * np.arange(len(levels))
    lowest = isotonic_regression(levels - steps).x
    return lowest.clip(bottom + gap / 2, top - gap / 2 - steps[-1]) + steps


def _points(analysis: Analysis) -> Array:
    points = np.zeros((len(analysis.drawn), 2))
    size = min(2, analysis.real_components)
    points[:, :size] = analysis.recipe.scores[analysis.drawn, :size]
    return points


def _outermost(analysis: Analysis) -> dict[int, str]:
    """The few drawn rows that stand out most, and their names, if rows have names."""
    column, names = analysis.reading.row_names, analysis.row_names
    if column is None or column.texts is None or names is None:
        return {}
    points = _points(analysis)
    compass = np.array([[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]])
    return {row: names[row] for row in analysis.drawn[(points @ compass.T).argmax(axis=0)].tolist()}


def _scatter(axes: Axes, analysis: Analysis, theme: Theme, points: Array, **look: float) -> list:
    table = analysis.recipe.train
    codes = table.codes[analysis.drawn]
    look["markersize"] = 6.5 if len(points) < 100 else 5.5 if len(points) < 500 else 3.2
    before = len(axes.lines)
    for code in range(max(1, len(table.classes))):
        colour = theme.classes[code] if table.classes else theme.data
        members = points[codes == code]
        drawing.cloud(axes, theme, members, color=colour, marker=drawing.MARKERS[code], **look)
    return axes.lines[before:]


def _name_axes(axes: Axes, analysis: Analysis, theme: Theme) -> None:
    ratios = analysis.pca.ratios
    axes.set_xlabel(f"PC1 ({percent(ratios[0])})", color=theme.pc1)
    if analysis.real_components > 1:
        axes.set_ylabel(f"PC2 ({percent(ratios[1])})", color=theme.pc2)
    else:
        axes.set_yticks([])


def _naturally(text: str) -> list[str]:
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"([0-9]+)", text)]
