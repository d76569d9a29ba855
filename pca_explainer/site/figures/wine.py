"""Chapter 10: the recipe, on the wine."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from pca_explainer.site.figures import drawing
from pca_math import Array, datasets
from pca_math.examples.wine import wine
from pca_math.formatting import percent
from scenes.parts.palette import Theme

# Where each name sits beside its arrow, in points. The rest of the arrows go unnamed.
NAMED_ARROWS = {
    "alcohol": (4, 3),
    "colour intensity": (-3, 3),
    "proline": (3, 3),
    "flavanoids": (0, -7),
    "malic acid": (-2, 4),
    "hue": (-3, -5),
    "ash": (0, 3),
}


def correlation(theme: Theme) -> Figure:
    facts = wine()
    figure, axes = drawing.chart((6.2, 4.2))
    image = axes.imshow(facts.correlation, drawing.signed(theme), vmin=-1, vmax=1)
    numbers = [str(j + 1) for j in range(facts.d)]
    axes.set_yticks(range(facts.d), [f"{name}  {j}" for j, name in enumerate(facts.names, 1)])
    axes.set_xticks(range(0, facts.d, 2), numbers[::2])
    axes.tick_params(length=0, labelcolor=theme.ink)
    axes.spines[:].set_visible(False)
    figure.colorbar(image, ticks=[-1, 0, 1], shrink=0.6).outline.set(visible=False)
    return figure


def scree(theme: Theme) -> Figure:
    facts = wine()
    ks = np.arange(1, facts.d + 1)
    figure, axes = drawing.chart(
        (5.5, 3.4), xlabel="component", ylabel="share of the variance", xticks=ks
    )
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    colours = [theme.pc1, theme.pc2, *[theme.muted] * (facts.d - 2)]
    axes.bar(ks, facts.ratios, color=colours, linewidth=0)
    axes.axhline(0.6, color=theme.sigma_e, linewidth=1.1, linestyle="--")
    axes.plot(ks, facts.cumulative, "o-", color=theme.data, markersize=5)
    two = f"two hold {percent(facts.two_share, 2)}"
    drawing.label(axes, theme, two, (2, facts.two_share), offset=(7, -1))
    drawing.label(axes, theme, "target", (facts.d, 0.6), theme.sigma_e, (-1, 4))
    drawing.label(axes, theme, "running total", (facts.d, 0.86), theme.data, (-1, 0))
    return figure


def _score_panel(theme: Theme, title: str, scores: Array, codes: Array) -> tuple[Figure, Axes]:
    figure, axes = drawing.panel(title, xlabel="score on PC1", ylabel="score on PC2")
    drawing.classes(axes, theme, scores, codes)
    return figure, axes


def scores(theme: Theme) -> list[Figure]:
    facts, (train, test) = wine(), datasets.wine_split()
    known, left = _score_panel(theme, f"{train.n} training wines", facts.scores, train.codes)
    new, right = _score_panel(theme, f"{test.n} test wines", facts.test_scores, test.codes)
    for axes in (left, right):
        drawing.plane(axes, theme, x=(-4.8, 4.8), y=(-4.4, 4.4))
    left.plot(*facts.first_scores, "o", markersize=13, color=theme.ink, fillstyle="none")
    places = ((3, 3.9), (0, -3.9), (-3, 3.9))
    for name, at, colour in zip(train.classes, places, theme.classes, strict=False):
        drawing.label(left, theme, f"cultivar {name}", at, colour, (0, 0))
    return [known, new]


def biplot(theme: Theme) -> Figure:
    facts, (train, _) = wine(), datasets.wine_split()
    figure, axes = drawing.chart((5.6, 5.0))
    drawing.plane(axes, theme, x=(-4.8, 5.4), y=(-4.2, 4.8), ticks=False)
    drawing.classes(axes, theme, facts.scores, train.codes, alpha=0.55)
    drawing.label(axes, theme, "PC1", (5.4, 0), theme.pc1, (-1, 4))
    drawing.label(axes, theme, "PC2", (0, 4.8), theme.pc2, (4, -1))
    magnification = 4.4
    for name, tip in zip(facts.names, magnification * facts.loadings, strict=True):
        named = name in NAMED_ARROWS
        colour = theme.ink if named else theme.muted
        drawing.arrow(axes, tip, colour, linewidth=1.6 if named else 0.7, mutation_scale=11)
        if named:
            drawing.label(axes, theme, name, tip, offset=NAMED_ARROWS[name])
    return figure


def scaling(theme: Theme) -> list[Figure]:
    facts, (train, _) = wine(), datasets.wine_split()
    spreads, left = drawing.panel("Standard deviations")
    left.barh(facts.names, facts.scale, color=theme.data, linewidth=0)
    left.set(ylim=(facts.d - 0.4, -0.6))
    left.tick_params(axis="y", length=0, labelsize=11.5)
    unscaled, right = _score_panel(theme, "Unscaled scores", facts.unscaled_scores, train.codes)
    drawing.plane(right, theme, x=(-600, 1000), y=(-700, 700))
    return [spreads, unscaled]
