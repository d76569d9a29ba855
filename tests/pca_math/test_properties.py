import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_allclose

import pca_math as pm

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)

# Eighths are exact in binary, so shifting them loses nothing. Small ranges give many ties.
tables = arrays(
    float,
    array_shapes(min_dims=2, max_dims=2, min_side=2, max_side=7),
    elements=st.integers(-80, 80).map(lambda eighths: eighths / 8),
).filter(lambda X: np.ptp(X, axis=0).any())


@quick
@given(tables, st.booleans())
def test_components_are_orthonormal_and_eigenvalues_descend_to_zero_at_least(X, standardize):
    pca = pm.fit(X, standardize=standardize)
    assert_allclose(
        pca.components @ pca.components.T, np.eye(min(len(X) - 1, X.shape[1])), atol=1e-12
    )
    assert (np.diff([*pca.eigenvalues, 0]) <= 0).all()


@quick
@given(tables, st.sampled_from([0, 1]))
def test_scores_are_uncorrelated_with_variance_lambda(X, ddof):
    pca = pm.fit(X, ddof=ddof)
    assert_allclose(np.cov(pca.transform(X).T, ddof=ddof), np.diag(pca.eigenvalues), atol=1e-10)


@quick
@given(tables, st.integers(0, 99))
def test_no_unit_vector_beats_pc1(X, seed):
    pca = pm.fit(X)
    nudges = np.random.default_rng(seed).standard_normal((60, X.shape[1]))
    rivals = pm.unit(pca.components[0] + nudges * np.geomspace(1e-3, 1e3, 60)[:, None])
    assert (X @ rivals.T).var(axis=0).max() <= pca.eigenvalues[0] + 1e-10


@quick
@given(tables, st.integers(-(10**12), 10**12))
def test_shifting_the_data_changes_only_the_mean(X, shift):
    here, there = pm.fit(X), pm.fit(X + shift)
    assert_allclose(there.loadings @ there.loadings.T, here.loadings @ here.loadings.T, atol=1e-10)
    assert_allclose(there.mean, here.mean + shift, rtol=1e-15, atol=1e-12)


@quick
@given(tables)
def test_reconstruction_error_is_the_sum_of_the_discarded_eigenvalues(X):
    pca = pm.fit(X)
    ks = range(1, len(pca.components) + 1)
    errors = [pm.reconstruction_error(pca, X, k) for k in ks]
    assert_allclose(errors, [pca.eigenvalues[k:].sum() for k in ks], atol=1e-10)


@quick
@given(tables)
def test_textbook_routes_agree_with_numpy_and_are_never_negative(X):
    expected = np.linalg.eigvalsh(np.cov(X.T, bias=True))[::-1]
    for values, vectors in (pm.sorted_eigenpairs(pm.covariance(X)), pm.svd_eigenpairs(X)):
        assert values.min() >= 0
        assert_allclose(values, expected[: len(values)], atol=1e-10)
        assert_allclose((X @ vectors.T).var(axis=0), values, atol=1e-10)


@quick
@given(tables)
def test_kept_variance_plus_residual_is_the_total_on_any_line(X):
    e = pm.unit(np.arange(1.0, X.shape[1] + 1))
    total = pm.projected_variance(X, e) + pm.mean_squared_residual(X, 3 * e)
    assert_allclose(total, X.var(axis=0).sum())


@quick
@given(tables)
def test_whitened_scores_have_the_identity_as_covariance(X):
    white = pm.whiten(pm.fit(X), X)
    rank = np.linalg.matrix_rank(X - X[0])
    assert_allclose(white.T @ white / len(X), np.eye(rank), atol=1e-9)
