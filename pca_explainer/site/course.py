"""The home page's macros: a moving picture of the main idea, and a map of the chapters."""

import json
from html import escape

import numpy as np

import pca_math
from pca_explainer.site.markup import box
from pca_explainer.site.page import Page
from pca_math import datasets, formatting


def turning_line(page: Page) -> str:
    """The running cloud and its shadow on PC1, which assets/turning-line.js then turns."""
    page.add_script("assets/turning-line.js")
    centred = pca_math.centre(datasets.running_cloud().points)
    pca = pca_math.fit(centred)
    directions = [pca_math.direction(pca_math.angle_of(pca.components[0]) + n) for n in range(181)]
    shares = [pca_math.projected_variance(centred, e) / pca.eigenvalues.sum() for e in directions]
    points = centred / np.linalg.norm(centred, axis=1).max() * 0.97
    frames = [
        {"x": round(x, 4), "y": round(y, 4), "share": round(s, 4), "text": formatting.percent(s)}
        for (x, y), s in zip(directions, shares, strict=True)
    ]
    sweep = json.dumps({"points": points.round(4).tolist(), "frames": frames})
    feet, e = pca_math.feet_on(points, directions[0]), directions[0]
    paths = {
        "drops": "".join(f"M{_xy(p)}L{_xy(foot)}" for p, foot in zip(points, feet, strict=True)),
        "line": f"M{_xy(-e)}L{_xy(e)}",
        "points": "".join(f"M{_xy(point)}h0" for point in points),
        "feet": "".join(f"M{_xy(foot)}h0" for foot in feet),
    }
    return (
        f'\n\n<div class="turning-line" data-sweep="{escape(sweep)}" data-search-exclude>'
        '<svg viewBox="-1 -1 2 2" role="img" aria-label="A line turns through a cloud of points. '
        'Their shadow on it is widest when it lies along the cloud."><g transform="scale(1 -1)">'
        + "".join(f'<path class="{name}" d="{path}"/>' for name, path in paths.items())
        + '</g></svg><p>Variance kept <span class="share">'
        f'<span style="transform:scaleX({shares[0]:.4f})"></span></span>'
        f"<strong>{frames[0]['text']}</strong>"
        '<button class="button" type="button">Pause</button></p></div>\n\n'
    )


def course_map(page: Page) -> str:
    """The parts and their chapters, as the navigation lists them."""
    parts = [
        box(
            "div",
            box("p.eyebrow", part),
            "\n".join(f"- [{title}]({page.url(path)})" for title, path in chapters.items()),
        )
        for part, chapters in page.site.parts.items()
    ]
    return box("div.course-map", *parts)


def _xy(point: np.ndarray) -> str:
    return f"{point[0]:.3f} {point[1]:.3f}"
