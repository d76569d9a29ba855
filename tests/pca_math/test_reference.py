import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import pca_math as pm
from pca_math import datasets
from pca_math.examples import EXAMPLES
from tests.pca_math import reference_values as reference


@pytest.mark.parametrize("name", reference.FIELDS)
def test_worked_example_matches_the_reference(name):
    topic, field = name.split(".")
    value = getattr(EXAMPLES[topic](), field)
    assert_allclose(value, reference.FIELDS[name], rtol=1e-9, atol=1e-11)


def test_power_iteration_climbs_to_the_first_eigenvalue():
    found = pm.quadratic_form(datasets.running_cloud().covariance, EXAMPLES["turning"]().iterates)
    assert_allclose(found, reference.RAYLEIGH_QUOTIENTS, rtol=1e-10)


def test_sheet_is_the_reference_sheet():
    assert_allclose(datasets.sheet().values[0], reference.SHEET_FIRST_ROW, rtol=1e-10)


def test_digits_spectrum_and_scores():
    digits = EXAMPLES["digits"]()
    assert_allclose(digits.eigenvalues[:61], reference.DIGITS_EIGENVALUES, rtol=1e-9)
    assert_allclose(digits.scores[0], reference.DIGITS_FIRST_SCORES, rtol=1e-9)


def test_wine_split_and_test_scores():
    train, _ = datasets.wine_split()
    assert_array_equal(train.values, datasets.wine().values[reference.WINE_TRAIN_ROWS])
    assert_allclose(datasets.wine_recipe().test_scores[0], reference.WINE_FIRST_TEST_SCORES)


def test_kernel_scores_up_to_sign():
    kernel = EXAMPLES["kernel"]()
    for scores, expected in [
        (kernel.moons_scores[:5, 0], reference.MOONS_FIRST_SCORES),
        (kernel.circles_scores[:5, 0], reference.CIRCLES_FIRST_SCORES),
    ]:
        assert_allclose(scores * np.sign(scores @ expected), expected, rtol=1e-8)


def test_published_output_of_prcomp_on_iris():
    X = datasets.iris().values
    pca = pm.fit(X, ddof=1, standardize=True)
    sdev = [1.708361149, 0.956049408, 0.3830886, 0.143926497]
    assert_allclose(np.sqrt(pca.eigenvalues), sdev, atol=1e-8)
    assert_allclose(pca.transform(X[0], 2), [-2.25714118, 0.478423832], atol=1e-8)


def test_published_example_in_lindsay_smiths_tutorial():
    x = [2.5, 0.5, 2.2, 1.9, 3.1, 2.3, 2, 1, 1.5, 1.1]
    y = [2.4, 0.7, 2.9, 2.2, 3, 2.7, 1.6, 1.1, 1.6, 0.9]
    pca = pm.fit(np.column_stack([x, y]), ddof=1)
    assert_allclose(pca.eigenvalues, [1.28402771, 0.0490833989], atol=1e-8)
    assert_allclose(-pca.components[0], [-0.677873399, -0.735178656], atol=1e-8)


def test_mnist_images_are_real_digits_with_their_labels():
    mnist = datasets.mnist()
    images = mnist.values.reshape(60, 28, 28)
    assert mnist.labels.tolist() == list(range(10)) * 6
    assert images.max() == 255 and not images[:, 0].any()
    assert images[mnist.labels == 1].sum() < images[mnist.labels == 0].sum() * 0.6


@pytest.mark.parametrize("topic", EXAMPLES)
def test_cached_example_cannot_be_altered(topic):
    example = pickle.loads(pickle.dumps(EXAMPLES[topic]()))
    arrays = [value for value in vars(example).values() if isinstance(value, np.ndarray)]
    assert arrays and not any(array.flags.writeable for array in arrays)
