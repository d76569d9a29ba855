import numpy as np
import pytest
from scipy.stats import binned_statistic_dd
from sklearn.decomposition import PCA

import pca_math as pm

POINTS = np.random.RandomState(0).uniform(size=(40, 3))


def test_a_components_shadow_keeps_its_share_at_any_length():
    model = PCA().fit(POINTS)
    shares = [pm.share_along(POINTS, 3 * e) for e in model.components_]
    assert shares == pytest.approx(model.explained_variance_ratio_)


def test_discarded_variance_is_what_the_scores_lack():
    kept = PCA(1).fit_transform(POINTS).var()
    assert pm.discarded_variance(pm.fit(POINTS), 1) == pytest.approx(POINTS.var(0).sum() - kept)


def test_cell_shares_are_the_means_of_the_occupied_cells():
    marked = np.arange(len(POINTS)) % 3 == 0
    means = binned_statistic_dd(POINTS, 1.0 * marked, bins=3, range=[(0, 1)] * 3).statistic
    assert pm.cell_shares(POINTS, marked, 3) == pytest.approx(means[~np.isnan(means)])
