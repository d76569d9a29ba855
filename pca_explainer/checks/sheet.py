"""Independent confirmation of `pca_math.examples.sheet`."""

import numpy as np

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import SKLEARN, full_pca, line_angle, unit_rows, variances
from pca_math.examples.sheet import Sheet


def confirm(given: Sheet) -> Claims:
    yield stated("n", "points", "tempting")
    pca = full_pca(given.points)
    yield by(
        SKLEARN,
        mean=pca.mean_,
        eigenvalues=variances(pca),
        spreads=np.sqrt(variances(pca)),
        ratios=pca.explained_variance_ratio_,
        components=pca.components_,
        scores=pca.transform(given.points)[:, :2],
        two_share=pca.explained_variance_ratio_[:2].sum(),
    )
    yield by("NumPy's matrix_rank", rank=np.linalg.matrix_rank(given.points))
    yield by("The cosine rule", tempting_angle=line_angle(*given.tempting))
    yield by(
        SKLEARN,
        first_centred=given.points[0] - pca.mean_,
        tempting_in_sheet=pca.transform(pca.mean_ + unit_rows(given.tempting))[:, :2],
    )
    yield by(
        "The cosine rule",
        tempting_offsets=[line_angle(given.tempting[j], pca.components_[j]) for j in (0, 1)],
    )
