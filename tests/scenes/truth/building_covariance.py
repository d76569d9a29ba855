from functools import cache

import numpy as np

from tests.scenes.point_table import check_table
from tests.scenes.witness import independent_pca

facts = cache(lambda cloud: independent_pca(cloud.points))
PAIRINGS = {"Symmetry": [1, 0], "The diagonal": [1, 1]}


def check(scene, see):
    centred, sigma, _, _ = facts(scene.cloud)
    points, size = scene.cloud.shown, scene.cloud.radius
    if not see("dots"):
        return
    dots = scene.dots.centres()
    if see("mean"):
        mean = scene.mean.centres()
        check_table(see, scene.table, points + mean, size)
        for readout, value in zip(scene.means, mean[0], strict=True):
            see.reads(readout, value * (abs(value) > 1e-9 * size))
        if len(dots) == len(points):
            see.equal("the cloud keeps its shape", dots - mean, points, size)
        if see.beat == "The mean":
            see.equal("mean", mean, scene.cloud.points.mean(axis=0), size)
    elif not see.moving and see.beat != "What the sign means":
        see.equal("points", dots, points[:, PAIRINGS.get(see.beat, [0, 1])], size)

    if see("marker"):
        x, y = scene.marker.centres()[0]
        for readout, value in zip((*scene.factors, scene.product), (x, y, x * y), strict=True):
            see.reads(readout, value)
        if see("rectangle"):
            see.equal("rectangle", scene.rectangle.areas(), x * y, size**2)
    if see("rectangles") and len(dots) == len(points):
        see.equal("rectangles", scene.rectangles.areas(), dots.prod(axis=1), size**2)

    for (a, b), cell in scene.cells.items():
        if not see(*cell.parts):
            continue
        area, scale = cell.area.areas()[0], np.sqrt(sigma[a, a] * sigma[b, b])
        if abs(area) > 1e-9 * scale:
            see.reads(cell.readout, area)
        if see.beat in ("What the sign means", "One product") and a != b:
            if len(dots) == len(centred) and np.allclose(dots[:, 0] / size, points[:, 0] / size):
                see.equal("tilted entry", area, np.cov(dots.T, bias=True)[a, b], scale)
        elif not see.moving:
            see.reads(
                cell.readout, np.cov(centred.T, bias=see.beat != "Dividing by one less")[a, b]
            )
        elif see.beat == "The covariance":
            partial_sums = np.append(0, np.cumsum(centred.prod(axis=1))) / len(centred)
            see.equal("part of the sum", np.abs(partial_sums - area).min(), 0, scale)
