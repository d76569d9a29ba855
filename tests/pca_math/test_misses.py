import numpy as np
import pytest

from pca_math import covariance, direction, fit, misses

POINTS = np.random.default_rng(0).normal(size=(40, 2)) @ [[2, 1], [0, 1]]
POINTS -= POINTS.mean(axis=0)


@pytest.mark.parametrize("known", [0, 1])
def test_misses_along_an_axis_give_least_squares(known):
    other = 1 - known
    along = np.eye(2)[other]
    (slope, _), (total,), *_ = np.polyfit(POINTS[:, known], POINTS[:, other], 1, full=True)
    e = misses.least_miss_direction(covariance(POINTS), along)
    assert e[other] / e[known] == pytest.approx(slope)
    assert misses.mean_squared_miss(fit(POINTS), e, along) == pytest.approx(total / len(POINTS))


def test_slanted_misses_land_on_the_line_and_have_the_stated_mean_square():
    e, along = direction(20), direction(140)
    landed = misses.landing_points(POINTS, e, along)
    steps = np.linalg.solve(np.column_stack([e, along]), POINTS.T)
    np.testing.assert_allclose(landed, np.outer(steps[0], e))
    assert misses.mean_squared_miss(fit(POINTS), e, 3 * along) == pytest.approx(
        np.mean(steps[1] ** 2)
    )
