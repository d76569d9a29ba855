import numpy as np
import pytest

from pca_math import products

POINTS = np.random.default_rng(0).normal(size=(40, 2)) @ [[2, 1], [0, 1]] + 7


def test_the_running_sum_ends_at_the_covariance():
    running = products.running_covariance(POINTS, 0, 1)
    assert running[-1] == pytest.approx(np.cov(POINTS.T, bias=True)[0, 1])


@pytest.mark.parametrize("r", [-0.9, 0, 0.4])
def test_points_can_be_given_any_correlation_and_keep_their_variances(r):
    wanted = products.with_correlation(np.cov(POINTS.T, bias=True), r)
    parts = (POINTS - POINTS.mean(axis=0)) @ products.uncorrelating_map(POINTS)
    moved = parts @ np.linalg.cholesky(wanted).T
    assert np.corrcoef(moved.T)[0, 1] == pytest.approx(r)
    np.testing.assert_allclose(moved.var(axis=0), POINTS.var(axis=0))
    np.testing.assert_allclose(moved[:, 0], POINTS[:, 0] - POINTS[:, 0].mean())
