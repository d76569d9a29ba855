"""The data sets of the course. All are available offline."""

from pca_math.datasets.running import running_cloud

__all__ = ["running_cloud"]
