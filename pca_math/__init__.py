"""The mathematics of principal component analysis, one short function for each textbook step.

Rows are samples, angles are in degrees, and variances divide by n unless `ddof` says otherwise.
Input that has no answer raises `DataError`.
"""

from pca_math.arrays import Array
from pca_math.classify import (
    accuracy,
    by_class,
    naive_bayes,
    nearest_mean,
    nearest_neighbour,
    squared_distances,
    threshold_accuracy,
)
from pca_math.cloud import Cloud
from pca_math.counting import bitmap_count, cell_counts, cell_shares
from pca_math.discriminant import LDA, between_scatter, fisher_ratio, fit_lda, within_scatter
from pca_math.eigen import (
    conventional_signs,
    matrix_power,
    multiply_and_rescale,
    power_iteration,
    sorted_eigenpairs,
)
from pca_math.errors import DataError
from pca_math.kernel import KernelPCA, centre_gram, fit_kernel_pca, lift, rbf_kernel
from pca_math.lagrange import (
    StationaryPoint,
    circle_crossings,
    level_set_semi_axes,
    linear_level_set,
    linear_on_circle,
    part_along_circle,
    quadratic_gradient,
    quadratic_level_set,
    quadratic_on_circle,
)
from pca_math.moments import (
    centre,
    correlation,
    covariance,
    mean_of,
    regression_slopes,
    spread,
    standardise,
)
from pca_math.pca import PCA, fit
from pca_math.projection import (
    feet_on,
    mean_squared_pair_distance,
    mean_squared_residual,
    projected_variance,
    quadratic_form,
    scores_along,
    share_along,
)
from pca_math.recipe import Recipe
from pca_math.selection import Subset, backward_selection
from pca_math.svd import (
    discarded_variance,
    rank,
    reconstruction_error,
    singular_values,
    svd_eigenpairs,
    whiten,
)
from pca_math.table import Table
from pca_math.vectors import angle_between_lines, angle_of, direction, length, slope, unit

__all__ = [
    "LDA",
    "PCA",
    "Array",
    "Cloud",
    "DataError",
    "KernelPCA",
    "Recipe",
    "StationaryPoint",
    "Subset",
    "Table",
    "accuracy",
    "angle_between_lines",
    "angle_of",
    "backward_selection",
    "between_scatter",
    "bitmap_count",
    "by_class",
    "cell_counts",
    "cell_shares",
    "centre",
    "centre_gram",
    "circle_crossings",
    "conventional_signs",
    "correlation",
    "covariance",
    "direction",
    "discarded_variance",
    "feet_on",
    "fisher_ratio",
    "fit",
    "fit_kernel_pca",
    "fit_lda",
    "length",
    "level_set_semi_axes",
    "lift",
    "linear_level_set",
    "linear_on_circle",
    "matrix_power",
    "mean_of",
    "mean_squared_pair_distance",
    "mean_squared_residual",
    "multiply_and_rescale",
    "naive_bayes",
    "nearest_mean",
    "nearest_neighbour",
    "part_along_circle",
    "power_iteration",
    "projected_variance",
    "quadratic_form",
    "quadratic_gradient",
    "quadratic_level_set",
    "quadratic_on_circle",
    "rank",
    "rbf_kernel",
    "reconstruction_error",
    "regression_slopes",
    "scores_along",
    "share_along",
    "singular_values",
    "slope",
    "sorted_eigenpairs",
    "spread",
    "squared_distances",
    "standardise",
    "svd_eigenpairs",
    "threshold_accuracy",
    "unit",
    "whiten",
    "within_scatter",
]
