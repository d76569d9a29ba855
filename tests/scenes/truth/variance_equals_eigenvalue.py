from functools import cache

import numpy as np

from tests.scenes.point_table import check_table
from tests.scenes.witness import independent_pca

facts = cache(lambda cloud: independent_pca(cloud.points))
THREE = np.array([(1, 3), (3, 2), (3.5, -2)])


def areas(corners):
    x, y = (corners - corners[:, :1]).transpose(2, 0, 1)
    return np.abs(np.sum(x * np.roll(y, 1, axis=1) - y * np.roll(x, 1, axis=1), axis=1)) / 2


def check(scene, see):
    if not hasattr(scene, "plane"):
        check_warm_up(scene.warm_up, see)
        return
    if see("dots", scene.shadow.line):
        check_shadows(scene, see)
    if hasattr(scene, "scales") and see(scene.scales.arrow):
        check_weighing(scene, see)
    for rank, name in enumerate(("first", "second")):
        if hasattr(scene, name):
            check_spread(scene, see, getattr(scene, name), rank)


def check_warm_up(part, see):
    if see(part.dots) and not hasattr(part, "squares"):
        drawn = part.dots.centres()
        see.equal("three points", drawn - drawn[0], THREE - THREE[0])
        if see.beat == "Three points":
            see.equal("uncentred", drawn, THREE)
        if hasattr(part, "mean"):
            see.reads(part.mean, drawn[:, 0].mean())
        if see(part.shadow.feet):
            see.equal("feet", part.shadow.feet.centres(), drawn * (1, 0))
        for label, score in zip(part.labels, drawn[:, 0], strict=True):
            see.reads(label, score)
    else:
        for label, score in zip(part.labels, THREE[:, 0] - 2.5, strict=True):
            see.reads(label, score)
    if hasattr(part, "squares") and see(part.squares):
        drawn = areas(part.squares.corners())
        see.equal("total area", drawn.sum(), 3 * np.var(THREE[:, 0]))
        for label, area in zip(part.areas, drawn, strict=True):
            see.reads(label, area)
        if not see.moving:
            expected = (THREE[:, 0] - 2.5) ** 2 if see.beat == "Square them" else 7 / 6
            see.equal("areas", drawn, expected)


def check_shadows(scene, see):
    centred, _, values, vectors = facts(scene.cloud)
    size, offset = scene.cloud.radius, scene.offset()
    # Everything must follow the line as it is drawn.
    start, end = scene.shadow.line.ends()
    e = (end - start)[0] / np.hypot(*(end - start)[0])
    variance, image = np.var(centred @ e), values * (vectors @ e) @ vectors
    listed = check_table(see, scene.table, scene.cloud.shown, size)
    for readout, score in zip(scene.scores, listed @ e, strict=True):
        see.reads(readout, score)
    if see(scene.shadow.feet) and not offset.any():
        feet = np.outer(scene.cloud.shown @ e, e)
        see.equal("feet", scene.shadow.feet.centres(), feet, size)
    if see("mean_score"):
        mean = np.mean((centred + offset) @ e)
        see.reads("mean_score", mean)
        see.equal("shadow of the mean", scene.mean_marks[-1].centres(), mean * e, size)
    see.reads("measured", variance)
    if see("square"):
        see.equal("average square", areas(scene.square.corners()), variance, variance)

    if hasattr(scene, "view") and see(scene.view.image):
        view, length = scene.view, np.hypot(*image)
        slack = length + 1e-9 * values[0]  # λ₁ magnifies the rounding in e as it is read back
        see.equal("Σe", view.image.tips(), image, slack)
        see.equal("e", view.arrow.tips() / np.hypot(*view.arrow.tips()[0]), e)
        if see(view.shadow):
            see.equal("shadow of Σe", view.shadow.ends()[1], variance * e, slack)
            see.equal("perpendicular", view.drop.ends(), ([image], [variance * e]), slack)
        scale = np.hypot(*(view.image.tips(True) - view.image.tails(True))[0]) / length
        see.reads(view.zoom, scale / (view.plane().box.height / 2 / view.wide[0]))
    if hasattr(scene, "gauges") and see(*scene.gauge_parts):
        scores, arrow = scene.gauges
        see.reads(scores.reading, variance)
        see.reads(arrow.reading, np.hypot(*image))
        bars = [gauge.bar.ends()[1][0, 0] for gauge in scene.gauges]
        see.equal("bars", bars[0] / bars[1], variance / np.hypot(*image))
    landings = {"They agree": 0, "Variance equals eigenvalue": 0, "The other eigenvector": 1}
    if see.beat in landings and not see.moving:
        see.equal("lands on an eigenvector", e, vectors[landings[see.beat]])
    if hasattr(scene, "graph") and see(scene.graph.variance):
        for curve, power in ((scene.graph.variance, 1), (scene.graph.length, 2)):
            angles, heights = curve.vertices().T
            cos = np.cos(np.radians(angles)) ** 2
            expected = (values[0] ** power * cos + values[1] ** power * (1 - cos)) ** (1 / power)
            see.equal("graph", heights, expected, values[0])
        for dots, value in zip(scene.graph.meetings, values, strict=True):
            if see(dots):
                see.equal("meetings", dots.centres()[:, 1], value, values[0])


def check_weighing(scene, see):
    centred, _, values, vectors = facts(scene.cloud)
    scales = scene.scales
    parts = scales.arrow.tips()[0]
    see.equal("unit arrow", np.hypot(*parts), 1)
    variance = np.var(centred @ (parts @ vectors))
    see.reads(scales.value, variance)
    for share, part in zip(scales.shares, parts, strict=True):
        see.reads(share, part**2)
    if see(scales.pivot):
        weights = np.concatenate([weight.corners() for weight in scales.weights])
        masses, places = areas(weights), weights[:, :, 0].mean(axis=1)
        pivot = scales.pivot.corners()[0, 0, 0]
        see.equal("weights", masses / masses.sum(), parts**2)
        see.equal("the beam balances", masses @ (places - pivot), 0)
        see.equal("pivot", np.interp(pivot, places[::-1], values[::-1]), variance, values[0])


def check_spread(scene, see, spread, rank):
    centred, _, _, vectors = facts(scene.cloud)
    deviation = np.std(centred @ vectors[rank])
    see.reads(spread.variance, deviation**2)
    see.reads(spread.spread, deviation)
    if see(spread.arrows):
        tips = deviation * np.outer((1, -1), vectors[rank])
        see.equal("spread marks", spread.arrows.tips(), tips, deviation)
    if see(spread.square):
        see.equal("square", areas(spread.square.corners()), deviation**2, deviation**2)
    if rank:
        scales = [plane().axes[0][0] for plane in (scene.magnifier.plane, scene.plane)]
        see.reads(scene.magnifier.factor, scales[0] / scales[1])
