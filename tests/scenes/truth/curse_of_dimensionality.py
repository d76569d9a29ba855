from collections import defaultdict

import numpy as np

from tests.scenes.shades import SHADE


def check(scene, see):
    digit = scene.digits[3]
    if see.beat == "A digit is a point" and see("digit"):
        see.equal("digit", scene.digit.shades(), digit, tolerance=SHADE)
    if see("strip", "size"):
        along = np.c_[np.linspace(-6.8, 6.8, 2 * 784 + 1)[1::2], np.full(784, -1.8)]
        see.equal("unrolled", scene.strip.shades_at(along), digit.ravel(), tolerance=SHADE)
    see.reads("size", 28 * 28)
    if see("power"):
        pixels = int(scene.power.reading())
        see.reads("power", scene.freed())
        assert int("".join(line.digits for line in scene.lines)) == 1 << pixels
        see.readouts_checked |= set(scene.lines)
    if see("total"):
        assert f"10^{len(str(1 << 784)) - 1}$" in scene.total.value("source")
    if any(map(see, ("digit", "real", "pen"))):
        assert see("credit")
    if see("static", "real"):
        see.equal("share of ink", scene.static.shades().sum() / (12 * 784), 0.5, tolerance=0.02)
        see.equal("real digit", scene.real.shades()[2:30, 2:30], scene.digits[0], tolerance=SHADE)
    if see("pen"):
        # Slanting keeps the amount of ink, and widening multiplies it.
        ink = scene.pen.shades().sum() / digit.sum()
        see.equal("ink", ink, 1.35 ** scene.knobs()[1], tolerance=0.04)
    if hasattr(scene, "table"):
        check_the_cells(scene, see)


def tosses_by_cell(scene, dimensions):
    cells = defaultdict(list)
    for point, toss in zip(scene.facts.points, scene.dots.codes, strict=True):
        cells[tuple(point[:dimensions] * 3 // 1)].append(toss)
    return cells


def check_the_cells(scene, see):
    see.reads("observations", len(scene.dots.centres(on_screen=True)))
    if see(scene.counts[0]):
        thirds = np.digitize(scene.dots.centres()[:, 0], (-1 / 6, 1 / 6))
        for readout, inside in zip(scene.counts, np.bincount(thirds), strict=True):
            see.reads(readout, inside)
    for dimensions, (cells, each, bar) in enumerate(scene.table, 1):
        see.reads(cells, 3**dimensions)
        see.reads(each, 100 / 3**dimensions)
        if see(bar):
            first, this = (np.ptp(b.corners()[0, :, 0]) for b in (scene.table[0][2], bar))
            see.equal("bar", this / first, 3 / 3**dimensions)
    for dimensions, dots in enumerate(getattr(scene, "estimates", []), 1):
        if see(dots):
            shares = sorted(map(np.mean, tosses_by_cell(scene, dimensions).values()))
            see.equal("estimates", dots.centres()[:, 0], shares)
    if hasattr(scene, "guesses"):
        shares = [np.mean(tosses) for _, tosses in sorted(tosses_by_cell(scene, 1).items())]
        for readout, share in zip(scene.guesses, shares, strict=True):
            see.reads(readout, 100 * share)
        if see(*scene.tallies):
            heads, tails = (np.ptp(bars.corners()[..., 0], axis=1) for bars in scene.tallies)
            see.equal("share of heads", heads / (heads + tails), shares)
    if see("lone"):
        apart = scene.dots.centres(on_screen=True) - scene.lone.centres()
        point = scene.facts.points[np.hypot(*apart.T).argmin()]
        see.equal("tosses in its cell", len(tosses_by_cell(scene, 3)[tuple(point * 3 // 1)]), 1)
