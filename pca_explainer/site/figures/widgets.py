"""Stills that stand in for the interactive figures, in print and without JavaScript."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

import pca_math as pm
from pca_explainer.site.figures import drawing
from pca_explainer.site.widgets import exported
from pca_math.examples.kernel import FAILING_GAMMA, MOONS_GAMMA
from pca_math.formatting import number
from scenes.parts.palette import Theme


def _plane(theme: Theme, title: str, reach: float) -> tuple[Figure, Axes]:
    figure, axes = drawing.panel(title)
    drawing.plane(axes, theme, (-reach, reach), (-reach, reach), ticks=False)
    return figure, axes


def _shadow(theme: Theme, angle: float) -> Figure:
    data = exported("turn-the-line")
    X, e = data["points"], pm.direction(angle)
    kept, residual = pm.projected_variance(X, e), pm.mean_squared_residual(X, e)
    title = f"kept {number(float(kept), 3)}, residual {number(float(residual), 3)}"
    figure, axes = _plane(theme, title, 1.1 * data["radius"])
    drawing.segments(axes, X, pm.feet_on(X, e), theme.residual, alpha=0.6)
    drawing.line(axes, e, theme.e)
    drawing.cloud(axes, theme, X, markersize=3.5)
    drawing.cloud(axes, theme, pm.feet_on(X, e), color=theme.e, markersize=3)
    return figure


def turn_the_line(theme: Theme) -> list[Figure]:
    return [_shadow(theme, angle) for angle in (20, exported("turn-the-line")["stops"][0])]


def drag_the_points(theme: Theme) -> list[Figure]:
    data = exported("drag-the-points")

    def fitted(title: str, X: list[list[float]]) -> Figure:
        figure, axes = _plane(theme, title, data["reach"])
        pca = pm.fit(X)
        drawing.cloud(axes, theme, X, markersize=6)
        drawing.line(axes, pca.components[0], theme.pc1, pca.mean, label="PC1")
        regression = (1, pm.regression_slopes(X)[0])
        drawing.line(axes, regression, theme.classes[1], pca.mean, ls="--", label="regression")
        axes.legend(loc="lower right")
        return figure

    presets = data["presets"]
    return [fitted("A few points", presets["few"]), fitted("With an outlier", presets["outlier"])]


def multiply_an_arrow(theme: Theme) -> list[Figure]:
    data, figures = exported("multiply-an-arrow"), []
    for title, matrix in zip(("The cloud’s Σ", "A gentler Σ"), data["matrices"], strict=True):
        figure, axes = _plane(theme, title, 1.3)
        drawing.unit_circle(axes, theme)
        drawing.line(axes, matrix["components"][0], theme.pc1, ls="--")
        for step, tip in enumerate(pm.power_iteration(matrix["S"], data["start"], 5)):
            drawing.arrow(axes, tip, theme.e, alpha=0.4 + 0.12 * step)
        drawing.label(axes, theme, "start", pm.unit(data["start"]), offset=(-4, 4))
        figures.append(figure)
    return figures


def trace_the_variance(theme: Theme) -> Figure:
    data = exported("trace-the-variance")
    figure, axes = drawing.chart(xlabel="θ, in degrees", ylabel="V(θ)", xticks=range(0, 361, 90))
    axes.plot(data["variances"], color=theme.e)
    for i, angle in enumerate(data["stops"]):
        at, colour = (angle, data["extremes"][i // 2]), (theme.pc1, theme.pc2)[i // 2]
        drawing.cloud(axes, theme, [at], color=colour, markersize=9, alpha=1)
        drawing.label(axes, theme, number(at[1]), at, colour, (0, 9))
    return figure


def walk_the_constraint(theme: Theme) -> list[Figure]:
    data = exported("walk-the-constraint")
    gradient = np.array(data["gradient"])

    def standing(title: str, angle: float) -> Figure:
        figure, axes = _plane(theme, title, 2.1)
        at = pm.direction(angle)
        drawing.unit_circle(axes, theme)
        drawing.line(axes, (-gradient[1], gradient[0]), theme.sigma_e, at)
        for name, v, colour, side in (
            ("$\\nabla f$", gradient, theme.sigma_e, (0, 6)),
            ("$\\nabla g$", 2 * at, theme.ink, (0, 6) if at[0] < 0 else (0, -10)),
        ):
            drawing.arrow(axes, at + v / 3, colour, at)
            drawing.label(axes, theme, name, at + v / 3, colour, side)
        return figure

    return [standing("Crossing", 110), standing("Touching", data["problems"][0]["stops"][0])]


def orbit_the_sheet(theme: Theme) -> list[Figure]:
    data, figures = exported("orbit-the-sheet"), []
    scores = pm.scores_along(data["points"], data["components"])
    for title, k in (("Edge-on: PC1 and PC3", 2), ("Face-on: PC1 and PC2", 1)):
        figure, axes = _plane(theme, title, data["halfSides"][0])
        drawing.cloud(axes, theme, scores[:, [0, k]], markersize=3)
        figures.append(figure)
    return figures


def rebuild_a_digit(theme: Theme) -> list[Figure]:
    data = exported("rebuild-a-digit")
    scores, components = np.array(data["digits"][data["shown"]]["scores"]), data["components"]
    pictures, frame = drawing.panel("")
    frame.remove()
    counts = (2, 5, data["targets"][0]["count"], len(components))
    for axes, k in zip(pictures.subplots(2, 2).flat, counts, strict=True):
        rebuilt = (data["mean"] + scores[:k] @ components[:k]).reshape(data["side"], -1)
        axes.imshow(rebuilt, cmap=drawing.inked(theme), vmin=0, vmax=data["darkest"])
        axes.set_title(f"k = {k}")
        axes.set_axis_off()
    curve, axes = drawing.panel("Variance kept", xlabel="k")
    axes.plot(data["cumulative"], color=theme.e, marker="o", markevery=list(counts))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return [pictures, curve]


def wine_biplot(theme: Theme) -> list[Figure]:
    data, figures = exported("wine-biplot"), []
    for method, (_, view) in zip(("PCA", "LDA"), data["views"], strict=True):
        title = f"{method}, with {view['kind']} × {view['stretch']:g}"
        figure, axes = _plane(theme, title, view["reach"])
        drawing.classes(axes, theme, view["scores"], data["classes"], markersize=4)
        tips = view["stretch"] * np.array(view["arrows"])
        for tip in tips:
            drawing.arrow(axes, tip, theme.muted, linewidth=0.9, mutation_scale=9)
        chosen = data["heaviest"]
        drawing.arrow(axes, tips[chosen], theme.e)
        drawing.label(axes, theme, data["names"][chosen], tips[chosen], theme.e, (0, -8))
        figures.append(figure)
    return figures


def slide_gamma(theme: Theme) -> list[Figure]:
    data, figures = exported("slide-gamma"), []
    moons = data["sets"][0]
    for gamma, fit in zip(data["gammas"], moons["fits"], strict=True):
        if gamma["value"] in (FAILING_GAMMA, MOONS_GAMMA):
            title = f"γ = {gamma['text']}: the cut gets {fit['text']}"
            figure, axes = _plane(theme, title, 1.1 * data["steps"])
            drawing.classes(axes, theme, fit["scores"], moons["classes"], markersize=4)
            drawing.line(axes, (0, 1), theme.ink, (fit["cut"], 0), ls="--")
            figures.append(figure)
    return figures
