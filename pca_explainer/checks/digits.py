"""Independent confirmation of `pca_math.examples.digits`."""

import numpy as np
from scipy.cluster.vq import vq
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import SKLEARN, full_pca, variances
from pca_math.examples.digits import Digits


def confirm(given: Digits) -> Claims:
    yield stated("targets", "shown_row", "rebuild_ks", "accuracy_ks")
    loaded = load_digits()
    X, y = loaded.data, loaded.target
    pca = full_pca(X)
    values, cumulative = variances(pca), pca.explained_variance_ratio_.cumsum()
    rank = np.linalg.matrix_rank(X - pca.mean_)
    yield by(
        "Counting in scikit-learn's copy of the data",
        n=len(X),
        d=X.shape[1],
        side=loaded.images.shape[1],
        constant_pixels=np.flatnonzero(~X.any(axis=0)),
    )
    yield by("NumPy's matrix_rank", rank=rank)
    yield by("The sum of the pixels' variances", total_variance=X.var(axis=0).sum())

    def needed(target: float) -> int:
        return next(k for k, share in enumerate(cumulative, 1) if share >= target)

    k90, k95 = needed(0.9), needed(0.95)
    fits = [full_pca(X, k) for k in given.rebuild_ks]
    rebuilt = np.array([fit.inverse_transform(fit.transform(X)) for fit in fits])
    yield by(
        SKLEARN,
        mean=pca.mean_,
        eigenvalues=values,
        ratios=pca.explained_variance_ratio_,
        cumulative=cumulative,
        components=pca.components_[:rank],
        scores=pca.transform(X)[:, :2],
        two_share=cumulative[1],
        ks=[needed(target) for target in given.targets],
        k90=k90,
        share_at_k90=cumulative[k90 - 1],
        share_before_k90=cumulative[k90 - 2],
        k95=k95,
        share_at_k95=cumulative[k95 - 1],
        share_before_k95=cumulative[k95 - 2],
        rebuilt=rebuilt[:, given.shown_row],
        shown_scores=pca.transform(X)[given.shown_row, :rank],
    )
    yield by(
        "scikit-learn's discarded eigenvalues", errors=[values[k:].sum() for k in given.rebuild_ks]
    )
    yield by(
        "The measured error of scikit-learn's reconstructions",
        discarded=((rebuilt - X) ** 2).sum(axis=2).mean(axis=1),
    )

    train, test, known, truth = train_test_split(X, y, test_size=0.3, stratify=y, random_state=0)
    learnt = full_pca(train)
    Z, new = learnt.transform(train), learnt.transform(test)
    accuracies = [np.mean(known[vq(new[:, :k], Z[:, :k])[0]] == truth) for k in given.accuracy_ks]
    full = np.mean(known[vq(test, train)[0]] == truth)
    enough = given.accuracy_ks[full - np.array(accuracies) <= 0.01].min()
    yield by(
        "scikit-learn's split and PCA, with nearest neighbours from SciPy's vq",
        train_rows=len(train),
        test_rows=len(test),
        accuracies=accuracies,
        full_accuracy=full,
        enough_k=enough,
        enough_accuracy=accuracies[list(given.accuracy_ks).index(enough)],
        enough_share=learnt.explained_variance_ratio_[:enough].sum(),
    )
