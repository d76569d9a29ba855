"""Chapter 8: the variance along e, seen through Σe and the eigenvalues."""

import numpy as np
from matplotlib.figure import Figure

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_explainer.site.figures.sweep import FULL_TURN, angle_chart
from pca_math import datasets
from pca_math.examples import EXAMPLES
from pca_math.formatting import degrees, number
from scenes.parts.palette import Theme


def image_shadow(theme: Theme) -> list[Figure]:
    """Σe and its shadow on the line of e, away from an eigenvector and on one."""
    cloud, spectrum = datasets.running_cloud(), EXAMPLES["spectrum"]()
    figures = []
    for title, row in ((f"{degrees(spectrum.angles[2], 0)} away from $e_1$", 2), ("On $e_1$", 0)):
        e = pm.direction(spectrum.angles[row]) @ cloud.pca.components
        image = cloud.covariance @ e
        foot = pm.feet_on(image, e)
        figure, axes = drawing.panel(title)
        drawing.plane(axes, theme, x=(-3.5, 15), y=(-2, 16))
        axes.grid(False)
        drawing.line(axes, e, theme.e, linewidth=0.9)
        axes.plot(
            [0, foot[0]], [0, foot[1]], color=theme.e, linewidth=9, alpha=0.4, solid_capstyle="butt"
        )
        drawing.segments(axes, [image], [foot], theme.muted, linestyle="--", linewidth=1.3)
        drawing.arrow(axes, image, theme.sigma_e)
        length = f"length of $\\Sigma e$\n{number(spectrum.image_lengths[row])}"
        drawing.label(axes, theme, length, image, theme.sigma_e, (12, -1 if row == 0 else 1))
        shadow = f"shadow {number(spectrum.variances[row])}"
        drawing.label(axes, theme, shadow, 0.85 * foot if row else 0.5 * foot, theme.e, (8, -3))
        figures.append(figure)
    return figures


def two_numbers(theme: Theme) -> Figure:
    """The variance of the scores and the length of Σe, through a full turn from e₁."""
    cloud = datasets.running_cloud()
    figure, axes = angle_chart(r"angle $\varphi$ from $e_1$", "")
    turning = pm.direction(FULL_TURN) @ cloud.pca.components
    lengths = pm.length(turning @ cloud.covariance)
    axes.plot(FULL_TURN, lengths, "--", color=theme.sigma_e, label=r"length of $\Sigma e$")
    variances = pm.projected_variance(cloud.points, turning)
    axes.plot(FULL_TURN, variances, color=theme.e, label="variance of the scores")
    for angles, value, colour, name, offset in (
        ((0, 180, 360), cloud.pca.eigenvalues[0], theme.pc1, r"$\lambda_1$", (0, -12)),
        ((90, 270), cloud.pca.eigenvalues[1], theme.pc2, r"$\lambda_2$", (24, 1)),
    ):
        axes.plot(angles, [value] * len(angles), "o", color=colour, markersize=9, clip_on=False)
        drawing.label(axes, theme, name, (angles[1], value), colour, offset, fontsize=17)
    axes.legend(loc="upper center", ncols=2, borderaxespad=0, columnspacing=1)
    return figure


def beam(theme: Theme) -> Figure:
    """V as the balance point of the weights cos²φ at λ₁ and sin²φ at λ₂."""
    spectrum = EXAMPLES["spectrum"]()
    ends = spectrum.eigenvalues
    figure, axes = drawing.chart((5.6, 4.3), xlim=(-1.4, 18.2), ylim=(4.6, -0.7))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0, labelsize=14, labelcolor=theme.ink)
    angles = [rf"$\varphi$ = {degrees(angle, 0)}" for angle in spectrum.angles]
    axes.set_yticks(range(len(angles)), angles)
    axes.set_xticks(ends, [rf"$\lambda_{j}$ = {number(end)}" for j, end in enumerate(ends, 1)])
    for row, (weights, variance) in enumerate(
        zip(spectrum.weights, spectrum.variances, strict=True)
    ):
        axes.plot(ends, [row, row], color=theme.muted, linewidth=2.5)
        axes.bar(ends, -0.5 * weights, 1.3, bottom=row, color=[theme.pc1, theme.pc2], zorder=3)
        axes.plot(variance, row + 0.14, "^", color=theme.e, markersize=11)
        side = 1 if variance < np.mean(ends) else -1
        text = f"$V$ = {number(variance)}"
        drawing.label(axes, theme, text, (variance, row + 0.24), theme.e, (side * 11, 0))
    return figure


def spreads(theme: Theme) -> list[Figure]:
    """Marks at ±√λ on each component, and a magnified view of the second."""
    cloud, spectrum = datasets.running_cloud(), EXAMPLES["spectrum"]()
    reach, zoom = 8.4, 6
    figures = []
    for j, (title, half) in enumerate(
        (("The whole cloud", reach), (f"The middle, magnified {zoom}×", reach / zoom))
    ):
        figure, axes = drawing.panel(title)
        drawing.plane(axes, theme, x=(-half, half), y=(-half, half))
        drawing.cloud(axes, theme, cloud.centred, alpha=0.6, markersize=(3.5, 6)[j])
        for e, spread, colour in zip(
            cloud.pca.components, spectrum.spreads, (theme.pc1, theme.pc2), strict=True
        ):
            tick = 0.06 * half * np.array([-e[1], e[0]])
            ends = np.array([spread * e, -spread * e])
            axes.plot(*ends.T, color=colour)
            drawing.segments(axes, ends - tick, ends + tick, colour, linewidth=2.2, zorder=3)
        text = rf"$\sqrt{{\lambda_{j + 1}}}$ = {number(spectrum.spreads[j])}"
        end = spectrum.spreads[j] * cloud.pca.components[j]
        colour, offset = ((theme.pc1, (-16, 4)), (theme.pc2, (-14, -16)))[j]
        drawing.label(axes, theme, text, end, colour, offset, ha=("right", "left")[j])
        figures.append(figure)
    return figures
