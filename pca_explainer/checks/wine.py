"""Independent confirmation of `pca_math.examples.wine`."""

import numpy as np
from sklearn.metrics import r2_score
from sklearn.preprocessing import scale

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import (
    CENTROID,
    SKLEARN,
    full_pca,
    line_angle,
    split_wine,
    variances,
)
from pca_math.examples.wine import Wine

PRINTED_EIGENVALUES = [
    *(4.84274532, 2.41602459, 1.54845825, 0.96120438, 0.84166161, 0.6620634, 0.51828472),
    *(0.34650377, 0.3131368, 0.21357215, 0.1808613, 0.15362835, 0.10754642),
]


def confirm(given: Wine) -> Claims:
    yield stated("names", "test_share", "k")
    wine = split_wine()
    n, d = wine.train.shape
    yield by(
        "scikit-learn's train_test_split",
        n=n + len(wine.test),
        d=d,
        train_rows=n,
        test_rows=len(wine.test),
        class_counts=np.unique(wine.labels, return_counts=True)[1],
        first_row=wine.raw[0],
    )
    yield by(
        "scikit-learn's StandardScaler",
        mean=wine.scaler.mean_,
        scale=wine.scaler.scale_,
        first_standardised=wine.train[0],
    )
    yield by(
        "NumPy's corrcoef",
        correlation=np.corrcoef(wine.raw.T),
        total_variance=np.corrcoef(wine.raw.T).trace(),
    )

    pca, kept = full_pca(wine.train), full_pca(wine.train, given.k)
    cumulative = pca.explained_variance_ratio_.cumsum()
    scores, test_scores = kept.transform(wine.train), kept.transform(wine.test)
    yield by(
        SKLEARN,
        eigenvalues=variances(pca),
        ratios=pca.explained_variance_ratio_,
        cumulative=cumulative,
        two_share=cumulative[1],
        k60=full_pca(wine.train, 0.6).n_components_,
        k90=full_pca(wine.train, 0.9).n_components_,
        k95=full_pca(wine.train, 0.95).n_components_,
        W=kept.components_.T,
        heaviest=[given.names[row.argmax()] for row in kept.components_],
        first_scores=scores[0],
        scores=scores,
        test_scores=test_scores,
        test_score_means=test_scores.mean(axis=0),
        textbook_eigenvalues=pca.explained_variance_,
        textbook_factor=pca.explained_variance_.sum() / d,
    )
    yield by(
        "Correlating each measurement with scikit-learn's scores",
        loadings=np.corrcoef(wine.raw.T, scores.T)[:d, d:],
    )
    yield by(
        "scikit-learn's R² for each rebuilt measurement",
        captured=r2_score(wine.train, kept.inverse_transform(scores), multioutput="raw_values"),
    )
    refit = full_pca(scale(wine.raw_test), given.k)
    yield by(SKLEARN, refit_angles=list(map(line_angle, kept.components_, refit.components_)))
    yield by(
        "Printed in Raschka and Mirjalili, Python Machine Learning, 3rd edition, chapter 5",
        1e-8,
        textbook_eigenvalues=PRINTED_EIGENVALUES,
    )

    unscaled = full_pca(wine.raw, given.k)
    yield by(
        SKLEARN,
        unscaled_share=unscaled.explained_variance_ratio_[0],
        unscaled_heaviest=given.names[unscaled.components_[0].argmax()],
        unscaled_weight=unscaled.components_[0].max(),
        unscaled_scores=unscaled.transform(wine.raw),
    )
    yield by(
        CENTROID,
        accuracy=wine.accuracy(scores, test_scores),
        unscaled_accuracy=wine.accuracy(
            unscaled.transform(wine.raw), unscaled.transform(wine.raw_test)
        ),
    )
