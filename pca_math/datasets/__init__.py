"""The data sets of the course. All are available offline."""

from pca_math.datasets.made import (
    circles,
    cube_points,
    heights,
    horseshoe,
    moons,
    nine_points,
    parallel_classes,
    random_bitmaps,
    sheet,
)
from pca_math.datasets.misleading import (
    cloud_with_outlier,
    noisier_cloud,
    round_cloud,
    round_sample,
    shifted_cloud,
)
from pca_math.datasets.real import CREDITS, digits, iris, mnist, wine, wine_recipe, wine_split
from pca_math.datasets.running import running_cloud

__all__ = [
    "CREDITS",
    "circles",
    "cloud_with_outlier",
    "cube_points",
    "digits",
    "heights",
    "horseshoe",
    "iris",
    "mnist",
    "moons",
    "nine_points",
    "noisier_cloud",
    "parallel_classes",
    "random_bitmaps",
    "round_cloud",
    "round_sample",
    "running_cloud",
    "sheet",
    "shifted_cloud",
    "wine",
    "wine_recipe",
    "wine_split",
]
