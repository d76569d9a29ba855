import dataclasses
import pickle
import tracemalloc

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.decomposition import PCA

import pca_math as pm

# One shape for each route: few rows, more columns than rows, and blocks with a ragged end.
SHAPES = [(40, 5), (6, 15), (70_001, 4)]


def table(n, d, seed=0):
    random = np.random.default_rng(seed)
    return random.standard_normal((n, d)) @ random.standard_normal((d, d)) + random.normal(0, 9, d)


def exact_eigenvalues(X):
    with mpmath.workdps(50):
        M = mpmath.matrix(np.asarray(X, dtype=float).tolist())
        centred = M - mpmath.ones(M.rows) * M / M.rows
        values = mpmath.eigsy(centred.T * centred / M.rows, eigvals_only=True)
        return np.array(sorted(map(float, values), reverse=True))


@pytest.mark.parametrize("shape", [*SHAPES, (2, 1), (2, 3), (5, 5), (6, 5), (300_000, 1)])
@pytest.mark.parametrize("standardize", [False, True])
def test_agrees_with_scikit_learn(shape, standardize):
    X = table(*shape)
    prepared = X / X.std(axis=0, ddof=1) if standardize else X
    theirs = PCA(min(shape[0] - 1, shape[1]), svd_solver="full").fit(prepared)
    pca = pm.fit(X, ddof=1, standardize=standardize)
    signs = np.sign(np.sum(pca.components * theirs.components_, axis=1))
    assert standardize or (signs == 1).all()  # standardising can tie the largest entries
    assert_allclose(pca.mean, X.mean(axis=0))
    assert_allclose(pca.eigenvalues, theirs.explained_variance_, rtol=1e-10)
    assert_allclose(pca.ratios, theirs.explained_variance_ratio_, rtol=1e-10)
    assert_allclose(pca.components * signs[:, None], theirs.components_, atol=1e-10)
    assert_allclose(pca.transform(X) * signs, theirs.transform(prepared), atol=1e-9)
    assert_allclose(pca.reconstruct(pca.transform(X)), X, atol=1e-9)


@pytest.mark.parametrize("ddof", [0, 1])
def test_standardising_gives_the_correlation_matrix_for_either_ddof(ddof):
    X = table(30, 4) * [1e-120, 1, 1e5, 1e120]
    pca = pm.fit(X, ddof=ddof, standardize=True)
    assert_allclose(pca.loadings @ pca.loadings.T, np.corrcoef(X.T), atol=1e-12)
    assert_allclose(pca.scale, X.std(axis=0, ddof=ddof))


@pytest.mark.parametrize("copies", [1, 3000])
@pytest.mark.parametrize("offset", [0, 1e9, -1e13])
def test_far_from_the_origin_matches_fifty_digits(offset, copies):
    X = table(30, 3) + offset
    many = np.repeat(X, copies, axis=0)  # repeating every row leaves the covariance as it is
    assert_allclose(pm.fit(many).eigenvalues, exact_eigenvalues(X), rtol=1e-11)
    assert_allclose(pm.sorted_eigenpairs(pm.covariance(X))[0], exact_eigenvalues(X), rtol=1e-10)


@pytest.mark.parametrize("copies", [1, 12_000])
def test_small_eigenvalues_of_the_lauchli_matrix_survive(copies):
    half = np.vstack([np.ones(3), 1e-9 * np.eye(3)])
    X = np.vstack([half, -half])
    assert_allclose(pm.fit(np.tile(X, (copies, 1))).eigenvalues, exact_eigenvalues(X), rtol=1e-5)


@pytest.mark.parametrize("copies", [1, 3000])
@pytest.mark.parametrize("remainder", [1e-1, 1e-2, 1e-3, 1e-6, 1e-9])
def test_nearly_dependent_columns_match_fifty_digits(remainder, copies):
    X = table(25, 4)
    X[:, 3] = X[:, 0] - X[:, 1] + remainder * X[:, 3]
    found = pm.fit(np.tile(X, (copies, 1))).eigenvalues
    assert_allclose(found, exact_eigenvalues(X), rtol=max(1e-14 / remainder, 1e-11))


