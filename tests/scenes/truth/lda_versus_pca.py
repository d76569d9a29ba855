from functools import cache

import numpy as np
from scipy.linalg import eigh
from sklearn.datasets import load_wine
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import scale

from pca_math import datasets


@cache
def wine():
    """The labels, PCA scores, LDA scores, LDA's shares and its unit directions."""
    X, y = load_wine(return_X_y=True)
    X, _, y, _ = train_test_split(X, y, test_size=0.3, stratify=y, random_state=0)
    X = scale(X)
    found = LinearDiscriminantAnalysis().fit(X, y)
    W = found.scalings_ / np.linalg.norm(found.scalings_, axis=0)
    W *= np.sign(W[np.abs(W).argmax(axis=0), [0, 1]])
    return y, PCA(2, svd_solver="full").fit_transform(X), X @ W, found.explained_variance_ratio_, W


def scatters(groups):
    """Between-class and within-class scatter, of points or of scores."""
    within = sum(len(group) * np.cov(group.T, bias=True) for group in groups)
    everything = np.concatenate(groups)
    return len(everything) * np.cov(everything.T, bias=True) - within, within


def way(line):
    start, end = line.ends()
    return (end - start)[0] / np.linalg.norm(end - start)


def check(scene, see):
    if hasattr(scene, "verdicts"):
        check_verdicts(scene, see)
    elif hasattr(scene, "left"):
        check_wine(scene, see)
    elif see(*scene.dots):
        check_pair(scene, see)


def check_pair(scene, see):
    pair = datasets.parallel_classes()
    points = pair.values - pair.values.mean(axis=0)
    groups = [points[pair.labels == label] for label in (0, 1)]
    between, within = scatters(groups)
    ratios, directions = eigh(between, within)
    best = directions[:, 1] / np.linalg.norm(directions[:, 1])
    drawn = [dots.centres() for dots in scene.dots]
    if see("pc1"):
        see.equal("PC1", way(scene.pc1) @ np.linalg.svd(points)[2][1], 0)
    if see.beat == "Make the classes round":
        stretched = scatters(drawn)
        direction = eigh(*stretched)[1][:, 1]
        see.equal("still LDA", abs(way(scene.line) @ direction), np.linalg.norm(direction))
        see.equal("means", scene.means.centres(), [group.mean(axis=0) for group in drawn])
        if not see.moving:
            see.equal("round", stretched[1] / stretched[1][0, 0], np.eye(2))
        return
    see.equal("points", drawn, groups)
    if scene.line not in scene.mobjects or scene.line.value("growth") < 1:
        return

    e = way(scene.line)
    scores = [group @ e for group in groups]
    apart, spread = scatters(scores)
    for code, shadow in enumerate(scene.shadows):
        if see(shadow.feet):
            see.equal("feet", shadow.feet.centres(), np.outer(scores[code], e))
    if hasattr(scene, "bells") and see(*scene.bells.hills):
        bells = scene.bells
        see.equal("scores", [dots.centres()[:, 0] for dots in bells.dots], scores)
        if see(bells.gap):
            see.equal("gap", bells.gap.tips()[:, 0], np.mean(scores, axis=1))
        if see(*bells.widths):
            widths = [np.ptp(arrows.tips()[:, 0]) for arrows in bells.widths]
            see.equal("widths", widths, 2 * np.std(scores, axis=1))
    rows = {"between_row": apart, "within_row": spread, "ratio_row": apart / spread}
    for name, value in rows.items():
        if hasattr(scene, name):
            see.reads(getattr(scene, name).readout, value)
    if see("pen"):
        see.equal("pen", scene.pen.centres()[0, 1], apart / spread)
        angles, heights = scene.trace.vertices().T
        along = np.array([np.cos(np.radians(angles)), np.sin(np.radians(angles))])
        top, bottom = (np.sum(along * (S @ along), axis=0) for S in (between, within))
        see.equal("graph", heights, top / bottom)
    if see("pca_mark"):
        see.equal("the line is LDA's", (abs(e @ best), apart / spread), (1, ratios[1]))
        assert scene.pca_mark.centres()[0, 1] < 0.01 * ratios[1], "PC1 is called nearly the worst"


def check_wine(scene, see):
    labels, by_pca, by_lda, shares, W = wine()
    if hasattr(scene, "corners"):
        # A dot's shadow on each arrow is its score.
        angle = np.radians(scene.opening())
        by_lda = by_lda @ np.linalg.inv([[1, np.cos(angle)], [0, np.sin(angle)]])
    for name, scores in (("by_pca", by_pca), ("by_lda", by_lda)):
        for code, dots in enumerate(getattr(scene, name, [])):
            if see(dots) and (name == "by_pca" or not see.moving):
                see.equal(name, dots.centres(), scores[labels == code])
    for readout, share in zip(getattr(scene, "shares", []), shares, strict=False):
        see.reads(readout, 100 * share)
    if hasattr(scene, "corners") and see(*scene.corners[1]):
        for arrows, readout, *_ in scene.corners:
            x, y = (arrows.tips() - arrows.tails()).T
            see.reads(readout, np.degrees(np.diff(np.arctan2(y, x))))
        if not see.moving:
            see.reads(scene.corners[1][1], np.degrees(np.arccos(abs(W[:, 0] @ W[:, 1]))))


def check_verdicts(scene, see):
    pair = datasets.parallel_classes()
    points = pair.values - pair.values.mean(axis=0)
    groups = [points[pair.labels == label] for label in (0, 1)]
    answers = np.linalg.svd(points)[2][0], eigh(*scatters(groups))[1][:, 1]
    for side, answer in zip(scene.verdicts, answers, strict=True):
        if see(side.dots, side.line, *side.shadows.dots):
            e = way(side.line)
            see.equal("points", side.dots.centres(), points)
            drawn = [dots.centres()[:, 0] for dots in side.shadows.dots]
            see.equal("scores", drawn, [group @ e for group in groups])
            if not see.moving:
                see.equal("the method's line", abs(e @ answer), np.linalg.norm(answer))
