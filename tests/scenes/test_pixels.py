import numpy as np
import pytest

from scenes.parts.pixels import LEVELS, Pixels, mosaic

VALUES = np.random.default_rng(0).choice([-1, -0.5, 0, 0.25, 1], (5, 9))


@pytest.mark.parametrize("gap", [0, 0.2])
def test_painted_squares_show_their_values(gap):
    assert Pixels(VALUES, (1, 2), 3, gap=gap, stretch=0.7).shades() == pytest.approx(VALUES)


def test_first_row_is_on_top_and_first_column_on_the_left():
    corner = Pixels(np.array([[1, 0], [0, 0]]), (0, 0), 2, gap=0)
    assert corner.painted().tolist() == [[-1, 0, 0, 1, 1]]


def test_touching_squares_of_one_shade_are_one_rectangle_a_row():
    assert len(Pixels(np.full((4, 50), 3 / LEVELS), (0, 0), 1, gap=0).painted()) == 4


def test_mosaic_fills_rows_first():
    images = np.arange(1, 7).reshape(6, 1, 1)
    assert mosaic(images, across=3)[1::3, 1::3].tolist() == [[1, 2, 3], [4, 5, 6]]