def test_a_long_table_keeps_spreads_that_fall_through_twelve_powers_of_ten():
    X = table(40, 13) * 0.1 ** np.arange(13) @ np.linalg.qr(table(13, 13, seed=1))[0]
    spreads = np.sqrt(exact_eigenvalues(X))
    found = np.sqrt(pm.fit(np.tile(X, (600, 1))).eigenvalues)
    assert_allclose(found, spreads, rtol=1e-11, atol=1e-15 * spreads[0])


def test_a_long_table_with_copied_summed_and_constant_columns_has_the_right_rank():
    X = table(70_001, 3)
    X = np.column_stack([X, X[:, 0], X.sum(axis=1), np.full(len(X), 0.1)])
    assert pm.rank(pm.fit(X)) == pm.rank(pm.fit(X, standardize=True)) == 3


@pytest.mark.parametrize("first", [0, 1e4])
@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("seed", range(3))
def test_a_long_column_in_two_units_has_rank_one_though_sorted_or_led_by_an_outlier(
    first, order, seed
):
    inches = np.sort(np.random.default_rng(seed).integers(0, 3, 300_000))[::-1] * 0.1
    inches[0] += first
    assert pm.rank(pm.fit(np.array(np.c_[inches, 2.54 * inches], order=order))) == 1


def test_a_long_table_in_extreme_units_is_standardised_or_refused():
    X = table(70_001, 4)
    extreme = X * [1e-250, 1, 1e5, 1e250]
    pca = pm.fit(extreme, standardize=True)
    assert_allclose(pca.loadings @ pca.loadings.T, np.corrcoef(X.T), atol=1e-12)
    extreme[:2, 1] = 1e308, -1e308
    with pytest.raises(pm.DataError, match="column 2 is too large"):
        pm.fit(extreme, standardize=True)


@pytest.mark.parametrize("copies", [1, 3000])
@pytest.mark.parametrize(
    "units", [[1e-8, 1, 1e8, 1e-4], [1e8, 1e-8, 1e-4, 1], [1e-8, 1e-4, 1, 1e8]]
)
def test_columns_in_very_different_units_keep_their_small_eigenvalues(units, copies):
    X = table(25, 4) * units
    assert_allclose(pm.fit(np.tile(X, (copies, 1))).eigenvalues, exact_eigenvalues(X), rtol=1e-9)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", [np.float32, np.float16, np.uint8, np.int64, bool])
def test_narrow_types_are_computed_in_double_precision_and_left_unaltered(shape, kind):
    X = np.random.default_rng(1).integers(0, 2 if kind is bool else 256, shape).astype(kind)
    X.flags.writeable = False
    pca = pm.fit(X)
    theirs = PCA(len(pca.components), svd_solver="full").fit(X.astype(float))
    assert_allclose(pca.eigenvalues, theirs.singular_values_**2 / len(X), rtol=1e-11)
    assert pca.transform(X).dtype == np.float64


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("order", "CF")
def test_input_is_neither_altered_nor_frozen(shape, order):
    X = np.array(table(*shape), order=order)
    pm.fit(X, standardize=True).transform(X)
    assert_array_equal(X, table(*shape))
    assert X.flags.writeable


@pytest.mark.parametrize("shape", SHAPES)
def test_constant_column_stays_at_zero_with_scale_one(shape):
    X = table(*shape)
    X[:, 1] = 1e9 + 0.1
    pca = pm.fit(X, standardize=True)
    assert (pca.scale[1], pca.mean[1]) == (1, 1e9 + 0.1)
    assert pca.eigenvalues.sum() == pytest.approx(shape[1] - 1)
    assert pca.eigenvalues.min() >= 0
    assert not pm.standardise(X)[:, 1].any()


