"""Chapter 7: contours, gradients and the unit circle."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import datasets
from pca_math.arrays import Array
from pca_math.examples import EXAMPLES
from pca_math.formatting import number
from scenes.parts.palette import Theme

# Gradients are drawn shorter than they are, so that they fit beside the unit circle.
GRADIENT_SCALE = 0.5


def landscape(theme: Theme) -> Figure:
    """The plane f = 2x + y, and the cylinder over the unit circle that cuts it."""
    example = EXAMPLES["lagrange"]()
    figure, axes = drawing.chart((5.2, 4.6), aspect="equal")
    axes.set_axis_off()
    view = np.array([[0.94, 0.13], [-0.34, 0.36], [0, 0.42]])  # where x, y and height go on paper

    def seen(floor: Array, height: Array | float) -> Array:
        return floor @ view[:2] + np.multiply.outer(height, view[2])

    circle = pm.direction(np.linspace(0, 360, 121))
    square = 1.2 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    path, top = seen(circle, circle @ example.gradient), example.max_point
    axes.fill(*seen(1.3 * square, 0).T, color=theme.muted, alpha=0.1, linewidth=0)
    axes.fill(*seen(square, square @ example.gradient).T, color=theme.sigma_e, alpha=0.16)
    drawing.segments(axes, seen(circle, 0)[::2], path[::2], theme.muted, linewidth=0.7)
    axes.plot(*seen(circle, 0).T, color=theme.ink, linewidth=1.6)
    axes.plot(*path.T, color=theme.sigma_e, linewidth=2.8)
    for name, tip in zip("xy", np.diag([1.9, 1.9]), strict=True):
        drawing.arrow(axes, seen(tip, 0), theme.muted, linewidth=1, mutation_scale=11)
        drawing.label(axes, theme, f"${name}$", seen(tip, 0), theme.muted, (3, 1), fontsize=16)
    summit = seen(top, example.max_value)
    axes.plot(*np.transpose([seen(top, 0), summit]), "o-", color=theme.e, markersize=8)
    drawing.label(axes, theme, "the top", summit, theme.e, (0, 8))
    drawing.label(axes, theme, "$f = 2x + y$", (-0.05, 1.6), theme.sigma_e, (-2, 0), fontsize=16)
    drawing.label(axes, theme, "$g = 1$", (-0.05, -0.2), offset=(0, 0), fontsize=16)
    return figure


def contours(theme: Theme) -> Figure:
    """Contours of 2x + y that cross the circle, touch it and miss it."""
    example = EXAMPLES["lagrange"]()
    figure, axes = drawing.chart((5.0, 4.5), xlabel="$x$", ylabel="$y$")
    top = 1.25
    drawing.plane(axes, theme, x=(-1.2, 2.4), y=(-top, top))
    axes.grid(False)
    drawing.unit_circle(axes, theme)
    for level, verdict, style in (
        (example.crossing_level, "crosses", "--"),
        (example.max_value, "touches", "-"),
        (3.5, "misses", ":"),
    ):
        start, end = pm.linear_level_set(example.gradient, level)
        drawing.line(axes, end - start, theme.sigma_e, start, linestyle=style, linewidth=2)
        met = pm.circle_crossings(example.gradient, level)
        drawing.cloud(axes, theme, met, color=theme.e, markersize=10, alpha=1, zorder=5)
        at = start + (end - start) * (top - start[1]) / (end - start)[1]
        text = f"$f$ = {number(level)}\n{verdict}"
        drawing.label(axes, theme, text, at, theme.sigma_e, (-4, 3), ha="center", fontsize=13)
    return figure


def gradients(theme: Theme) -> list[Figure]:
    """Both gradients at a crossing, where you can still climb, and at the top."""
    example = EXAMPLES["lagrange"]()
    figures = []
    for title, point, offsets in (
        ("At a crossing", example.crossings[0], [(2, 2), (3, 0)]),
        ("At the top", example.max_point, [(-2, 3), (0, -17)]),
    ):
        figure, axes = drawing.panel(title)
        drawing.plane(axes, theme, x=(-0.55, 2.35), y=(-1.45, 1.35), ticks=False)
        drawing.unit_circle(axes, theme)
        start, end = pm.linear_level_set(example.gradient, point @ example.gradient)
        drawing.line(axes, end - start, theme.sigma_e, point, linewidth=1.1, linestyle="--")
        tips = _both_gradients(
            axes, theme, point, GRADIENT_SCALE * example.gradient, GRADIENT_SCALE
        )
        for name, tip, colour, offset in zip(
            "fg", tips, (theme.sigma_e, theme.ink), offsets, strict=True
        ):
            drawing.label(axes, theme, rf"$\nabla {name}$", tip, colour, offset, fontsize=17)
        climb = GRADIENT_SCALE * pm.part_along_circle(example.gradient, point)
        if not np.allclose(climb, 0):
            drawing.arrow(axes, point + climb, theme.residual, point)
            drawing.segments(axes, [point + climb], [tips[0]], theme.muted, linestyle=":")
            drawing.label(
                axes,
                theme,
                "part along\nthe circle",
                point + climb,
                theme.residual,
                (-12, 6),
                ha="left",
            )
        figures.append(figure)
    return figures


def variance_contours(theme: Theme) -> list[Figure]:
    """The two contours of eᵀΣe that touch the circle: from afar, and close up."""
    cloud = datasets.running_cloud()
    high, low = (pm.quadratic_level_set(cloud.covariance, v) for v in cloud.pca.eigenvalues)

    far, axes = drawing.panel("Long across the cloud")
    drawing.plane(axes, theme, x=(-9.2, 9.2), y=(-8.8, 8.8))
    drawing.cloud(axes, theme, cloud.centred, markersize=3.5, alpha=0.45)
    drawing.unit_circle(axes, theme)
    axes.plot(*high.T, color=theme.sigma_e, linewidth=1.6, linestyle="--")
    top, bottom = (f"$f$ = {number(value)}" for value in cloud.pca.eigenvalues)
    drawing.label(axes, theme, top, (-5.2, 4.4), theme.sigma_e, (0, 2))

    near, axes = drawing.panel("Close up: four touches")
    drawing.plane(axes, theme, x=(-1.7, 1.7), y=(-1.63, 1.63))
    axes.set(xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    drawing.unit_circle(axes, theme)
    for contour in (high, low):
        axes.plot(*contour.T, color=theme.sigma_e, linewidth=1.6, linestyle="--")
    for e, colour in zip(cloud.pca.components, (theme.pc1, theme.pc2), strict=True):
        drawing.cloud(axes, theme, [e, -e], color=colour, markersize=10, alpha=1, zorder=5)
    drawing.label(axes, theme, top, cloud.pca.components[0], theme.sigma_e, (4, 6))
    drawing.label(axes, theme, bottom, (0.1, 0.36), theme.sigma_e, (1, 0), fontsize=13)
    return [far, near]


def lining_up(theme: Theme) -> list[Figure]:
    """The directions of 2Σe and 2e away from an eigenvector, and on the first."""
    cloud, trial = datasets.running_cloud(), EXAMPLES["sweep"]().trial_direction
    shrink = 30
    figures = []
    for title, e, offset in (
        ("Apart: keep climbing", trial, (4, -2)),
        ("In line: an eigenvector", cloud.pca.components[0], (10, -6)),
    ):
        figure, axes = drawing.panel(title)
        drawing.plane(axes, theme, x=(-0.4, 2.2), y=(-0.3, 2.15), ticks=False)
        drawing.unit_circle(axes, theme)
        drawing.arrow(axes, e, theme.e)
        drawing.label(axes, theme, "$e$", e / 2, theme.e, (-5, 3), fontsize=17)
        uphill = pm.quadratic_gradient(cloud.covariance, e) / shrink
        tip_f, tip_g = _both_gradients(axes, theme, e, uphill, 1 / 3)
        text = rf"$2\Sigma e \div {shrink}$"
        drawing.label(axes, theme, text, tip_f, theme.sigma_e, (6, 0), fontsize=16)
        drawing.label(axes, theme, r"$2e \div 3$", tip_g, theme.ink, offset, fontsize=16)
        figures.append(figure)
    return figures


def _both_gradients(
    axes: Axes, theme: Theme, point: Array, uphill: Array, g_scale: float
) -> tuple[Array, Array]:
    """Draw ∇f as given and ∇g to scale from a point of the circle, and return their tips."""
    tip_f, tip_g = point + uphill, point + g_scale * 2 * point
    drawing.arrow(axes, tip_f, theme.sigma_e, point, linewidth=4, mutation_scale=18)
    drawing.arrow(axes, tip_g, theme.ink, point, linewidth=1.4, mutation_scale=14)
    drawing.cloud(axes, theme, [point], color=theme.e, markersize=8, alpha=1, zorder=5)
    return tip_f, tip_g
