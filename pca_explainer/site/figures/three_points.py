"""Chapter 8: a variance small enough to draw."""

from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_math.examples import EXAMPLES
from pca_math.formatting import number
from scenes.parts.palette import Theme


def squares(theme: Theme) -> list[Figure]:
    """Three points with their feet, and the square on each centred score."""
    example = EXAMPLES["three_points"]()

    shadows, axes = drawing.panel("Three scores")
    drawing.plane(axes, theme, x=(-1, 5), y=(-2.5, 3.5))
    feet = pm.feet_on(example.points, example.e)
    drawing.segments(axes, example.points, feet, theme.muted, linestyle="--", linewidth=1.2)
    drawing.line(axes, example.e, theme.e, linewidth=1)
    drawing.arrow(axes, example.e, theme.e)
    drawing.label(axes, theme, "$e$", example.e / 2, theme.e, (0, 4), fontsize=18)
    drawing.cloud(axes, theme, example.points, markersize=9, alpha=1)
    drawing.cloud(axes, theme, feet, color=theme.e, markersize=7, alpha=1)
    for foot, score, point in zip(feet, example.scores, example.points, strict=True):
        away = (0, -8) if point[1] > 0 else (-2, 6)
        drawing.label(axes, theme, number(score, 1), foot, theme.e, away, ha="center")

    areas, axes = drawing.panel("Centred, and squared", xlabel="centred score")
    drawing.plane(axes, theme, x=(-1.6, 1.15), y=(-0.7, 1.7))
    axes.set(yticks=[], xticks=example.centred_scores)
    axes.grid(False)
    for score, area, side in zip(example.centred_scores, example.squares, (1, -1, 1), strict=True):
        width, height = score, side * abs(score)
        axes.add_patch(Rectangle((0, 0), width, height, fc=(theme.e, 0.18), ec=theme.e, lw=1.4))
        axes.text(width / 2, height / 2, number(area), ha="center", va="center")
        drawing.cloud(axes, theme, [(score, 0)], color=theme.e, markersize=7, alpha=1)
    return [shadows, areas]
