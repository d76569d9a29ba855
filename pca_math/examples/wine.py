"""Chapter 10: the recipe."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen, Labels
from pca_math.datasets.real import TEST_SHARE


@dataclass(frozen=True, eq=False)
class Wine(Frozen):
    """The seven steps on the wine, fitted on the standardised training rows."""

    n: int
    """The number of wines."""
    d: int
    """The number of measurements of each."""
    names: tuple[str, ...]
    """What the measurements are called."""
    test_share: float
    """The share of the wines that is held back."""
    train_rows: int
    """The number of training wines."""
    test_rows: int
    """The number of test wines."""
    class_counts: Labels
    """The number of training wines of each cultivar."""
    mean: Array
    """The training mean of each measurement."""
    scale: Array
    """The training standard deviation of each measurement."""
    correlation: Array
    """The covariance matrix of the standardised training rows."""
    eigenvalues: Array
    """Its eigenvalues."""
    total_variance: float
    """Their sum: one for each standardised column."""
    ratios: Array
    """Each component's share of the wines' variance."""
    cumulative: Array
    """The share held by the first 1, 2, 3… components."""
    k: int
    """The number of components kept."""
    two_share: float
    """The share held by two components."""
    k60: int
    """The number of components that 60% takes."""
    k90: int
    """The number of components that 90% takes."""
    k95: int
    """The number of components that 95% takes."""
    W: Array
    """The matrix with the two kept components as its columns."""
    loadings: Array
    """The correlation of each measurement with each of the two scores."""
    captured: Array
    """The share of each measurement's variance that the two scores rebuild."""
    heaviest: tuple[str, ...]
    """The measurement that weighs most in PC1, and in PC2."""
    first_row: Array
    """The first training wine, as measured."""
    first_standardised: Array
    """That wine, standardised."""
    first_scores: Array
    """That wine's two scores."""
    scores: Array
    """The scores of all the training wines."""
    test_scores: Array
    """The scores of the test wines, from the training mean, scale and W."""
    test_score_means: Array
    """The mean of the test scores, which need not be zero."""
    accuracy: float
    """The nearest-mean accuracy on the test wines, from two scores."""
    refit_angles: Array
    """How far PC1 and PC2 turn, in degrees, if fitted afresh on the test wines."""
    textbook_eigenvalues: Array
    """The eigenvalues from scaling by n and then dividing by n − 1."""
    textbook_factor: float
    """The factor n/(n − 1) by which those are too large."""
    unscaled_share: float
    """PC1's share of the variance without standardising."""
    unscaled_heaviest: str
    """The measurement that then weighs most in PC1."""
    unscaled_weight: float
    """Its weight in that PC1."""
    unscaled_scores: Array
    """The training wines' two scores without standardising."""
    unscaled_accuracy: float
    """The nearest-mean accuracy on the test wines, from two unscaled scores."""


@cache
def wine() -> Wine:
    """Work the example out."""
    train, test = datasets.wine_split()
    recipe = datasets.wine_recipe()
    pca, unscaled = recipe.pca, pm.fit(train.values)
    refit = pm.fit(test.values, standardize=True)
    heaviest = int(np.abs(unscaled.components[0]).argmax())
    guesses = pm.nearest_mean(recipe.scores, train.codes, recipe.test_scores)
    unscaled_guesses = pm.nearest_mean(
        unscaled.transform(train.values, recipe.k),
        train.codes,
        unscaled.transform(test.values, recipe.k),
    )
    return Wine(
        n=train.n + test.n,
        d=train.d,
        names=train.names,
        test_share=TEST_SHARE,
        train_rows=train.n,
        test_rows=test.n,
        class_counts=np.bincount(train.codes),
        mean=pca.mean,
        scale=pca.scale,
        correlation=recipe.matrix(),
        eigenvalues=pca.eigenvalues,
        total_variance=pca.eigenvalues.sum(),
        ratios=pca.ratios,
        cumulative=pca.cumulative,
        k=recipe.k,
        two_share=pca.cumulative[1],
        k60=pca.components_for(0.6),
        k90=pca.components_for(0.9),
        k95=pca.components_for(0.95),
        W=recipe.W,
        loadings=recipe.loadings,
        captured=np.sum(recipe.loadings**2, axis=1),
        heaviest=tuple(train.names[recipe.heaviest_columns(i)[0]] for i in range(recipe.k)),
        first_row=train.values[0],
        first_standardised=recipe.prepare(train.values[0]),
        first_scores=recipe.scores[0],
        scores=recipe.scores,
        test_scores=recipe.test_scores,
        test_score_means=recipe.test_scores.mean(axis=0),
        accuracy=pm.accuracy(guesses, test.codes),
        refit_angles=np.array(
            [pm.angle_between_lines(e, refit.components[j]) for j, e in enumerate(recipe.W.T)]
        ),
        textbook_eigenvalues=pm.fit(pm.standardise(train.values), ddof=1).eigenvalues,
        textbook_factor=train.n / (train.n - 1),
        unscaled_share=unscaled.ratios[0],
        unscaled_heaviest=train.names[heaviest],
        unscaled_weight=unscaled.components[0, heaviest],
        unscaled_scores=unscaled.transform(train.values, recipe.k),
        unscaled_accuracy=pm.accuracy(unscaled_guesses, test.codes),
    )
