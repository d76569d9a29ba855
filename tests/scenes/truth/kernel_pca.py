from functools import cache

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.datasets import make_circles, make_moons
from sklearn.decomposition import PCA, KernelPCA
from sklearn.preprocessing import KernelCenterer

from scenes.kernel_pca import TALL
from scenes.parts.live import now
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
    middle = points.mean(axis=0) * (name == "moons")
    if hasattr(scene, "curved"):
        model, scores = fitted(name, gamma)
        sign = np.sign(scores @ now(scene.curved.scores))
        heights = TALL * sign * scores
    for code, dots in enumerate(scene.groups):
        if see(dots):
            expected = pictured(scene.space, points - middle, scene.rise() * heights)
            see.equal("points", dots.centres(True), expected[labels == code])
    if see.beat == "Its eigenvector" and not see.moving:
        entries = np.concatenate([np.subtract(*bars.ends())[:, 0] for bars in scene.stems])
        vector = fitted(name, gamma)[0].eigenvectors_[scene.drawn, 0]
        cosine = entries @ vector / np.linalg.norm(entries) / np.linalg.norm(vector)
        see.equal("eigenvector", abs(cosine), 1)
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
        check_strip(see, scene.curved, scores, labels)
        if see("probe", "new_score"):
            score = sign * model.transform([scene.probe_at()])[0, 0]
            see.reads("new_score", score)
            see.equal("new point", scene.landing.centres()[0, 0], score)
            place = pictured(scene.space, scene.probe_at() - middle, TALL * score)
            see.equal("its height", scene.probe.centres(True), place)


def check_matrix(scene, see, gram):
    centred = KernelCenterer().fit_transform(gram)[scene.drawn][:, scene.drawn]
    if see.beat == "The Gram matrix":
        filled = np.arange(len(scene.drawn)) <= scene.row()
        expected = gram[scene.drawn][:, scene.drawn] * filled[:, None]
    elif see.beat == "Centre it" and see.moving:
        return
    else:
        expected = centred
    brightest = max(1, centred.max())
    see.equal("Gram matrix", scene.matrix.shades(), expected / brightest, tolerance=0.501 / LEVELS)


def check_strip(see, strip, scores, labels):
    if not see(strip.cut, strip.accuracy):
        return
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
