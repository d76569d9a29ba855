"""The mathematics of principal component analysis, one short function for each textbook step.

Rows are samples, angles are in degrees, and variances divide by n unless `ddof` says otherwise.
Input that has no answer raises `DataError`.
"""

from pca_math.arrays import Array
from pca_math.cloud import Cloud
from pca_math.eigen import (
    conventional_signs,
    matrix_power,
    multiply_and_rescale,
    power_iteration,
    sorted_eigenpairs,
)
from pca_math.errors import DataError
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
)
from pca_math.vectors import angle_between_lines, angle_of, direction, length, slope, unit

__all__ = [
    "PCA",
    "Array",
    "Cloud",
    "DataError",
    "StationaryPoint",
    "angle_between_lines",
    "angle_of",
    "centre",
    "circle_crossings",
    "conventional_signs",
    "correlation",
    "covariance",
    "direction",
    "feet_on",
    "fit",
    "length",
    "level_set_semi_axes",
    "linear_level_set",
    "linear_on_circle",
    "matrix_power",
    "mean_of",
    "mean_squared_pair_distance",
    "mean_squared_residual",
    "multiply_and_rescale",
    "part_along_circle",
    "power_iteration",
    "projected_variance",
    "quadratic_form",
    "quadratic_gradient",
    "quadratic_level_set",
    "quadratic_on_circle",
    "regression_slopes",
    "scores_along",
    "slope",
    "sorted_eigenpairs",
    "spread",
    "standardise",
    "unit",
]
