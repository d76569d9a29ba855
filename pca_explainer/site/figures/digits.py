"""Chapter 9: how many components the handwritten digits need."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from pca_explainer.site.figures import drawing
from pca_math import Array, datasets
from pca_math.examples.digits import digits
from pca_math.formatting import percent
from scenes.parts.palette import Theme

FULL_INK = 16


def two_components(theme: Theme) -> Figure:
    scores, codes = digits().scores, datasets.digits().codes
    figure, axes = drawing.chart((5.4, 5.0), xlabel="score on PC1", ylabel="score on PC2")
    drawing.plane(axes, theme, x=(-33, 33), y=(-32, 30))
    for digit, colour in enumerate(theme.classes):
        drawing.cloud(axes, theme, scores[codes == digit], color=colour, markersize=3.4)
        x, y = np.median(scores[codes == digit], axis=0)
        axes.plot(
            x, y, "o", color=colour, markersize=21, markeredgecolor=theme.background, zorder=2.5
        )
        axes.text(
            x,
            y,
            str(digit),
            color=theme.background,
            weight="bold",
            ha="center",
            va="center",
        )
    return figure


def scree(theme: Theme) -> list[Figure]:
    facts = digits()
    ks = np.arange(1, facts.d + 1)
    across = {"xlim": (0, facts.d + 1), "xticks": [1, 20, 40, facts.d]}
    shares, left = drawing.panel("Each component’s share", xlabel="component", **across)
    colours = [theme.pc1, theme.pc2, *[theme.muted] * (facts.d - 2)]
    left.bar(ks, facts.ratios, color=colours, linewidth=0)
    left.set(yticks=[0, 0.05, 0.1, 0.15])

    totals, right = drawing.panel(
        "The running total", xlabel="components kept, $k$", ylim=(0, 1.04), **across
    )
    right.plot(ks, facts.cumulative, color=theme.data)
    for k, target, drop in ((facts.k90, 0.9, 0.3), (facts.k95, 0.95, 0.6)):
        right.plot([0, k], [target] * 2, color=theme.sigma_e, linewidth=1.1, linestyle="--")
        right.plot([k, k], [drop - 0.04, facts.cumulative[k - 1]], color=theme.e, linewidth=1.4)
        right.plot(k, facts.cumulative[k - 1], "o", color=theme.e)
        drawing.label(right, theme, f"{percent(target, 0)} takes {k}", (k, drop), theme.e)
    for axes in (left, right):
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return [shares, totals]


def _image(axes: Axes, theme: Theme, title: str, pixels: Array, signed: bool = False) -> None:
    top = np.abs(pixels).max() if signed else FULL_INK
    colours = drawing.signed(theme) if signed else drawing.inked(theme)
    axes.imshow(pixels.reshape(digits().side, -1), colours, vmin=-top * signed, vmax=top)
    axes.set(xticks=[], yticks=[])
    axes.set_title(title, loc="center")
    axes.spines[:].set(visible=True, color=theme.grid)


def _two_rows_of_four() -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(5.6, 3.4))
    return figure, list(figure.subplots(2, 4).flat)


def eigen_digits(theme: Theme) -> Figure:
    facts = digits()
    figure, (first, *rest) = _two_rows_of_four()
    _image(first, theme, "mean", facts.mean)
    for axes, j in zip(rest, (1, 2, 3, 4, 10, 20, 40), strict=True):
        _image(axes, theme, f"PC{j}", facts.components[j - 1], signed=True)
    return figure


def rebuilt(theme: Theme) -> Figure:
    facts = digits()
    figure, (*steps, last) = _two_rows_of_four()
    for axes, k, pixels in zip(steps, facts.rebuild_ks, facts.rebuilt, strict=True):
        _image(axes, theme, f"$k$ = {k}", pixels)
    _image(last, theme, "original", datasets.digits().values[facts.shown_row])
    return figure


def accuracy(theme: Theme) -> Figure:
    facts = digits()
    figure, axes = drawing.chart(
        (5.4, 3.4),
        xlabel="components kept, $k$",
        ylabel="test accuracy",
        ylim=(0, 1.12),
        xticks=[1, 10, 20, 30, 40],
        yticks=[0, 0.25, 0.5, 0.75, 1],
    )
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.axhline(facts.full_accuracy, color=theme.muted, linewidth=1.1, linestyle="--")
    axes.plot(facts.accuracy_ks, facts.accuracies, "o-", color=theme.data, markersize=4.5)
    k, reached = facts.enough_k, facts.enough_accuracy
    axes.plot([k, k], [0, reached], "o-", color=theme.e, linewidth=1.4, markevery=[1])
    drawing.label(axes, theme, f"$k$ = {k}: {percent(reached)}", (k, 0.6), theme.e)
    full = f"all {facts.d} pixels: {percent(facts.full_accuracy)}"
    drawing.label(axes, theme, full, (facts.accuracy_ks[-1], facts.full_accuracy), offset=(-1, 7))
    return figure
