"""Chapter 11: rounding, signs and whitening."""

import numpy as np
from matplotlib.figure import Figure

from pca_explainer.site.figures import drawing
from pca_math import Array, datasets
from pca_math.examples.software import software
from scenes.parts.palette import Theme


def rounding(theme: Theme) -> Figure:
    facts = software()
    figure, axes = drawing.chart(
        (5.2, 3.5), xscale="log", xlabel="the gap, $g$", ylabel="small eigenvalue"
    )
    floor = 1e-26  # a logarithmic axis has no zero, so zero gets a row of its own
    axes.set(yscale="log", ylim=(floor / 8, 1e-9))
    powers = (-22, -18, -14, -10)
    axes.set_yticks([floor, *(10.0**p for p in powers)], ["0", *(f"$10^{{{p}}}$" for p in powers)])
    axes.minorticks_off()
    axes.invert_xaxis()
    axes.plot(facts.gaps, facts.smalls_by_svd, "o-", color=theme.pc1, markersize=9)
    from_sigma = np.maximum(facts.smalls_by_covariance, floor)
    axes.plot(facts.gaps, from_sigma, "s--", color=theme.residual, markersize=4.5, linewidth=1.5)
    at = facts.gap, facts.small_by_svd
    drawing.label(axes, theme, "from the SVD", at, theme.pc1, (4, 6))
    drawing.label(axes, theme, "from Σ", (facts.gap, floor), theme.residual, (4, 6))
    return figure


def _irises(theme: Theme, title: str, scores: Array) -> Figure:
    figure, axes = drawing.panel(title, xlabel="PC1", ylabel="PC2")
    drawing.plane(axes, theme, x=(-4, 4), y=(-3.2, 3.2))
    drawing.classes(axes, theme, scores, datasets.iris().codes, markersize=4.5)
    return figure


def signs(theme: Theme) -> list[Figure]:
    scores = software().scores
    return [
        _irises(theme, "With $e_1$ and $e_2$", scores),
        _irises(theme, "With $-e_1$ and $e_2$", scores * (-1, 1)),
    ]


def whitening(theme: Theme) -> list[Figure]:
    facts = software()
    return [_irises(theme, "Scores", facts.scores), _irises(theme, "Whitened", facts.whitened)]
