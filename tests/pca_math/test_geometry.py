import numpy as np
import pytest
import sympy
from numpy.testing import assert_allclose
from scipy.linalg import fractional_matrix_power

import pca_math as pm
from pca_math.datasets import running_cloud

S = running_cloud().covariance
E1, E2 = running_cloud().pca.components


def test_variance_of_scores_regroups_into_the_quadratic_form():
    points = [[1, 3], [3, 2], [4, -2], [0, 1]]
    a, b = sympy.symbols("a b")
    scores = sympy.Matrix(points) * sympy.Matrix([a, b])
    variance = sympy.expand(sum((z - sum(scores) / 4) ** 2 for z in scores) / 4)
    hessian = np.array(sympy.hessian(variance, (a, b)), dtype=float)
    assert_allclose(pm.covariance(points), hessian / 2)
    at = {a: 2, b: -5}
    assert_allclose(pm.projected_variance(points, [2, -5]), float(variance.subs(at)))
    assert_allclose(pm.quadratic_form(hessian / 2, [2, -5]), float(variance.subs(at)))
    gradient = [float(variance.diff(v).subs(at)) for v in (a, b)]
    assert_allclose(pm.quadratic_gradient(hessian / 2, [2, -5]), gradient)


def test_stationary_points_are_those_of_the_lagrangian():
    x, y, m = sympy.symbols("x y m")
    f = 6 * x**2 + 4 * x * y + 3 * y**2
    equations = [(f - m * (x**2 + y**2 - 1)).diff(v) for v in (x, y, m)]
    solved = sympy.solve(equations, (x, y, m), dict=True)
    expected = sorted([float(v.subs(s)) for v in (x, y, m, f)] for s in solved)
    found = pm.quadratic_on_circle([[6, 2], [2, 3]])
    assert_allclose(sorted([*s.point, s.multiplier, s.value] for s in found), expected)


def test_gradient_has_no_part_along_the_circle_only_at_stationary_points():
    e = np.array([E1, E2, pm.direction(10)])
    along = pm.part_along_circle(pm.quadratic_gradient(S, e), e)
    step = 1e-6
    V = [u @ S @ u for u in pm.direction([10 - step, 10 + step])]
    assert_allclose(pm.length(along), [0, 0, (V[1] - V[0]) / np.radians(2 * step)], atol=1e-5)


def test_level_sets_lie_at_their_level():
    ellipse = pm.quadratic_level_set(S, 5)
    assert_allclose(np.einsum("ia,ab,ib->i", ellipse, S, ellipse), 5)
    assert_allclose(pm.linear_level_set([2, 1], -3, reach=4) @ [2, 1], -3)
    assert_allclose(pm.circle_crossings([2, 1], 5**0.5), [[2 / 5**0.5, 1 / 5**0.5]])


@pytest.mark.parametrize("t", [0, 0.37, 1, 2, -0.5])
def test_matrix_power_matches_scipy(t):
    assert_allclose(pm.matrix_power(S, t), fractional_matrix_power(S, t), atol=1e-11)


@pytest.mark.parametrize("units", [1e-200, 1, 1e200])
def test_arrow_on_the_second_eigenvector_stays_and_its_neighbour_leaves(units):
    for start in (E2, -3 * E2, pm.direction(pm.angle_of(E2))):
        assert_allclose(pm.power_iteration(S * units, start, 60)[-1], start / np.linalg.norm(start))
    assert_allclose(pm.power_iteration(S * units, E2 - 1e-9 * E1, 60)[-1], -E1)


def test_tiny_angles_are_not_lost():
    assert_allclose(pm.angle_between_lines([1, 1e-12], [-5, 0]), np.degrees(1e-12))
    assert pm.angle_of([1, -1e-20]) == 0


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: pm.unit([0, 0]), "no direction"),
        (lambda: pm.sorted_eigenpairs([[1, 2], [3, 4]]), "symmetric"),
        (lambda: pm.matrix_power([[1, 0], [0, -1]], 0.5), "no real power"),
        (lambda: pm.matrix_power([[1, 0], [0, 0]], -1), "no real power"),
        (lambda: pm.quadratic_level_set([[1, 0], [0, 0]], 1), "ellipse"),
        (lambda: pm.regression_slopes([[1, 2], [1, 3]]), "both must vary"),
    ],
)
def test_questions_with_no_answer_are_refused(misuse, message):
    with pytest.raises(pm.DataError, match=message):
        misuse()
