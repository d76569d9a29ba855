"""Data for the figures about digits, wines, moons and rings, named after their figures."""

from typing import Any

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.examples.digits import SHOWN_ROW
from pca_math.formatting import percent

TARGETS = (0.9, 0.95)
GAMMAS = (0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 70, 100)
STEPS = 200
"""Kernel scores travel as whole numbers up to this size, which is finer than a pixel."""


def rebuild_a_digit() -> dict[str, Any]:
    table = datasets.digits()
    pca = pm.fit(table.values)
    rank = pm.rank(pca)
    cumulative = np.append(0, pca.cumulative[:rank])

    def digit(pixels: pm.Array) -> dict[str, Any]:
        scores = pca.transform(pixels, rank)
        rebuilt = [pca.mean, *(pca.reconstruct(scores[: k + 1]) for k in range(rank))]
        errors = pm.squared_distances(rebuilt, [pixels])[:, 0]
        return {"pixels": pixels.astype(int), "scores": scores.round(3), "errors": errors.round(1)}

    def next_target(share: float) -> float | None:
        return next((target for target in TARGETS if share < target), None)

    return {
        "side": round(table.d**0.5),
        "darkest": table.values.max(),
        "mean": pca.mean.round(3),
        "components": pca.components[:rank].round(3),
        "cumulative": cumulative.round(4),
        "shares": [percent(share, below=next_target(share)) for share in cumulative],
        "targets": [{"count": pca.components_for(t), "text": percent(t, 0)} for t in TARGETS],
        "digits": [digit(table.values[row]) for row in np.unique(table.codes, True)[1]],
        "shown": table.codes[SHOWN_ROW],
    }


def wine_biplot() -> dict[str, Any]:
    """The training wines. `views[method][standardised]` has PCA first and then LDA."""
    train, _ = datasets.wine_split()
    ranks = train.values.argsort(axis=0, kind="stable").argsort(axis=0)
    return {
        "names": train.names,
        "classes": train.codes,
        "labels": [f"{train.label_name} {label}" for label in train.classes],
        "fifths": (5 * ranks // train.n).T,
        "heaviest": datasets.wine_recipe().heaviest_columns(0)[0],
        "views": [[view(False), view(True)] for view in (_principal_view, _discriminant_view)],
    }


def _principal_view(standardise: bool) -> dict[str, Any]:
    recipe = pm.Recipe(*datasets.wine_split(), standardize=standardise)
    heaviest = recipe.train.names[recipe.heaviest_columns(0)[0]]
    remark = (
        f"Standardised, every measurement has a say. Two components hold {percent(recipe.share)}."
        if standardise
        else f"In raw units {heaviest} has by far the largest numbers, so PC1 is little else."
    )
    view = _view("PC", recipe.scores, recipe.test_scores, recipe.loadings, recipe.pca.ratios)
    return view | {"kind": "loadings", "remark": remark}


def _discriminant_view(standardise: bool) -> dict[str, Any]:
    train, test = datasets.wine_split()
    prepare = pm.Recipe(train, standardize=standardise).prepare
    lda = pm.fit_lda(prepare(train.values), train.codes)
    scores, test_scores = (lda.transform(prepare(table.values)) for table in (train, test))
    # A discriminant's length and sign are arbitrary. With both fixed, units make no difference.
    within = np.sqrt(pm.within_scatter(scores, train.codes).diagonal() / train.n)
    unit = within * np.sign(scores[train.codes == 0].mean(axis=0))
    scores, test_scores = scores / unit, test_scores / unit
    correlations = pm.correlation(np.column_stack([train.values, scores]))[:-2, -2:]
    remark = (
        "LDA sees the labels, and picks the directions that part the cultivars best."
        if standardise
        else "Raw units give LDA the same picture: it measures gaps against the classes’ spread."
    )
    view = _view("LD", scores, test_scores, correlations, lda.ratios)
    return view | {"kind": "correlations", "remark": remark}


def _view(
    prefix: str, scores: pm.Array, test_scores: pm.Array, arrows: pm.Array, ratios: pm.Array
) -> dict[str, Any]:
    train, test = datasets.wine_split()
    reach = 1.15 * np.abs(scores).max()
    guesses = pm.nearest_mean(scores, train.codes, test_scores)
    return {
        "prefix": prefix,
        "scores": scores.round(3),
        "arrows": arrows.round(4),
        "reach": reach,
        "stretch": np.floor(0.8 * reach / pm.length(arrows).max()),
        "axes": [f"{prefix}{k + 1}, {percent(ratios[k])}" for k in range(2)],
        "accuracy": percent(pm.accuracy(guesses, test.codes)),
    }


def slide_gamma() -> dict[str, Any]:
    similarities = np.linspace(0.05, 0.95, 16)
    gammas = [
        {
            "value": gamma,
            "text": f"{gamma:g}",
            "power": np.log10(gamma),
            "radii": np.sqrt(-np.log(similarities) / gamma).round(3),
        }
        for gamma in GAMMAS
    ]
    sets = [_kernel_fits(table) for table in (datasets.moons(), datasets.circles())]
    return {"gammas": gammas, "sets": sets, "steps": STEPS}


def _kernel_fits(table: pm.Table) -> dict[str, Any]:
    X, classes = table.values, table.codes
    middle = (X.min(axis=0) + X.max(axis=0)) / 2
    before = linear = pm.fit(X).transform(X)
    fits = []
    for gamma in GAMMAS:
        scores = pm.fit_kernel_pca(X, gamma).scores
        # Signs are arbitrary: keep those of the last γ, so that the picture does not flip.
        before = scores = scores * np.where(np.sum(scores * before, axis=0) < 0, -1, 1)
        accuracy = pm.threshold_accuracy(scores[:, 0], classes)
        scaled = STEPS * scores / np.abs(scores).max()
        fits.append(
            {
                "scores": scaled.round().astype(int),
                "cut": _best_cut(scaled[:, 0], classes),
                "accuracy": accuracy,
                "text": percent(accuracy),
            }
        )
    return {
        "points": X.round(3),
        "classes": classes,
        "middle": middle,
        "reach": 1.2 * np.abs(X - middle).max(axis=0),
        "example": pm.length(X - middle).argmin(),
        "linear": pm.threshold_accuracy(linear[:, 0], classes),
        "fits": fits,
    }


def _best_cut(scores: pm.Array, classes: Any) -> float:
    ordered = np.sort(scores)
    cuts = (ordered[1:] + ordered[:-1]) / 2
    return round(max(cuts, key=lambda cut: abs(pm.accuracy(scores > cut, classes) - 0.5)), 1)
