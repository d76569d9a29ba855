from functools import cache

import numpy as np

from tests.scenes.witness import independent_pca

facts = cache(lambda cloud: independent_pca(cloud.points))
GENTLE_RATIO = (5 + 5**0.5) / (5 - 5**0.5)  # the roots of λ² − 5λ + 5


def unit(rows):
    return rows / np.linalg.norm(rows, axis=-1, keepdims=True)


def times(arrows, values, vectors, power):
    """Whole steps by plain multiplication, and the rest of a step through the SVD."""
    sigma = vectors.T * values @ vectors
    whole = np.linalg.matrix_power(sigma / values[0], int(power))
    return arrows @ whole @ (vectors.T * (values / values[0]) ** (power % 1) @ vectors)


def check(scene, see):
    _, _, values, vectors = facts(scene.cloud)
    if see("dots") and not hasattr(scene, "trio"):
        see.equal("points", scene.dots.centres(), scene.cloud.shown, scene.cloud.radius)
    if hasattr(scene, "trio") and see(scene.trio.arrows):
        check_three_arrows(scene, see, values, vectors)
    if hasattr(scene, "split") and see(scene.split.along, scene.split.across, scene.split.arrow):
        check_split(scene, see, values)
    for name, start, ratio in (("far", 89, values[0] / values[1]), ("gentle", 80, GENTLE_RATIO)):
        if hasattr(scene, name) and see(getattr(scene, name).arrow):
            check_dial(getattr(scene, name), see, start, ratio)
    if hasattr(scene, "ring") and see(*scene.ring.fixed):
        check_ring(scene, see, values, vectors)


def check_three_arrows(scene, see, values, vectors):
    trio, power = scene.trio, scene.trio.power()
    tips, starts = trio.arrows.tips(), trio.starts
    if scene.data is None:
        see.equal("starts", starts, [(-0.4, 0.6), (0.85, -0.6), (0.05, -2)])
    if not see("circle"):
        images = times(starts, values, vectors, power) * values[0] ** power
        see.equal("true scale", tips, images, np.abs(images).max())
    else:
        see.equal("directions", unit(tips), unit(times(starts, values, vectors, power)))
        if not see.moving:
            see.equal("lengths", np.hypot(*tips.T), 1)
    for readout, tip in zip(getattr(scene, "sizes", []), tips, strict=False):
        see.reads(readout, np.hypot(*tip))
    for index, row in enumerate(getattr(scene, "rows", [])):
        step = power if index == 3 else min(index, power)
        see.reads(row[0], max(index, np.ceil(step)))
        for readout, image in zip(row[1:], times(starts, values, vectors, step), strict=True):
            see.reads_slope(readout, image)
    if see("limit"):
        see.reads_slope(scene.limit, vectors[0])
    if see("line"):
        see.equal("line", np.array(scene.line.ends()) @ vectors[1], 0)
    if see.beat == "One line, two ends":
        see.equal("ends", tips, np.outer((1, -1, -1), vectors[0]), tolerance=1e-4)


def check_split(scene, see, values):
    split = scene.split
    start = np.array([np.cos(np.radians(80)), np.sin(np.radians(80))])
    tip, factors = split.arrow.tips()[0], values ** split.power()
    see.equal("arrow", tip, start * factors, np.hypot(*tip))
    see.equal("parts", (split.along.tips()[0], split.across.tips()[0]), np.diag(tip), tip.max())
    for readout, factor in zip(split.factors, factors, strict=True):
        see.reads(readout, factor)
    see.reads(split.tangent, start[1] / start[0] * factors[1] / factors[0])
    see.reads(split.shrunk, factors[0] / factors[1])
    drawn = np.hypot(*(split.arrow.tips(True) - split.arrow.tails(True))[0])
    see.reads(split.magnification, drawn / np.hypot(*tip) / split.scale)


def check_dial(dial, see, start, ratio):
    def angle(steps):
        return np.arctan(np.tan(np.radians(start)) / ratio**steps)

    now = angle(dial.power())
    see.equal("dial", dial.arrow.tips(), (np.cos(now), np.sin(now)))
    see.reads(dial.reading, np.degrees(now))
    for step, mark in dial.marks.items():
        see.reads(mark, np.degrees(angle(step)))


def check_ring(scene, see, values, vectors):
    ring = scene.ring

    def on_screen(arrows):
        return arrows.tips(True) - arrows.tails(True)

    for rank, arrows in enumerate(ring.fixed):
        drawn = on_screen(arrows)
        see.equal("eigenvectors do not turn", drawn @ vectors[1 - rank], 0)
    if see(ring.arrows):
        x, y = vectors[0]
        images = times(ring.starts @ [[x, y], [-y, x]], values, vectors, ring.power())
        drawn = on_screen(ring.arrows)
        see.equal("ring", unit(drawn), unit(images))
        if see(ring.trails):
            arcs = ring.trails.outline().reshape(len(images), -1, 2) - scene.table().origin
            see.equal("arcs begin", unit(arcs[:, 0]), ring.starts @ [[x, y], [-y, x]])
            see.equal("arcs end", unit(arcs[:, -1]), unit(images))
        if ring.rescaled() in (0, 1):
            lengths = np.hypot(*images.T) * values[0] ** ring.power() if not ring.rescaled() else 1
            see.equal("ring lengths", np.hypot(*ring.arrows.tips().T) / lengths, 1)
    for readout, value in zip(getattr(scene, "values", []), values, strict=False):
        see.reads(readout, value)
