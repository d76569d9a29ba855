from functools import cache

import numpy as np

from tests.scenes.witness import independent_pca

facts = cache(lambda cloud: independent_pca(cloud.points))


def check(scene, see):
    centred, sigma, values, vectors = facts(scene.cloud)
    points, size = scene.cloud.shown, scene.cloud.radius
    best = np.degrees(np.arctan2(vectors[0, 1], vectors[0, 0])) % 180
    if see("dots"):
        see.equal("points", scene.dots.centres(), points, size)
    if see("callipers"):
        tip = scene.callipers.tips()[0]
        spread = np.std(centred @ tip) / np.hypot(*tip)
        if 1.4 * spread < size:
            see.equal("callipers", np.hypot(*tip), 1.4 * spread, size)
        gauge = np.ptp(scene.gauge[0].tips()[:, 0])
        see.equal("the same spread, laid flat", gauge / 5.8, spread / np.sqrt(values[0]))
    if not see("arrow"):
        return

    # Everything else must follow the arrow as it is drawn.
    e = scene.arrow.tips()[0]
    length, variance = np.hypot(*e), np.var(centred @ e)
    if see("circle"):
        see.equal("length of e", length, 1)
        see.equal("radius", np.hypot(*scene.circle.vertices().T), 1)
    if see(scene.shadow.feet):
        feet = np.outer(points @ e, e) / length**2
        see.equal("feet", scene.shadow.feet.centres(), feet, size)
        see.equal("perpendiculars", scene.shadow.drops.ends(), (points, feet), size)
    if see("scores") and scene.scores.properties["view"] is scene.line.view:
        scores = points @ e
        on_line = scores[np.abs(scores) <= scene.line.view.value("x_range")[1]]
        see.equal("scores", scene.scores.centres()[:, 0], on_line, size)
    if hasattr(scene, "line") and see(scene.line.square):
        sides = np.ptp(scene.line.square.corners(on_screen=True)[0], axis=0)
        see.equal("a square", sides[0], sides[1])
        see.equal(
            "its area", np.ptp(scene.line.square.corners()[0], axis=0).prod(), variance, values[0]
        )
        if hasattr(scene, "tiles") and see(scene.tiles[0]):
            tile = np.ptp(scene.tiles[0].corners(on_screen=True)[0], axis=0)
            see.equal("tiles along a side", sides / tile, length)
            if not see.moving:
                see.equal("named tiles", sum(map(see, scene.tiles[2:])), length**2)

    for readout in ("measured", "predicted", "height"):
        see.reads(readout, variance)
    see.reads("norm", length)
    see.reads("factor", length**2)
    see.reads("share", 100 * variance / values[0])
    if see("theta"):
        turn = np.degrees(np.arctan2(e[1], e[0]))
        see.reads("theta", turn + 360 * round((scene.theta.reading() - turn) / 360))
    if see(scene.graph.pen):
        see.equal("pen", scene.graph.pen.centres()[0, 1], variance, values[0])
    if see(scene.graph.trace):
        angles, heights = scene.graph.trace.vertices().T
        along = np.array([np.cos(np.radians(angles)), np.sin(np.radians(angles))])
        see.equal("graph", heights, np.sum(along * (sigma @ along), axis=0), values[0])
    for index, (_, readout) in enumerate(getattr(scene, "diagonal", [])):
        see.reads(readout, np.var(centred[:, index]))
    for rank, name in enumerate(("maxima", "minima")):
        if hasattr(scene, name) and see(getattr(scene, name)[0]):
            dots, _, _, first, second = getattr(scene, name)
            angle = (best + 90 * rank) % 180
            see.equal(name, dots.centres()[:, 1], values[rank], values[0])
            see.reads(first, angle)
            see.reads(second, angle + 180)
