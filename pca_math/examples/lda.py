"""Chapter 13: linear discriminant analysis."""

from dataclasses import dataclass
from functools import cache

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen


@dataclass(frozen=True, eq=False)
class Discriminants(Frozen):
    """Two long classes in the plane, then the standardised wine. Angles are in degrees."""

    pair_within: Array
    """The pooled within-class scatter of the two long classes."""
    pair_between: Array
    """Their between-class scatter."""
    pair_direction: Array
    """The direction that parts them best."""
    pair_angle: float
    """The angle of that line."""
    pair_fisher: float
    """Between-class over within-class scatter along it."""
    pair_accuracy: float
    """How well one cut along it parts the two classes."""
    pair_pc1_angle: float
    """The angle of the same points' PC1."""
    pair_pc1_fisher: float
    """Between-class over within-class scatter along PC1."""
    pair_pc1_accuracy: float
    """How well one cut along PC1 parts the two classes."""
    classes: int
    """The number of wine cultivars."""
    eigenvalues: Array
    """The Fisher ratio along each of the wine's discriminants."""
    ratios: Array
    """Each discriminant's share of their sum."""
    directions: Array
    """The wine's discriminants, as unit rows."""
    angle_between: float
    """The angle between the two discriminants."""
    scores: Array
    """The training wines' scores on them."""
    test_scores: Array
    """The test wines' scores on them."""
    pca_fisher: Array
    """The Fisher ratio along the wine's PC1 and PC2."""
    accuracy: float
    """The nearest-mean accuracy on the test wines, from two discriminants."""
    pca_accuracy: float
    """The same from two principal components."""
    unweighted_eigenvalues: Array
    """The eigenvalues if class covariances are summed without weights."""
    unweighted_ratios: Array
    """The shares that this gives."""


@cache
def lda() -> Discriminants:
    """Work the example out."""
    pair = datasets.parallel_classes()
    P, sides = pair.values, pair.codes
    best, pc1 = pm.fit_lda(P, sides).directions[0], pm.fit(P).components[0]

    train, test = datasets.wine_split()
    recipe = datasets.wine_recipe()
    X = recipe.prepare(train.values)
    found = pm.fit_lda(X, train.codes)
    scores, test_scores = found.transform(X), found.transform(recipe.prepare(test.values))
    unweighted = sum(pm.covariance(group, ddof=1) for group in pm.by_class(X, train.codes)[1])
    root = pm.matrix_power(unweighted, -0.5)
    book_values = pm.sorted_eigenpairs(root @ pm.between_scatter(X, train.codes) @ root)[0][:2]
    return Discriminants(
        pair_within=pm.within_scatter(P, sides),
        pair_between=pm.between_scatter(P, sides),
        pair_direction=best,
        pair_angle=pm.angle_of(best) % 180,
        pair_fisher=pm.fisher_ratio(P, sides, best),
        pair_accuracy=pm.threshold_accuracy(P @ best, sides),
        pair_pc1_angle=pm.angle_of(pc1) % 180,
        pair_pc1_fisher=pm.fisher_ratio(P, sides, pc1),
        pair_pc1_accuracy=pm.threshold_accuracy(P @ pc1, sides),
        classes=len(train.classes),
        eigenvalues=found.eigenvalues,
        ratios=found.ratios,
        directions=found.directions,
        angle_between=pm.angle_between_lines(*found.directions),
        scores=scores,
        test_scores=test_scores,
        pca_fisher=pm.fisher_ratio(X, train.codes, recipe.W.T),
        accuracy=pm.accuracy(pm.nearest_mean(scores, train.codes, test_scores), test.codes),
        pca_accuracy=pm.accuracy(
            pm.nearest_mean(recipe.scores, train.codes, recipe.test_scores), test.codes
        ),
        unweighted_eigenvalues=book_values,
        unweighted_ratios=book_values / book_values.sum(),
    )
