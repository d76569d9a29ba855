"""Figures for chapter 1: too many dimensions."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import datasets
from pca_math.arrays import Array
from pca_math.examples.dimensions import dimensions
from scenes.parts.palette import Theme

_GAP = 3  # pixels between neighbouring images
_TWO_ONES = (1, 11)


def heights(theme: Theme) -> Figure:
    facts = dimensions()
    figure, axes = drawing.chart((5.6, 3.6), xlabel="height, in inches", ylabel="urefu")
    axes.locator_params(nbins=5, steps=[1, 5, 10])
    middle = pm.mean_of(facts.heights)
    drawing.line(axes, (1, facts.slope), theme.muted, middle, linewidth=1)
    drawing.cloud(axes, theme, facts.heights, markersize=6.5)
    corner = middle + np.array([5, 0])
    top = corner + np.array([0, 5 * facts.slope])
    drawing.segments(axes, [middle, corner], [corner, top], theme.ink, linewidth=1.3)
    drawing.label(axes, theme, "5 inches", (middle + corner) / 2, offset=(0, -6))
    drawing.label(axes, theme, f"5 × {facts.slope:.2f}", (corner + top) / 2)
    return figure


def digits_and_static(theme: Theme) -> list[Figure]:
    figures = []
    pictures = {
        "Written by hand": datasets.mnist().values / 255,
        "Picked at random": datasets.random_bitmaps(),
    }
    for title, images in pictures.items():
        figure, axes = drawing.chart((3.8, 3.1), title=title)
        _tile(axes, theme, images[:12], across=4)
        figures.append(figure)
    return figures


def halfway(theme: Theme) -> Figure:
    ends = datasets.mnist().values[list(_TWO_ONES)] / 255
    figure, axes = drawing.chart((5.2, 2.1))
    _tile(axes, theme, np.array([ends[0], pm.mean_of(ends), ends[1]]), across=3)
    side = dimensions().side
    for n, name in enumerate(["slanted", "halfway", "upright"]):
        drawing.label(axes, theme, name, (n * (side + _GAP) + side / 2, side), offset=(0, -3))
    axes.set_ylim(side + 5, -1)
    return figure


def cells(theme: Theme) -> Figure:
    facts = dimensions()
    figure, axes = drawing.chart((6.4, 4.3), xlim=(0.6, 14), ylim=(-0.3, 8.2), aspect="equal")
    axes.set_axis_off()
    points, bins = facts.points, facts.bins
    # A little vertical scatter keeps the points of the single column from hiding one another.
    _grid(axes, theme, points[:, :2], (3.5, 7.4), (3, 0.7), rows=1)
    _grid(axes, theme, points[:, :2], (3.5, 3.95), (3, 3), rows=bins)
    for layer in range(bins):
        inside = np.floor(points[:, 2] * bins) == layer
        _grid(axes, theme, points[inside, :2], (3.5 * layer + 3.5, 0.5), (3, 3), rows=bins)
        name = ("bottom", "middle", "top")[layer]
        drawing.label(axes, theme, f"{name} layer", (3.5 * layer + 5, 0.5), theme.muted, (0, -4))
    for d, name in enumerate(["1 column", "2 columns", "3 columns"]):
        text = f"{name},\n{facts.cells[d]} cells"
        drawing.label(axes, theme, text, (3.5, (7.75, 5.45, 2)[d]), offset=(-10, 0))
    return figure


def _grid(
    axes: Axes,
    theme: Theme,
    points: Array,
    corner: tuple[float, float],
    size: tuple[float, float],
    rows: int,
) -> None:
    xs = corner[0] + np.linspace(0, size[0], dimensions().bins + 1)
    ys = corner[1] + np.linspace(0, size[1], rows + 1)
    axes.vlines(xs, ys[0], ys[-1], theme.muted, linewidth=0.9)
    axes.hlines(ys, xs[0], xs[-1], theme.muted, linewidth=0.9)
    drawing.cloud(axes, theme, corner + points * size, markersize=4)


def _tile(axes: Axes, theme: Theme, images: Array, across: int) -> None:
    side = dimensions().side
    framed = np.pad(
        images.reshape(-1, side, side), ((0, 0), (0, _GAP), (0, _GAP)), constant_values=np.nan
    )
    sheet = np.vstack([np.hstack(list(row)) for row in np.split(framed, len(images) // across)])
    axes.imshow(sheet[:-_GAP, :-_GAP], cmap=drawing.inked(theme), vmin=-0.07, vmax=1)
    axes.set_axis_off()
