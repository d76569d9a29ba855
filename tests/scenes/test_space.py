import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from scenes.parts.frame import Box
from scenes.parts.space import Space, facing, framing


@pytest.mark.parametrize("seed", range(4))
def test_facing_puts_the_two_vectors_right_and_up(seed):
    right, up, _ = Rotation.random(random_state=seed).as_matrix()
    lens = Space((0, 0), 1, **facing(right, up))()
    np.testing.assert_allclose(lens.to_screen([right, up]), np.eye(2), atol=1e-12)


def test_framing_centres_the_points_and_fills_the_tighter_side():
    points = np.array([[1.0, 1.0], [3.0, 2.0]])
    view = framing(points, Box(0, 0, 4, 4))
    lens = Space(view["anchor"], view["scale"], 0, 90)()
    np.testing.assert_allclose(lens.to_screen(points), [[0, 1], [4, 3]], atol=1e-12)
