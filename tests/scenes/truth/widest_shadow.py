from functools import cache

import numpy as np
from scipy.spatial.distance import pdist

from tests.scenes.point_table import check_table
from tests.scenes.witness import independent_pca

facts = cache(lambda cloud: independent_pca(cloud.points))


def area(shape):
    x, y = shape.corners()[0].T
    return abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2


def heights(columns):
    return np.ptp(columns.corners()[..., 1], axis=1)


def check(scene, see):
    centred, sigma, values, vectors = facts(scene.cloud)
    points, size, total = scene.cloud.shown, scene.cloud.radius, values.sum()
    if see("dots"):
        see.equal("points", scene.dots.centres(), points, size)
    listed = check_table(see, scene.table, points, size)
    if not hasattr(scene, "shadow") or not see(scene.shadow.line, scene.shadow.drops):
        return

    # Everything else must follow the line as it is drawn.
    start, end = scene.shadow.line.ends()
    e = (end - start)[0] / np.linalg.norm(end - start)
    normal = np.array([-e[1], e[0]])
    kept, lost = np.var(centred @ e), np.mean((centred @ normal) ** 2)
    feet = np.outer(points @ e, e)
    see.equal("feet", scene.shadow.feet.centres(), feet, size)
    see.equal("drops", scene.shadow.drops.ends(), (points, feet), size)
    for readout, score in zip(scene.scores, listed @ e, strict=True):
        see.reads(readout, score)
    rows = {"kept_row": kept, "lost_row": lost, "sum_row": total, "share": 100 * kept / total}
    for name, value in rows.items():
        if hasattr(scene, name):
            see.reads(getattr(scene, name).readout, value)
    for bar, value in zip(getattr(scene, "wishes", []), (kept, lost), strict=False):
        if see(bar):
            see.equal("bar", np.ptp(bar.corners()[0, :, 0]) / 6, value / total)

    if see.beat == "Pythagoras":
        point, mill = points[scene.chosen], scene.windmill
        for shapes in (mill.squares, mill.shares):
            if see(*shapes):
                legs = (point @ e) ** 2, (point @ normal) ** 2
                see.equal("squares", [area(shape) for shape in shapes], legs, size**2)
    if see.beat == "Every point" and see(*scene.columns):
        longest_first = points[np.argsort(-np.hypot(*points.T), kind="stable")]
        for columns, along in zip(scene.columns, (e, normal), strict=True):
            see.equal("columns", heights(columns), (longest_first @ along) ** 2, size**2)
    if see.beat in ("A constant sum", "Half a turn", "Widest and closest") and not see.moving:
        see.equal("stack", [heights(part) for part in scene.columns], (kept, lost), total)
    if see("border"):
        angles, levels = scene.border.vertices().T
        along = np.array([np.cos(np.radians(angles)), np.sin(np.radians(angles))])
        see.equal("border", levels, np.sum(along * (sigma @ along), axis=0), total)
        see.equal("ceiling", scene.ceiling.ends()[0][0, 1], total, total)
    if see("peak"):
        see.equal("peak", scene.peak.centres()[0, 1], values[0], total)
    if see.beat in ("Widest and closest", "Best on the whole") and not see.moving:
        see.equal("the line is PC1", e @ vectors[1], 0)

    if hasattr(scene, "chart") and see(scene.chart.dots):
        gaps = scene.chart.pairs[:, 0] - scene.chart.pairs[:, 1]
        see.equal("pairs", scene.chart.dots.centres().T, (np.hypot(*gaps.T), abs(gaps @ e)), size)
    if hasattr(scene, "share") and len(points) == len(centred):
        before, after = (pdist(p, "sqeuclidean").sum() for p in (points, feet))
        see.reads(scene.share.readout, 100 * after / before)
    if hasattr(scene, "collapsed") and see(*scene.collapsed):
        ends, shadows = (dots.centres() for dots in scene.collapsed[:2])
        see.equal("their feet", shadows, np.outer(ends @ e, e), size)
        see.equal(
            "worst pair", pdist(ends) - pdist(shadows), max(pdist(points) - pdist(feet)), size
        )
        see.reads(scene.apart.readout, pdist(ends))
        see.reads(scene.near.readout, pdist(shadows))
