"""Chapter 5: what multiplying by Σ does to arrows."""

import numpy as np
from matplotlib.figure import Figure

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math import datasets
from pca_math.examples import EXAMPLES
from pca_math.formatting import degrees, number
from scenes.parts.palette import Theme


def once(theme: Theme) -> list[Figure]:
    """Three arrows, and the same three times Σ, each at true scale over the cloud."""
    turning, cloud = EXAMPLES["turning"](), datasets.running_cloud()
    views = (
        ("Before", turning.starts, (-2.4, 2.4), (-2.6, 2.2), [(-4, 4), (5, -2), (8, 0)]),
        ("After, zoomed out", turning.images, (-22, 14), (-28, 8.5), [(9, -4), (-8, 4), (-8, 4)]),
    )
    figures = []
    for (title, tips, x, y, offsets), colour in zip(views, (theme.e, theme.sigma_e), strict=True):
        figure, axes = drawing.panel(title)
        drawing.plane(axes, theme, x, y)
        drawing.cloud(axes, theme, cloud.centred, alpha=0.35, markersize=3.5)
        for name, tip, offset in zip("ABC", tips, offsets, strict=True):
            drawing.arrow(axes, tip, colour, linewidth=1.8)
            drawing.label(axes, theme, name, tip, colour, offset)
        figures.append(figure)
    return figures


def two_stretches(theme: Theme) -> Figure:
    """The first arrow's two parts, before and after, with the long axis laid flat."""
    turning = EXAMPLES["turning"]()
    figure = Figure(figsize=(5.2, 2.9))
    rows = (
        (turning.parts[0], "$v$", theme.e),
        (turning.image_parts[0], r"$\Sigma v$", theme.sigma_e),
    )
    for axes, (parts, name, colour) in zip(figure.subplots(2), rows, strict=True):
        along, across = tip = np.abs(parts)
        drawing.plane(axes, theme, x=(-0.4, 8.3), y=(-0.7, 1.3), ticks=False)
        axes.plot([0, along], [0, 0], color=theme.pc1, linewidth=4, solid_capstyle="butt")
        axes.plot([along] * 2, [0, across], color=theme.pc2, linewidth=4, solid_capstyle="butt")
        drawing.arrow(axes, tip, colour, linewidth=1.8)
        drawing.label(axes, theme, name, tip, colour, (-1, 5), fontsize=18)
        below = (along / 2 if along > 1 else 0.95, 0)
        drawing.label(axes, theme, f"along {number(along)}", below, theme.pc1, (0, -7))
        drawing.label(axes, theme, f"across {number(across)}", (along, 0), theme.pc2, (8, 3))
    return figure


def closing_in(theme: Theme) -> list[Figure]:
    """An arrow's direction step by step, under Σ and under the gentler matrix."""
    turning = EXAMPLES["turning"]()
    figures = []
    for title, angles in (
        (f"Our Σ: ratio {number(turning.shrink, 1)}", turning.far_angles[:3]),
        (f"Gentler matrix: ratio {number(turning.gentle_shrink, 1)}", turning.gentle_angles[:5]),
    ):
        figure, axes = drawing.panel(title)
        drawing.plane(axes, theme, x=(-0.08, 1.45), y=(-0.18, 1.17), ticks=False)
        axes.plot(*pm.direction(np.linspace(0, 90)).T, color=theme.grid, linewidth=1.4)
        drawing.line(axes, (1, 0), theme.pc1)
        drawing.label(axes, theme, "the line", (0.5, 0), theme.pc1, (0, -6))
        for angle in angles:
            tip = pm.direction(angle)
            drawing.arrow(axes, tip, theme.e)
            text = degrees(angle, 1 if angle > 1 else 2)
            drawing.label(axes, theme, text, tip, offset=(3, 4))
        figures.append(figure)
    return figures


def ring(theme: Theme) -> list[Figure]:
    """A ring of unit arrows, and where each points after one step."""
    cloud = datasets.running_cloud()
    before = pm.direction(np.arange(0, 360, 15)) @ cloud.pca.components
    after = np.array([pm.multiply_and_rescale(cloud.covariance, tip) for tip in before])
    figures = []
    for title, tips, colour in (
        ("A ring of arrows", before, theme.e),
        ("Multiplied and rescaled", after, theme.sigma_e),
    ):
        figure, axes = drawing.panel(title)
        drawing.plane(axes, theme, x=(-1.3, 1.3), y=(-1.25, 1.25), ticks=False)
        drawing.unit_circle(axes, theme)
        for tip in tips:
            drawing.arrow(axes, tip, colour, linewidth=1, mutation_scale=11)
        for e, name, own in zip(
            cloud.pca.components, ("e_1", "e_2"), (theme.pc1, theme.pc2), strict=True
        ):
            for sign, text in ((1, f"${name}$"), (-1, f"$-{name}$")):
                drawing.arrow(axes, sign * e, own, linewidth=2.4)
                drawing.label(axes, theme, text, 1.19 * sign * e, own, (0, 0), fontsize=17)
        figures.append(figure)
    return figures
