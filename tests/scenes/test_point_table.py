import pytest

from scenes.parts.frame import LEFT_PANEL
from scenes.parts.plane import Plane
from scenes.parts.point_table import PointTable
from tests.scenes.clouds import cloud
from tests.scenes.layout import readable


@pytest.mark.parametrize(
    "names", [("sepal length (cm)", "sepal width (cm)"), ("bill_length_mm", "bill_depth_mm")]
)
def test_columns_that_start_alike_get_different_headings(names):
    table = PointTable(Plane(LEFT_PANEL, 10), cloud(30, (3, 1), 20, names))
    first, second = table.frame[:2]
    assert readable(first) != readable(second)
    assert first.bounds().right < second.bounds().left
