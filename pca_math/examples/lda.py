"""Chapter 13: linear discriminant analysis."""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen, Labels

HAND_VALUES = (1, 3, 5, 7, 9)
HAND_LABELS = (0, 0, 1, 1, 1)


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
    pair_n: int
    """The number of points in the two long classes."""
    pair_share: float
    """The share of their variance that lies along the best direction."""
    pair_pc1_share: float
    """The share along PC1."""
    pair_means_angle: float
    """The angle of the line through the two class means."""
    pair_means_fisher: float
    """Between-class over within-class scatter along that line."""
    pair_rounded: Array
    """The centred points, stretched until their within-class scatter is the identity."""
    class_sizes: Labels
    """The number of training wines of each cultivar."""
    hand_values: Array
    """Five scores to do by hand: two of one class, then three of another."""
    hand_means: Array
    """The mean of each class, and of all five."""
    hand_between: float
    """Their between-class scatter."""
    hand_within: float
    """Their within-class scatter."""
    hand_fisher: float
    """The ratio of the two."""


@cache
def lda() -> Discriminants:
    """Work the example out."""
    pair = datasets.parallel_classes()
    P, sides = pair.values, pair.codes
    best, pc1 = pm.fit_lda(P, sides).directions[0], pm.fit(P).components[0]
    gap = pm.mean_of(P[sides == 1]) - pm.mean_of(P[sides == 0])
    hand = np.array(HAND_VALUES, dtype=float)[:, None]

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
        pair_n=pair.n,
        pair_share=pm.projected_variance(P, best) / np.trace(pm.covariance(P)),
        pair_pc1_share=pm.fit(P).ratios[0],
        pair_means_angle=pm.angle_of(gap) % 180,
        pair_means_fisher=pm.fisher_ratio(P, sides, gap),
        pair_rounded=pm.centre(P) @ pm.matrix_power(pm.within_scatter(P, sides), -0.5),
        class_sizes=np.bincount(train.codes),
        hand_values=hand[:, 0],
        hand_means=np.array([part.mean() for part in [*pm.by_class(hand, HAND_LABELS)[1], hand]]),
        hand_between=pm.between_scatter(hand, HAND_LABELS)[0, 0],
        hand_within=pm.within_scatter(hand, HAND_LABELS)[0, 0],
        hand_fisher=pm.fisher_ratio(hand, HAND_LABELS, [1]),
    )
