import re
from functools import cache

import numpy as np
from sklearn.preprocessing import StandardScaler

from scenes.parts.frame import Box
from scenes.parts.pixels import cell_centres
from tests.scenes.shades import SHADE
from tests.scenes.witness import SUPERSCRIPTS, last_digit


@cache
def facts(recipe):
    scaler = StandardScaler(with_std=recipe.standardize).fit(recipe.train.values)
    X = scaler.transform(recipe.train.values)
    _, singular, vectors = np.linalg.svd(X, full_matrices=False)
    vectors *= np.sign(vectors[range(len(vectors)), np.abs(vectors).round(9).argmax(1)])[:, None]
    test = scaler.transform(recipe.test.values) if recipe.test else None
    return X, test, singular**2 / len(X), vectors


def two(columns):
    return np.pad(columns, ((0, 0), (0, 1)))[:, :2]


def check(scene, see):
    recipe, excerpt = scene.recipe, scene.excerpt
    X, test, values, vectors = facts(recipe)
    rows, shown, size = X[excerpt.picks[0]], excerpt.columns, np.sqrt(values[0])
    W = two(vectors[: recipe.k].T)

    if see(scene.crowds[0]):
        see.equal("a dot for each row", len(scene.crowds[0].centres()), len(rows))
    for readout, table in zip(getattr(scene, "sizes", []), (X, test), strict=False):
        see.reads(readout, len(table))
    if see("values") and not see.moving:
        raw = recipe.train.values[excerpt.picks[0]]
        chart, expected = (
            (scene.stages[0][0], raw) if see.beat == "The columns" else (scene.stages[-1][0], rows)
        )
        drawn = chart().from_screen(scene.values.centres())[:, 0]
        see.equal("columns", drawn, expected[:, :shown].T.ravel(), np.abs(expected).max())
    if hasattr(scene, "sigma") and see(scene.sigma.matrix):
        check_covariance(scene, see, X[:, :shown], rows)
    if hasattr(scene, "eigen") and see(scene.eigen.bars) and not see.moving:
        check_eigenpairs(scene, see, values, vectors[: excerpt.components, :shown])
    see.reads("largest", values[0])
    if see("held") and scene.held.digits[0] not in "<>":
        see.reads("held", 100 * values[: recipe.k].sum() / values.sum())
    if getattr(scene, "further", []) and see(scene.further[-1]) and not see.moving:
        check_further(scene, see, np.cumsum(values) / values.sum())
    if hasattr(scene, "table"):
        for readout, weight in zip(scene.table.numbers, W[:shown].T.ravel(), strict=False):
            see.reads(readout, weight)
    for readout, value in zip(getattr(scene, "row", []), rows[0], strict=False):
        see.reads(readout, value)

    if hasattr(scene, "steps"):
        # Each drawn column is used in turn, and then all the others together.
        used = np.clip(scene.steps() - np.minimum(np.arange(X.shape[1]), shown), 0, 1)
        scores = (rows * used) @ W
        if see("walker"):
            see.equal("one row", scene.walker.centres(), scores[0], size)
        for readout, score in zip(scene.sums, scores[0], strict=False):
            see.reads(readout, score)
        if see("stride"):
            check_stride(scene, see, rows[0], W)
        if see("scores"):
            see.equal("scores", scene.scores.centres(), scores, size)
    if see.beat == "Project them all" and not see.moving:
        see.equal("finished scores", scene.scores.centres(), rows @ W, size)
    if see("tested") and not see.moving:
        see.equal("test scores", scene.tested.centres(), test[excerpt.picks[1]] @ W, size)
    if hasattr(scene, "biplot"):
        check_biplot(scene, see, W[:shown] * two(np.sqrt(values)[None]), size)


def check_further(scene, see, cumulative):
    level, *_, words = scene.further
    target, needed = map(int, re.findall(r"\d+", words.value("source")))
    see.equal("the higher level", level.ends()[0][:, 1], target / 100)
    assert cumulative[needed - 2] < target / 100 <= cumulative[needed - 1]


def check_biplot(scene, see, loadings, size):
    biplot, middle = scene.biplot, scene.plane().origin[0]
    if see(biplot.leaders) and not see.moving:
        tips = biplot.arrows.tips(on_screen=True)
        starts, ends = map(biplot.leaders.value, ("starts", "ends"))
        see.equal("leaders leave the tips", starts, tips)
        see.equal("and reach the names", ends[:, 1], [name.value("at")[1] for name in scene.names])
        for name, x in zip(scene.names, tips[:, 0] - middle, strict=True):
            assert (name.bounds().centre[0] > middle) == (x > 0) or abs(x) < 1e-6
            across = np.r_[scene.scores.centres(on_screen=True), tips][:, 0]
            assert name.bounds().left > across.max() or name.bounds().right < across.min()
    if see(biplot.arrows):
        factor = figure(biplot.scale.value("source").split()[-1])
        see.equal("loadings", biplot.arrows.tips(), factor * loadings, size)


def figure(digits):
    return float(
        digits.replace(",", "").replace("×10", "e").replace("−", "-").translate(SUPERSCRIPTS)
    )


def check_stride(scene, see, row, W):
    line = min(int(scene.steps()), scene.excerpt.columns - 1)
    value, weights = scene.stride.digits.split(" × ")
    written = [value, *weights.strip("()").split(", ")]
    for digits, expected in zip(written, [row[line], *W[line]], strict=False):
        see.equal("this step", figure(digits), expected, last_digit(digits), 0.5001)
    see.readouts_checked.add(scene.stride)


def check_covariance(scene, see, X, rows):
    sigma = X.T @ X / len(X)
    see.equal("matrix", scene.sigma.matrix.shades(), sigma / np.abs(sigma).max(), tolerance=SHADE)
    for plane, entry in zip(scene.sigma.planes, scene.sigma.entries, strict=True):
        pair = tuple(map(scene.recipe.train.names.index, plane.names))
        see.reads(entry, sigma[pair])
        if see(entry) and not see.moving:
            points = plane().from_screen(scene.sigma.scatter.centres())
            see.equal("pair", points, rows[:, pair], np.abs(points).max())
            see.equal("cursor", scene.sigma.cursor.corners().mean(axis=1), scene.cells[pair])


def check_eigenpairs(scene, see, values, vectors):
    eigen, m = scene.eigen, len(vectors)
    order = slice(None, None, -1 if see.beat == "Eigenpairs" else 1)
    corners = eigen.bars.corners()
    corners = corners[corners[:, 0, 0].argsort()]
    if see(eigen.shares):
        see.equal("stairs", corners[:, 2, 1], values.cumsum()[:m] / values.sum())
    else:
        see.equal("bars", corners[:, 2, 1], values[:m][order] / values[0])
    if see(eigen.vectors) and values[m - 1] > 1e-12 * values[0]:
        shades = eigen.vectors.shades_at(
            cell_centres(vectors.T.shape, Box(*eigen.grid())).swapaxes(0, 1)
        )
        see.equal("eigenvectors", shades, vectors[order] / np.abs(vectors).max(), tolerance=SHADE)