def test_tied_eigenvalues_give_a_perpendicular_basis_and_exact_shares():
    pca = pm.fit(np.vstack([np.eye(5), -np.eye(5)]) @ np.linalg.qr(table(5, 5))[0])
    assert_allclose(pca.eigenvalues, 0.2)
    assert_allclose(pca.components @ pca.components.T, np.eye(5), atol=1e-14)
    assert [pca.components_for(share) for share in (0.2, 0.4, 0.6, 0.8, 0.81, 1)] == [
        1,
        2,
        3,
        4,
        5,
        5,
    ]


def test_rounding_cannot_flip_a_sign_when_entries_are_tied():
    for seed in range(40):
        components = pm.fit(table(20, 2, seed) + 1e9, standardize=True).components
        assert_allclose(components[:, 0], 0.5**0.5)


def test_result_is_immutable_even_after_pickling():
    pca = pickle.loads(pickle.dumps(pm.fit(table(9, 2))))
    with pytest.raises(dataclasses.FrozenInstanceError):
        pca.mean = None
    with pytest.raises(ValueError, match="read-only"):
        pca.components[0, 0] = 1


@pytest.mark.parametrize(("shape", "allowed"), [((200_000, 20), 0.1), ((20, 20_000), 6)])
def test_memory_stays_near_the_size_of_the_data(shape, allowed):
    X = np.random.default_rng(0).random(shape)
    recipe = pm.Recipe(pm.Table(X, map(str, range(shape[1]))))
    tracemalloc.start()
    try:
        pm.fit(X, standardize=True)
        assert recipe.matrix().shape == (20, 20)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < allowed * X.nbytes


@pytest.mark.parametrize(
    ("X", "message"),
    [
        ([[1, 2], [3, np.nan]], "Row 2, column 2 is NaN"),
        ([[1, 2], [None, 4]], "Row 2, column 1 is NaN"),
        (np.ma.masked_equal([[1, 2], [3, 4]], 3), "Row 2, column 1 is NaN"),
        ([[np.inf, -np.inf], [3, 4]], "Row 1, column 1 is infinite"),
        ([[1, 2]], "At least 2 rows"),
        (np.empty((0, 3)), "At least 2 rows"),
        ([[0.1, 7]] * 3, "no variance"),
        ([1, 2, 3], r"shape is \(3,\)"),
        ([[1, 2], [3]], "same length"),
        ([["a", "b"], ["c", "d"]], "real numbers"),
        ([[1j, 2], [3, 4]], "real numbers"),
        ([[1, 1e200], [2, -1e200]], "column 2 is too large"),
        ([[1e308, 1], [-1e308, 2], [1e308, 0]], "column 1 is too large"),
        ([[1e-200, 0], [0, 0]], "column 1 is too small"),
    ],
)
def test_bad_data_is_refused_in_one_line(X, message):
    with pytest.raises(pm.DataError, match=message) as refusal:
        pm.fit(X)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda pca: pca.transform([1, 2], 0), "from 1 to 2, not 0"),
        (lambda pca: pca.transform([1, 2], 3), "from 1 to 2, not 3"),
        (lambda pca: pca.transform([1, 2], 1.5), "whole number"),
        (lambda pca: pca.transform([[1], [2]]), "Expected 2 columns"),
        (lambda pca: pca.transform([1, np.nan]), "column 2 is NaN"),
        (lambda pca: pca.reconstruct([[1, 2, 3]]), "from 1 to 2, not 3"),
        (lambda pca: pca.components_for(90), "at most 1, not 90"),
        (lambda pca: pca.components_for(np.nan), "not nan"),
        (lambda pca: pm.fit([[1], [2]], ddof=2), "ddof must be from 0 to 1"),
    ],
)
def test_impossible_requests_are_refused(misuse, message):
    with pytest.raises(pm.DataError, match=message):
        misuse(pm.fit(table(9, 2)))
