import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import eigh
from sklearn.decomposition import PCA, KernelPCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.linear_model import LinearRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import pca_math as pm

seeds = pytest.mark.parametrize("seed", range(4))


def classes(seed=0, d=5):
    random = np.random.default_rng(seed)
    labels = np.repeat([0, 1, 2, 3], [9, 30, 14, 21])
    X = random.standard_normal((len(labels), d)) + random.standard_normal((4, d))[labels]
    return X @ random.standard_normal((d, d)), labels, 2 * random.standard_normal((30, d))


def assert_same_columns_up_to_sign(found, expected, atol=1e-8):
    assert_allclose(found * np.sign(np.sum(found * expected, axis=0)), expected, atol=atol)


@seeds
def test_lda_agrees_with_scikit_learn_and_scipy(seed):
    X, labels, new = classes(seed)
    lda, theirs = pm.fit_lda(X, labels), LinearDiscriminantAnalysis().fit(X, labels)
    assert_allclose(lda.ratios, theirs.explained_variance_ratio_)
    expected = theirs.transform(new) / np.linalg.norm(theirs.scalings_, axis=0)
    assert_same_columns_up_to_sign(lda.transform(new), expected)
    values = eigh(pm.between_scatter(X, labels), pm.within_scatter(X, labels))[0][::-1][:3]
    assert_allclose(lda.eigenvalues, values)
    assert_allclose(pm.fisher_ratio(X, labels, lda.directions), values)


def test_lda_ignores_units_offsets_and_constant_or_duplicated_columns():
    X, labels, _ = classes()
    awkward = np.column_stack(
        [X * [1e-9, 1, 1e9, 1, 1], X[:, 1] - X[:, 3] + 1e6, np.full(len(X), 0.1)]
    )
    lda, plain = pm.fit_lda(awkward, labels.astype(str)), pm.fit_lda(X, labels)
    assert_allclose(lda.eigenvalues, plain.eigenvalues)
    assert_same_columns_up_to_sign(
        pm.standardise(lda.transform(awkward)), pm.standardise(plain.transform(X))
    )


@pytest.mark.parametrize(
    ("X", "labels", "message"),
    [
        ([[0, 1], [1, 2], [3, 0]], ["a"] * 3, "every row is labelled a"),
        ([[0, 1], [1, 1], [0, 5], [2, 5]], [0, 0, 1, 1], "scatter is singular"),
        (np.random.default_rng(0).random((6, 20)), [0, 1] * 3, "scatter is singular"),
        ([[0], [1]], [0, 1], "scatter is singular"),
        ([[-1], [1], [-2], [2]], [0, 0, 1, 1], "same mean"),
        ([[0], [1], [2]], [0, 1], "one label for each of 3 rows"),
        ([[0], [1], [2]], [0, np.nan, 1], "label of row 2"),
    ],
)
def test_lda_without_an_answer_is_refused(X, labels, message):
    with pytest.raises(pm.DataError, match=message):
        pm.fit_lda(X, labels)


@seeds
def test_kernel_pca_agrees_with_scikit_learn_on_old_and_new_points(seed):
    X, _, new = classes(seed, d=3)
    ours = pm.fit_kernel_pca(X + 1e6, gamma=0.2, k=3)
    theirs = KernelPCA(3, kernel="rbf", gamma=0.2).fit(X)
    assert_allclose(ours.eigenvalues, theirs.eigenvalues_)
    assert_allclose(ours.variances, theirs.transform(X).var(axis=0))
    assert_allclose(ours.scores, theirs.transform(X), atol=1e-7)
    assert_allclose(ours.transform(new + 1e6), theirs.transform(new), atol=1e-7)


def test_kernel_pca_with_a_tiny_gamma_becomes_ordinary_pca():
    X, _, _ = classes(d=3)
    scores = pm.fit_kernel_pca(X, gamma=1e-12).scores / np.sqrt(2e-12)
    assert_same_columns_up_to_sign(scores, PCA(2, svd_solver="full").fit_transform(X), atol=1e-3)


