"""Independent confirmation of `pca_math.examples.shadow`."""

import numpy as np
from scipy.spatial.distance import pdist, squareform

from pca_explainer.checks._claims import Claims, by, stated
from pca_explainer.checks._witnesses import CLOSED_FORM, full_pca, solve_cloud, wave
from pca_math import datasets
from pca_math.examples.shadow import Shadow


def confirm(given: Shadow) -> Claims:
    yield stated("angles")
    points = datasets.running_cloud().points
    solved = solve_cloud()
    total = solved.values.sum()
    yield by(
        CLOSED_FORM,
        total=total,
        best_angle=solved.angle,
        kept=solved.values[0],
        residual=solved.values[1],
        kept_share=solved.values[0] / total,
        kept_at=wave(solved, given.angles),
        residual_at=wave(solved, given.angles + 90),
    )
    before, after = (squareform(pdist(P)) for P in (points, full_pca(points, 1).transform(points)))
    pair = divmod(int((before - after).argmax()), len(points))
    yield by(
        "Measuring every pair with SciPy's pdist",
        pair_distance=np.mean(before**2),
        shadow_pair_distance=np.mean(after**2),
        pair_share=np.sum(after**2) / np.sum(before**2),
        collapsed_pair=pair,
        collapsed_distances=[before[pair], after[pair]],
    )
