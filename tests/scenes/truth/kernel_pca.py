from functools import cache

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.datasets import make_circles, make_moons
from sklearn.decomposition import PCA, KernelPCA
from sklearn.preprocessing import KernelCenterer

from scenes.parts.pixels import LEVELS
from tests.scenes.solid import pictured

DATA = {
    "rings": make_circles(400, noise=0.05, factor=0.3, random_state=0),
    "moons": make_moons(100, random_state=123),
}


@cache
def fitted(name, gamma=None):
    model = KernelPCA(1, kernel="rbf", gamma=gamma, eigen_solver="dense") if gamma else PCA(1)
    return model, model.fit_transform(DATA[name][0])[:, 0]


def likeness(a, b, gamma):
    return np.exp(-gamma * cdist(np.atleast_2d(a), b, "sqeuclidean"))


def check(scene, see):
    name = "moons" if len(scene.straight.codes) == 100 else "rings"
    (points, labels), gamma = DATA[name], float(scene.gamma())
    heights = np.sum(points**2, axis=1)
    for code, dots in enumerate(scene.groups):
        if see(dots):
            expected = pictured(scene.space, points, scene.rise() * heights)[labels == code]
            see.equal("points", dots.centres(True), expected)
    if see("rim") and see.beat == "A plane parts them" and not see.moving:
        level = scene.level()
        assert heights[labels == 1].max() < level < heights[labels == 0].min()
        corner = pictured(scene.space, [-1.2, -1.2], level)
        see.equal("plane", scene.rim.vertices(True)[0], corner)
    for code, dots in enumerate(getattr(scene, "on_bell", [])):
        if see(dots, "probe"):
            gaps = cdist(scene.probe.centres(), points[labels == code])[0]
            see.equal("bell", dots.centres().T, [gaps, np.exp(-gamma * gaps**2)])
    if see("matrix"):
        check_matrix(scene, see, likeness(points, points, gamma))

    see.reads("dial", gamma)
    check_strip(see, scene.straight, fitted(name)[1], labels)
    if hasattr(scene, "curved"):
        model, scores = fitted(name, gamma)
        sign = check_strip(see, scene.curved, scores, labels)
        if see("probe", "new_score"):
            score = sign * model.transform(scene.probe.centres())[0, 0]
            see.reads("new_score", score)
            shown = scene.curved.chart().from_screen(scene.landing.centres(True))
            see.equal("new point", shown[0, 0], score)


def check_matrix(scene, see, gram):
    if see.beat == "The Gram matrix":
        filled = np.arange(len(scene.drawn)) <= scene.row()
        expected = gram[scene.drawn][:, scene.drawn] * filled[:, None]
    elif see.beat == "Centre it" and see.moving:
        return
    else:
        expected = KernelCenterer().fit_transform(gram)[scene.drawn][:, scene.drawn]
    # A few centred entries pass 1, the brightest shade.
    see.equal("Gram matrix", scene.matrix.shades(), expected.clip(max=1), tolerance=0.501 / LEVELS)


def check_strip(see, strip, scores, labels):
    """Returns the sign that the strip gives to these scores."""
    if not see(strip.cut, strip.accuracy):
        return None
    shown = np.zeros(len(scores))
    for code, dots in enumerate(strip.dots):
        shown[labels == code] = strip.chart().from_screen(dots.centres(True))[:, 0]
    sign = np.sign(shown @ scores)
    see.equal("scores", shown, sign * scores)

    def right(cuts):
        agree = np.mean((shown > np.c_[cuts]) == labels, axis=1)
        return np.maximum(agree, 1 - agree).max()

    see.reads(strip.accuracy, 100 * right(shown))
    see.equal("cut", right(strip.cut.ends()[0][:1, 0]), right(shown))
    return sign
