import numpy as np
import pytest
from manim import Camera

from scenes.parts.frame import LEFT_PANEL
from scenes.parts.plane import Plane
from scenes.parts.shapes import Dots, Lines
from scenes.parts.text import Text


def pixels_in_name(backed, part):
    """How many pixels a part changes where the name of the second axis stands."""
    plane = Plane(LEFT_PANEL, 1, names=("length", "width of petal"), backed=backed)
    box = next(m.bounds() for m in plane.submobjects if type(m) is Text and m.bounds().bottom > 0)
    pictures = []
    for parts in ([plane], [plane, part(plane)]):
        camera = Camera(pixel_width=1280, pixel_height=720)
        camera.capture_mobjects(parts)
        left, right = (round(640 + 90 * x) for x in (box.left, box.right))
        top, bottom = (round(360 - 90 * y) for y in (box.top, box.bottom))
        pictures.append(camera.pixel_array[top:bottom, left:right].copy())
    return np.count_nonzero(pictures[0] != pictures[1])


@pytest.mark.parametrize("backed", [False, True])
def test_a_line_passes_behind_a_backed_name_and_a_dot_still_shows(backed):
    assert (pixels_in_name(backed, lambda plane: Lines(plane, (-1, 1.2))) == 0) == backed
    assert pixels_in_name(backed, lambda plane: Dots(plane, (-0.8, 0.9))) > 0
