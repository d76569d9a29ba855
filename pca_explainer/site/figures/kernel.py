"""Figures for chapter 14: kernel PCA."""

import numpy as np
from matplotlib.figure import Figure

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import Table, datasets, formatting
from pca_math.examples.kernel import kernel
from scenes.parts.palette import Theme

_EVERY = 5  # of the Gram matrix's rows and columns, one in this many is drawn


def lifted(theme: Theme) -> list[Figure]:
    facts, rings = kernel(), datasets.circles()
    flat, axes = drawing.panel("From above", xlabel="$x_1$", ylabel="$x_2$")
    drawing.plane(axes, theme, x=(-1.25, 1.25), y=(-1.25, 1.25))
    drawing.classes(axes, theme, rings.values, rings.codes, markersize=3.5)
    side, axes = drawing.panel("Lifted, from the side", xlabel="$x_1$", ylabel="$x_1^2 + x_2^2$")
    drawing.plane(axes, theme, x=(-1.25, 1.25), y=(-0.6, 1.9))
    drawing.classes(axes, theme, pm.lift(rings.values)[:, ::2], rings.codes, markersize=3.5)
    axes.axhline(facts.plane_height, color=theme.ink, linewidth=1.8)
    drawing.label(axes, theme, "a plane", (0.85, facts.plane_height), offset=(0, -4))
    return [flat, side]


def gram(theme: Theme) -> list[Figure]:
    rings = datasets.circles()
    shown = np.lexsort((pm.angle_of(rings.values), rings.codes))[::_EVERY]
    K = pm.rbf_kernel(rings.values, rings.values, kernel().circles_gamma)
    middles, names = [len(shown) / 4, 3 * len(shown) / 4], ["outer", "inner"]
    figures = []
    for title, matrix in {"Similarities": K, "Centred": pm.centre_gram(K)}.items():
        figure, axes = drawing.panel(title)
        axes.imshow(matrix[np.ix_(shown, shown)], cmap=drawing.signed(theme), vmin=-1, vmax=1)
        axes.set_xticks(middles, names)
        axes.set_yticks(middles, names, rotation=90, va="center")
        axes.tick_params(length=0)
        axes.spines[:].set_visible(True)
        figures.append(figure)
    return figures


def ring_scores(theme: Theme) -> Figure:
    facts = kernel()
    trials = {
        None: facts.circles_linear_accuracy,
        facts.failing_gamma: facts.failing_accuracies[1],
        facts.circles_gamma: facts.circles_accuracy,
        facts.large_gamma: facts.large_accuracy,
    }
    return _strips(theme, datasets.circles(), trials, (6, 4.2))


def moons(theme: Theme) -> list[Figure]:
    facts, table = kernel(), datasets.moons()
    figure, axes = drawing.panel(f"First score, γ = {facts.moons_gamma:g}", aspect="equal")
    x, y = np.meshgrid(np.linspace(-1.5, 2.5, 100), np.linspace(-1.25, 1.75, 75))
    found = pm.fit_kernel_pca(table.values, facts.moons_gamma, k=1)
    field = found.transform(np.column_stack([x.ravel(), y.ravel()])).reshape(x.shape)
    for code, scores in enumerate(pm.by_class(found.scores, table.codes)[1]):
        for level in (0.02, 0.1, 0.2, 0.3):
            toward = field * np.sign(scores.mean())
            axes.contourf(x, y, toward, [level, 1], colors=[theme.classes[code]], alpha=0.12)
    drawing.classes(axes, theme, table.values, table.codes, markersize=3.5)
    star = {"color": theme.ink, "marker": "*", "markersize": 14, "alpha": 1}
    drawing.cloud(axes, theme, [facts.new_point], **star)
    axes.set_axis_off()
    trials = {
        None: facts.moons_linear_accuracy,
        facts.failing_gamma: facts.failing_accuracies[0],
        facts.moons_gamma: facts.moons_accuracy,
    }
    strips = _strips(theme, table, trials, (3.8, 3.6))
    drawing.cloud(strips.axes[-1], theme, [(facts.new_scores[0], 0.5)], **star)
    return [figure, strips]


def _strips(
    theme: Theme, table: Table, trials: dict[float | None, float], size: tuple[float, float]
) -> Figure:
    """The first scores under each γ (None for ordinary PCA), with a line for each class."""
    figure = Figure(figsize=size)
    for axes, (gamma, accuracy) in zip(figure.subplots(len(trials)), trials.items(), strict=True):
        if gamma is None:
            name, scores = "Ordinary PCA", pm.fit(table.values).transform(table.values, 1)
        else:
            name, scores = f"γ = {gamma:g}", pm.fit_kernel_pca(table.values, gamma, k=1).scores
        spots = np.column_stack([scores, 1 - table.codes])
        drawing.classes(axes, theme, spots, table.codes, markersize=5, alpha=0.5)
        axes.set(title=name, ylim=(-0.7, 1.6), xticks=[], yticks=[])
        axes.set_title(formatting.percent(accuracy, 0), loc="right")
        axes.spines["left"].set_visible(False)
    axes.set_xlabel("first score")
    return figure
