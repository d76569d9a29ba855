"""Figures for chapter 3: the widest shadow is also the closest line."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Polygon

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import datasets, formatting
from pca_math.examples.shadow import shadow
from scenes.parts.palette import Theme


def two_lines(theme: Theme) -> list[Figure]:
    facts, X = shadow(), datasets.running_cloud().centred
    figures = []
    for angle, kept in [(facts.angles[0], facts.kept_at[0]), (facts.best_angle, facts.kept)]:
        title = f"At {formatting.degrees(angle, 0)}: variance {formatting.number(kept)}"
        figure, axes = drawing.panel(title)
        drawing.plane(axes, theme, x=(-8.2, 8.2), y=(-8.2, 8.2), ticks=False)
        e = pm.direction(angle)
        feet = pm.feet_on(X, e)
        drawing.line(axes, e, theme.e, linewidth=1)
        drawing.segments(axes, X, feet, theme.residual, linewidth=0.7, alpha=0.8)
        drawing.cloud(axes, theme, X, markersize=3.5)
        drawing.cloud(axes, theme, feet, color=theme.e, markersize=3.5)
        figures.append(figure)
    return figures


def triangle(theme: Theme) -> Figure:
    origin, point, e = np.zeros(2), np.array([3.2, 2.9]), pm.direction(12)
    foot = pm.feet_on([point], e)[0]
    figure, axes = drawing.chart((4.8, 3), xlim=(-0.8, 5.6), ylim=(-0.6, 3.3), aspect="equal")
    axes.set_axis_off()
    drawing.line(axes, e, theme.muted, linewidth=1)
    back, up = -0.25 * e, 0.25 * pm.unit(point - foot)
    square = [foot + back, foot + back + up, foot + up]
    axes.add_patch(Polygon(square, closed=False, fill=False, edgecolor=theme.muted))
    sides = [
        (origin, point, theme.data, r"length $\|x_i\|$", (-6, 6)),
        (origin, foot, theme.e, r"score $x_i \cdot e$", (1, -6)),
        (foot, point, theme.residual, r"residual $r_i$", (8, 0)),
    ]
    for start, end, colour, name, offset in sides:
        drawing.segments(axes, [start], [end], colour, linewidth=3, zorder=2)
        drawing.label(axes, theme, name, (start + end) / 2, colour, offset)
    for spot, colour in [(origin, theme.ink), (point, theme.data), (foot, theme.e)]:
        drawing.cloud(axes, theme, [spot], color=colour, markersize=9, alpha=1)
    drawing.label(axes, theme, "mean", origin, offset=(0, -9))
    drawing.label(axes, theme, "$x_i$", point, theme.data, (9, 0))
    drawing.label(axes, theme, "foot", foot, theme.e, (4, -7))
    return figure


def budget(theme: Theme) -> Figure:
    facts, X = shadow(), datasets.running_cloud().centred
    angles = np.linspace(0, 180, 91)
    kept = pm.projected_variance(X, pm.direction(angles))
    lost = pm.mean_squared_residual(X, pm.direction(angles))
    figure, axes = drawing.chart((6, 3.6), xlabel="angle of the line", xlim=(0, 180), ylim=(0, 19))
    axes.stackplot(angles, kept, lost, colors=[theme.e, theme.residual], alpha=0.25, linewidth=0)
    axes.plot(angles, kept, color=theme.e)
    axes.plot(angles, kept + lost, color=theme.ink, linewidth=1.4)
    axes.vlines(facts.best_angle, 0, facts.kept, theme.pc1, linestyle="--", linewidth=1.4)
    ticks = range(0, 181, 45)
    axes.set(yticks=range(0, 16, 5))
    axes.set_xticks(ticks, [f"{tick}°" for tick in ticks])
    drawing.label(axes, theme, "kept\nvariance", (90, 6), theme.e, (0, 0), path_effects=[])
    drawing.label(
        axes, theme, "mean squared\nresidual", (148, 12), theme.residual, (0, 0), path_effects=[]
    )
    drawing.label(axes, theme, "PC1", (facts.best_angle, 2), theme.pc1, (-6, 0), path_effects=[])
    total = f"total {formatting.number(facts.total)}"
    drawing.label(axes, theme, total, (148, facts.total), offset=(0, 4))
    return figure
