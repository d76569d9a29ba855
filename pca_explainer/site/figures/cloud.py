"""Chapter 4: centring, and covariance as the mean of signed rectangles."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import datasets
from pca_math.arrays import Array
from pca_math.examples import EXAMPLES
from pca_math.formatting import number, vector
from scenes.parts.palette import NEGATIVE, POSITIVE, Theme

COLUMNS = {"xlabel": "$x_1$", "ylabel": "$x_2$"}


def centring(theme: Theme) -> list[Figure]:
    """The cloud as recorded, and slid to the origin."""
    cloud = datasets.running_cloud()
    figures = []
    for title, points in (("As recorded", cloud.points), ("Centred", cloud.centred)):
        figure, axes = drawing.panel(title, **COLUMNS)
        drawing.plane(axes, theme, x=(-7, 15), y=(-7.5, 14.5))
        drawing.cloud(axes, theme, points, markersize=3.5)
        mean = pm.mean_of(points)
        axes.plot(*mean, "P", color=theme.ink, markersize=11, markeredgecolor=theme.background)
        drawing.label(axes, theme, f"mean\n{vector(mean, 1)}", mean, offset=(14, -3))
        figures.append(figure)
    return figures


def rectangles(theme: Theme) -> Figure:
    """The signed rectangles of the five points done by hand."""
    facts = EXAMPLES["cloud"]()
    figure, axes = drawing.chart((4.6, 4.4), xlabel="centred $x_1$", ylabel="centred $x_2$")
    drawing.plane(axes, theme, x=(-3.4, 3.4), y=(-3.4, 3.4))
    axes.set(xticks=range(-3, 4), yticks=range(-3, 4))
    _rectangles(axes, theme, facts.hand_centred, fill=0.2, edge=1)
    drawing.cloud(axes, theme, facts.hand_centred, color=theme.ink, markersize=8, alpha=1)
    for point, area in zip(facts.hand_centred, facts.hand_products, strict=True):
        if area:
            text = "+" * int(area > 0) + number(area, 0)
            axes.annotate(text, tuple(point / 2), ha="center", va="center", fontsize=17)
    return figure


def tilts(theme: Theme) -> list[Figure]:
    """Rectangles of a rising cloud, a falling one, and two with no covariance."""
    cloud = datasets.running_cloud()
    across = np.linspace(-5, 5, 31)
    shapes = {
        "Rising: positive": cloud.centred,
        "Falling: negative": cloud.centred * (-1, 1),
        "No tilt: zero": cloud.pca.transform(cloud.points) * (0.8, 5),
        "A curve: also zero": pm.centre(np.column_stack([across, across**2 / 2.3])),
    }
    figures = []
    for title, points in shapes.items():
        figure, axes = drawing.chart((3.8, 3.0), title=title)
        drawing.plane(axes, theme, x=(-11, 11), y=(-8.2, 8.2), ticks=False)
        _rectangles(axes, theme, points, fill=0.035, edge=0.3)
        drawing.cloud(axes, theme, points, color=theme.ink, markersize=3)
        for x, y in ((1, 1), (-1, -1), (1, -1), (-1, 1)):
            sign, colour = ("+", POSITIVE) if x == y else ("−", NEGATIVE)
            drawing.label(
                axes, theme, sign, (9 * x, 6.5 * y), theme.classes[colour], (0, 0), fontsize=22
            )
        figures.append(figure)
    return figures


def components(theme: Theme) -> Figure:
    """The lines of the two eigenvectors, over the cloud."""
    cloud = datasets.running_cloud()
    figure, axes = drawing.chart((5.2, 4.4), **COLUMNS)
    drawing.plane(axes, theme, x=(-10, 10), y=(-8.5, 8.5))
    drawing.cloud(axes, theme, cloud.centred)
    first, second = cloud.pca.components
    drawing.line(axes, first, theme.pc1)
    drawing.line(axes, second, theme.pc2)
    drawing.label(axes, theme, "line of $e_1$", 7 * first, theme.pc1, (16, 0))
    drawing.label(axes, theme, "line of $e_2$", 7.5 * second, theme.pc2, (0, -20))
    return figure


def _rectangles(axes: Axes, theme: Theme, points: Array, fill: float, edge: float) -> None:
    colours = [theme.classes[POSITIVE if x * y > 0 else NEGATIVE] for x, y in points]
    corners = [[(0, 0), (x, 0), (x, y), (0, y)] for x, y in points]
    faces, edges = to_rgba_array(colours, fill), to_rgba_array(colours, edge)
    axes.add_collection(
        PolyCollection(corners, facecolors=faces, edgecolors=edges, linewidths=edge)
    )
