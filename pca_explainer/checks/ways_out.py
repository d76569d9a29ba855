"""Independent confirmation of `pca_math.examples.ways_out`."""

import math
from itertools import combinations

import numpy as np
from scipy.cluster.vq import vq
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import ARITHMETIC, CENTROID, SKLEARN, full_pca, split_wine
from pca_math import datasets
from pca_math.examples.ways_out import WaysOut


def confirm(given: WaysOut) -> Claims:
    yield stated("points", "labels", "query", "k")
    bayes = GaussianNB(var_smoothing=0).fit(given.points, given.labels)
    yield by(
        "scikit-learn's GaussianNB",
        class_means=bayes.theta_,
        class_spreads=np.sqrt(bayes.var_),
        bayes_class=bayes.predict([given.query])[0],
    )
    neighbour = KNeighborsClassifier(1).fit(given.points, given.labels)
    yield by(
        "scikit-learn's KNeighborsClassifier", neighbour_class=neighbour.predict([given.query])[0]
    )

    wine = split_wine()
    d = wine.train.shape[1]
    means = NearestCentroid().fit(wine.train, wine.labels).centroids_

    def score(columns: list[int]) -> float:
        return np.mean(vq(wine.train[:, columns], means[:, columns])[0] == wine.labels)

    kept, dropped = list(range(d)), []
    scores = [score(kept)]
    while len(kept) > given.k:
        best, column = max((score([c for c in kept if c != out]), out) for out in kept)
        kept.remove(column)
        dropped.append(column)
        scores.append(best)
    yield by(
        "A separate search, classifying with SciPy's vq",
        dropped=dropped,
        step_accuracies=scores,
        selected=kept,
        selected_names=[datasets.wine().names[column] for column in kept],
    )
    yield by(ARITHMETIC, d=d, stored_share=given.k / d, selected_share=given.k / d)
    pca = full_pca(wine.train, given.k)
    yield by(SKLEARN, extracted_share=pca.explained_variance_ratio_.sum())
    yield by(
        CENTROID,
        full_accuracy=wine.accuracy(wine.train, wine.test),
        selected_accuracy=wine.accuracy(wine.train[:, kept], wine.test[:, kept]),
        extracted_accuracy=wine.accuracy_after(pca),
    )
    best, columns = max(
        (np.mean(vq(wine.test[:, each], means[:, each])[0] == wine.test_labels), each)
        for each in combinations(range(d), given.k)
    )
    yield by(
        "Every set of columns in turn, classifying with SciPy's vq",
        hindsight_names=[datasets.wine().names[column] for column in columns],
        hindsight_accuracy=best,
    )
    yield by(
        ARITHMETIC,
        subsets=sum(math.comb(d, size) for size in range(1, d + 1)),
        trials=math.comb(d + 1, 2) - math.comb(given.k + 1, 2),
    )
    yield by(
        "scikit-learn's train_test_split and StandardScaler",
        train_rows=len(wine.train),
        test_rows=len(wine.test),
        selected_values=wine.train[:, kept],
    )
    yield by(SKLEARN, weights=pca.components_, extracted_values=pca.transform(wine.train))
