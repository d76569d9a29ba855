"""Figures for chapter 13: linear discriminant analysis."""

import numpy as np
from matplotlib.figure import Figure

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import datasets, formatting
from pca_math.examples.lda import lda
from scenes.parts.palette import Theme

_BINS = np.linspace(-6, 6, 41)


def two_shadows(theme: Theme) -> list[Figure]:
    facts, pair = lda(), datasets.parallel_classes()
    X = pm.centre(pair.values)
    lines = [
        ("PCA: the widest shadow", facts.pair_pc1_angle, theme.pc1),
        ("LDA: the clearest shadow", facts.pair_angle, theme.e),
    ]
    figures = []
    for title, angle, colour in lines:
        figure = Figure(figsize=(3.8, 4.1))
        above, below = figure.subplots(2, height_ratios=(3, 1))
        above.set_title(title, color=colour)
        drawing.plane(above, theme, x=(-6, 6), y=(-4, 4), ticks=False)
        e = pm.direction(angle)
        drawing.line(above, e, colour, linewidth=2)
        drawing.classes(above, theme, X, pair.codes, markersize=4)
        for code, scores in enumerate(pm.by_class(X @ e[:, None], pair.codes)[1]):
            shade = theme.classes[code]
            below.hist(scores, _BINS, histtype="stepfilled", color=shade, alpha=0.6, linewidth=0)
        below.set(xlim=(-6, 6), ylim=(0, 24), yticks=[], xlabel="score along the line")
        below.spines["left"].set_visible(False)
        figures.append(figure)
    return figures


def ratio(theme: Theme) -> Figure:
    facts, pair = lda(), datasets.parallel_classes()
    angles, ticks = np.linspace(0, 180, 361), range(0, 181, 45)
    figure, axes = drawing.chart((6, 3.3), xlabel="angle of the line", ylabel="between ÷ within")
    axes.plot(angles, pm.fisher_ratio(pair.values, pair.codes, pm.direction(angles)), color=theme.e)
    axes.set(xlim=(0, 180), ylim=(-0.4, 9.5))
    axes.set_xticks(ticks, [f"{tick}°" for tick in ticks])
    marks = [
        ("PC1", facts.pair_pc1_angle, facts.pair_pc1_fisher, theme.pc1, (0, 8)),
        ("through the means", facts.pair_means_angle, facts.pair_means_fisher, theme.ink, (-9, 0)),
        ("LDA", facts.pair_angle, facts.pair_fisher, theme.e, (9, 0)),
    ]
    for name, angle, value, colour, offset in marks:
        drawing.cloud(axes, theme, [(angle, value)], color=colour, markersize=9, alpha=1)
        text = f"{name}: {formatting.significant(value, 1 if value < 1 else 3)}"
        drawing.label(axes, theme, text, (angle, value), colour, offset)
    return figure


def rounded(theme: Theme) -> Figure:
    points, pair = lda().pair_rounded, datasets.parallel_classes()
    means = np.array([pm.mean_of(group) for group in pm.by_class(points, pair.codes)[1]])
    figure, axes = drawing.chart((4.2, 3.8))
    drawing.plane(axes, theme, x=(-0.55, 0.55), y=(-0.5, 0.5), ticks=False)
    drawing.classes(axes, theme, points, pair.codes, markersize=4.5)
    drawing.line(axes, means[1] - means[0], theme.e, linewidth=2)
    drawing.cloud(axes, theme, means, color=theme.ink, marker="X", markersize=12, alpha=1, zorder=5)
    return figure


def wine(theme: Theme) -> list[Figure]:
    labels = datasets.wine_split()[0].codes
    views = [("PCA", "PC", datasets.wine_recipe().scores), ("LDA", "LD", lda().scores)]
    figures = []
    for title, prefix, scores in views:
        figure, axes = drawing.panel(title, xlabel=f"{prefix}1", ylabel=f"{prefix}2")
        drawing.classes(axes, theme, scores, labels, markersize=5)
        axes.locator_params(nbins=4, integer=True)
        figures.append(figure)
    return figures
