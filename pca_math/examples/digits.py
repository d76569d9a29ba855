"""Chapter 9: how many components?"""

from dataclasses import dataclass
from functools import cache

import numpy as np

import pca_math as pm
from pca_math import datasets
from pca_math.arrays import Array, Frozen, Labels

TARGETS = (0.5, 0.8, 0.9, 0.95, 0.99)
SHOWN_ROW = 3
REBUILD_KS = (1, 2, 5, 10, 20, 21, 29)
ACCURACY_KS = (*range(1, 17), 18, 21, 25, 29, 40)


@dataclass(frozen=True, eq=False)
class Digits(Frozen):
    """The 8×8 handwritten digits, not scaled."""

    n: int
    """The number of digit images."""
    d: int
    """The number of pixels in each."""
    side: int
    """The side of each image, in pixels."""
    mean: Array
    """The mean image, as a row of pixels."""
    eigenvalues: Array
    """The variance along each of the digits' components."""
    total_variance: float
    """The sum of those variances."""
    ratios: Array
    """Each component's share of the digits' variance."""
    cumulative: Array
    """The share held by the first 1, 2, 3… components."""
    rank: int
    """The number of components that have any variance."""
    constant_pixels: Labels
    """The pixels, counted from 0, that are blank in every image."""
    components: Array
    """The eigen-digits that have any variance, as rows of pixels."""
    scores: Array
    """Each image's scores on the first two components."""
    two_share: float
    """The share of the variance in those two components."""
    targets: Array
    """Some shares of the variance to aim for."""
    ks: Labels
    """The smallest number of components that reaches each target."""
    k90: int
    """The number of components that 90% takes."""
    share_at_k90: float
    """The share that they hold."""
    share_before_k90: float
    """The share with one component fewer, which falls short of 90%."""
    k95: int
    """The number of components that 95% takes."""
    share_at_k95: float
    """The share that they hold."""
    share_before_k95: float
    """The share with one component fewer, which falls short of 95%."""
    shown_row: int
    """The image that is rebuilt, counted from 0."""
    shown_scores: Array
    """That image's scores on the components that have any variance."""
    rebuild_ks: Labels
    """Some numbers of components to rebuild from."""
    rebuilt: Array
    """That image, rebuilt from each of those numbers of components."""
    errors: Array
    """The squared error of rebuilding from that many, averaged over all images."""
    discarded: Array
    """The sum of the eigenvalues that are discarded each time."""
    train_rows: int
    """The number of images that the nearest-neighbour classifier learns from."""
    test_rows: int
    """The number that it is tested on."""
    accuracy_ks: Labels
    """The numbers of components with which it is tried."""
    accuracies: Array
    """Its test accuracy with each, the components being fitted on the training images."""
    full_accuracy: float
    """Its test accuracy with all the pixels."""
    enough_k: int
    """The first of those numbers to come within one percentage point of that."""
    enough_accuracy: float
    """The test accuracy with that many."""
    enough_share: float
    """The share of the training images' variance that they hold."""


@cache
def digits() -> Digits:
    """Work the example out."""
    table = datasets.digits()
    X = table.values
    pca = pm.fit(X)
    k90, k95 = pca.components_for(0.9), pca.components_for(0.95)
    train, test = table.split()
    learnt = pm.fit(train.values)

    def accuracy(known: Array, new: Array) -> float:
        return pm.accuracy(pm.nearest_neighbour(known, train.codes, new), test.codes)

    known, new = learnt.transform(train.values), learnt.transform(test.values)
    accuracies = np.array([accuracy(known[:, :k], new[:, :k]) for k in ACCURACY_KS])
    full_accuracy = accuracy(train.values, test.values)
    enough = np.argmax(accuracies >= full_accuracy - 0.01)
    return Digits(
        n=table.n,
        d=table.d,
        side=round(table.d**0.5),
        mean=pca.mean,
        eigenvalues=pca.eigenvalues,
        total_variance=pca.eigenvalues.sum(),
        ratios=pca.ratios,
        cumulative=pca.cumulative,
        rank=pm.rank(pca),
        constant_pixels=np.flatnonzero(pm.spread(X) == 0),
        components=pca.components[: pm.rank(pca)],
        scores=pca.transform(X, 2),
        two_share=pca.cumulative[1],
        targets=np.array(TARGETS),
        ks=np.array([pca.components_for(target) for target in TARGETS]),
        k90=k90,
        share_at_k90=pca.cumulative[k90 - 1],
        share_before_k90=pca.cumulative[k90 - 2],
        k95=k95,
        share_at_k95=pca.cumulative[k95 - 1],
        share_before_k95=pca.cumulative[k95 - 2],
        shown_row=SHOWN_ROW,
        shown_scores=pca.transform(X[SHOWN_ROW], pm.rank(pca)),
        rebuild_ks=np.array(REBUILD_KS),
        rebuilt=np.array([pca.reconstruct(pca.transform(X[SHOWN_ROW], k)) for k in REBUILD_KS]),
        errors=np.array([pm.reconstruction_error(pca, X, k) for k in REBUILD_KS]),
        discarded=np.array([pm.discarded_variance(pca, k) for k in REBUILD_KS]),
        train_rows=train.n,
        test_rows=test.n,
        accuracy_ks=np.array(ACCURACY_KS),
        accuracies=accuracies,
        full_accuracy=full_accuracy,
        enough_k=ACCURACY_KS[enough],
        enough_accuracy=accuracies[enough],
        enough_share=learnt.cumulative[ACCURACY_KS[enough] - 1],
    )
