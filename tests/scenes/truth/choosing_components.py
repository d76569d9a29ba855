from functools import cache

import numpy as np
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

from tests.scenes.shades import SHADE
from tests.scenes.witness import independent_pca

X, LABELS = load_digits(return_X_y=True)
CENTRED, _, VALUES, VECTORS = independent_pca(X)
SHARES = VALUES / VALUES.sum()
TOTALS = SHARES.cumsum()
TARGETS = {"A target": 0.9, "Short by a whisker": 0.95}
REACHED = {"The smallest k that reaches it": 0.9, "Never round up": 0.95}


@cache
def accuracy(k):
    known, new, answers, truth = train_test_split(
        X, LABELS, test_size=0.3, stratify=LABELS, random_state=0
    )
    if k:
        pca = PCA(k, svd_solver="full").fit(known)
        known, new = pca.transform(known), pca.transform(new)
    return KNeighborsClassifier(1).fit(known, answers).score(new, truth)


def check(scene, see):
    if see.beat == "Handwritten digits" and see("wall"):
        shades = scene.wall.shades_at(scene.wall.value("centres")[:3])
        see.equal("digits", shades, X[:3] / 16, tolerance=SHADE)
    if see("dots"):
        see.equal("scores", scene.dots.centres(), CENTRED @ VECTORS[:2].T)
    see.reads("two", 100 * TOTALS[1])
    if see("bars") and not see.moving and see.beat != "Two components":
        expected = SHARES if see.beat == "The scree plot" else TOTALS
        see.equal("bars", scene.bars.corners()[:, 2], np.c_[np.arange(64) + 1.42, expected])
    if see("stem"):
        check_the_rule(scene, see)
    if hasattr(scene, "pictures") and see(*scene.pictures):
        check_the_rebuilding(scene, see)
    see.reads("full", 100 * accuracy(0) if see("full") else None)
    if see("enough"):
        k = int(scene.enough.label.split()[-1].rstrip("$:"))
        see.reads("enough", 100 * accuracy(k))
        assert accuracy(k - 1) < accuracy(0) - 0.01 <= accuracy(k)
        for k, height in scene.trials.centres()[[0, 4, -1]]:
            see.equal("accuracy", height, accuracy(round(k)))


def check_the_rule(scene, see):
    k, height = scene.stem.ends()[1][0]
    k, level = round(k), scene.level.ends()[0][0, 1]
    see.equal("running total", height, TOTALS[k - 1])
    see.equal("kept bars", len(scene.kept.corners()), k)
    see.reads("count", k)
    see.reads("share", 100 * TOTALS[k - 1])
    see.reads("aim", 100 * level)
    if not see.moving:
        see.equal("target", level, (TARGETS | REACHED)[see.beat])
        assert k == np.sum(level > TOTALS) + (see.beat in REACHED)


def check_the_rebuilding(scene, see):
    row = scene.facts.shown_row
    scores = VECTORS @ CENTRED[row]
    rebuilt = X.mean(axis=0) + (scores * np.clip(scene.dial() - np.arange(64), 0, 1)) @ VECTORS
    for picture, pixels in zip(
        scene.pictures, (X[row], rebuilt, abs(X[row] - rebuilt)), strict=True
    ):
        see.equal("picture", picture.shades().ravel(), np.clip(pixels / 16, 0, 1), tolerance=SHADE)
    see.reads("used_so_far", scene.dial())
    for (readout, _, image, _), score, vector in zip(scene.terms, scores, VECTORS, strict=False):
        see.reads(readout, score)
        if see(image):
            see.equal(
                "eigen-digit", image.shades().ravel(), vector / abs(vector).max(), tolerance=SHADE
            )
    if see("error"):
        k = int(scene.used_so_far.reading())
        misses = CENTRED - CENTRED @ VECTORS[:k].T @ VECTORS[:k]
        see.reads("error", np.sum(misses**2, axis=1).mean())
        see.reads("discarded", VALUES[k:].sum())
        see.equal("dropped bars", scene.dropped.corners()[:, 2, 1], VALUES[k:])
