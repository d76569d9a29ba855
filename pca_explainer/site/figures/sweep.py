"""Chapter 6: the variance of the scores as e grows, and as it turns."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import datasets
from pca_math.examples import EXAMPLES
from pca_math.formatting import degrees, number
from scenes.parts.palette import Theme

FULL_TURN = np.linspace(0, 360, 361)


def shadow(theme: Theme) -> list[Figure]:
    """A direction on the unit circle, and the cloud's feet on its line."""
    sweep, cloud = EXAMPLES["sweep"](), datasets.running_cloud()
    e = sweep.trial_direction

    directions, axes = drawing.panel("A direction")
    drawing.plane(axes, theme, x=(-1.3, 1.3), y=(-1.3, 1.3))
    axes.set(xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    drawing.unit_circle(axes, theme)
    drawing.arrow(axes, e, theme.e)
    drawing.label(axes, theme, "$e$", e, theme.e, (4, 2), fontsize=18)
    arc = 0.4 * pm.direction(np.linspace(0, sweep.trial_angle))
    axes.plot(*arc.T, color=theme.muted, linewidth=1.2)
    drawing.label(axes, theme, r"$\theta$", arc[len(arc) // 2], fontsize=17)

    data, axes = drawing.panel("The shadow on its line")
    drawing.plane(axes, theme, x=(-8.5, 8.5), y=(-8.5, 8.5))
    feet = pm.feet_on(cloud.centred, e)
    drawing.line(axes, e, theme.e, linewidth=1)
    drawing.segments(axes, cloud.centred, feet, theme.muted, linewidth=0.5, alpha=0.6)
    drawing.cloud(axes, theme, cloud.centred, markersize=3.5)
    drawing.cloud(axes, theme, feet, color=theme.e, markersize=3.5)
    return [directions, data]


def doubling(theme: Theme) -> Figure:
    """The scores on e and on 2e, on one number line."""
    sweep, cloud = EXAMPLES["sweep"](), datasets.running_cloud()
    figure, axes = drawing.chart((5.2, 2.5), xlabel="score", yticks=[], ylim=(-0.4, 1.8))
    axes.spines["left"].set_visible(False)
    for height, size, name, variance in (
        (1, 1, "e", sweep.trial_variance),
        (0, 2, "2e", sweep.doubled_variance),
    ):
        scores = pm.scores_along(cloud.centred, size * sweep.trial_direction)
        axes.plot(scores, np.full(cloud.n, height), "|", color=theme.e, markersize=14, alpha=0.8)
        text = f"scores on ${name}$: variance {number(variance)}"
        drawing.label(axes, theme, text, (0, height), offset=(0, 12))
    return figure


def angle_chart(xlabel: str, ylabel: str) -> tuple[Figure, Axes]:
    """Axes for a graph of the running cloud through a full turn."""
    ticks = range(0, 361, 90)
    figure, axes = drawing.chart(
        (5.7, 3.9), xlabel=xlabel, ylabel=ylabel, xlim=(0, 360), ylim=(0, 20)
    )
    axes.set_xticks(ticks, [degrees(tick, 0) for tick in ticks])
    axes.set_yticks(range(0, 20, 5))
    return figure, axes


def wave(theme: Theme) -> Figure:
    """V against θ, with the diagonal of Σ, the peaks and the troughs marked."""
    sweep, cloud = EXAMPLES["sweep"](), datasets.running_cloud()
    figure, axes = angle_chart(r"angle $\theta$ of $e$", "variance $V$")
    variances = pm.projected_variance(cloud.points, pm.direction(FULL_TURN))
    axes.plot(FULL_TURN, variances, color=theme.e)
    marks = [
        (0, sweep.variance_at_0, r"$\Sigma_{11}$", theme.ink, (10, 0)),
        (90, sweep.variance_at_90, r"$\Sigma_{22}$", theme.ink, (10, 0)),
        *((at, sweep.maximum, degrees(at), theme.pc1, (0, 8)) for at in sweep.max_angles),
        *((at, sweep.minimum, degrees(at), theme.pc2, (-26, 2)) for at in sweep.min_angles),
    ]
    for angle, variance, text, colour, offset in marks:
        axes.plot(angle, variance, "o", color=colour, markersize=8, clip_on=False, zorder=5)
        drawing.label(axes, theme, text, (angle, variance), colour, offset, fontsize=15)
    return figure


def peanut(theme: Theme) -> Figure:
    """V drawn as a distance from the origin, in the direction that it belongs to."""
    cloud = datasets.running_cloud()
    figure, axes = drawing.chart((5.2, 4.2))
    drawing.plane(axes, theme, x=(-21, 21), y=(-18, 20))
    directions = pm.direction(FULL_TURN)
    outline = directions * pm.projected_variance(cloud.points, directions)[:, None]
    axes.fill(*outline.T, color=theme.e, alpha=0.12)
    axes.plot(*outline.T, color=theme.e)
    drawing.cloud(axes, theme, cloud.centred, markersize=3)
    (first, second), (most, least) = cloud.pca.components, cloud.pca.eigenvalues
    drawing.line(axes, first, theme.pc1, linewidth=1.1)
    drawing.line(axes, second, theme.pc2, linewidth=1.1)
    drawing.label(axes, theme, f"widest: {number(most)}", 19 * first, theme.pc1, (10, 0))
    drawing.label(axes, theme, f"narrowest: {number(least)}", 14 * second, theme.pc2, (0, -26))
    return figure
