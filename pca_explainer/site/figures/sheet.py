"""Figures for chapter 3: a flat sheet in three dimensions."""

import numpy as np
from matplotlib.figure import Figure

from pca_explainer.site.figures import drawing, style
from pca_math.examples.sheet import sheet
from scenes.parts.palette import Theme

_ELEVATION = 14
_ARROW = 30


def two_views(theme: Theme) -> list[Figure]:
    facts = sheet()
    low, high = facts.points.min(axis=0), facts.points.max(axis=0)
    # The box is drawn as a cube, which tilts the sheet's normal. Edge-on is at right angles to it.
    a, b, c = facts.components[2] * (high - low)
    turn = np.arccos(-c * np.tan(np.radians(_ELEVATION)) / np.hypot(a, b))
    edge_on = np.degrees(np.arctan2(b, a) - turn)
    figures = []
    for title, azimuth in {"From most places": edge_on - 70, "From just here": edge_on}.items():
        figure = Figure(figsize=style.PANEL)
        axes = figure.add_subplot(projection="3d", proj_type="ortho", title=title)
        axes.view_init(_ELEVATION, azimuth)
        axes.set_box_aspect((1, 1, 1))
        for axis, ends in zip("xyz", np.column_stack([low, high]), strict=True):
            axes.set(**{f"{axis}lim": ends, f"{axis}ticks": np.linspace(ends[0], ends[1], 5)})
            axes.set(**{f"{axis}ticklabels": []})
            getattr(axes, f"set_{axis}label")(f"${axis}$", labelpad=-10)
        axes.zaxis.set_rotate_label(False)
        drawing.cloud(axes, theme, facts.points, markersize=4)
        figures.append(figure)
    return figures


def face_on(theme: Theme) -> Figure:
    facts = sheet()
    figure, axes = drawing.chart((6.4, 3.1), xlabel="score on PC1", ylabel="score on PC2")
    drawing.plane(axes, theme, x=(-84, 74), y=(-31, 36))
    drawing.cloud(axes, theme, facts.scores, markersize=3.5, alpha=0.65)
    drawing.arrow(axes, (_ARROW, 0), theme.pc1)
    drawing.arrow(axes, (0, _ARROW), theme.pc2)
    drawing.label(axes, theme, "PC1", (_ARROW, 9), theme.pc1, (0, 3))
    drawing.label(axes, theme, "PC2", (0, _ARROW - 3), theme.pc2, (8, 0))
    tip = _ARROW * facts.tempting_in_sheet[1]
    drawing.arrow(axes, tip, theme.ink, linewidth=1.4)
    name = "({:.0f}, {:.0f}, {:.0f})".format(*facts.tempting[1])
    drawing.label(axes, theme, name, tip)
    return figure
