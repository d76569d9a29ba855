"""Made-up data, each set built to show one idea. All are seeded."""

import numpy as np

from pca_math.arrays import Array
from pca_math.table import Table
from pca_math.vectors import direction

CENTIMETRES_PER_INCH = 2.54
SHEET_SLOPES = (2.0, 1.0)
_PLANE = ("x₁", "x₂")


def heights() -> Table:
    """40 heights in inches, beside a mystery column, urefu: Swahili for height, in centimetres."""
    inches = np.random.RandomState(3).normal(67, 4, 40).round(1)
    return Table(np.column_stack([inches, CENTIMETRES_PER_INCH * inches]), ("height", "urefu"))


def random_bitmaps(count: int = 60, side: int = 28) -> Array:
    """Images, a row each, in which every pixel is 0 or 1 on the toss of a coin."""
    return np.random.RandomState(0).randint(2, size=(count, side * side)).astype(float)


def cube_points() -> Array:
    """100 points spread at random through the unit cube."""
    return np.random.RandomState(0).rand(100, 3)


def nine_points() -> Table:
    """Nine points in three classes, inside the square from 0 to 6."""
    points = [
        [(0.8, 1.3), (1.5, 2.4), (2.3, 0.7)],
        [(1.3, 4.5), (2.6, 5.3), (3.3, 3.7)],
        [(4.3, 1.2), (4.7, 3.1), (5.4, 2.2)],
    ]
    return Table(np.reshape(points, (9, 2)), _PLANE, np.repeat(["A", "B", "C"], 3))


def sheet() -> Table:
    """200 points in three dimensions, all on the plane z = 2x + y."""
    random = np.random.RandomState(19680801)
    batches = [np.column_stack([23 + 9 * random.rand(100), 100 * random.rand(100)]) for _ in "ab"]
    xy = np.vstack(batches)
    return Table(np.column_stack([xy, xy @ SHEET_SLOPES]), ("x", "y", "z"))


def parallel_classes() -> Table:
    """Two long classes of 60 points, side by side: they differ along the narrow direction."""
    labels = np.repeat([0, 1], 60)
    along, across = np.random.RandomState(1).standard_normal((2, len(labels)))
    local = np.column_stack([2.2 * along, 0.3 * across + 1.8 * (labels - 0.5)])
    return Table(local @ direction([30, 120]), _PLANE, labels)


def horseshoe() -> Table:
    """120 points in order along three quarters of a circle: one quantity, but a curved one."""
    noise = np.random.RandomState(0).normal(0, 0.04, (120, 2))
    return Table(direction(np.linspace(135, 405, len(noise))) + noise, _PLANE)


def moons() -> Table:
    """Two interlocking half-moons of 50 points each."""
    from sklearn.datasets import make_moons

    points, labels = make_moons(100, random_state=123)
    return Table(points, _PLANE, labels)


def circles() -> Table:
    """Two noisy rings of 200 points each: class 0 outside and class 1 inside."""
    from sklearn.datasets import make_circles

    points, labels = make_circles(400, noise=0.05, factor=0.3, random_state=0)
    return Table(points, _PLANE, labels)
