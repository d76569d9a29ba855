import pickle
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pca_math import Cloud, DataError, direction

NAMES = ("mass", "身長")
A, B = np.random.default_rng(0).standard_normal((2, 50))
PLACES = [(1, 0), (1e-100, 0), (1e100, 0), (1, 1e9), (1e-12, 1e-6)]


def test_running_cloud_needs_numpy_alone():
    code = (
        "import sys, pca_math.datasets as d, pca_math.examples; d.running_cloud().pca;"
        "print({'scipy', 'sklearn', 'sympy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_large_cloud_computes_on_all_points_and_shows_a_repeatable_sample():
    points = np.random.default_rng(0).standard_normal((100_000, 2)) * [3, 1] + 5
    cloud = Cloud.from_columns(points, NAMES)
    assert_allclose(cloud.covariance, np.cov(points.T, bias=True))
    assert len(np.unique(cloud.shown, axis=0)) == 300
    assert np.isin(cloud.shown[:, 0], cloud.centred[:, 0]).all()
    assert_array_equal(cloud.shown, Cloud(points).shown)
    assert cloud.radius == pytest.approx(np.linalg.norm(cloud.shown, axis=1).max())


def test_cloud_keeps_its_own_points_and_pickles_the_same_before_and_after_use():
    points = np.column_stack([A, B])
    cloud = Cloud(points, NAMES)
    before = pickle.dumps(cloud)
    points[:] = 0
    assert cloud.radius > 0 and pickle.dumps(cloud) == before
    copy = pickle.loads(before)
    assert copy.names == NAMES
    assert not any(a.flags.writeable for a in (copy.points, copy.shown, copy.covariance))


@pytest.mark.parametrize(("factor", "standardised"), [(5, False), (50, True), (1e-200, True)])
def test_columns_are_standardised_only_if_they_would_draw_as_a_line(factor, standardised):
    cloud = Cloud.from_columns(np.column_stack([A, factor * (A + B)]), NAMES)
    assert cloud.standardised == standardised
    assert np.allclose(cloud.pca.components[0], 0.5**0.5) == standardised


@pytest.mark.parametrize(("units", "offset"), PLACES)
@pytest.mark.parametrize(
    ("points", "message"),
    [
        (np.column_stack([A, 0.3 - 2.54 * A]), "'mass' and '身長' are exactly collinear"),
        (direction(10 + 72 * np.arange(5)), "exactly tied: .* no first direction"),
        (direction(10 + 72 * np.arange(5)) * [1, 99], "exactly tied once standardised"),
        (np.column_stack([A, 0 * A + 0.1]), "'身長' is constant"),
    ],
)
def test_clouds_without_two_directions_are_refused(points, message, units, offset):
    with pytest.raises(DataError, match=message):
        Cloud.from_columns(points * units + offset, NAMES)


@pytest.mark.parametrize(("units", "offset"), PLACES)
def test_nearly_collinear_and_nearly_round_clouds_are_accepted(units, offset):
    thin = Cloud.from_columns(np.column_stack([A, 1e-4 * B - A]) * units + offset, NAMES)
    assert 0 < thin.pca.ratios[1] < 1e-8
    ring = direction(72 * np.arange(5)) * [1, 1.0001]
    assert Cloud.from_columns(ring * units + offset, NAMES).pca.components[0, 1] > 0.99


def test_collinear_columns_are_refused_after_rounding_by_a_spreadsheet_or_float32():
    points = np.column_stack([A + 100, (A + 100) * 10 / 9])
    for rounded in (np.char.mod("%.15g", points).astype(float), points.astype(np.float32)):
        with pytest.raises(DataError, match="collinear"):
            Cloud.from_columns(rounded, NAMES)
