"""Figures for chapter 2: ways out of too many dimensions."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Ellipse

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import datasets
from pca_math.examples.ways_out import ways_out
from scenes.parts.palette import Theme

_LOW, _HIGH = -1.3, 6.4  # room for the bell curves, below and to the left of the points


def independence(theme: Theme) -> Figure:
    facts = ways_out()
    figure, axes = _nine_points(theme)
    along = np.linspace(_LOW + 0.9, _HIGH, 120)
    for code, (mean, spread) in enumerate(zip(facts.class_means, facts.class_spreads, strict=True)):
        colour = theme.classes[code]
        for size in (2, 4):
            axes.add_patch(Ellipse(mean, *size * spread, color=colour, alpha=0.13, linewidth=0))
        bells = _LOW + 0.45 * np.exp(-(((along[:, None] - mean) / spread) ** 2) / 2) / spread
        axes.plot(along, bells[:, 0], bells[:, 1], along, color=colour, linewidth=1.6)
    return figure


def smoothness(theme: Theme) -> Figure:
    facts = ways_out()
    figure, axes = _nine_points(theme)
    x, y = np.meshgrid(*[np.linspace(_LOW, _HIGH, 90)] * 2)
    distances = pm.squared_distances(np.column_stack([x.ravel(), y.ravel()]), facts.points)
    for code in np.unique(facts.labels):
        own = facts.labels == code
        lead = distances[:, ~own].min(axis=1) - distances[:, own].min(axis=1)
        colours = [theme.classes[code]]
        axes.contourf(x, y, lead.reshape(x.shape), [0, lead.max()], colors=colours, alpha=0.18)
    return figure


def weights(theme: Theme) -> Figure:
    facts = ways_out()
    figure = Figure(figsize=(6.2, 4.7))
    columns = figure.subplots(1, 4, sharey=True)
    rows = [*np.eye(facts.d)[facts.selected], *facts.weights]
    titles = ["selected", "selected", "PC1", "PC2"]
    colours = [theme.data, theme.data, theme.pc1, theme.pc2]
    for axes, row, title, colour in zip(columns, rows, titles, colours, strict=True):
        axes.barh(datasets.wine().names, row, color=colour, linewidth=0)
        axes.axvline(0, color=theme.muted, linewidth=0.8)
        axes.set(xlim=(-0.6, 1.1), xticks=[0, 1], ylim=(facts.d - 0.4, -0.6))
        axes.set_title(title, color=colour, loc="center")
        axes.spines["left"].set_visible(False)
        axes.tick_params(axis="y", length=0, labelcolor=theme.ink)
    figure.supxlabel("weight", fontsize=14, x=0.66)
    return figure


def two_numbers(theme: Theme) -> list[Figure]:
    facts, train = ways_out(), datasets.wine_split()[0]
    views = [
        ("Selected", facts.selected_values, facts.selected_names),
        ("Extracted", facts.extracted_values, ("PC1", "PC2")),
    ]
    figures = []
    for title, values, (across, up) in views:
        figure, axes = drawing.panel(title, xlabel=across, ylabel=up)
        drawing.classes(axes, theme, values, train.codes, markersize=5)
        axes.locator_params(nbins=4, integer=True)
        figures.append(figure)
    return figures


def _nine_points(theme: Theme) -> tuple[Figure, Axes]:
    facts = ways_out()
    figure, axes = drawing.chart((3.9, 3.9), xlabel="$x_1$", ylabel="$x_2$", aspect="equal")
    axes.set(xlim=(_LOW, _HIGH), ylim=(_LOW, _HIGH), xticks=[], yticks=[])
    drawing.classes(axes, theme, facts.points, facts.labels, markersize=8, alpha=1)
    drawing.cloud(axes, theme, [facts.query], color=theme.ink, marker="*", markersize=14, alpha=1)
    for code, name in enumerate(datasets.nine_points().classes):
        at = facts.points[3 * code + 1]
        drawing.label(axes, theme, name, at, theme.classes[code], (8, 3), path_effects=[])
    return figure, axes
