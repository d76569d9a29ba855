from functools import cache

import numpy as np

from tests.scenes.solid import pictured
from tests.scenes.witness import independent_pca

TEMPTING = np.array([[0, 1, 1], [1, 0, 2]]) / np.sqrt([[2], [5]])


@cache
def facts(sheet):
    return independent_pca(sheet.points)


def check(scene, see):
    centred, _, values, vectors = facts(scene.sheet)
    space, middle = scene.space, scene.middle

    def seen(offsets):
        return pictured(space, middle + offsets * np.array([scene.stretch(), 1, 1]))

    def points_along(name, arrows, directions):
        reach = arrows.tips(True) - arrows.tails(True)
        see.equal(name, reach, seen(2.2 / space.value("scale") * directions) - seen(0))

    if see("dots"):
        shown = scene.dots.centres(True)
        left, bottom, right, top = space.value("box")
        across, up = seen(centred).T
        centred = centred[(left < across) & (across < right) & (bottom < up) & (up < top)]
        see.equal("points", shown, seen(centred))
        if see.beat == "Edge-on" and not see.moving:
            see.equal("thickness", np.linalg.svd(shown - shown.mean(axis=0))[1][1], 0)
        if see.beat == "Scores":
            flat = (shown - space.value("anchor")) / space.value("scale")
            see.equal("scores", flat, centred @ vectors[:2].T)

    see.reads("factor", scene.stretch())
    assert see("factor") or scene.stretch() == 1 or not see("dots"), "a stretch is labelled"

    x, y, _ = scene.chosen()
    point = np.array([x, y, 2 * x + y])
    offset = point - scene.sheet.points.mean(axis=0)
    if see("marker"):
        see.equal("marker", scene.marker.centres(True), seen(offset))
    for readout, value in zip(scene.coordinates, point, strict=True):
        see.reads(readout, value)
    for k, readout in enumerate(getattr(scene, "score_readouts", [])):
        see.reads(readout, offset @ vectors[k])
        if see(scene.feet[k]):
            see.equal("foot", scene.feet[k].centres(True), seen(offset @ vectors[k] * vectors[k]))

    directions = (*vectors[:2], np.array([-2, -1, 1]) / np.sqrt(6))
    for k, name in enumerate(("first", "second", "third")):
        if hasattr(scene, name):
            arrow, share = getattr(scene, name)
            see.reads(share, 100 * values[k] / values.sum())
            if see(arrow):
                points_along(name, arrow, directions[k])
    if see("tempting") and see.beat == "A tempting pair":
        points_along("tempting", scene.tempting, TEMPTING)
        across, up = (scene.tempting.tips(True) - scene.tempting.tails(True)).T
        see.reads("angle", np.degrees(np.ptp(np.arctan2(up, across))))
    see.reads("angle", np.degrees(np.arccos(2 / np.sqrt(10))))