@pytest.mark.parametrize(
    ("gamma", "k", "message"),
    [
        (0, 1, "above 0"),
        (-1, 1, "above 0"),
        (np.nan, 1, "above 0"),
        (1, 4, "1 to 3"),
        (1, 2, "any variance"),
    ],
)
def test_kernel_pca_without_an_answer_is_refused(gamma, k, message):
    with pytest.raises(pm.DataError, match=message):
        pm.fit_kernel_pca([[0], [0], [1], [1]], gamma, k)


@seeds
def test_whitening_agrees_with_scikit_learn(seed):
    X, _, new = classes(seed)
    theirs = PCA(3, whiten=True, svd_solver="full").fit(X)
    assert_allclose(pm.whiten(pm.fit(X, ddof=1), new, 3), theirs.transform(new))


def test_a_direction_with_no_variance_is_not_whitened():
    X = np.outer([0.1, 0.7, 0.9, 2.3], [1, 2.54]) + 1e9
    with pytest.raises(pm.DataError, match="Component 2 has no variance"):
        pm.whiten(pm.fit(X), X, 2)


@seeds
def test_classifiers_agree_with_scikit_learn(seed):
    X, labels, new = classes(seed)
    for ours, theirs in [
        (pm.nearest_neighbour, KNeighborsClassifier(1)),
        (pm.nearest_mean, NearestCentroid()),
        (pm.naive_bayes, GaussianNB()),
    ]:
        assert_array_equal(ours(X, labels, new), theirs.fit(X, labels).predict(new))


def test_a_threshold_cannot_part_equal_scores():
    assert pm.threshold_accuracy([1, 1, 1, 1], [0, 0, 1, 1]) == 0.5
    assert pm.threshold_accuracy([3, 2, 2, 1], [0, 0, 1, 1]) == 0.75


@seeds
def test_backward_selection_agrees_with_scikit_learn(seed):
    X, y, _ = classes(seed)
    rows = np.arange(len(X))
    theirs = SequentialFeatureSelector(
        LinearRegression(), n_features_to_select=2, direction="backward", cv=[(rows, rows)]
    ).fit(X, y)
    steps = pm.backward_selection(
        5, lambda c: LinearRegression().fit(X[:, c], y).score(X[:, c], y), 2
    )
    assert list(steps[-1].columns) == theirs.get_support(indices=True).tolist()


@pytest.mark.parametrize("standardize", [True, False])
def test_recipe_learns_from_the_training_rows_alone(standardize):
    X, labels, _ = classes()
    train, test = pm.Table(X, tuple("abcde"), labels).split()
    recipe = pickle.loads(pickle.dumps(pm.Recipe(train, test, standardize, keep=3)))
    theirs = make_pipeline(StandardScaler(with_std=standardize), PCA(3, svd_solver="full"))
    assert_allclose(recipe.scores, theirs.fit_transform(train.values))
    assert_allclose(recipe.test_scores, theirs.transform(test.values))
    assert_allclose(recipe.share, theirs[1].explained_variance_ratio_.sum())
    assert_allclose(
        recipe.matrix(4), np.cov(theirs[0].transform(train.values).T, bias=True)[:4, :4]
    )
    assert_allclose(recipe.correlation(), np.corrcoef(train.values.T))


def test_recipe_on_one_column_without_a_split_keeps_one_component():
    recipe = pm.Recipe(pm.Table([[1], [3]], ("a",)))
    assert_allclose(recipe.scores, [[-1], [1]])
    assert recipe.test_scores.shape == (0, 1)


def test_a_class_too_small_to_split_is_refused_in_one_line():
    with pytest.raises(pm.DataError, match=r"^The rows cannot be split: .*$"):
        pm.Table(np.eye(4), tuple("abcd"), [0, 0, 0, 1]).split()
