"""Independent confirmation of `pca_math.examples.lda`."""

from typing import Any

import numpy as np
from scipy import linalg
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import f_classif

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    CENTROID,
    CLOSED_FORM,
    best_cut,
    full_pca,
    heading,
    line_angle,
    signed,
    solve_cloud,
    split_wine,
    unit_rows,
    wave,
)
from pca_math import datasets
from pca_math.examples.lda import HAND_LABELS, Discriminants

METHOD = "scikit-learn's LinearDiscriminantAnalysis"


def _fisher(scores: Any, labels: Any) -> Any:
    """The F statistic without its degrees of freedom."""
    classes = len(set(labels))
    return f_classif(scores, labels)[0] * (classes - 1) / (len(labels) - classes)


def confirm(given: Discriminants) -> Claims:
    pair = datasets.parallel_classes()
    P, sides = pair.values, pair.codes
    two = LinearDiscriminantAnalysis(store_covariance=True).fit(P, sides)
    best, pc1 = signed(unit_rows(two.coef_))[0], solve_cloud(P)
    within = len(P) * two.covariance_
    yield by(
        METHOD,
        pair_within=within,
        pair_between=len(P) * pc1.matrix - within,
        pair_direction=best,
        pair_angle=heading(best) % 180,
    )
    yield by(CLOSED_FORM, pair_pc1_angle=pc1.angle)
    yield by(
        "scikit-learn's ROC curve",
        pair_accuracy=best_cut(P @ best, sides),
        pair_pc1_accuracy=best_cut(P @ pc1.vectors[0], sides),
    )

    wine = split_wine()
    lda = LinearDiscriminantAnalysis(solver="eigen").fit(wine.train, wine.labels)
    directions = signed(unit_rows(lda.scalings_.T[:2]))
    scores, test_scores = wine.train @ directions.T, wine.test @ directions.T
    pca = full_pca(wine.train, 2)
    yield by(
        METHOD,
        classes=len(lda.classes_),
        ratios=lda.explained_variance_ratio_,
        directions=directions,
        angle_between=line_angle(*directions),
        scores=scores,
        test_scores=test_scores,
    )
    yield by(
        "scikit-learn's analysis of variance on the scores",
        pair_fisher=_fisher(P @ best[:, None], sides)[0],
        pair_pc1_fisher=_fisher(P @ pc1.vectors.T, sides)[0],
        eigenvalues=_fisher(scores, wine.labels),
        pca_fisher=_fisher(pca.transform(wine.train), wine.labels),
    )
    yield by(
        CENTROID, accuracy=wine.accuracy(scores, test_scores), pca_accuracy=wine.accuracy_after(pca)
    )

    between = len(wine.train) * (np.cov(wine.train.T, bias=True) - lda.covariance_)
    unweighted = sum(np.cov(wine.train[wine.labels == label].T) for label in lda.classes_)
    values = linalg.eigvalsh(between, unweighted)[::-1][:2]
    yield by(
        "SciPy's generalised eigh",
        unweighted_eigenvalues=values,
        unweighted_ratios=values / values.sum(),
    )

    gap = two.means_[1] - two.means_[0]
    yield by(
        METHOD,
        pair_means_angle=heading(gap) % 180,
        pair_means_fisher=_fisher(P @ gap[:, None], sides)[0],
        class_sizes=lda.priors_ * len(wine.train),
    )
    yield by(
        CLOSED_FORM,
        pair_share=wave(pc1, heading(best)) / pc1.values.sum(),
        pair_pc1_share=pc1.values[0] / pc1.values.sum(),
    )
    yield by("SciPy's sqrtm", pair_rounded=linalg.solve(linalg.sqrtm(within), (P - P.mean(0)).T).T)

    yield stated("pair_n", "hand_values")
    first, second = given.hand_values[:2], given.hand_values[2:]
    hand_within = 2 * first.var() + 3 * second.var()
    yield by(
        "NumPy's variances, and scikit-learn's analysis of variance",
        hand_means=[first.mean(), second.mean(), given.hand_values.mean()],
        hand_within=hand_within,
        hand_between=5 * given.hand_values.var() - hand_within,
        hand_fisher=_fisher(given.hand_values[:, None], HAND_LABELS)[0],
    )
