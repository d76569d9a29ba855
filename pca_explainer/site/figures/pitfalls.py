"""Chapter 12: where PCA misleads."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pca_explainer.site.figures import drawing
from pca_math import Array, datasets, direction
from pca_math.examples.pitfalls import pitfalls
from pca_math.formatting import degrees, percent
from pca_math.misses import landing_points
from scenes.parts.palette import Theme

Range = tuple[float, float]


def _bare_plane(theme: Theme, x: Range, y: Range, height: float) -> tuple[Figure, Axes]:
    figure, axes = drawing.chart((5.6, height))
    drawing.plane(axes, theme, x, y, ticks=False)
    return figure, axes


def _bare_panel(theme: Theme, title: str, x: Range, y: Range) -> tuple[Figure, Axes]:
    figure, axes = drawing.panel(title)
    drawing.plane(axes, theme, x, y, ticks=False)
    return figure, axes


def three_lines(theme: Theme) -> list[Figure]:
    points, angles = datasets.noisier_cloud().centred, pitfalls().angles
    reach = 1.08 * np.abs(points).max()
    view = (-reach, reach)
    titles = ("Vertical: $x_2$ on $x_1$", "Perpendicular: PC1", "Horizontal: $x_1$ on $x_2$")
    colours = (theme.classes[1], theme.pc1, theme.classes[6])
    misses = direction([90, angles[1] + 90, 0])
    together, all_three = _bare_panel(theme, "All three", view, view)
    drawing.cloud(all_three, theme, points, markersize=4, alpha=0.45)
    figures = []
    for title, colour, e, along in zip(titles, colours, direction(angles), misses, strict=True):
        figure, axes = _bare_panel(theme, title, view, view)
        axes.set_title(title, color=colour)
        drawing.segments(axes, points, landing_points(points, e, along), theme.residual)
        drawing.cloud(axes, theme, points, markersize=4)
        for shown in (axes, all_three):
            drawing.line(shown, e, colour, linewidth=2.2)
        figures.append(figure)
    return [*figures, together]


def uncentred(theme: Theme) -> Figure:
    facts, shifted = pitfalls(), datasets.shifted_cloud()
    figure, axes = _bare_plane(theme, (-4, 23), (-12, 6), 3.7)
    drawing.cloud(axes, theme, shifted.points)
    drawing.line(axes, direction(facts.true_angle), theme.pc1, shifted.mean, linewidth=2.2)
    drawing.line(axes, facts.uncentred_direction, theme.residual, linewidth=2.2)
    axes.plot(0, 0, "o", color=theme.ink)
    drawing.label(axes, theme, "origin", (0, 0), offset=(5, 5))
    at = 5 * facts.uncentred_direction
    drawing.label(axes, theme, "without\ncentring", at, theme.residual, (0, -10))
    at = shifted.mean + 6 * direction(facts.true_angle)
    drawing.label(axes, theme, "true PC1", at, theme.pc1, (14, 0))
    return figure


def outlier(theme: Theme) -> Figure:
    facts, clean, wild = pitfalls(), datasets.running_cloud(), datasets.cloud_with_outlier()
    figure, axes = _bare_plane(theme, (-7, 52), (-10, 18), 2.8)
    drawing.cloud(axes, theme, clean.points, markersize=3)
    drawing.cloud(axes, theme, [facts.outlier], color=theme.residual, markersize=8, alpha=1)
    drawing.label(axes, theme, "one wild point", facts.outlier, theme.residual, (-8, 0))
    for cloud, name, colour, reach, offset in (
        (clean, "PC1 without it", theme.pc1, 11, (8, 0)),
        (wild, "PC1 with it", theme.residual, 38, (0, -8)),
    ):
        e = cloud.pca.components[0]
        drawing.line(axes, e, colour, cloud.mean, linewidth=2)
        drawing.label(axes, theme, name, cloud.mean + reach * e, colour, offset)
    return figure


def ties(theme: Theme) -> Figure:
    figure = Figure(figsize=(5.6, 4.2))
    for seed, axes in enumerate(figure.subplots(2, 3).flat):
        angle = pitfalls().round_angles[seed]
        drawing.plane(axes, theme, (-3.7, 3.7), (-3.7, 3.7), ticks=False)
        drawing.cloud(axes, theme, datasets.round_sample(seed).centred, markersize=3.2)
        drawing.line(axes, direction(angle), theme.pc1, linewidth=2.2)
        axes.set_title(degrees(angle, 0), loc="center", color=theme.pc1)
    return figure


def narrow_classes(theme: Theme) -> list[Figure]:
    facts, table = pitfalls(), datasets.parallel_classes()
    cloud, left = _bare_panel(theme, "Two classes side by side", (-5.5, 5.5), (-4.8, 4.8))
    drawing.classes(left, theme, table.values, table.codes, markersize=4.5)
    shadows, right = drawing.panel("Their scores", xlim=(-6, 6), ylim=(-2, 2), yticks=[])
    right.spines["left"].set_visible(False)
    for j, (colour, reach, height) in enumerate(((theme.pc1, 5.4, 0.7), (theme.pc2, 3, -1.2))):
        tip = reach * facts.narrow_components[j]
        drawing.arrow(left, tip, colour)
        drawing.label(left, theme, f"PC{j + 1}", tip, colour, (0, 4))
        heights = height + np.linspace(-0.35, 0.35, 7)[np.arange(table.n) % 7]
        strip = np.column_stack([facts.narrow_scores[:, j], heights])
        drawing.classes(right, theme, strip, table.codes, markersize=4.5)
        title = f"PC{j + 1}: {percent(facts.narrow_ratios[j], 0)} of the variance"
        drawing.label(right, theme, title, (0, height + 0.5), colour, (0, 1))
    return [cloud, shadows]


def _along_the_curve(axes: Axes, theme: Theme, points: Array) -> None:
    for third, n in zip(np.array_split(points, 3), (0, 1, 3), strict=True):
        drawing.cloud(axes, theme, third, color=theme.classes[n], marker=drawing.MARKERS[n])


def curved(theme: Theme) -> list[Figure]:
    facts, points = pitfalls(), datasets.horseshoe().values
    shoe, left = _bare_panel(theme, "One curved quantity", (-1.5, 1.5), (-1.35, 1.15))
    _along_the_curve(left, theme, points)
    middle = points.mean(axis=0)
    drawing.line(left, facts.curved_direction, theme.pc1, middle, linewidth=2.2)
    drawing.label(left, theme, "PC1", middle, theme.pc1, (-12, -6))
    folded, right = drawing.panel(
        "PC1 folds it", xlabel="position along the curve", ylabel="score on PC1", xticks=[]
    )
    right.set(yticks=[-1, 0, 1])
    _along_the_curve(right, theme, np.column_stack([np.arange(len(points)), facts.curved_scores]))
    return [shoe, folded]
