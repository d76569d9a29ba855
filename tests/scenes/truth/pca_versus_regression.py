from functools import cache

import numpy as np

from tests.scenes.witness import independent_pca

AXES = (np.array([0, 1]), np.array([1, 0]))


@cache
def facts(cloud):
    """Centred points, Σ⁻¹, and the best lines for vertical, horizontal and perpendicular misses."""
    centred, sigma, _, vectors = independent_pca(cloud.points)
    x, y = centred.T / cloud.radius
    lines = np.array([(1, np.polyfit(x, y, 1)[0]), (np.polyfit(y, x, 1)[0], 1), vectors[0]])
    return centred, np.linalg.inv(sigma), lines / np.hypot(*lines.T)[:, None]


def normal_to(e):
    return np.array([-e[1], e[0]])


def way(segments):
    """The direction of the longest piece."""
    starts, ends = segments.ends()
    step = max(ends - starts, key=np.linalg.norm)
    return step / np.linalg.norm(step)


def mean_squared_miss(centred, e, along):
    return np.mean(np.linalg.solve(np.column_stack([e, along]), centred.T)[1] ** 2)


def check_misses(see, misses, points, e, size):
    starts, ends = misses.ends()
    inside = np.abs(
        misses.ends(on_screen=True)[1][:, None] - np.reshape(misses.value("view").box, (2, 2))
    )
    uncut = inside.min(axis=(1, 2)) > 1e-6
    see.equal("misses start at points", starts, points, size)
    see.equal("misses end on the line", ends[uncut] @ normal_to(e), 0, size)


def check(scene, see):
    centred, inverse, lines = facts(scene.cloud)
    points, size = scene.cloud.shown, scene.cloud.radius
    ways = (*AXES, normal_to(lines[2]))
    if see("dots") and not hasattr(scene, "ellipse"):
        see.equal("points", scene.dots.centres(), points, size)
    for offer, line in zip(getattr(scene, "offers", []), lines, strict=False):
        if see(offer):
            see.equal("line on offer", way(offer) @ normal_to(line), 0)
    if see("line", "misses"):
        e, along = way(scene.line), way(scene.misses)
        check_misses(see, scene.misses, points, e, size)
        if see("pen") and len(scene.pen.centres()):
            see.equal(
                "pen", scene.pen.centres()[0, 1], mean_squared_miss(centred, e, along), scene.top
            )
        settled = ("Regression", "The other regression", "Perpendicular misses")
        if see.beat in settled and not see.moving:
            kind = settled.index(see.beat)
            see.equal("settled", (e @ normal_to(lines[kind]), along @ normal_to(ways[kind])), 0)

    for kind, winner in scene.winners.items():
        line = lines[kind]
        if see(winner):
            see.equal("best line", way(winner) @ normal_to(line), 0)
        see.reads_slope(scene.slopes[kind].readout, line)
        if see(scene.lows[kind]):
            lowest = mean_squared_miss(centred, line, ways[kind])
            see.equal("lowest point", scene.lows[kind].centres()[0, 1], lowest, scene.top)
            see.equal("its graph", scene.curves[kind].vertices()[:, 1].min(), lowest, scene.top)

    if see("ellipse"):
        rim = scene.ellipse.vertices()
        see.equal("ellipse", np.sum(rim @ inverse * rim, axis=1), 4, tolerance=1e-4)
    if see("chords", "middles", "line"):
        starts, ends = scene.chords.ends()
        e, along = way(scene.line), way(scene.chords)
        see.equal("slices", np.sum(ends @ inverse * ends, axis=1), 4, tolerance=1e-4)
        see.equal("middles", scene.middles.centres(), (starts + ends) / 2, size)
        see.equal("middles on the line", scene.middles.centres() @ normal_to(e), 0, size)
        stops = ("Why they differ", "Swing the slices", "The long axis")
        if see.beat in stops and not see.moving:
            kind = stops.index(see.beat)
            see.equal("stop", (e @ normal_to(lines[kind]), along @ normal_to(ways[kind])), 0)

    for kind, (_, line, misses, *_) in getattr(scene, "panels", {}).items():
        if see(line, misses):
            see.equal("panel's line", way(line) @ normal_to(lines[kind]), 0)
            see.equal("panel's misses", way(misses) @ normal_to(ways[kind]), 0)
            check_misses(see, misses, points, lines[kind], size)
