from functools import cache

import numpy as np
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA, KernelPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import train_test_split
from sklearn.neighbors import NearestCentroid
from sklearn.preprocessing import StandardScaler

from pca_math import datasets
from tests.scenes.shades import SHADE
from tests.scenes.witness import independent_pca

WINE = load_wine()
TRAIN, TEST, ANSWERS, TRUTH = train_test_split(
    WINE.data, WINE.target, test_size=0.3, stratify=WINE.target, random_state=0
)
TRAIN, TEST = map(StandardScaler().fit(TRAIN).transform, (TRAIN, TEST))
W = independent_pca(TRAIN)[3][:2].T
SELECTED = np.eye(13)[:, [WINE.feature_names.index(name) for name in ("flavanoids", "proline")]]


def accuracy(weights, rows=TEST, labels=TRUTH):
    return 100 * NearestCentroid().fit(TRAIN @ weights, ANSWERS).score(rows @ weights, labels)


@cache
def new_columns():
    pair, rings = datasets.parallel_classes(), datasets.circles()
    return (
        PCA(1).fit_transform(pair.values),
        LinearDiscriminantAnalysis().fit_transform(pair.values, pair.labels),
        KernelPCA(1, kernel="rbf", gamma=4, random_state=0).fit_transform(rings.values),
    )


def check(scene, see):
    if not see.moving:
        check_the_three_ways(scene, see)
    if see("kept"):
        check_the_pair(scene, see)
    if see("left"):
        kept = np.abs(scene.table.shades()).max(axis=1) > 0
        if scene.steps() % 1 < 0.9:  # after that, the column on its way out is too faint to read
            see.reads("left", kept.sum())
            see.reads("correct", accuracy(np.eye(13)[:, kept], TRAIN, ANSWERS))
    if see("dots"):
        weights = SELECTED + scene.mixed() * (W - SELECTED)
        see.equal("wines", scene.dots.centres(), TRAIN @ weights)
        for wires, column in zip(scene.wires, weights.T, strict=True):
            if see(wires):
                see.equal("wires", wires.thicknesses(), np.abs(column))
        for readout, weights in zip(scene.results, (SELECTED, W), strict=True):
            see.reads(readout, accuracy(weights))
    for readout, weight in zip(getattr(scene, "numbers", []), W[:, 0], strict=False):
        see.reads(readout, weight)
    see.reads("stored", 100 * 2 / 13)
    if see("small"):
        scores = np.clip(TRAIN[scene.shown[::2]] @ W / 4, -1, 1).T
        see.equal("scores", scene.small.shades_at(scene.slots), scores, tolerance=SHADE)
    if hasattr(scene, "methods") and not see.moving:
        for (_, shadow, _), column in zip(scene.methods, new_columns(), strict=True):
            see.equal("new column", abs(np.corrcoef(shadow.centres()[:, 0], column.T)[0, 1]), 1)


def check_the_three_ways(scene, see):
    if see("wave", "features"):
        sound = scene.wave.vertices()[:-1, 1]
        pitches = np.abs(np.fft.rfft(sound))[3:16:3]
        see.equal("loudness", scene.features.corners()[:, 2, 1], pitches / pitches.max())
    for code, bell in enumerate(getattr(scene, "bells", [])):
        if see(bell):
            points, rim = scene.nine.centres()[scene.nine.codes == code], bell.corners()[0]
            see.equal("middle", (rim.max(axis=0) + rim.min(axis=0)) / 2, points.mean(axis=0))
            see.equal("spread", np.ptp(rim, axis=0) / 2, points.std(axis=0))


def check_the_pair(scene, see):
    pair = TRAIN[:, [WINE.feature_names.index(name) for name in ("total_phenols", "flavanoids")]]
    e = np.array([np.cos(np.radians(scene.angle())), np.sin(np.radians(scene.angle()))])
    see.equal("feet", scene.shadow.feet.centres(), np.outer(pair @ e, e))
    see.equal("wires", scene.pair_wires.thicknesses(), np.abs(e))
    see.reads("kept", 100 * np.var(pair @ e) / pair.var(axis=0).sum())
    for readout, weight in zip(scene.pair_weights, e, strict=True):
        see.reads(readout, weight)
    if see.beat == "Mix two columns" and not see.moving:
        see.equal("best mix", e, independent_pca(pair)[3][0])
