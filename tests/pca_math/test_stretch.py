import numpy as np
import pytest
from scipy.linalg import fractional_matrix_power

from pca_math.stretch import Stretch

S = np.array([[3.0, -1.0], [-1.0, 2.0]])
ARROWS = np.array([[-0.4, 0.6], [0.85, -0.6], [0.05, -2.0]])


@pytest.mark.parametrize("steps", [0, 0.3, 1, 4])
def test_stretching_the_parts_is_multiplying_by_a_power_of_the_matrix(steps):
    stretch, images = Stretch.of(S), ARROWS @ fractional_matrix_power(S, steps)
    parts = ARROWS @ stretch.axes.T
    np.testing.assert_allclose(stretch.stretched(parts, steps) @ stretch.axes, images)
    directions = images / np.linalg.norm(images, axis=1, keepdims=True)
    np.testing.assert_allclose(stretch.turned(parts, steps) @ stretch.axes, directions)


def test_arrows_settle_at_the_stated_step_and_no_sooner():
    stretch, across = Stretch.of(S), np.linalg.eigh(S).eigenvectors[:, 0]
    steps = stretch.steps_to_settle(ARROWS @ stretch.axes.T, within=0.5)

    def worst(power):
        images = ARROWS @ np.linalg.matrix_power(S, power)
        return np.degrees(np.arcsin(np.abs(images @ across) / np.linalg.norm(images, axis=1))).max()

    assert worst(steps) <= 0.5 < worst(steps - 1)
    assert stretch.angle_after(ARROWS @ stretch.axes.T, steps).max() == pytest.approx(worst(steps))
